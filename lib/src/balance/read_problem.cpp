// Reads a scenario's [balance] table, over the game's own.

#include <fmt/format.h>

#include <algorithm>

#include "balance/problem.hpp"
#include "fusillade/error.hpp"
#include "fusillade/settings/parse.hpp"
#include "scenario/override.hpp"

namespace fusillade::detail {
namespace {

constexpr int dearest = 100'000;

/// Whether the user gave a key, and not the engagement's stock scenario.
bool user_gave(const Draft& draft, const std::string& key) {
  return draft.document.follow(split(key, '.')) != nullptr ||
         std::ranges::any_of(draft.overrides,
                             [&](const Override& change) { return is_under(folded(key), folded(change.key())); });
}

/// The scenario's rules and field, and the keys that its sides have as sides.
Value ground_of(const ValidScenario& scenario, const Draft& draft) {
  Value ground = scenario.document;
  for (const std::string_view key : {"red", "blue", "forces", "types", "expect", "balance"}) ground.erase(key);
  if (!user_gave(draft, "field.attacker")) ground.at("field").erase("attacker");  // it went with the stock forces
  for (const Declaration& setting : scenario.settings) {
    const bool heading = setting.path.ends_with(".name") || setting.path.ends_with(".force");
    if (setting.role == Role::side && !heading && user_gave(draft, setting.path))
      apply({split(setting.path, '.'), setting.value}, ground);
  }
  return ground;
}

/// A choice for each key under `table`. In the mix a list is the values to draw from; in an assumption it may be too.
void add_choices(const Value& table, const std::string& path, std::vector<Choice>& choices) {
  for (const Value& item : table.items) {
    const std::string key = path.empty() ? item.key : path + "." + item.key;
    if (item.is_table()) {
      add_choices(item, key, choices);
    } else {
      choices.push_back({key, item.is_list() && !item.items.empty() ? item.items : std::vector{item}});
    }
  }
}

/// What the scenario itself settles is not mixed, unless its own [balance] says so.
void drop_settled(Value& stock, const Draft& draft) {
  std::erase_if(stock.at("field").items, [&](const Value& key) { return user_gave(draft, "field." + key.key); });
  std::erase_if(stock.at("sides").items, [&](const Value& key) {
    return user_gave(draft, "red." + key.key) || user_gave(draft, "blue." + key.key);
  });
}

std::vector<int> items_named(const Keys& keys, std::string_view key, const Value& list, const PricingProblem& problem) {
  const std::vector<std::string> names = mapped(problem.items, &PricingProblem::Item::name);
  std::vector<int> found;
  for (const Value& name : list.is_list() ? list.items : std::vector{list}) {
    const auto item =
        std::ranges::find_if(names, [&](const std::string& right) { return same_word(right, name.text); });
    if (item == names.end()) {
      keys.reject(key, fmt::format("has {}, but the items are {}.{}", to_toml(name), listed(names, "and"),
                                   suggestion(name.text, names)));
    } else {
      found.push_back(static_cast<int>(item - names.begin()));
    }
  }
  std::ranges::sort(found);
  return found;
}

const Value* raw_table(const Keys& keys, std::string_view key) {
  const Value* const table = keys.scope().accept(key);
  if (table == nullptr || table->is_table()) return table;
  keys.reject(key, fmt::format("must be a table of keys, under a [balance.{}] heading", key));
  return nullptr;
}

void read_items(const Keys& keys, PricingProblem& problem) {
  if (const Value* const only = keys.scope().accept("items")) {
    const std::vector<int> wanted = items_named(keys, "items", *only, problem);
    for (int item = 0; item < std::ssize(problem.items); ++item) {
      if (!std::ranges::binary_search(wanted, item))
        problem.items[item].no_price = "it is not among the items of [balance]";
    }
  }
  if (const Value* const bans = keys.scope().accept("ban")) {
    for (const Value& ban : bans->is_list() ? bans->items : std::vector{*bans}) {
      const std::vector<int> items = items_named(keys, "ban", ban, problem);
      if (items.size() == 1) problem.items[items[0]].no_price = "it is banned";
      if (items.size() > 1) problem.bans.push_back(items);
    }
  }
  if (const Value* const fixed = keys.scope().accept("fixed"); fixed != nullptr && !fixed->is_table()) {
    for (const int item : items_named(keys, "fixed", *fixed, problem)) {
      if (!problem.items[item].printed)
        keys.reject("fixed", problem.items[item].name + " has no printed cost to hold: give one, as in { NAME = 100 }");
      problem.items[item].fixed = problem.items[item].printed;
    }
    return;
  }
  const Keys fixed = keys.table("fixed");
  for (PricingProblem::Item& item : problem.items) {
    const int price = fixed.number(item.name, 1, {problem.sells_items ? 0 : 1, dearest}, "");
    if (fixed.given(item.name)) item.fixed = price;
  }
}

void read_yardsticks(const Keys& keys, PricingProblem& problem) {
  for (const Keys& each : keys.tables("yardsticks", 20)) {
    if (each.scope().table == nullptr) continue;
    if (!each.given("size")) each.reject("", "needs a size, in proportion to what the unit is worth");
    const int size = each.number("size", 1, {1, dearest}, "");
    Value unit = *each.scope().table;
    for (const Value& key : unit.items) each.given(key.key);  // they are checked when they are played
    unit.erase("size");
    problem.yardsticks.push_back({.units = {unit}, .items = {}, .yardstick = static_cast<double>(size)});
  }
}

/// What the game's own budget takes for 100: the middle one of the types' costs, or else the first troop type's.
double standard_cost(const PricingProblem& problem) {
  if (!problem.prices_types || !problem.printed()) return problem.items[0].fixed.value_or(0);
  Prices costs = problem.first_guess();
  std::ranges::sort(costs);
  return costs[costs.size() / 2];
}

void read_balance(const Value& document, bool budget_in_hundredths, PricingProblem& problem) {
  Reader reader(document, problem.scenario.match.about());
  const Keys keys = reader.root().table("balance");
  problem.budget = keys.number("budget", 0, {1, 100 * dearest}, "");
  read_items(keys, problem);
  if (budget_in_hundredths) problem.budget *= standard_cost(problem) / 100;
  read_yardsticks(keys, problem);
  for (const std::string key : {"field", "sides"}) {
    if (const Value* const table = raw_table(keys, key)) add_choices(*table, key, problem.mix);
  }
  if (const Value* const assumptions = raw_table(keys, "assumptions")) {
    for (const Value& each : assumptions->items) {
      if (!each.is_table())
        keys.reject("assumptions", fmt::format("\"{}\" must be a table of keys, such as {{ turns = 6 }}", each.key));
      add_choices(each, "", problem.assumptions.emplace_back(PricingProblem::Assumption{each.key, {}}).choices);
    }
  }
  reader.find_unknown_keys();
  throw_faults(reader.faults);
}

/// The scenario's types, or else the game's own items, or else the scenario's forces, or else the game's stock troops.
void add_items(PricingProblem& problem, const Market& market, const Value& defaults) {
  const Value* const types = problem.scenario.document.find("types");
  const Value* const forces = problem.scenario.document.find("forces");
  const Value* const stock = defaults.find("forces");
  const bool sells_types = std::ranges::any_of(market.items, &Market::Item::is_type);
  if (sells_types) problem.types = *types;
  problem.prices_types = !sells_types && types != nullptr && !types->items.empty();
  if (!problem.prices_types && market.items.empty()) {
    add_troop_types(problem, forces != nullptr ? *forces : stock != nullptr ? *stock : Value{}, market);
    return;
  }
  problem.prices_types ? add_troop_types(problem, *types, market) : add_market_items(problem, market);
  const auto is_a_type = [&](const Value& force) { return problem.troop_types.find(force.key) != nullptr; };
  if (forces == nullptr || std::ranges::all_of(forces->items, is_a_type)) return;
  problem.remarks.emplace_back(
      problem.prices_types || sells_types
          ? "The scenario's [forces] are not priced, since its [types] are."
          : "The scenario's [forces] are not priced, since this game has a price for each item, and a force costs what "
            "they add up to. To price whole units instead, give them as [types.NAME].");
}

}  // namespace

PricingProblem read_problem(const Draft& draft) {
  PricingProblem problem;
  problem.scenario = validate(draft);
  const ValidScenario& scenario = problem.scenario;
  if (!scenario.match.about().is_contest()) {
    std::vector<std::string> contests;
    for (const Engagement& each : scenario.ruleset->engagements) {
      if (each.about.is_contest()) contests.emplace_back(each.about.name);
    }
    throw Error("balance needs an engagement that a side can win, " +
                (contests.empty() ? "with the outcomes red and blue" : "such as " + listed(contests)));
  }
  problem.ground = ground_of(scenario, draft);

  const Market market = scenario.match.game->market();
  const Value defaults = parse_document(market.defaults, "the game's own [balance]");
  add_items(problem, market, defaults);
  problem.sheet_cells = draft.sheet_cells;

  Value document;
  Value& table = document.at("balance");
  if (const Value* const stock = defaults.find("balance")) table.override_with(*stock);
  drop_settled(table, draft);
  const Value* const own = scenario.document.find("balance");
  if (own != nullptr && own->find("assumptions") != nullptr) table.erase("assumptions");
  if (own != nullptr) table.override_with(*own);
  const bool own_budget = own != nullptr && own->find("budget") != nullptr;
  read_balance(document, market.items.empty() && !own_budget, problem);
  if (problem.budget == 0 && problem.most_units() > 1)
    throw Error("balance: this game has no budget of its own. Give one, as [balance] budget = 600");
  if (problem.needs_yardsticks() && problem.yardsticks.size() < 2) {
    throw Error(
        "balance: with one unit a side and no printed costs, [balance] needs yardsticks: the same unit at two or more "
        "sizes, as in yardsticks = [{ size = 12, figures = 12 }, { size = 16, figures = 16 }]");
  }
  // A misspelt key is an error now, and not after the long work.
  for (const PricingProblem::Assumption& assumption : problem.assumptions)
    problem.validated(problem.ground_with(assumption.choices, 0));
  problem.sells_items ? settle_prices(problem, market) : tie_twins(problem);
  drop_unpriced_recruits(problem);
  return problem;
}

}  // namespace fusillade::detail
