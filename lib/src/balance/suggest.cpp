#include "balance/suggest.hpp"

#include <algorithm>

#include "balance/hold_down.hpp"
#include "balance/price_list.hpp"

namespace fusillade::detail {
namespace {

/// The printed costs with one price for twins, if they could be suggested, and misprice under a quarter of the average
/// force.
std::optional<Prices> printed_as_allowed(const Arena& arena) {
  const PricingProblem& problem = arena.problem;
  Prices costs = problem.first_guess();
  const Prices worth = arena.fit.prices(costs);
  double mispriced = 0;
  for (int item = 0; item < std::ssize(costs); ++item) {
    costs[item] = costs[problem.original_of(item)];
    mispriced += arena.average[item] * std::abs(costs[item] - worth[item]);
  }
  const bool allowed = std::ranges::all_of(problem.items, [](const PricingProblem::Item& item) {
    return item.fixed ? item.printed == item.fixed : item.printed >= 1 || item.same_as || !item.no_price.empty();
  });
  return allowed && mispriced < problem.budget / 4 ? std::optional(costs) : std::nullopt;
}

/// If the closer look finds a force that the prices were not set against, they are set once more.
StrongForces surveyed(Arena& arena, ForceSearch& search, Prices& prices, const std::optional<Prices>& to_beat) {
  const ForceSampler list(arena.problem, prices);
  const double expected = search.best_score(list);
  ForceSearch check = second_search(arena, list);
  const Shortlist first = look_again(arena, search, check, list);
  const double found = search.best_score(list);
  if (found > expected + 0.02 && arena.problem.most_units() > 1 && arena.effort.full_search) {
    const double handicap = search.handicap();
    const ForceSampler other = list.at(hold_down(arena, search, list, to_beat, 1, Care::brief));
    if (other.prices() != prices) {
      check.face(arena.field_at(other), search.handicap() - handicap);
      check.improve(other, 2);
      const Shortlist second = look_again(arena, search, check, other);
      if (search.best_score(other) < found) {
        prices = other.prices();
        return survey(second, arena, search, other);
      }
    }
    search.face(arena.field_at(list), handicap);
  }
  return survey(first, arena, search, list);
}

/// Finds the strongest force at the printed costs, and says whether they are the ones to suggest after all. `search`
/// faces the field of `found`, and is left facing that of the list to suggest.
bool printed_do_better(Balance& balance, Arena& arena, ForceSearch& search, const ForceSampler& found,
                       const ForceSampler& printed, bool may_be_suggested) {
  const PriceLists lists(arena.problem, arena.fit, arena.average, 1);
  const Field at_found(found, Field::for_a_first_look, arena.rng);
  const Field at_printed(printed, Field::for_a_first_look, arena.rng);
  const double handicap = search.handicap();
  search.face(arena.field_at(printed), handicap + lists.log_odds_of(at_printed) - lists.log_odds_of(at_found));
  search.top_up_bargains(printed);
  search.improve(printed, 2);
  // What is best at these costs may be too dear at all the others, and so has not yet met searched plans.
  if (arena.effort.full_search) search.sharpen(printed);
  search.improve(printed, 2);
  const auto closely = [&] {
    return survey(look_again(arena, search, second_search(arena, printed), printed), arena, search, printed);
  };
  // One force that is too strong condemns a list, but it takes the whole check to clear one.
  const bool may_be_cleared = arena.effort.full_search && search.best_score(printed) < too_strong + 0.03;
  balance.printed_strongest = may_be_cleared ? closely() : glance(arena, search, printed);
  const auto best = [](const std::optional<StrongForces>& at) { return at->strongest().score; };
  // No fairness is given up for a gain that may be luck.
  const bool fairer = lists.unfairness(printed.prices(), at_printed) <= lists.unfairness(found.prices(), at_found);
  const Estimate to_match = best(balance.suggested_strongest);
  if (may_be_suggested && best(balance.printed_strongest).value < (fairer ? to_match.high : to_match.value)) {
    balance.suggested_strongest = may_be_cleared ? balance.printed_strongest : closely();
    return true;
  }
  search.face(arena.field_at(found), handicap);
  return false;
}

}  // namespace

void suggest(Balance& balance, const Prices& prices) {
  balance.suggested.clear();
  for (std::size_t item = 0; item < prices.size(); ++item) {
    const std::optional<double> price = balance.worth(item).price ? prices[item] : balance.problem.items[item].printed;
    balance.suggested.push_back(price ? std::optional(static_cast<int>(*price)) : std::nullopt);
  }
}

Prices search_for_prices(Balance& balance, const std::vector<double>& average, MatchupRunner& runner) {
  PricingProblem& problem = balance.problem;
  const Effort& effort = balance.effort;
  Rng rng(balance.seed, Purpose::searching);
  Arena arena{problem, balance.fit, average, balance.combinations, effort, runner, rng};
  const auto list_at = [&](const std::optional<Prices>& prices) {
    std::optional<ForceSampler> list;
    if (prices) list.emplace(problem, *prices);
    if (list && !list->draw(list->budget(), rng)) list.reset();
    return list;
  };

  Prices prices = PriceLists(problem, balance.fit, average, 1).rounded();
  const std::optional<ForceSampler> fitted = list_at(prices);
  const std::optional<ForceSampler> printed = list_at(problem.printed());
  if (!fitted || problem.needs_yardsticks()) return prices;
  ForceSearch search(arena, arena.field_at(*fitted));
  search.explore(*fitted);
  if (printed) search.improve(*printed, 3);
  balance.held_down = problem.most_units() > 1;
  const std::optional<Prices> as_printed = printed && balance.held_down ? printed_as_allowed(arena) : std::nullopt;
  // A list that leaves a force too strong is no standard for the others.
  const std::optional<Prices> to_beat =
      as_printed && search.best_score(*printed) < too_strong ? as_printed : std::nullopt;
  if (balance.held_down) prices = hold_down(arena, search, *fitted, to_beat, 1, Care::thorough);

  balance.suggested_strongest = surveyed(arena, search, prices, to_beat);
  suggest(balance, prices);
  if (printed && printed->prices() != prices &&
      printed_do_better(balance, arena, search, printed->at(prices), *printed, as_printed == printed->prices())) {
    prices = printed->prices();
    suggest(balance, prices);
  }
  if (printed && printed->prices() == prices) balance.printed_strongest = balance.suggested_strongest;
  if (!balance.held_down) return prices;

  const ForceSampler list(problem, prices);
  const StrongForces::Entry& strongest = balance.suggested_strongest->strongest();
  if (printed) balance.swaps = harmless_swaps(arena, *printed);
  balance.advice = tried_advice(arena, search, list, strongest);
  if (strongest.score.high > too_strong && effort.full_search) balance.cause = cause_of(arena, list, strongest);
  balance.search_games = runner.games_played();
  return prices;
}

}  // namespace fusillade::detail
