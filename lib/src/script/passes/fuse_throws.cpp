#include "script/passes/passes.hpp"
#include "script/passes/regions.hpp"

namespace fusillade::detail::script {

void fuse_throws(Code& code) {
  constexpr int farthest_apart = 500;
  const Regions regions(code);
  const std::vector<int> sets = code.times_set();
  const std::vector<int> reads = code.times_read();
  Instructions& all = code.instructions;
  std::map<Reg, int> first_throws;
  std::map<Regs, int> differences;
  for (int at = 0; at < std::ssize(all); ++at) {
    if (all[at].op == Op::subtract) differences[all[at].in] = at;
  }
  const auto is_steady = [&](Reg reg) { return sets[reg] <= 1; };
  for (int at = 0; at < std::ssize(all); ++at) {
    Instruction& second = all[at];
    if (second.op != Op::successes) continue;
    const Reg hits = second.in[0];
    const auto found = first_throws.find(hits);
    if (is_steady(second.out[0])) first_throws[second.out[0]] = at;
    if (found == first_throws.end() || !regions.follows_once(found->second, at)) continue;
    Instruction& first = all[found->second];
    if (first.op != Op::successes || at - found->second > farthest_apart) continue;
    const auto unsaved = differences.find({hits, second.out[0]});
    const bool saves =
        unsaved != differences.end() && reads[hits] == 2 && reads[second.out[0]] == 1 && is_steady(second.out[0]);
    const bool changes_between = std::any_of(&first, &second, [&](const Instruction& each) {
      return std::ranges::find_first_of(each.out, first.in) != each.out.end();
    });
    if ((!saves && reads[hits] > 1) || first.in[1] != second.in[1] || changes_between) continue;
    Throw& thrown = code.tables.throws[first.detail];
    thrown.second_label = code.tables.throws[second.detail].label;
    thrown.gives_failures = saves;
    if (saves) all[unsaved->second] = {Op::copy, all[unsaved->second].out, second.out, 0, second.site};
    second = {
        Op::in_series, second.out, {first.in[0], first.in[1], first.in[2], second.in[2]}, first.detail, first.site};
    first = {Op::copy, {hits}, {code.constant(0)}, 0, first.site};
  }
}

}  // namespace fusillade::detail::script
