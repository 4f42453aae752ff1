#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "script/ops.hpp"
#include "script/tables.hpp"

namespace fusillade::detail::script {

/// A number that code works on. There are as many as it needs.
using Reg = int;
using Regs = std::vector<Reg>;

struct Instruction {
  Op op;
  Regs out{};
  Regs in{};
  int detail = 0;
  Site site{};
};

using Instructions = std::vector<Instruction>;

/// Whether they may as well be run for every game: they only give values, and cannot end in a fault.
inline bool is_harmless(const Instructions& all) {
  return std::ranges::all_of(all, [](const Instruction& each) { return is_pure(each.op) && each.op >= Op::min; });
}

/// The label that `break` leaves the turns by.
inline constexpr int game_over = 0;

/// An engagement with every call inlined, on its way to being a Program. A register is always set before it is read.
class Code {
 public:
  Tables tables;
  Instructions instructions;
  Instructions prologue;  ///< what depends only on the settings and the toss
  Site site;              ///< of what is added next
  int most_units = 1;
  std::optional<Reg> turn;

  int registers() const { return static_cast<int>(constants_.size()); }
  Reg fresh();
  int fresh_label() { return ++labels_; }
  int labels() const { return labels_ + 1; }
  Reg constant(int value);
  std::optional<int> value_of(Reg reg) const { return constants_[reg]; }

  /// Throws Mistake once there are too many.
  void add(Op op, Regs out = {}, Regs in = {}, int detail = 0);
  /// Adds an instruction that gives one value, unless that is known already.
  Reg make(Op op, Regs in, int detail = 0);
  /// A constant, or one of the operands, if the value is sure to be that.
  std::optional<Reg> folded(Op op, const Regs& in, int detail);

  Reg negated(Reg flag) { return make(Op::equal, {flag, constant(0)}); }
  Reg both(Reg one, Reg other) { return make(Op::select, {one, other, constant(0)}); }
  Reg either(Reg one, Reg other) { return make(Op::select, {one, constant(1), other}); }
  Reg sum_of(const Regs& numbers);
  /// A register that may be set again.
  Reg variable(Reg first_value);
  void set(Reg variable, Reg value) { add(Op::copy, {variable}, {value}); }

  /// Calls `body(passes so far, label)`, where an exit by that label ends the loop.
  void loop(const auto& body) {
    const int label = fresh_label();
    const Reg passes = fresh();
    add(Op::block, {}, {}, label);
    add(Op::loop, {passes});
    body(passes, label);
    add(Op::end);
    add(Op::end);
  }

  /// How many instructions set each register, and how many operands read it.
  std::vector<int> times_set() const;
  std::vector<int> times_read() const;
  /// Whether each register is a constant, or is set by the prologue.
  std::vector<bool> known_at_start() const;

 private:
  std::vector<std::optional<int>> constants_;
  std::map<int, Reg> by_value_;
  int labels_ = game_over;
  std::size_t added_ = 0;
};

/// Thrown when code outgrows a limit, which mending one statement may not cure.
struct TooLong {
  Site site;
  std::string message;
};

}  // namespace fusillade::detail::script
