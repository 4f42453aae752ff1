#pragma once

#include <algorithm>
#include <cstdint>

namespace fusillade::detail::script {

/// What an instruction does. The comments give its operands. A flag is 0 or 1.
enum class Op : std::uint8_t {
  // Of two numbers.
  add,
  subtract,
  multiply,
  divide,
  modulo,
  percent_of,
  explosions,  ///< the ways that a die explodes, and its sides: how often it may
  min,
  max,
  less,
  at_most,
  equal,
  unequal,
  // Others that only give a value.
  copy,
  select,   ///< a flag, and what it gives if true and if false
  pick,     ///< an index and entries. `detail` is the index of the first, and one past an end takes that end
  toss,     ///< none
  setting,  ///< a unit or a side. `detail` is the column
  load,     ///< the same, for state
  // What changes something, or ends the game with a fault.
  store,  ///< a unit or a side, and a value
  reset,  ///< none: it sets a column of state to its setting
  check,  ///< a flag. `detail` is the complaint
  say,    ///< what the line names. `detail` is the line
  // Throws, whose `detail` is the Throw. All but the last two start with how many dice, and their sides.
  roll,  ///< one die
  total,
  successes,  ///< then the score
  in_series,  ///< then two scores: each success is thrown again
  ordered,    ///< gives the dice that are kept, the highest first, and 0 for those that there are not
  faces,      ///< then as Throw says; gives how many show each face
  chance,     ///< a percentage
  draw,       ///< the cards left of each kind; gives the kind drawn, and those again
  // Only in code, until pools become plain numbers. See pools.hpp.
  pool_throw,
  pool_copy,
  pool_sum,
  pool_successes,
  pool_count,
  pool_nth,
  pool_highest,
  pool_lowest,
  pool_reroll,
  pool_change,
  fixed,  ///< in code, its operand must not depend on dice or state
  // Only in code, where each region runs to its `end`.
  when,       ///< a flag
  otherwise,  ///< ends the region of a `when`, and starts another
  block,      ///< `detail` is its label
  loop,       ///< gives its passes so far, and goes round until an `exit`
  end,
  exit,  ///< perhaps a flag: leaves the block whose label is `detail`
  // In code and in programs.
  telling,  ///< a region that is only for replays
  section,  ///< ends the opening, and then the turn
  finish,   ///< the outcome, and the measures
  // Only in programs.
  jump,    ///< for all games, if its test holds
  park,    ///< the same for some games, which wait at their target
  join,    ///< takes up the games that wait
  enter,   ///< starts counting a loop's passes
  repeat,  ///< counts one, and goes round
};

constexpr bool is_binary(Op op) { return op <= Op::unequal; }
constexpr bool is_comparison(Op op) { return op >= Op::less && op <= Op::unequal; }
constexpr bool is_pure(Op op) { return op <= Op::load; }
constexpr bool is_throw(Op op) { return op >= Op::roll && op <= Op::draw; }
constexpr bool is_of_pools(Op op) { return op >= Op::pool_throw && op <= Op::pool_change; }
constexpr bool divides(Op op) { return op == Op::divide || op == Op::modulo; }
constexpr bool opens_region(Op op) { return op == Op::when || op == Op::block || op == Op::loop || op == Op::telling; }

/// `not (a < b)` is `b <= a`, and so on.
constexpr Op opposite_of(Op comparison) {
  return comparison == Op::less      ? Op::at_most
         : comparison == Op::at_most ? Op::less
         : comparison == Op::equal   ? Op::unequal
                                     : Op::equal;
}

/// Rounds down.
constexpr std::int64_t floor_of(std::int64_t a, std::int64_t b) {
  return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
}

/// The further throws that an exploding die may make before the next has a chance below 1e-12.
constexpr std::int64_t most_explosions(std::int64_t ways, std::int64_t sides) {
  constexpr std::int64_t endless = 32767;
  const double again = sides > 0 ? static_cast<double>(ways) / static_cast<double>(sides) : 0;
  std::int64_t throws = 0;
  for (double chance = again; chance >= 1e-12 && throws < endless; chance *= again) ++throws;
  return throws;
}

/// The meaning of each operation on two numbers of 32 bits. A divisor is not 0.
[[gnu::always_inline]] constexpr std::int64_t computed(Op op, std::int64_t a, std::int64_t b) {
  switch (op) {
    case Op::add:
      return a + b;
    case Op::subtract:
      return a - b;
    case Op::multiply:
      return a * b;
    case Op::divide:
      return floor_of(a, b);
    case Op::modulo:
      return a - b * floor_of(a, b);
    case Op::percent_of:
      return -floor_of(-a * b, 100);
    case Op::explosions:
      return most_explosions(a, b);
    case Op::min:
      return std::min(a, b);
    case Op::max:
      return std::max(a, b);
    case Op::less:
      return a < b ? 1 : 0;
    case Op::at_most:
      return a <= b ? 1 : 0;
    case Op::equal:
      return a == b ? 1 : 0;
    default:
      return a != b ? 1 : 0;
  }
}

template <class Number>
constexpr bool fits(std::int64_t value) {
  return static_cast<Number>(value) == value;
}

}  // namespace fusillade::detail::script
