#pragma once

#include <optional>

#include "fusillade/engine/chain.hpp"
#include "fusillade/engine/match.hpp"

namespace fusillade::detail {

/// What the automatic method spends on each of many matches before it turns to simulation. It gives a few four times
/// this.
inline constexpr SolverLimit quick_limit{.work = 150'000'000, .bytes = 24'000'000};
/// What the exact method spends before it refuses. A hopeless chain gets only what the automatic one gives.
inline constexpr SolverLimit full_limit{.work = 5'000'000'000,
                                        .bytes = 450'000'000,
                                        .reserve_work = 5'000'000'000 - 4 * quick_limit.work,
                                        .reserve_bytes = 450'000'000 - 4 * quick_limit.bytes};

/// The exact answer, or nothing if any pairing of plans takes more than the allowance.
std::optional<Distribution> solve(const Match& match, const SolverLimit& limit);

}  // namespace fusillade::detail
