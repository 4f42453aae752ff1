#include "balance/problem.hpp"

#include <algorithm>

#include "scenario/types.hpp"

namespace fusillade::detail {

std::optional<Prices> PricingProblem::printed() const {
  const bool all = std::ranges::all_of(items, [](const Item& item) { return item.printed.has_value(); });
  return all ? std::optional(first_guess()) : std::nullopt;
}

Prices PricingProblem::first_guess() const {
  const double usual = items[0].fixed.value_or(0);
  return mapped(items, [&](const Item& item) { return item.printed.value_or(item.fixed.value_or(usual)); });
}

const PricingProblem::Recruit& PricingProblem::recruit(int number) const {
  return number < std::ssize(recruits) ? recruits[number] : yardsticks[number - recruits.size()];
}

bool PricingProblem::is_legal(const Force& force) const {
  int size = 0;
  std::vector<int> numbers;
  numbers.reserve(force.size());
  for (const int number : force) {
    size += recruits[number].size;
    numbers.push_back(recruits[number].in_market);
  }
  if (force.empty() || size > most_units()) return false;
  if (scenario.match.about().stacks && std::ssize(counted(force)) > scenario.match.about().most_units) return false;
  // A troop type is one item, so there a ban is on a whole force.
  return (sells_items || !is_banned(numbers)) && (!allowed_by_game || allowed_by_game(numbers));
}

bool PricingProblem::is_banned(const std::vector<int>& items_of_a_unit) const {
  return std::ranges::any_of(items_of_a_unit, [&](int item) { return !items[item].no_price.empty(); }) ||
         std::ranges::any_of(bans,
                             [&](const std::vector<int>& ban) { return std::ranges::includes(items_of_a_unit, ban); });
}

std::vector<double> PricingProblem::counts_in(const Force& force) const {
  std::vector<double> counts(items.size());
  for (const int number : force) {
    for (const int item : recruit(number).items) ++counts[original_of(item)];
  }
  return counts;
}

double PricingProblem::cost_of(int recruit, const Prices& prices) const {
  double sum = 0;
  for (const int item : recruits[recruit].items) sum += prices[item];
  return sum;
}

double PricingProblem::cost(const Force& force, const Prices& prices) const {
  double sum = 0;
  for (const int number : force) sum += cost_of(number, prices);
  return sum;
}

std::vector<std::pair<int, int>> counted(const std::vector<int>& sorted) {
  std::vector<std::pair<int, int>> counts;
  for (const int number : sorted) {
    if (counts.empty() || counts.back().first != number) counts.emplace_back(number, 0);
    ++counts.back().second;
  }
  return counts;
}

Value PricingProblem::units_of(const Force& force) const {
  Value units = Value::list();
  for (const auto& [number, copies] : counted(force)) {
    const Recruit& each = recruit(number);
    for (int copy = 0; copy < (each.size == 1 ? 1 : copies); ++copy)
      units.items.insert(units.items.end(), each.units.begin(), each.units.end());
    if (each.size == 1 && copies > 1) units.items.back().put("count", Value::whole(copies));
  }
  return units;
}

Value PricingProblem::army_of(const Force& force) const {
  if (!prices_types) return units_of(force);
  Value units = Value::list();
  for (const auto& [number, copies] : counted(force)) {
    units.items.emplace_back().put("type", Value::word(items[recruit(number).items[0]].name));
    if (copies > 1) units.items.back().put("count", Value::whole(copies));
  }
  return units;
}

Value PricingProblem::ground_with(const std::vector<Choice>& choices, std::size_t i) const {
  Value document = ground;
  for (const Choice& choice : choices) choose(choice, choice.values[i % choice.values.size()], document);
  return document;
}

ValidScenario PricingProblem::validated(Value document) const {
  for (const std::string_view side : side_keys) {
    const Value* const force = types.items.empty() ? nullptr : document.find(side);
    if (force == nullptr) continue;
    const Value named = types_named(*force, &types);
    document.at("types").override_with(named);
  }
  return validate_document(std::move(document), *scenario.ruleset, *scenario.engagement);
}

void choose(const Choice& choice, const Value& value, Value& document) {
  Override change{split(choice.key, '.'), value};
  if (!same_word(change.path[0], "sides")) {
    apply(change, document);
    return;
  }
  for (const std::string_view side : side_keys) {
    change.path[0] = side;
    apply(change, document);
  }
}

}  // namespace fusillade::detail
