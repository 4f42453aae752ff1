// What a problem has for sale.

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "balance/problem.hpp"
#include "fusillade/error.hpp"
#include "fusillade/settings/parse.hpp"

namespace fusillade::detail {
namespace {

constexpr double first_items_price = 100;

double number_of(const Value& value) { return value.is_number() ? value.number : number_in(value.text).value_or(0); }

void refuse_keys_of_a_side(const Value& force, const ValidScenario& scenario) {
  Value defaults = force;
  for (const std::string_view key : {"units", "cost", "name"}) defaults.erase(key);
  for (const Value& key : defaults.items) {
    const bool of_side = std::ranges::any_of(scenario.settings, [&](const Declaration& setting) {
      return setting.role == Role::side && is_under(folded(setting.path), "red." + folded(key.key));
    });
    if (!of_side) continue;
    throw Error(
        fmt::format("{}forces.{}.{}: belongs to a whole side, and balance mixes troop types on one side. Give it under "
                    "[balance.sides] instead.",
                    key.origin.prefix(), force.key, key.key));
  }
}

PricingProblem::Recruit recruit_of(const Value& force, const ValidScenario& scenario) {
  Value defaults = force;
  for (const std::string_view key : {"units", "cost", "name", "notes"}) defaults.erase(key);
  const Value* const listed_units = force.find("units");
  const std::vector<Value> units = listed_units == nullptr   ? std::vector<Value>(1)
                                   : listed_units->is_list() ? listed_units->items
                                                             : std::vector{*listed_units};
  PricingProblem::Recruit recruit{.units = {}, .items = {}, .size = 0};
  for (const Value& unit : units) {
    Value& merged = recruit.units.emplace_back(defaults);
    merged.override_with(unit);
    if (merged.find("name") == nullptr) merged.put("name", Value::word(force.key));
    recruit.size += merged.find("count") != nullptr ? static_cast<int>(number_of(*merged.find("count"))) : 1;
  }
  const int most = scenario.match.about().most_units;
  if (recruit.size < 1 || recruit.size > most) {
    throw Error(fmt::format("{}forces.{}: has {} units, but {} takes 1 to {}", force.origin.prefix(), force.key,
                            recruit.size, scenario.match.about().name, most));
  }
  return recruit;
}

Roster roster_of(const PricingProblem& problem, Value ground, const Force& force) {
  ground.at("red").put("units", problem.units_of(force));
  return problem.validated(std::move(ground)).roster(red);
}

/// The ground, but each of red's units costs a single point, so that no budget comes into its roster.
Value with_cheap_units(Value ground) {
  ground.at("types").at("cheap").put("cost", Value::whole(1));
  ground.at("red").put("type", Value::word("cheap"));
  return ground;
}

/// Asks the game's roster whether types may form a force, and remembers what it said.
std::function<bool(std::span<const int>)> legal_by_roster(const PricingProblem& problem) {
  struct Known {
    std::mutex asking;
    std::map<Force, bool> answers;
  };
  return [known = std::make_shared<Known>(), all = problem](std::span<const int> recruits) {
    const std::lock_guard lock(known->asking);
    const auto [answer, fresh] = known->answers.try_emplace(Force(recruits.begin(), recruits.end()));
    if (fresh) answer->second = roster_of(all, with_cheap_units(all.ground), answer->first).problems.empty();
    return answer->second;
  };
}

}  // namespace

void add_market_items(PricingProblem& problem, const Market& market) {
  problem.sells_items = true;
  problem.allowed_by_game = market.legal;
  problem.outfit = market.outfit;
  for (const Market::Item& item : market.items) problem.items.push_back({item.name, item.printed});
  const Origin origin = Origin::named("a force that balance drew");
  for (const Market::Recruit& recruit : market.recruits) {
    problem.recruits.push_back({.units = {parse_value(recruit.keys, origin)},
                                .items = recruit.items,
                                .weight = recruit.weight,
                                .in_market = static_cast<int>(problem.recruits.size())});
    std::ranges::sort(problem.recruits.back().items);
  }
}

void add_troop_types(PricingProblem& problem, const Value& forces, const Market& market) {
  problem.troop_types = forces;
  for (const Value& force : forces.items) {
    const auto number = static_cast<int>(problem.items.size());
    const Value* const cost = force.find("cost");
    problem.items.push_back({force.key, cost != nullptr ? std::optional(number_of(*cost)) : std::nullopt});
    if (!problem.prices_types) refuse_keys_of_a_side(force, problem.scenario);
    PricingProblem::Recruit& recruit = problem.recruits.emplace_back(recruit_of(force, problem.scenario));
    recruit.items = {number};
    recruit.in_market = number;
    if (cost == nullptr && !market.items.empty())
      problem.items.back().printed = roster_of(problem, problem.ground, {number}).cost;
  }
  if (problem.items.size() < 2)
    throw Error("balance needs at least two troop types to compare: give each as [types.NAME], or as a row of a sheet");
  if (market.legal) problem.allowed_by_game = legal_by_roster(problem);
  problem.items[0].fixed = problem.items[0].printed.value_or(first_items_price);
}

void drop_unpriced_recruits(PricingProblem& problem) {
  std::erase_if(problem.recruits,
                [&](const PricingProblem::Recruit& recruit) { return problem.is_banned(recruit.items); });
  if (!problem.sells_items && !problem.items[0].no_price.empty()) {
    throw Error(fmt::format("balance: {} is the first troop type and sets the scale, so it cannot be left out",
                            problem.items[0].name));
  }
}

}  // namespace fusillade::detail
