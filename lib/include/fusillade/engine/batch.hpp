#pragma once

#include <atomic>
#include <cstdint>

#include "fusillade/dice/dice_log.hpp"
#include "fusillade/dice/seed.hpp"
#include "fusillade/error.hpp"
#include "fusillade/stats/tally.hpp"

namespace fusillade::detail {

/// A run of games from one stream of random bits.
struct Batch {
  Stream stream;
  int turns = 1;
  int bound = 0;  ///< no outcome or measure is larger
  bool toss = false;
  int size = 0;   ///< games to start
  int count = 0;  ///< the first so many are counted; the rest only make those the same games as in a longer run
  const std::atomic<bool>* stop = nullptr;
  int watched = -1;  ///< the game whose dice go in `log`
  DiceLog* log = nullptr;
  std::size_t measures = SIZE_MAX;      ///< only the first so many are counted
  const EachGame* each_game = nullptr;  ///< if there is one, the games go to it and not to the tally

  bool stopped() const { return stop != nullptr && stop->load(std::memory_order_relaxed); }
};

/// What a game's own rules cannot go on from, such as a division by 0.
struct GameFault : Error {
  using Error::Error;
  int game = 0;  ///< which of its batch
};

[[noreturn]] void throw_past_bound();

}  // namespace fusillade::detail
