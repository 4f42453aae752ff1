#pragma once

#include <optional>

#include "balance/force_sampler.hpp"
#include "balance/matchups.hpp"
#include "fusillade/stats/interval.hpp"

namespace fusillade::detail {

/// How much to play.
struct Effort {
  int games_a_matchup;
  int games_a_fit_matchup;
  std::size_t fit_matchups;  ///< to start with
  std::size_t proof_pairs;
  std::size_t proposals;        ///< in each generation of a search
  std::size_t rounds_to_score;  ///< the match-ups behind a strongest force's score
  double share_of_a_full_search;
  std::size_t assumption_matchups;
};

/// Each match-up of the proof is played in this many match-ups: on half as many fields, from both sides.
inline constexpr std::size_t matchups_a_pair = 24;

/// The mean of |score - 0.5| between fresh forces of equal cost, or nothing if no two different forces cost the same.
/// The items' `worth` only sharpens it. With `mirrored`, each force meets itself, which leaves only the dice.
std::optional<Estimate> imbalance(const ForceSampler& sampler, const Prices& worth, bool mirrored, const Effort& effort,
                                  MatchupRunner& runner, Rng& rng);

}  // namespace fusillade::detail
