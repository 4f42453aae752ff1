#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "balance/search.hpp"

namespace fusillade::detail {

/// The strongest legal forces that were found at some prices. Every score is from games that no search saw.
struct StrongForces {
  struct Entry {
    Force force;
    double cost = 0;
    Estimate score;
  };

  double budget = 0;
  std::vector<Entry> kinds{};  ///< unlike each other, and scored against the field. The first is the strongest found
  Entry counter{};             ///< the best that was found against that one, and its score against it
  std::vector<std::vector<Estimate>> head_to_head{};  ///< each kind's score against each

  std::vector<double> picked{};  ///< for each item, the share of the strong forces that buy it
  std::size_t strong = 0;        ///< how many of those there are

  std::size_t forces_tried = 0;
  std::vector<double> by_search{};  ///< the score of the best force of each of two separate searches, if there were two

  const Entry& strongest() const { return kinds.front(); }
  /// With each other, and with the closer look that found the strongest.
  bool searches_agree() const {
    const auto [worse, better] = std::minmax(by_search.at(0), by_search.at(1));
    return std::max(better - worse, strongest().score.value - better) <= 0.03;
  }
};

/// A force is strong if its score is within this of the best.
inline constexpr double strong_within = 0.05;

struct Winner {
  Force force;
  double score;  ///< in the games that chose it, and so a little high. It is 0 if it had no rival
};

/// The strongest of the forces that a search knows, by further games.
Winner strongest_known(Arena& arena, const ForceSearch& search, const ForceSampler& list);

/// Only the strongest force that a search knows, and its counter.
StrongForces glance(Arena& arena, const ForceSearch& search, const ForceSampler& list);

/// The forces that may be the strongest.
struct Shortlist {
  std::vector<Force> finalists{};  ///< the best of each of two searches
  std::size_t forces_tried = 0;
  std::vector<Force> forces{};  ///< those, and the best of each kind. The likeliest is first
  std::map<Force, Estimate> scores{};
};

/// A search that starts from nothing, as a check on another.
ForceSearch second_search(Arena& arena, const ForceSampler& list);

/// Looks for what a search has missed, with a second one and with searched plans. Both face the field of `list`.
/// `search` learns all that is found.
Shortlist look_again(Arena& arena, ForceSearch& search, const ForceSearch& second, const ForceSampler& list);

/// Plays a shortlist against that field, each other, and the best counter to its leader.
StrongForces survey(Shortlist best, Arena& arena, ForceSearch& search, const ForceSampler& list);

}  // namespace fusillade::detail
