#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scenario/valid_scenario.hpp"

namespace fusillade::detail {

/// Indexes into a problem's recruits, in order.
using Force = std::vector<int>;
/// One for each of a problem's items.
using Prices = std::vector<double>;

/// One setting of the field mix, or of an assumption. A key under "sides" is given to both.
struct Choice {
  std::string key;
  std::vector<Value> values;
};

/// What can be bought, and where it fights: a game's Market, as a scenario's [balance] table narrows it.
struct PricingProblem {
  struct Item {
    std::string name;
    std::optional<double> printed{};
    std::optional<double> fixed{};
    std::string no_price{};        ///< why nobody buys it, if nobody does
    bool no_effect = false;        ///< and so it is fixed at 0
    std::optional<int> same_as{};  ///< it is counted as this item, which plays just as it does
  };

  struct Recruit {
    std::vector<Value> units;
    std::vector<int> items;  ///< in order, and repeated if paid for twice
    double weight = 1;
    int size = 1;          ///< in units
    int in_market = 0;     ///< its place among the game's recruits
    double yardstick = 0;  ///< if it is one, and so has no items: what it is worth
  };

  struct Assumption {
    std::string name;
    std::vector<Choice> choices;
  };

  ValidScenario scenario;
  Value ground;               ///< the scenario without its forces
  Value troop_types;          ///< the types or forces that are its items, unless it `sells_items`
  Value types;                ///< those that the game's own recruits name
  Value sheet_cells;          ///< of the types that came from a sheet
  bool sells_items = false;   ///< its items are the game's own, with their prices in [rules.costs]
  bool prices_types = false;  ///< they are the scenario's [types]
  double budget = 0;
  std::vector<Item> items;
  std::vector<Recruit> recruits;
  std::vector<Recruit> yardsticks;
  std::vector<Choice> mix;
  std::vector<Assumption> assumptions;
  std::vector<std::vector<int>> bans;
  std::function<bool(std::span<const int>)> allowed_by_game;
  decltype(Market::outfit) outfit;
  std::vector<std::string> remarks;  ///< on what the scenario gives that counts for nothing

  /// In a game of stacks, like units take one place among the engagement's.
  int most_units() const { return scenario.match.about().stacks ? 200 : scenario.match.about().most_units; }
  /// With one unit a side and no costs, a force is one item, and only yardsticks can turn odds into prices.
  bool needs_yardsticks() const { return !sells_items && most_units() == 1; }
  /// Nothing unless every item has a printed cost.
  std::optional<Prices> printed() const;
  /// Prices to draw the first forces by.
  Prices first_guess() const;

  /// Yardsticks are numbered after the recruits.
  const Recruit& recruit(int number) const;
  bool is_legal(const Force& force) const;
  double cost(const Force& force, const Prices& prices) const;
  double cost_of(int recruit, const Prices& prices) const;
  bool is_banned(const std::vector<int>& items_of_a_unit) const;
  /// The item itself, unless it is a copy.
  int original_of(int item) const { return items[item].same_as.value_or(item); }
  /// How many of each item a force has, with copies counted as their originals.
  std::vector<double> counts_in(const Force& force) const;
  /// As a scenario's list of units.
  Value units_of(const Force& force) const;
  /// The same, but a unit of one of the scenario's types only names it.
  Value army_of(const Force& force) const;
  /// The ground with value number `i` of each choice, going round again where one has fewer.
  Value ground_with(const std::vector<Choice>& choices, std::size_t i) const;
  ValidScenario validated(Value document) const;
};

/// The different numbers of a sorted list, each with how often it comes.
std::vector<std::pair<int, int>> counted(const std::vector<int>& sorted);

/// Throws Error for a bad [balance] table, or an engagement that cannot be balanced.
PricingProblem read_problem(const Draft& draft);

/// Fills a problem with a game's own items and recruits.
void add_market_items(PricingProblem& problem, const Market& market);

/// Fills a problem with troop types: each force, or each of [types], is an item and a recruit.
void add_troop_types(PricingProblem& problem, const Value& forces, const Market& market);

/// Gives one price to troop types that differ in nothing that can matter, and remarks on the keys that cannot.
void tie_twins(PricingProblem& problem);

/// Settles the prices of a game's own items that need no games, once [balance] has had its say: of what is useless on
/// every field, of what has no effect, and of what plays just as another item does.
void settle_prices(PricingProblem& problem, const Market& market);

/// Takes out the recruits that have an item with no price, or a banned combination.
void drop_unpriced_recruits(PricingProblem& problem);

/// Gives a choice's key one of its values.
void choose(const Choice& choice, const Value& value, Value& document);

}  // namespace fusillade::detail
