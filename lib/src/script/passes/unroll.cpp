#include <set>
#include <span>
#include <utility>

#include "script/passes/bounds.hpp"
#include "script/passes/passes.hpp"
#include "script/passes/regions.hpp"

namespace fusillade::detail::script {
namespace {

using LoopBody = std::span<const Instruction>;

/// The most passes of a short loop that starts by testing its count, or 0 for any other.
int passes_to_write_out(Reg done, int label, LoopBody body, const std::vector<Bounds>& bounds) {
  constexpr std::size_t longest = 24;
  constexpr int most = 3;
  // Beside these, going round costs next to nothing.
  const auto is_slow = [](const Instruction& each) {
    return each.op == Op::loop || each.op == Op::load || each.op == Op::store || each.op == Op::setting;
  };
  if (body.size() < 2 || body.size() > longest || std::ranges::any_of(body, is_slow)) return 0;
  const Instruction& test = body[0];
  const bool counted = test.op == Op::at_most && test.in[1] == done && body[1].op == Op::exit &&
                       body[1].in == test.out && body[1].detail == label;
  return counted && bounds[test.in[0]].high <= most ? static_cast<int>(bounds[test.in[0]].high) : 0;
}

/// The registers that one pass sets once, and that nothing reads but the rest of that pass.
std::set<Reg> own_registers(LoopBody body, const std::vector<int>& times_set, const std::vector<int>& times_read) {
  std::map<Reg, int> later_reads;
  for (const Instruction& each : body) {
    for (const Reg reg : each.in) {
      if (later_reads.contains(reg)) ++later_reads[reg];
    }
    for (const Reg reg : each.out) later_reads[reg] = 0;
  }
  std::set<Reg> own;
  for (const auto& [reg, reads] : later_reads) {
    if (times_set[reg] == 1 && times_read[reg] == reads) own.insert(reg);
  }
  return own;
}

void write_pass(Code& code, LoopBody body, std::map<Reg, Reg> renamed) {
  std::map<int, int> labels;
  for (Instruction each : body) {
    for (Regs* const regs : {&each.in, &each.out}) {
      for (Reg& reg : *regs) reg = renamed.contains(reg) ? renamed[reg] : reg;
    }
    if (each.op == Op::block) labels[each.detail] = code.fresh_label();
    if ((each.op == Op::block || each.op == Op::exit) && labels.contains(each.detail))
      each.detail = labels[each.detail];
    code.instructions.push_back(std::move(each));
  }
}

}  // namespace

void unroll(Code& code) {
  const Regions regions(code);
  const std::vector<Bounds> bounds = bounds_of(code);
  const std::vector<int> times_set = code.times_set();
  const std::vector<int> times_read = code.times_read();
  const Instructions all = std::exchange(code.instructions, {});
  for (int at = 0; at < std::ssize(all); ++at) {
    const Instruction& head = all[at];
    const int end = head.op == Op::loop ? regions.all[regions.opened[at]].last : at + 1;
    const LoopBody body = LoopBody(all).subspan(at + 1, end - at - 1);
    const bool has_an_exit = at > 0 && all[at - 1].op == Op::block;
    const int passes = body.empty() || head.out.empty() || !has_an_exit
                           ? 0
                           : passes_to_write_out(head.out[0], all[at - 1].detail, body, bounds);
    if (passes < 1) {
      code.instructions.push_back(head);
      continue;
    }
    for (int done = 0; done < passes; ++done) {
      std::map<Reg, Reg> renamed{{head.out[0], code.constant(done)}};
      for (const Reg reg : own_registers(body, times_set, times_read)) renamed[reg] = code.fresh();
      write_pass(code, body, std::move(renamed));
    }
    at = end;
  }
}

}  // namespace fusillade::detail::script
