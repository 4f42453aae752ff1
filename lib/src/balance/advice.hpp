#pragma once

#include <string>
#include <vector>

#include "balance/strong_forces.hpp"

namespace fusillade::detail {

/// A change that was tried, and under which the strongest force that could be found is clearly weaker.
struct Advice {
  enum class Kind { ban, finer_points };

  Kind kind;
  std::vector<int> banned{};  ///< two items that may not be on one unit
  Prices prices{};            ///< under it
  Estimate strongest{};
};

/// Tries a ban on the combination that the strong forces lean on most, and prices in half points.
std::vector<Advice> tried_advice(Arena& arena, const ForceSearch& search, const ForceSampler& list,
                                 const StrongForces::Entry& strongest);

/// What one of the problem's assumptions does to the strongest force.
struct Cause {
  std::string assumption;
  Estimate score;
};

/// Of the assumptions that change only rules, the one under which the force is weakest, if it is clearly weaker.
std::optional<Cause> cause_of(const Arena& arena, const ForceSampler& list, const StrongForces::Entry& strongest);

/// Forces are no worse for giving up `item` for `other`, which costs no more.
struct Swap {
  int item;
  int other;
  Estimate gain;  ///< in score
};

/// Plays the swaps that the fit makes likely, in ordinary forces and in those with most of the item. Gives those that
/// lose in neither.
std::vector<Swap> harmless_swaps(Arena& arena, const ForceSampler& list);

}  // namespace fusillade::detail
