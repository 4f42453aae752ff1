#include "script/code.hpp"

#include <fmt/format.h>

#include "script/limits.hpp"

namespace fusillade::detail::script {

std::string Tables::calls_to(Site site) const {
  constexpr int most_shown = 8;
  std::string lines;
  for (int shown = 0; site.call >= 0 && shown < most_shown; site = calls[site.call].site, ++shown) {
    const auto& [function, caller] = calls[site.call];
    lines += fmt::format("\n    in {}, from {}:{}", function, caller.place.source->path, caller.place.line());
  }
  return lines;
}

Reg Code::fresh() {
  constants_.emplace_back();
  return registers() - 1;
}

Reg Code::constant(int value) {
  const auto [known, is_new] = by_value_.try_emplace(value, registers());
  if (is_new) constants_.emplace_back(value);
  return known->second;
}

void Code::add(Op op, Regs out, Regs in, int detail) {
  added_ += 1 + (in.size() + out.size()) / 8;
  if (added_ > most_instructions) {
    throw TooLong{site,
                  fmt::format("With each call written out, these rules pass the limit of {} instructions. Where a "
                              "function is called several times in a row, call it from a loop.",
                              most_instructions)};
  }
  instructions.push_back({op, std::move(out), std::move(in), detail, site});
}

Reg Code::make(Op op, Regs in, int detail) {
  if (const std::optional<Reg> known = folded(op, in, detail)) return *known;
  const Reg result = fresh();
  add(op, {result}, std::move(in), detail);
  return result;
}

std::optional<Reg> Code::folded(Op op, const Regs& in, int detail) {
  if (op != Op::select && op != Op::pick && !is_binary(op)) return std::nullopt;
  const std::optional<int> a = value_of(in[0]);
  const std::optional<int> b = value_of(in[1]);
  if (!is_binary(op)) {
    if (std::count(in.begin() + 1, in.end(), in[1]) == std::ssize(in) - 1) return in[1];
    if (op == Op::select && b == 1 && value_of(in[2]) == 0) return in[0];
    if (!a) return std::nullopt;
    return op == Op::select ? in[*a != 0 ? 1 : 2]
                            : in[1 + std::clamp<std::int64_t>(std::int64_t{*a} - detail, 0, std::ssize(in) - 2)];
  }
  if (a && b && !(divides(op) && b == 0) && fits<int>(computed(op, *a, *b)))
    return constant(static_cast<int>(computed(op, *a, *b)));
  const bool adds = op == Op::add || op == Op::subtract;
  if ((adds && b == 0) || ((op == Op::multiply || op == Op::divide) && b == 1)) return in[0];
  if ((op == Op::add && a == 0) || (op == Op::multiply && a == 1)) return in[1];
  if (op == Op::multiply && (a == 0 || b == 0)) return constant(0);
  return std::nullopt;
}

Reg Code::sum_of(const Regs& numbers) {
  Reg sum = constant(0);
  for (const Reg number : numbers) sum = make(Op::add, {sum, number});
  return sum;
}

Reg Code::variable(Reg first_value) {
  const Reg made = fresh();
  set(made, first_value);
  return made;
}

std::vector<int> Code::times_set() const {
  std::vector<int> times(registers());
  for (const Instruction& each : instructions) {
    for (const Reg reg : each.out) ++times[reg];
  }
  return times;
}

std::vector<bool> Code::known_at_start() const {
  std::vector<bool> known(registers());
  for (Reg reg = 0; reg < registers(); ++reg) known[reg] = value_of(reg).has_value();
  for (const Instruction& each : prologue) known[each.out[0]] = true;
  return known;
}

std::vector<int> Code::times_read() const {
  std::vector<int> times(registers());
  for (const Instruction& each : instructions) {
    for (const Reg reg : each.in) ++times[reg];
  }
  return times;
}

}  // namespace fusillade::detail::script
