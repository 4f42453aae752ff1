#include "script/passes/regions.hpp"

namespace fusillade::detail::script {

Regions::Regions(const Code& code) : by_label(code.labels()) {
  const auto size = static_cast<int>(code.instructions.size());
  all.push_back({Op::finish, -1, 0, 0, size});
  int current = 0;
  const auto open = [&](Op op, int at) {
    all.push_back({op, current, all[current].depth + 1, at, size});
    return current = static_cast<int>(all.size()) - 1;
  };
  if (std::ranges::count(code.instructions, Op::section, &Instruction::op) > 0) opening = open(Op::section, 0);
  for (int at = 0; at < size; ++at) {
    const Instruction& each = code.instructions[at];
    of.push_back(current);
    const bool another = each.op == Op::otherwise || each.op == Op::section;
    if (another || each.op == Op::end) {
      all[current].last = at;
      current = all[current].parent;
    }
    opened.push_back(another || opens_region(each.op) ? open(each.op, at) : 0);
    if (each.op == Op::loop) of.back() = current;
    if (each.op == Op::block) by_label[each.detail] = current;
    if (each.op == Op::section && of.back() == opening) by_label[game_over] = current;
  }
}

int Regions::around(int one, int other) const {
  while (one != other) {
    int& deeper = all[one].depth > all[other].depth ? one : other;
    deeper = all[deeper].parent;
  }
  return one;
}

bool Regions::follows_once(int earlier, int later) const {
  const int both = around(of[earlier], of[later]);
  for (const int from : {earlier, later}) {
    for (int region = of[from]; region != both; region = all[region].parent) {
      if (all[region].op == Op::loop || all[region].op == Op::section || all[region].op == Op::telling) return false;
    }
  }
  return true;
}

int Regions::horizon(int first, int last) const {
  const int both = around(of[first], of[last]);
  for (int region = of[last]; region != both; region = all[region].parent) {
    if (all[region].op == Op::loop || all[region].op == Op::section) last = all[region].last;
  }
  return last;
}

}  // namespace fusillade::detail::script
