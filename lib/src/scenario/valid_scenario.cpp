#include "scenario/valid_scenario.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fusillade/settings/parse.hpp"
#include "scenario/assembler.hpp"
#include "scenario/types.hpp"
#include "scenario/validator.hpp"

namespace fusillade::detail {
namespace {

bool has_value_from(const Value& value, const Origin& origin) {
  return (!value.is_table() && value.origin.same_override(origin)) ||
         std::ranges::any_of(value.items, [&](const Value& item) { return has_value_from(item, origin); });
}

}  // namespace

ValidScenario validate_document(Value document, const Ruleset& ruleset, const Engagement& engagement) {
  return Validator(std::move(document), ruleset, engagement).scenario();
}

ValidScenario stock_scenario(const Ruleset& ruleset, const Engagement& engagement, const Value* rules) {
  const std::string source = fmt::format("the stock scenario of {}/{}", ruleset.game.name, engagement.about.name);
  Value stock = parse_document(engagement.about.stock, source);
  stock.set_origin(Origin::named(source, Origin::Kind::stock));  // nobody has seen its lines
  if (!engagement.types.items.empty()) stock.put("types", engagement.types);
  if (rules != nullptr) stock.at("rules").override_with(*rules);
  return validate_document(std::move(stock), ruleset, engagement);
}

std::string item_table_of(const std::string& path) {
  return path.starts_with("rules.items.") ? path.substr(0, path.rfind('.')) : "";
}

ValidScenario validate(const Draft& draft) {
  const Assembler assembler(draft);
  return validate_document(assembler.whole(), *assembler.ruleset, *assembler.engagement);
}

Roster ValidScenario::roster(Side side) const { return with_types(match.game->roster(side), *this, side); }

Value ValidScenario::resolved() const {
  Value all;
  for (const Declaration& setting : settings) {
    const bool left_out = setting.role == Role::absent;  // its count and name are declared before that is known
    const bool unset = setting.value.kind == Value::Kind::text && setting.value.text.empty();
    if ((!setting.is_played() && !left_out) || unset || setting.of_type || setting.path.ends_with(".force")) continue;
    Value* node = &all;
    for (const std::string& step : split(setting.path, '.')) {
      if (const auto number = number_in(step)) {
        node->kind = Value::Kind::list;
        node->items.resize(std::max(node->items.size(), static_cast<std::size_t>(*number)));
        node = &node->items[static_cast<std::size_t>(*number) - 1];
      } else {
        node = &node->at(step);
      }
    }
    node->override_with(setting.value);
  }
  return all;
}

std::string ValidScenario::why_idle(const Override& change) const {
  if (!has_value_from(document, change.value.origin)) return "a later change replaces it";
  // A new list of units also takes away the old ones.
  if (same_word(change.path.back(), "units") && !same_word(change.path[0], "forces")) return "";
  std::string why;
  bool on_the_side = false;
  for (const Declaration& setting : settings) {
    if (!setting.value.origin.same_override(change.value.origin)) continue;
    if (setting.matters()) return "";
    on_the_side = on_the_side || setting.role == Role::unit_defaults;
    if (setting.role == Role::absent && why.empty()) why = "that unit has a count of 0";
    if (setting.is_played()) why = setting.idle;
  }
  // A list of units or areas, or one entry of a list of numbers, has no setting of its own.
  const std::string key = folded(change.key());
  for (const Declaration& setting : settings) {
    const bool inside = setting.value.is_list() && key != folded(setting.path) && is_under(key, folded(setting.path));
    if (inside && why.empty()) return setting.idle;
  }
  if (!why.empty()) return why;
  if (on_the_side) return "every unit gives its own";
  if (change.value.is_list() && !is_named_things(change.path[0]) && !same_word(change.path[0], "expect")) return "";
  return "nothing that is played takes its value from there";
}

}  // namespace fusillade::detail
