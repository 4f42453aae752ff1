#include <boost/dynamic_bitset.hpp>

#include "script/program.hpp"

namespace fusillade::detail::script {
namespace {

using Registers = boost::dynamic_bitset<>;

/// Where one game may go from a step.
std::vector<int> next_steps(const Program& program, int at) {
  const Step& step = program.steps[at];
  if (step.op == Op::finish) return {};
  if (step.op == Op::section && at + 1 == program.closing) return {program.turn, program.closing};
  if (step.op == Op::telling || step.op == Op::repeat || step.always) return {step.target};
  if (step.op == Op::jump || step.op == Op::park) return {at + 1, step.target};
  return {at + 1};
}

}  // namespace

void find_live_registers(Program& program, int most_units) {
  const auto size = static_cast<int>(program.steps.size());
  std::vector<Registers> live(size, Registers(program.varying));
  Registers now(program.varying);
  for (bool grew = true; grew;) {
    grew = false;
    for (int at = size - 1; at >= program.opening; --at) {
      Step& step = program.steps[at];
      now.reset();
      for (const int next : next_steps(program, at)) now |= live[next];
      step.only_told = is_pure(step.op) && !step.fixed && !divides(step.op) && !now[step.to];
      for (const bool reads : {false, true}) {
        if (step.only_told) break;
        for (const int reg : reads ? program.steps[at].operands->in : program.steps[at].operands->out) {
          if (!program.is_fixed(reg)) now[reg] = reads;
        }
      }
      if ((step.op == Op::load && !step.only_told) || step.op == Op::reset) {
        const std::array records{1, 2, 2 * most_units};
        now.set(program.addresses[step.detail].state, records[program.tables.columns[step.detail].record],
                step.op == Op::load);
      }
      grew |= now != live[at];
      live[at] = now;
    }
  }
  for (int at = program.opening; at < size; ++at) {
    const Op op = program.steps[at].op;
    if (!is_throw(op) && op != Op::repeat && op != Op::section) continue;
    for (std::size_t reg = live[at].find_first(); reg < live[at].size(); reg = live[at].find_next(reg))
      program.steps[at].operands->live.push_back(static_cast<int>(reg));
  }
}

}  // namespace fusillade::detail::script
