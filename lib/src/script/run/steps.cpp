#include "script/run/steps.hpp"

#include <fmt/format.h>

namespace fusillade::detail::script {
namespace {

std::string complaint_of(const Fault& fault, const Program& program) {
  const Step& step = *fault.step;
  switch (fault.kind) {
    case Fault::overflow:
      return step.fixed && !step.spread
                 ? "This number is too large. Those that depend only on settings stay within ±2,147,483,647."
                 : "A number here is too large. Those that depend on dice or state, or are worked out with any that "
                   "do, "
                   "stay from -32,768 to 32,767. Use smaller numbers, or limit it with `min`.";
    case Fault::division:
      return "This divides by 0. Test for that first, or divide by `max(n, 1)`.";
    case Fault::check:
      return program.tables.complaints[step.detail];
    case Fault::empty_deck:
      return "This deck is empty. Test `len(deck) > 0` first, or assign the deck again to reshuffle it.";
    case Fault::sides:
      return fmt::format("This die must have 1 to {} sides.", most_sides);
    case Fault::too_many_dice:
      return fmt::format("A pool has at most {} dice, and this has more.", most_dice);
    case Fault::large_total:
      return "These dice could add up to more than 32,767. Throw fewer of them.";
    case Fault::endless_loop:
      return fmt::format("This loop has made {} passes, which is the limit. Does what it tests ever change?",
                         most_passes);
    case Fault::long_turn:
      return fmt::format("The loops of this turn have made {} passes, which is the limit.", most_passes_in_a_turn);
    default:
      return fmt::format("This game is too long to replay: it passes {} dice or lines here.", longest_replay);
  }
}

}  // namespace

GameFault explained(const Fault& fault, const Program& program) {
  const Site site = fault.step->operands->site;
  return GameFault(located(site.place, complaint_of(fault, program)) + program.tables.calls_to(site));
}

std::vector<int> registers_at_start(const Program& program, const Data& data, bool toss) {
  std::vector<int> registers = program.initial;
  for (const Step* step = program.steps.data(); step->op != Op::section; ++step)
    registers[step->to] =
        step->op == Op::toss ? int{toss} : result_of(*step, program, data, PlainRegisters{registers.data()});
  return registers;
}

}  // namespace fusillade::detail::script
