#include <utility>

#include "script/limits.hpp"
#include "script/passes/bounds.hpp"
#include "script/passes/passes.hpp"

namespace fusillade::detail::script {

void hoist(Code& code) {
  const std::vector<Bounds> bounds = bounds_of(code);
  const std::vector<int> sets = code.times_set();
  std::vector<bool> constant = code.known_at_start();
  for (Instruction& each : std::exchange(code.instructions, {})) {
    const bool moves = is_pure(each.op) && each.op != Op::load && sets[each.out[0]] == 1 && !may_fail(each, bounds) &&
                       std::ranges::all_of(each.in, [&](Reg reg) -> bool { return constant[reg]; });
    if (moves) constant[each.out[0]] = true;
    (moves ? code.prologue : code.instructions).push_back(std::move(each));
  }
}

void cap_turn(Code& code) {
  const std::vector<bool> constant = code.known_at_start();
  const Reg turn = code.turn.value_or(-1);
  Regs limits;
  std::optional<std::size_t> counted_at;
  for (std::size_t at = 0; at < code.instructions.size(); ++at) {
    const Instruction& each = code.instructions[at];
    if (std::ranges::count(each.in, turn) == 0) continue;
    const Reg other = each.in[0] == turn ? each.in.back() : each.in[0];
    if (each.out == Regs{turn}) {
      counted_at = at;
    } else if (is_comparison(each.op) && constant[other]) {
      limits.push_back(other);
    } else {
      return;
    }
  }
  if (!counted_at) return;
  code.site = code.instructions[*counted_at].site;
  std::swap(code.instructions, code.prologue);
  Reg last = code.constant(0);
  for (const Reg limit : limits) last = code.make(Op::max, {last, limit});
  last = code.make(Op::add, {code.make(Op::min, {last, code.constant(most_turns_in_a_game)}), code.constant(1)});
  std::swap(code.instructions, code.prologue);
  code.instructions.insert(code.instructions.begin() + static_cast<std::ptrdiff_t>(*counted_at) + 1,
                           {Op::min, {turn}, {turn, last}, 0, code.site});
}

}  // namespace fusillade::detail::script
