#include "scenario/conditions.hpp"

#include <algorithm>

#include "scenario/assumptions.hpp"

namespace fusillade::detail {
namespace {

const Value* key_of_side(const ValidScenario& scenario, Side side, std::string key) {
  return scenario.document.follow(std::array{std::string(side_keys[side]), std::move(key)});
}

/// Tells one choice of force or type, or one list of units given whole, from another.
std::string force_chosen(const ValidScenario& scenario, Side side) {
  const Value* const force = key_of_side(scenario, side, "force");
  const Value* const units = key_of_side(scenario, side, "units");
  const Value* const type = scenario.document.find("types") != nullptr ? key_of_side(scenario, side, "type") : nullptr;
  return (force != nullptr ? to_plain(*force) : "") + (type != nullptr ? to_plain(*type) : "") +
         (units != nullptr && units->origin.kind == Origin::Kind::change
              ? *units->origin.source + std::to_string(units->items.size())
              : "");
}

}  // namespace

void Conditions::start_with(const ValidScenario& first) {
  stock_ = stock_scenario(*first.ruleset, *first.engagement);
  for (const Side side : {red, blue}) {
    const Value* const units = key_of_side(first, side, "units");
    const bool had_army = key_of_side(stock_, side, "units") != nullptr;
    lists_units_[side] = units != nullptr ? units->origin.kind != Origin::Kind::stock : had_army;
    forces_[side] = force_chosen(first, side);
  }
}

bool Conditions::differs_from_stock(const Declaration& setting) const {
  const bool of_own_unit = setting.role == Role::unit && lists_units_[is_under(setting.path, "red") ? red : blue];
  const auto twin =
      of_own_unit ? stock_.settings.end() : std::ranges::find(stock_.settings, setting.path, &Declaration::path);
  return to_toml(setting.value) != to_toml(twin != stock_.settings.end() ? twin->value : setting.usual);
}

void Conditions::add(const ValidScenario& scenario) {
  if (scenarios_++ == 0) start_with(scenario);
  for (const Side side : {red, blue}) force_varies_[side] |= force_chosen(scenario, side) != forces_[side];
  for (const Side side : {red, blue}) lists_units_[side] &= !force_varies_[side];
  for (const Declaration& setting : scenario.settings) {
    const Origin& origin = setting.value.origin;
    const bool counts = setting.is_played() || setting.role == Role::absent;
    if (!counts || setting.of_type || !origin.source || origin.kind == Origin::Kind::stock) continue;
    const std::string path = setting.inherited ? general_key(setting) : setting.path;
    const auto [place, fresh] = places_.try_emplace(path, entries_.size());
    if (fresh)
      entries_.push_back(
          {path, setting.role == Role::plain || setting.role == Role::side ? setting.role : Role::unit, setting.value});
    Entry& entry = entries_[place->second];
    entry.varies |= to_toml(entry.value) != to_toml(setting.value);
    entry.matters = entry.matters || (setting.matters() && !entry.varies && differs_from_stock(setting));
    entry.times_seen += std::exchange(entry.last_seen, scenarios_) != scenarios_ ? 1 : 0;
  }
}

std::vector<Conditions::Entry> Conditions::common(std::string_view under) const {
  std::vector<Entry> found;
  for (const Entry& entry : entries_) {
    const bool of_a_side = entry.role != Role::plain;
    const bool with_the_force = entry.value.origin.from_force || entry.path.find(".units.") != std::string::npos;
    if (of_a_side && with_the_force && force_varies_[is_under(entry.path, "red") ? red : blue]) continue;
    if (is_common(entry) && entry.matters && (under.empty() ? !of_a_side : is_under(entry.path, under)))
      found.push_back(entry);
  }
  return found;
}

bool Conditions::varies(Side side) const {
  return force_varies_[side] || std::ranges::any_of(entries_, [&](const Entry& entry) {
           return !is_common(entry) && is_under(entry.path, side_keys[side]);
         });
}

}  // namespace fusillade::detail
