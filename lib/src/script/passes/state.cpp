#include <utility>

#include "script/passes/passes.hpp"

namespace fusillade::detail::script {

void settle_state(Code& code) {
  std::vector<Column>& columns = code.tables.columns;
  const auto is_of_state = [&](const Instruction& each) {
    return (each.op == Op::load || each.op == Op::store) && columns[each.detail].changes;
  };
  std::vector<bool> indexed(columns.size());
  for (const Instruction& each : code.instructions) {
    if (is_of_state(each) && !code.value_of(each.in[0])) indexed[each.detail] = true;
  }
  Instructions rules = std::exchange(code.instructions, {});
  std::map<std::pair<int, Reg>, Reg> plain;
  std::vector<bool> is_reset(columns.size());
  for (Instruction& each : rules) {
    code.site = each.site;
    if (!is_of_state(each)) {
      if (each.op == Op::load) each.op = Op::setting;
    } else if (indexed[each.detail]) {
      if (!is_reset[each.detail]) code.add(Op::reset, {}, {}, each.detail);
      is_reset[each.detail] = true;
    } else {
      const auto [home, fresh] = plain.try_emplace({each.detail, each.in[0]});
      if (fresh) home->second = code.variable(code.make(Op::setting, {each.in[0]}, each.detail));
      const bool loads = each.op == Op::load;
      each = {Op::copy, loads ? each.out : Regs{home->second}, {loads ? home->second : each.in[1]}, 0, each.site};
    }
  }
  for (std::size_t i = 0; i < columns.size(); ++i) columns[i].changes = is_reset[i];
  // A check with no complaint has been shown to hold.
  std::erase_if(rules, [&](const Instruction& each) {
    return each.op == Op::check && code.tables.complaints[each.detail].empty();
  });
  std::ranges::move(rules, std::back_inserter(code.instructions));
}

}  // namespace fusillade::detail::script
