#include "balance/advice.hpp"

#include <algorithm>

#include "balance/hold_down.hpp"

namespace fusillade::detail {
namespace {

constexpr double worth_advising = 0.03;  // in score
constexpr double needs_no_advice = 0.6;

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

/// Prices again with a change, in a copy of the problem and of all that the search knows.
Advice priced_with(Advice advice, Arena& arena, const ForceSearch& search, const Prices& start) {
  const std::vector<std::vector<int>> bans = arena.problem.bans;
  if (advice.kind == Advice::Kind::ban) arena.problem.bans.push_back(advice.banned);
  ForceSearch again = search;
  advice.prices = hold_down(arena, again, start, std::nullopt, advice.kind == Advice::Kind::ban ? 1 : 0.5, 2);
  const ForceSampler list(arena.problem, advice.prices);
  again.improve(list, 2);
  advice.strongest = strongest_known(arena, again, list).score;
  arena.problem.bans = bans;
  return advice;
}

}  // namespace

std::vector<Advice> tried_advice(Arena& arena, const ForceSearch& search, const ForceSampler& list,
                                 const StrongForces::Entry& strongest) {
  const std::vector<Combination>& combinations = arena.combinations;
  const PricingProblem& problem = arena.problem;
  std::vector<Advice> ideas;
  if (strongest.score.value < needs_no_advice || arena.effort.share_of_a_full_search < 1) return ideas;
  const auto leant_on = [&](const Combination& pair) {
    return spares_the_items(problem, pair) ? extra_in(problem, strongest.force, {&pair, 1}) : 0;
  };
  if (const auto most = std::ranges::max_element(combinations, {}, leant_on);
      most != combinations.end() && leant_on(*most) >= 1)
    ideas.push_back({Advice::Kind::ban, {most->first, most->second}});
  // Half a point on one item is worth trying only if it could move a score by as much as is worth advising.
  if (arena.fit.log_odds_per_point / 4 > worth_advising / 2) ideas.push_back({Advice::Kind::finer_points});
  for (Advice& idea : ideas) idea = priced_with(idea, arena, search, list.prices());
  std::erase_if(ideas, [&](const Advice& idea) { return !is_clearly_weaker(idea.strongest, strongest.score); });
  return ideas;
}

std::optional<Cause> cause_of(const Arena& arena, const ForceSampler& list, const StrongForces::Entry& strongest) {
  std::optional<Cause> cause;
  for (const PricingProblem::Assumption& assumption : arena.problem.assumptions) {
    if (!std::ranges::all_of(assumption.choices,
                             [](const Choice& choice) { return is_under(folded(choice.key), "rules"); }))
      continue;
    MatchupRunner runner = arena.runner.under(assumption.choices);
    const Arena changed{arena.problem, arena.fit, arena.average, arena.combinations, arena.effort, runner, arena.rng};
    const Estimate score =
        mean_of_sample(changed.race({strongest.force}, changed.field_at(list), arena.effort.rounds_to_score / 2)[0]);
    if (is_clearly_weaker(score, strongest.score) && (!cause || score.value < cause->score.value))
      cause = {assumption.name, score};
  }
  return cause;
}

}  // namespace fusillade::detail
