#pragma once

#include <optional>

#include "fusillade/engine/chain.hpp"
#include "fusillade/engine/match.hpp"

namespace fusillade::detail {

/// What `--method auto` spends on each of many matches before it turns to simulation.
inline constexpr Allowance quick_allowance{.work = 150'000'000, .bytes = 24'000'000};
/// What `--method exact` spends before it refuses.
inline constexpr Allowance full_allowance{.work = 5'000'000'000, .bytes = 450'000'000};

/// The exact answer, or nothing if it takes more than the allowance.
std::optional<Spread> solve(const Match& match, Allowance allowance);

}  // namespace fusillade::detail
