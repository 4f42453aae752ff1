#include <span>
#include <utility>

#include "script/passes/bounds.hpp"
#include "script/passes/passes.hpp"
#include "script/passes/regions.hpp"

namespace fusillade::detail::script {

void flatten_branches(Code& code) {
  constexpr int longest = 3;  // with the `otherwise`
  const Regions regions(code);
  const std::vector<Bounds> bounds = bounds_of(code);
  const std::vector<bool> is_known = code.known_at_start();  // a jump on one of these costs next to nothing
  const Instructions all = std::exchange(code.instructions, {});
  for (int at = 0; at < std::ssize(all); ++at) {
    const Instruction& head = all[at];
    int end = head.op == Op::when ? regions.all[regions.opened[at]].last : at;
    if (end > at && all[end].op == Op::otherwise) end = regions.all[regions.opened[end]].last;
    const auto arms = std::span(all).subspan(at + 1, std::max(end - at - 1, 0));
    const auto only_adds = [&](const Instruction& each) {
      return each.op == Op::otherwise ||
             ((each.op == Op::add || each.op == Op::subtract) && each.out[0] == each.in[0] && each.out != head.in &&
              bounds[each.in[1]].fit<std::int16_t>());
    };
    if (arms.empty() || is_known[head.in[0]] || arms.size() > longest || !std::ranges::all_of(arms, only_adds)) {
      code.instructions.push_back(head);
      continue;
    }
    for (Reg taken = head.in[0]; const Instruction& each : arms) {
      code.site = each.site;
      if (each.op == Op::otherwise) {
        taken = code.negated(taken);
      } else {
        code.add(each.op, each.out, {each.in[0], code.both(taken, each.in[1])});
      }
    }
    at = end;
  }
}

}  // namespace fusillade::detail::script
