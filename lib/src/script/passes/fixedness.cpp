#include "script/passes/fixedness.hpp"

namespace fusillade::detail::script {
namespace {

void for_each_register(const Code& code, const auto& use) {
  for (int at = 0; at < std::ssize(code.instructions); ++at) {
    for (const Regs* regs : {&code.instructions[at].in, &code.instructions[at].out}) {
      for (const Reg reg : *regs) use(at, reg);
    }
  }
}

bool raise(std::vector<bool>::reference flag) {
  const bool news = !flag;
  flag = true;
  return news;
}

}  // namespace

Fixedness::Fixedness(const Code& code)
    : regions(code),
      homes_(code.registers(), -1),
      varies_(code.registers()),
      parts_(regions.all.size()),
      parted_at_(regions.all.size()) {
  for_each_register(code, [&](int at, Reg reg) {
    homes_[reg] = homes_[reg] < 0 ? regions.of[at] : regions.around(homes_[reg], regions.of[at]);
  });
  // Games are at different turns, so each section is played by only some of them.
  for (std::size_t region = 1; region < parts_.size(); ++region) parts_[region] = regions.all[region].op == Op::section;
  for (bool learnt = true; learnt;) {
    learnt = false;
    for (std::size_t region = 1; region < parts_.size(); ++region)
      parted_at_[region] = parts_[region] ? regions.all[region].depth : parted_at_[regions.all[region].parent];
    for (int at = 0; at < std::ssize(code.instructions); ++at) learnt |= learn_from(at, code.instructions[at]);
  }
  for (const Instruction& each : code.instructions) {
    if (each.op != Op::fixed || !varies(each.in[0])) continue;
    throw Mistake{each.site.place,
                  "`in_order` goes by settings alone, but this can change in play. Write "
                  "`start(u.key)` for a first value, or pick each unit with `best`."};
  }
}

bool Fixedness::learn_from(int at, const Instruction& each) {
  const bool reads_varying = std::ranges::any_of(each.in, [&](Reg reg) { return varies(reg); });
  if (each.op == Op::when) return reads_varying && raise(parts_[regions.opened[at]]);
  if (each.op == Op::otherwise) return parts_[regions.of[at]] && raise(parts_[regions.opened[at]]);
  if (each.op == Op::exit) return parks(at, each) && raise(parts_[regions.by_label[each.detail]]);
  // Every game's opening gives a fixed register the same value, so the games that are under way lose nothing by it.
  const bool only_opens =
      regions.opening >= 0 && at < regions.all[regions.opening].last && parted_at_[regions.of[at]] == 1;
  bool learnt = false;
  for (const Reg reg : each.out) {
    if (reads_varying || is_throw(each.op) || each.op == Op::load || (is_masked(at, reg) && !only_opens))
      learnt |= raise(varies_[reg]);
  }
  return learnt;
}

bool Fixedness::parks(int at, const Instruction& exit) const {
  return exit.detail == game_over || (!exit.in.empty() && varies(exit.in[0])) ||
         parted_at_[regions.of[at]] > regions.all[regions.by_label[exit.detail]].depth;
}

std::vector<std::pair<int, int>> Fixedness::lifetimes(const Code& code) const {
  const auto size = static_cast<int>(code.instructions.size());
  std::vector<std::pair<int, int>> spans(homes_.size(), {size, -1});
  for_each_register(code, [&](int at, Reg reg) {
    if (!varies(reg)) return;
    auto& [first, last] = spans[reg];
    first = std::min(first, at);
    last = std::max(last, at);
    for (int region = regions.of[at]; region != homes_[reg]; region = regions.all[region].parent) {
      const Regions::Region& each = regions.all[region];
      if (each.op == Op::loop) spans[reg] = {std::min(first, each.first), std::max(last, each.last)};
      if (each.op == Op::section) spans[reg] = {0, size};
    }
  });
  return spans;
}

}  // namespace fusillade::detail::script
