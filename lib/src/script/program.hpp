#pragma once

#include <array>
#include <memory>
#include <vector>

#include "script/code.hpp"

namespace fusillade::detail::script {

/// What a step needs more seldom.
struct Operands {
  std::vector<int> in{};
  std::vector<int> out{};
  Site site{};
  /// The varying registers that matter from here on. Only at a throw, at a repeat, and at the end of a section.
  std::vector<int> live{};
};

/// One instruction of the bytecode that the lanes, the solver and the replay all run.
struct Step {
  Op op;
  Op on_lanes = op;     ///< the same, or `fixed` for a pure step that is
  Op test = Op::equal;  ///< of `a` with `b`, for a jump or a park that is not `always`
  bool always = false;
  bool fixed = false;      ///< it works on fixed registers only
  bool masked = false;     ///< lanes that are not playing it must keep their `to`
  bool spread = false;     ///< lanes read its fixed result, which must therefore fit them
  bool only_told = false;  ///< its result matters only to replays
  int to = 0;              ///< its first result
  int a = 0;               ///< its first three operands
  int b = 0;
  int c = 0;
  int detail = 0;  ///< as in code. For a park and a join, the place where games wait
  int target = 0;  ///< of a jump, a park, a repeat, or a `telling` when nobody listens
  int skip = 0;    ///< where to go on from a park, a join or a repeat that leaves no game playing
  std::unique_ptr<Operands> operands{};
};

/// Where a Column is kept.
struct Address {
  int first;   ///< among the scenario's numbers
  int stride;  ///< from one record to the next
  int state;   ///< its first register, if it changes
};

/// Registers that vary from game to game come first, then fixed ones that lanes read, and then the other fixed ones.
/// Steps come in sections, which each end in a `section`, but the last in `finish`: a prologue of fixed steps, the
/// opening, and in a game of turns the turn and the closing.
struct Program {
  std::vector<Step> steps;
  Tables tables;
  std::vector<Address> addresses;

  int varying = 0;
  int on_lanes = 0;          ///< the varying registers, and those that are spread
  std::vector<int> initial;  ///< of every register: the constants, and otherwise 0
  int waiting_places = 1;    ///< the first is for games that are over

  int opening = 0;
  int turn = 0;  ///< 0 if it has no turns
  int closing = 0;
  std::array<int, 4> steps_by_depth{};  ///< of loops, for a guess at its cost

  bool is_fixed(int reg) const { return reg >= varying; }
  /// The outcome's register, and then the measures'.
  const std::vector<int>& ending() const { return steps.back().operands->in; }
};

/// `widths` is of each Record. Throws Error for code that has no program, or is past a limit.
Program compile(Code code, const std::array<int, 3>& widths);

/// Of code that `compile` has made ready. Throws Mistake or TooLong.
Program assemble(Code code, const std::array<int, 3>& widths);

/// Fills in `Operands::live` and `Step::only_told`. What is only told in replays does not count.
void find_live_registers(Program& program, int most_units);

}  // namespace fusillade::detail::script
