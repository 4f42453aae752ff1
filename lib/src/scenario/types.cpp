#include "scenario/types.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fusillade::detail {
namespace {

struct TypedUnit {
  std::string type{};
  std::optional<int> cost{};
};

/// A side's units as they are listed, each as many times as its count.
std::vector<TypedUnit> typed_units(const ValidScenario& scenario, Side side) {
  std::vector<TypedUnit> units;
  std::size_t first = 0;
  for (const Declaration& setting : scenario.settings) {
    if (setting.role != Role::unit || !is_under(setting.path, side_keys[side])) continue;
    // A unit's count is read before its other keys.
    if (setting.path.ends_with(".count")) {
      first = units.size();
      units.resize(first + static_cast<std::size_t>(setting.value.number));
    }
    for (std::size_t i = first; setting.of_type && i < units.size(); ++i) {
      if (setting.value.is_number()) {
        units[i].cost = static_cast<int>(setting.value.number);
      } else {
        units[i].type = setting.value.text;
      }
    }
  }
  return units;
}

}  // namespace

Value types_named(const Value& side, const Value* types) {
  Value named;
  const auto add = [&](const Value& table) {
    const Value* const name = table.find("type");
    const Value* const type = name != nullptr && types != nullptr ? types->find(to_plain(*name)) : nullptr;
    if (type != nullptr) named.put(type->key, *type);
  };
  add(side);
  if (const Value* const units = side.find("units")) {
    add(*units);
    std::ranges::for_each(units->items, add);
  }
  return named;
}

Roster with_types(Roster roster, const ValidScenario& scenario, Side side) {
  if (scenario.document.find("types") == nullptr || scenario.engagement->is_scripted()) return roster;
  const std::vector<TypedUnit> units = typed_units(scenario, side);
  if (std::ranges::all_of(units, &std::string::empty, &TypedUnit::type)) return roster;
  if (roster.entries.empty()) roster.entries.resize(units.size());
  if (roster.entries.size() != units.size()) return roster;
  int total = 0;
  std::size_t priced = 0;
  for (std::size_t i = 0; i < units.size(); ++i) {
    auto& [what, cost] = roster.entries[i];
    if (folded(what).find(folded(units[i].type)) == std::string::npos)
      what = units[i].type + (what.empty() ? "" : ": ") + what;
    if (units[i].cost) cost = units[i].cost;
    total += cost.value_or(0);
    priced += cost ? 1 : 0;
  }
  if (priced == units.size()) {
    roster.cost = total;
  } else if (priced > 0) {
    roster.remarks.push_back(
        fmt::format("There is no total, since only {} of the {} units have a cost.", priced, units.size()));
  }
  return roster;
}

}  // namespace fusillade::detail
