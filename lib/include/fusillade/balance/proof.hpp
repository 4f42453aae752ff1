#pragma once

#include <optional>

#include "fusillade/balance/arena.hpp"
#include "fusillade/balance/recruiter.hpp"
#include "fusillade/stats/interval.hpp"

namespace fusillade::detail {

/// How much to play.
struct Effort {
  int games_a_bout;
  std::size_t fit_bouts;  ///< to start with
  std::size_t proof_pairs;
  std::size_t generations;
  std::size_t assumption_bouts;
};

/// Each match-up of the proof is played in this many bouts: on half as many fields, from both sides.
inline constexpr std::size_t bouts_a_pair = 12;

/// The mean of |score - 0.5| between fresh forces of equal cost, or nothing if no two different forces cost the same.
/// With `mirrored`, each force meets itself, which leaves only the dice.
std::optional<Estimate> imbalance(const Recruiter& recruiter, bool mirrored, const Effort& effort, Arena& arena,
                                  Lots& lots);

/// The mean of independent values.
Estimate mean_of_sample(std::span<const double> values);

}  // namespace fusillade::detail
