#pragma once

#include <cstdint>

#include "balance/problem.hpp"
#include "fusillade/options.hpp"

namespace fusillade::detail {

inline constexpr std::uint64_t trials_for_a_full_search = 200'000;

/// How much to play.
struct Effort {
  /// Of forces of equal cost, for each check of fairness. The list that will be published gets the most.
  struct Pairs {
    std::size_t suggested = 0;
    std::size_t printed = 0;
    std::size_t dice_alone = 0;
  };

  int games_a_matchup = 0;
  int games_a_fit_matchup = 0;
  std::size_t fit_matchups = 0;  ///< to start with
  Pairs pairs{};
  std::size_t proposals = 0;        ///< in each generation of a search
  std::size_t rounds_to_score = 0;  ///< the match-ups behind a strongest force's score
  bool full_search = false;
  std::size_t assumption_matchups = 0;
};

/// `options.trials` is the number of games behind the fit. The rest of the work grows with it, up to a full search.
Effort effort_for(const PricingProblem& problem, const Options& options);

}  // namespace fusillade::detail
