#include "balance/problem.hpp"

#include <algorithm>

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
  // A troop type is one item, so there a ban is on a whole force.
  return !(prints_costs ? has_banned_unit(force) : is_banned(numbers)) &&
         (!allowed_by_game || allowed_by_game(numbers));
}

bool PricingProblem::is_banned(const std::vector<int>& items_of_a_unit) const {
  return std::ranges::any_of(items_of_a_unit, [&](int item) { return !items[item].no_price.empty(); }) ||
         std::ranges::any_of(bans,
                             [&](const std::vector<int>& ban) { return std::ranges::includes(items_of_a_unit, ban); });
}

bool PricingProblem::has_banned_unit(const Force& force) const {
  return !bans.empty() && std::ranges::any_of(force, [&](int number) { return is_banned(recruits[number].items); });
}

std::vector<double> PricingProblem::counts_in(const Force& force) const {
  std::vector<double> counts(items.size());
  for (const int number : force) {
    for (const int item : recruit(number).items) ++counts[items[item].same_as.value_or(item)];
  }
  return counts;
}

double PricingProblem::cost(const Force& force, const Prices& prices) const {
  double sum = 0;
  for (const int number : force) {
    for (const int item : recruits[number].items) sum += prices[item];
  }
  return sum;
}

Value PricingProblem::units_of(const Force& force) const {
  Value units = Value::list();
  for (auto number = force.begin(); number != force.end();) {
    const Recruit& each = recruit(*number);
    const auto copies = each.size == 1 ? std::count(number, force.end(), *number) : 1;
    units.items.insert(units.items.end(), each.units.begin(), each.units.end());
    if (copies > 1) units.items.back().put("count", Value::whole(copies));
    number += copies;
  }
  return units;
}

Value PricingProblem::army_of(const Force& force) const {
  if (!prices_types) return units_of(force);
  Value units = Value::list();
  for (auto number = force.begin(); number != force.end();) {
    const auto copies = std::count(number, force.end(), *number);
    units.items.emplace_back().put("type", Value::word(recruit(*number).type));
    if (copies > 1) units.items.back().put("count", Value::whole(copies));
    number += copies;
  }
  return units;
}

Value PricingProblem::ground_with(const std::vector<Choice>& choices, std::size_t i) const {
  Value document = ground;
  for (const Choice& choice : choices) choose(choice, choice.values[i % choice.values.size()], document);
  return document;
}

ValidScenario PricingProblem::validated(Value document) const {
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
