#pragma once

#include <optional>

#include "balance/force_sampler.hpp"
#include "balance/matchups.hpp"
#include "fusillade/stats/interval.hpp"

namespace fusillade::detail {

/// Each pair of forces plays this many match-ups: on half as many fields, from both sides.
inline constexpr std::size_t matchups_a_pair = 24;

/// The mean of |score - 0.5| between fresh forces of equal cost, or nothing if no two different forces cost the same.
/// The items' `worth` only sharpens it. With `mirrored`, each force meets itself, which leaves only the dice.
std::optional<Estimate> imbalance(const ForceSampler& sampler, const Prices& worth, bool mirrored,
                                  std::size_t most_pairs, int games_a_matchup, MatchupRunner& runner, Rng& rng);

}  // namespace fusillade::detail
