#pragma once

#include <cstring>

#include "fusillade/engine/lane_play.hpp"
#include "fusillade/engine/lane_scheduler.hpp"
#include "fusillade/engine/lane_tally.hpp"

FUSILLADE_BEGIN_TARGET;
namespace fusillade::detail::FUSILLADE_TARGET {

/// Sets the `fresh` lanes of the first `ints` Ints of a state back to the start.
template <class Int, class State>
FUSILLADE_INLINE void restart(State& state, const State& start, std::size_t ints, const typename Int::Mask& fresh) {
#pragma GCC unroll 16
  for (std::size_t i = 0; i < ints; ++i) {
    const std::size_t at = i * sizeof(Int);
    Int now;
    Int first;
    std::memcpy(&now, reinterpret_cast<const char*>(&state) + at, sizeof now);
    std::memcpy(&first, reinterpret_cast<const char*>(&start) + at, sizeof first);
    now = select(fresh, first, now);
    std::memcpy(reinterpret_cast<char*>(&state) + at, &now, sizeof now);
  }
}

template <class Int, class Rule, class Setup>
bool play_on_lanes(const Setup& setup, const Batch& batch, Tally& tally) {
  using Mask = typename Int::Mask;
  const Rule rule{setup};
  LaneDice<Int> dice(seed_generators(batch.stream));
  LanePlay<Int, Rule> play(rule, dice, batch.toss, false);
  const auto start = rule.start();
  LaneTally<Int, measure_count<Rule>> endings(batch.bound, std::min(measure_count<Rule>, batch.measures),
                                              batch.each_game);
  LaneScheduler scheduler(batch);
  Int turns = 0;
  for (;;) {
    const Mask idle = !play.live;
    const std::uint64_t free = idle.bits();
    const std::uint64_t ended = free & scheduler.counted();
    // A small batch spends most of its turns on its last few games, when none ends and none starts.
    if (ended != 0) endings.add(play.ending, turns, ended == free ? idle : mask_of<Int>(ended), ended);
    const std::uint64_t taken = scheduler.fill(free);
    if (scheduler.finished()) break;
    if (batch.stopped()) return false;
    if constexpr (LaneDice<Int>::can_watch) {
      if (scheduler.watching())
        dice.watch((scheduler.counted() >> scheduler.watched_lane() & 1) != 0 ? batch.log : nullptr,
                   scheduler.watched_lane());
    }

    if (taken != 0) {
      const Mask fresh = taken == free ? idle : mask_of<Int>(taken);
      restart<Int>(play.state, start, ints_in_use<Int>(rule), fresh);
      play.ending.outcome = select(fresh, playing, play.ending.outcome);
      play.live = play.live || fresh;
    }
    turns = only_if(!idle, turns) + 1;
    rule.turn(play);
    if (const Mask late = play.live && turns == batch.turns; any(late)) play.finish(late, undecided);
  }
  endings.add_to(tally);
  return true;
}

}  // namespace fusillade::detail::FUSILLADE_TARGET
FUSILLADE_END_TARGET;
