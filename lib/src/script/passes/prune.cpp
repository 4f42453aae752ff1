#include <utility>

#include "script/passes/bounds.hpp"
#include "script/passes/passes.hpp"

namespace fusillade::detail::script {
namespace {

/// Arithmetic that may fail stays, so that a fault is reported whether or not its result is used.
void drop_unread(Code& code) {
  const std::vector<Bounds> bounds = bounds_of(code);
  std::vector<std::vector<const Instruction*>> setters(code.registers());
  std::vector<bool> needed(code.registers());
  Regs news;
  const auto is_for_its_value = [&](const Instruction& each) {
    const bool of_constants = std::ranges::all_of(each.in, [&](Reg reg) { return code.value_of(reg).has_value(); });
    return is_pure(each.op) && !((divides(each.op) || of_constants) && may_fail(each, bounds));
  };
  for (const Instruction& each : code.instructions) {
    if (is_for_its_value(each)) {
      setters[each.out[0]].push_back(&each);
    } else {
      news.insert(news.end(), each.in.begin(), each.in.end());
    }
  }
  while (!news.empty()) {
    const Reg reg = news.back();
    news.pop_back();
    if (needed[reg]) continue;
    needed[reg] = true;
    for (const Instruction* setter : setters[reg]) news.insert(news.end(), setter->in.begin(), setter->in.end());
  }
  std::erase_if(code.instructions, [&](const Instruction& each) {
    return (is_for_its_value(each) && !needed[each.out[0]]) || (each.op == Op::copy && each.in == each.out);
  });
}

/// Takes out regions that hold nothing or that nothing leaves, and makes `if x: break` one instruction.
void tidy_regions(Code& code) {
  std::vector<int> exits(code.labels());
  for (const Instruction& each : code.instructions) {
    if (each.op == Op::exit) ++exits[each.detail];
  }
  Instructions kept;
  std::vector<std::size_t> open;
  for (Instruction& each : code.instructions) {
    if (opens_region(each.op)) open.push_back(kept.size());
    if (each.op != Op::end) {
      kept.push_back(std::move(each));
      continue;
    }
    const std::size_t first = open.back();
    open.pop_back();
    if (kept.back().op == Op::otherwise) kept.pop_back();
    Instruction& head = kept[first];
    for (; head.op == Op::block && kept.back().op == Op::exit && kept.back().detail == head.detail; kept.pop_back())
      --exits[head.detail];
    if (head.op == Op::when && kept.size() == first + 2 && kept.back().op == Op::exit && kept.back().in.empty()) {
      head = {Op::exit, {}, head.in, kept.back().detail, head.site};
      kept.pop_back();
    } else if (head.op != Op::loop && kept.size() == first + 1) {
      kept.pop_back();
    } else if (head.op == Op::block && exits[head.detail] == 0) {
      head.op = Op::end;
      head.detail = -1;
    } else {
      kept.push_back(std::move(each));
    }
  }
  std::erase_if(kept, [](const Instruction& each) { return each.op == Op::end && each.detail == -1; });
  code.instructions = std::move(kept);
}

}  // namespace

void prune(Code& code) {
  tidy_regions(code);
  drop_unread(code);
}

void drop_copies(Code& code) {
  const std::vector<int> sets = code.times_set();
  const std::vector<int> reads = code.times_read();
  Instructions kept;
  for (Instruction& each : code.instructions) {
    Instruction* const last = kept.empty() ? nullptr : &kept.back();
    if (each.op == Op::copy && last != nullptr && last->out == each.in &&
        (is_pure(last->op) ? last->op != Op::toss : is_throw(last->op) && last->op != Op::faces) &&
        sets[each.in[0]] == 1 && reads[each.in[0]] == 1) {
      last->out = each.out;
    } else {
      kept.push_back(std::move(each));
    }
  }
  code.instructions = std::move(kept);
}

}  // namespace fusillade::detail::script
