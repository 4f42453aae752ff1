#pragma once

#include <span>
#include <string>
#include <vector>

#include "questions/axis.hpp"
#include "questions/suite.hpp"

namespace fusillade::detail {

/// A key that `tune` may change, with the values that it may take. Numbers are in order.
struct TunedKey : Axis {
  int start = 0;              ///< the place that stands for leaving it alone
  bool differs = false;       ///< the scenarios do not all start from that value
  std::vector<bool> is_in{};  ///< each scenario of the suite, unless its game has no such key

  /// `scenarios` are the suite's, as they stand. Throws Error for a key that none has, or that has no values to try.
  static TunedKey of(const Variation& adjustment, const Suite& suite, std::span<const ValidScenario> scenarios);
  /// How far a number moves, and 1 for any other change.
  int distance_to(int place) const;
};

/// A place on each key.
using Candidate = std::vector<int>;

/// The changes that a candidate makes to one scenario.
std::vector<Override> changes_at(std::span<const TunedKey> keys, const Candidate& candidate, std::size_t scenario);

}  // namespace fusillade::detail
