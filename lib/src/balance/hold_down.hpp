#pragma once

#include "balance/search.hpp"

namespace fusillade::detail {

/// No fairness is given up, and no advice is tried, to bring the strongest force's score below this.
inline constexpr double weak_enough = 0.6;

/// A thorough job ends with searched plans and many more games, if the search is a full one.
enum class Care { brief, thorough };

/// Prices that hold down the strongest forces, and keep random ones fair. By turns it searches for the strongest forces
/// at one list, and chooses the best list against all the forces so far. `search` faces the field at `start`, and is
/// left facing that of the result.
///
/// Prices are whole multiples of `step`. It starts from `start`, and gives a list under which the strongest force is no
/// stronger than under `given`, if there is one.
Prices hold_down(Arena& arena, ForceSearch& search, const ForceSampler& start, const std::optional<Prices>& given,
                 double step, Care care);

/// The strongest force's score after a few such turns, by the regression alone. It is only a guess, but plays no games.
double foreseen_score(Arena& arena, ForceSearch search, const ForceSampler& start, double step);

}  // namespace fusillade::detail
