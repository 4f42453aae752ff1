#pragma once

#include <functional>
#include <vector>

#include "balance/effort.hpp"
#include "balance/fit.hpp"
#include "balance/list_builder.hpp"
#include "balance/matchups.hpp"

namespace fusillade::detail {

using Opponent = std::function<Force()>;

/// Whether some match-ups are played again with searched plans, to correct the scores that learnt plans give.
inline bool corrects_scores(const Effort& effort, const MatchupRunner& runner) {
  return effort.full_search && runner.learns_plans();
}

/// What the searches of one balance share.
struct Arena {
  PricingProblem& problem;
  const PriceFit& fit;
  const std::vector<double>& average;  ///< the counts of an ordinary force
  const std::vector<Combination>& combinations;
  const Effort& effort;
  MatchupRunner& runner;
  Rng& rng;
  ListBuilder builder{problem, rng};

  Arena with(MatchupRunner& other) const { return {problem, fit, average, combinations, effort, other, rng}; }
  Opponent field_at(const ForceSampler& list) const {
    return [list, this] { return list.draw_rival(rng); };
  }
  /// Each force's score in each round. All meet the same opponents on the same fields, so that the differences between
  /// them are sharp.
  std::vector<std::vector<double>> race(const std::vector<Force>& forces, const Opponent& opponent,
                                        std::size_t rounds) const;
  /// Each force's mean score in a race, for the report. Learnt plans suit some forces better than others, so in a full
  /// search an eighth of the rounds are played again with searched plans, and the score is the one that those would
  /// give. A rough search can be out by a point or two.
  std::vector<Estimate> scores(const std::vector<Force>& forces, const Opponent& opponent, std::size_t rounds,
                               BriefSearch search = BriefSearch::rough) const;
};

}  // namespace fusillade::detail
