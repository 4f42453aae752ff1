#include "balance/advice.hpp"

#include <algorithm>

#include "balance/hold_down.hpp"

namespace fusillade::detail {
namespace {

constexpr double worth_advising = 0.03;  // in score

bool is_clearly_weaker(const Estimate& after, const Estimate& before) {
  return after.high < before.low && after.value < before.value - worth_advising;
}

/// A ban must leave each of its items to most of those who buy it, and in as great a number.
bool spares_the_items(const PricingProblem& problem, const Combination& pair) {
  return std::ranges::all_of(std::array{pair.first, pair.second}, [&](int item) {
    std::array<double, 2> weight{};
    std::array<std::ptrdiff_t, 2> most{};
    for (const PricingProblem::Recruit& recruit : problem.recruits) {
      const auto count = recruit.weight > 0 ? std::ranges::count(recruit.items, item) : 0;
      const std::size_t banned = times_combined(recruit, pair.first, pair.second) > 0 ? 1 : 0;
      weight[banned] += count > 0 ? recruit.weight : 0;
      most[banned] = std::max(most[banned], count);
    }
    return weight[0] > weight[1] && most[0] >= most[1];
  });
}

/// Prices again with a change, and scores the strongest force then. It gives up once that seems no weaker than
/// `before`.
std::optional<Advice> priced_with(Advice advice, Arena& arena, ForceSearch search, const ForceSampler& list,
                                  double before) {
  const double step = advice.kind == Advice::Kind::finer_points ? 0.5 : 1;
  const ForceSampler changed(arena.problem, list.prices(), advice.banned);
  if (foreseen_score(arena, search, changed, step) >= search.best_score(list) - worth_advising) return std::nullopt;
  advice.prices = hold_down(arena, search, changed, std::nullopt, step, Care::brief);
  const ForceSampler priced = changed.at(advice.prices);
  const Winner best = strongest_known(arena, search, priced);
  if (best.score >= before - worth_advising) return std::nullopt;
  advice.strongest =
      arena.scores({best.force}, arena.field_at(priced), arena.effort.rounds_to_score * 2 / 3, BriefSearch::afresh)[0];
  return advice;
}

}  // namespace

std::vector<Advice> tried_advice(Arena& arena, const ForceSearch& search, const ForceSampler& list,
                                 const StrongForces::Entry& strongest) {
  const std::vector<Combination>& combinations = arena.combinations;
  const PricingProblem& problem = arena.problem;
  std::vector<Advice> ideas;
  if (strongest.score.value < weak_enough || !arena.effort.full_search) return ideas;
  // The prices may have pushed a combination from the very top, and still be paying for it.
  const std::vector<Force> strong = search.best(list, 50);
  const std::vector<double> leant_on = mapped(combinations, [&](const Combination& pair) {
    double extra = 0;
    for (const Force& force : strong) extra += extra_in(problem, force, {&pair, 1});
    return spares_the_items(problem, pair) ? extra : 0;
  });
  if (const auto most = std::ranges::max_element(leant_on); most != leant_on.end() && *most > 0) {
    const Combination& pair = combinations[most - leant_on.begin()];
    ideas.push_back({Advice::Kind::ban, {pair.first, pair.second}});
  }
  // Half a point on one item is worth trying only if it could move a score by as much as is worth advising.
  if (arena.fit.log_odds_per_point / 4 > worth_advising / 2) ideas.push_back({Advice::Kind::finer_points});
  std::vector<Advice> helpful;
  for (const Advice& idea : ideas) {
    const std::optional<Advice> tried = priced_with(idea, arena, search, list, strongest.score.value);
    if (tried && is_clearly_weaker(tried->strongest, strongest.score)) helpful.push_back(*tried);
  }
  return helpful;
}

std::optional<Cause> cause_of(const Arena& arena, const ForceSampler& list, const StrongForces::Entry& strongest) {
  std::optional<Cause> cause;
  for (const PricingProblem::Assumption& assumption : arena.problem.assumptions) {
    if (!std::ranges::all_of(assumption.choices,
                             [](const Choice& choice) { return is_under(folded(choice.key), "rules"); }))
      continue;
    MatchupRunner runner = arena.runner.under(assumption.choices);
    const Estimate score = arena.with(runner).scores({strongest.force}, arena.field_at(list),
                                                     arena.effort.rounds_to_score / 2, BriefSearch::afresh)[0];
    if (is_clearly_weaker(score, strongest.score) && (!cause || score.value < cause->score.value))
      cause = {assumption.name, score};
  }
  return cause;
}

}  // namespace fusillade::detail
