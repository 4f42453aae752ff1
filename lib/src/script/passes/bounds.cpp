#include "script/passes/bounds.hpp"

#include <climits>
#include <utility>

#include "script/limits.hpp"

namespace fusillade::detail::script {
namespace {

constexpr Bounds unbounded{INT_MIN, INT_MAX};

Bounds joined(Bounds a, Bounds b) {
  return a.low > a.high ? b : b.low > b.high ? a : Bounds{std::min(a.low, b.low), std::max(a.high, b.high)};
}

bool may_be_zero(Bounds a) { return a.low <= 0 && a.high >= 0; }

Bounds of_binary(Op op, Bounds a, Bounds b) {
  if (op == Op::explosions) return {0, INT16_MAX};
  if (divides(op) && may_be_zero(b)) return unbounded;
  if (op == Op::modulo) return b.low > 0 ? Bounds{0, b.high - 1} : Bounds{b.low + 1, 0};
  const bool apart = a.high < b.low || b.high < a.low;
  if ((op == Op::equal || op == Op::unequal) && !apart) return {0, 1};
  // The rest are greatest and least at the corners.
  Bounds all;
  for (const std::int64_t x : {a.low, a.high}) {
    for (const std::int64_t y : {b.low, b.high}) all = joined(all, {computed(op, x, y), computed(op, x, y)});
  }
  return all;
}

Bounds of_result(const Instruction& each, const std::vector<Bounds>& bounds, const Tables& tables) {
  const auto in = [&](std::size_t i) {
    return bounds[each.in[i]].low > bounds[each.in[i]].high ? unbounded : bounds[each.in[i]];
  };
  if (is_binary(each.op)) return of_binary(each.op, in(0), in(1));
  Bounds all;
  switch (each.op) {
    case Op::copy:
      return in(0);
    case Op::select:
    case Op::pick:
      for (std::size_t i = 1; i < each.in.size(); ++i) all = joined(all, in(i));
      return all;
    case Op::setting:
      return {tables.columns[each.detail].range.low, tables.columns[each.detail].range.high};
    case Op::toss:
    case Op::chance:
      return {0, 1};
    case Op::loop:
      return {0, most_passes};
    case Op::roll:
      return {1, std::max<std::int64_t>(in(1).high, 1)};
    case Op::ordered:
      return {0, most_sides};
    case Op::successes:
    case Op::in_series:
    case Op::faces:
      return {0, std::max<std::int64_t>(in(0).high, 0)};
    case Op::pool_successes:
    case Op::pool_count:
      return {0, most_dice};
    default:
      return unbounded;
  }
}

}  // namespace

std::vector<Bounds> bounds_of(const Code& code) {
  // A register that still grows after a few rounds is in a loop, and may hold anything.
  constexpr int rounds_to_settle = 3;
  constexpr int most_rounds = 10;
  const std::vector<int> times_set = code.times_set();
  std::vector<Bounds> bounds(code.registers());
  for (Reg reg = 0; reg < code.registers(); ++reg) {
    if (const auto value = code.value_of(reg)) bounds[reg] = {*value, *value};
  }
  bool grew = true;
  for (int round = 0; std::exchange(grew, false); ++round) {
    for (const Instructions* part : {&code.prologue, &code.instructions}) {
      for (const Instruction& each : *part) {
        const Bounds result = each.out.empty() ? Bounds{} : of_result(each, bounds, code.tables);
        for (const Reg reg : each.out) {
          Bounds wider = joined(bounds[reg], {std::clamp(result.low, unbounded.low, unbounded.high),
                                              std::clamp(result.high, unbounded.low, unbounded.high)});
          if (times_set[reg] > 1 && round >= (wider != bounds[reg] ? rounds_to_settle : most_rounds)) wider = unbounded;
          grew |= std::exchange(bounds[reg], wider) != wider;
        }
      }
    }
  }
  for (Bounds& each : bounds) each = each.low > each.high ? unbounded : each;
  return bounds;
}

bool may_fail(const Instruction& instruction, const std::vector<Bounds>& bounds) {
  if (!is_binary(instruction.op)) return false;
  const Bounds second = bounds[instruction.in[1]];
  return (divides(instruction.op) && may_be_zero(second)) ||
         !of_binary(instruction.op, bounds[instruction.in[0]], second).fit<int>();
}

}  // namespace fusillade::detail::script
