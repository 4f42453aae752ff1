#pragma once

#include <array>
#include <span>
#include <vector>

#include "play/payoffs.hpp"

namespace fusillade::detail {

/// How far a side looks from the plans that it plays.
enum class Changes {
  of_course,  ///< only the decisions that its courses set
  single,
  paired  ///< single, and when none gains, two at once
};

/// One step of a search for plans.
struct Stage {
  int games;                  ///< the most that a pair of plans is given
  int turns_for_small_gains;  ///< once the search has played this many, only a large gain keeps it going
  int most_turns;
  Changes changes;
};

/// A side's plans, and how often it plays each.
struct Strategy {
  std::vector<Plan> plans;
  std::vector<double> shares;
};

/// From the plans that they start with, each side adds its best reply to the other's strategy, and the game between the
/// plans so far is solved again, until neither gains. No pair has fewer than `fewest_games`.
std::array<Strategy, 2> find_equilibrium(const std::array<Offer, 2>& offers, const Plans& start, Payoffs& payoffs,
                                         int fewest_games, std::span<const Stage> stages);

}  // namespace fusillade::detail
