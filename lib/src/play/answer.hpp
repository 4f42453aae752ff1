#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "fusillade/engine/match.hpp"
#include "fusillade/options.hpp"

namespace fusillade::detail {

/// What a question that compares its answers may add to the usual way of getting them.
struct Comparing {
  /// Asked after each round whether a match has been played enough, unless the options say how long to simulate.
  std::function<bool(std::size_t match, const std::vector<Distribution>& so_far)> enough{};
  /// Told of a match that is too large for the exact method, which then gets no rows. Without it, Error is thrown.
  std::function<void(std::size_t match, const std::string& why)> refused{};
  /// Whether a match takes the seed's second set of dice, which is independent of the first.
  std::function<bool(std::size_t match)> second_dice{};
  /// If not 0, all the work that the automatic method may spend on solving a match.
  std::int64_t solver_work = 0;
};

/// The method that the options ask for. Throws Error if they make no sense.
Method method_of(const Options& options);

/// Chooses each match's plans, and solves or simulates it. If the work is stopped, one that was not reached is not
/// answered.
std::vector<Distribution> answer_all(std::span<Match> matches, const Options& options, const Comparing& comparing = {});

}  // namespace fusillade::detail
