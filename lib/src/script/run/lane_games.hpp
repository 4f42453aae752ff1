#pragma once

#include "fusillade/engine/lane_scheduler.hpp"
#include "fusillade/engine/lane_tally.hpp"
#include "script/run/lane_machine.hpp"

FUSILLADE_BEGIN_TARGET;
namespace fusillade::detail::FUSILLADE_TARGET {

/// Plays a batch of a program's games. The opening is run for the lanes that take a new game, the turn for all that
/// have one, and the closing for those whose game has just ended.
template <class Int>
class LaneGames {
 public:
  using Mask = typename Int::Mask;

  LaneGames(const script::Program& program, const script::Data& data, const Batch& batch)
      : program_(program),
        batch_(batch),
        machine_(program, data, batch),
        endings_(is_narrow ? narrow_limit : 1023, program.ending().size() - 1, batch.each_game),
        scheduler_(batch) {}

  bool play(Tally& tally) {
    for (Mask live = false; !batch_.stopped(); ++round_) {
      const Mask idle = !live;
      const std::uint64_t free = idle.bits();
      const std::uint64_t ended = free & scheduler_.counted();
      const LaneRegisters<Int> regs = machine_.registers();
      const int* const ending = program_.ending().data();
      endings_.add(Ending{regs[ending[0]], {regs, ending + 1}}, turns_, ended == free ? idle : mask_of<Int>(ended),
                   ended);
      const std::uint64_t taken = scheduler_.fill(free);
      if (scheduler_.finished()) return endings_.add_to(tally), true;
      note_starts(taken);
      turns_ = only_if(live, turns_) + 1;
      Mask fresh = taken == free ? idle : mask_of<Int>(taken);
      if (taken != 0) machine_.run(program_.opening, fresh);
      if (program_.turn != 0) live = play_turn(live || fresh);
    }
    return false;
  }

  /// Which of the batch's games is in a lane.
  int game_in(int lane) const {
    const Starts& starts = starts_[(round_ + 1 - turns_.array()[lane]) % starts_.size()];
    return starts.before + __builtin_popcountll(starts.lanes & ((std::uint64_t{1} << lane) - 1));
  }

 private:
  static constexpr bool is_narrow = std::same_as<Int, Narrow>;

  struct Measures {
    LaneRegisters<Int> regs;
    const int* places;
    FUSILLADE_INLINE Int operator[](std::size_t measure) const { return regs[places[measure]]; }
  };
  struct Ending {
    Int outcome;
    Measures measures;
  };
  struct Starts {
    std::uint64_t lanes;
    int before;
  };

  /// Gives the games that go on.
  FUSILLADE_INLINE Mask play_turn(const Mask& live) {
    Mask going = live;
    machine_.run(program_.turn, going);
    const Mask late = going && turns_ == std::min(batch_.turns, is_narrow ? narrow_limit : wide_limit);
    if (is_narrow && batch_.turns > narrow_limit && any(late)) throw script::NeedsWideLanes{};
    going = going && !late;
    if (Mask over = live && !going; any(over)) machine_.run(program_.closing, over);
    return going;
  }

  FUSILLADE_INLINE void note_starts(std::uint64_t taken) {
    if constexpr (!is_narrow) {
      starts_[round_ % starts_.size()] = {taken, started_};
      started_ += __builtin_popcountll(taken);
    }
    if constexpr (LaneDice<Int>::can_watch) {
      if (!scheduler_.watching()) return;
      const int lane = scheduler_.watched_lane();
      machine_.throws.dice.watch((scheduler_.counted() >> lane & 1) != 0 ? batch_.log : nullptr, lane);
      if (batch_.log->faces.size() > script::longest_replay)
        fail({script::Fault::long_replay, &program_.steps.back()}, std::uint64_t{1} << lane);
    }
  }

  const script::Program& program_;
  const Batch& batch_;
  LaneMachine<Int> machine_;
  LaneTally<Int, std::dynamic_extent> endings_;
  LaneScheduler scheduler_;
  Int turns_ = 0;
  std::size_t round_ = 0;
  int started_ = 0;
  std::array<Starts, is_narrow ? 1 : 1024> starts_;  ///< of the last rounds, which are more than a game has turns
};

template <class Int>
bool play_script(const script::Program& program, const script::Data& data, const Batch& batch, Tally& tally) try {
  LaneGames<Int> games(program, data, batch);
  try {
    return games.play(tally);
  } catch (const LaneFault& met) {
    if (std::same_as<Int, Narrow>) throw;
    GameFault fault = explained(met.fault, program);
    fault.game = games.game_in(met.lane);
    throw GameFault(fault);
  }
} catch (const LaneFault&) {
  throw script::NeedsWideLanes{};
} catch (const LanesStopped&) {
  return false;
}

}  // namespace fusillade::detail::FUSILLADE_TARGET
FUSILLADE_END_TARGET;
