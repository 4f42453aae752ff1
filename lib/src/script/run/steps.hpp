#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fusillade/engine/batch.hpp"
#include "script/limits.hpp"
#include "script/program.hpp"

// What steps mean on plain numbers. All three machines use this.
namespace fusillade::detail::script {

/// A scenario as a program reads it.
struct Data {
  std::vector<int> numbers;  ///< the game's record, each side's, and then each unit's
  int reds = 1;              ///< units, which come before blue's
  int units = 2;

  int setting(const Address& address, int record) const {
    return numbers[address.first + std::max(record, 0) * address.stride];
  }
  int records(Record record) const { return record == of_unit ? units : record == of_side ? 2 : 1; }
};

/// Thrown by a step that a game cannot go on from.
struct Fault {
  enum Kind {
    overflow,
    division,
    check,
    empty_deck,
    sides,
    too_many_dice,
    large_total,
    endless_loop,
    long_turn,
    long_replay
  };

  Kind kind;
  const Step* step;
};

/// The fault in its author's words, with its place.
GameFault explained(const Fault& fault, const Program& program);

/// The result of a pure step but `load`, where `get(register)` gives its operands.
[[gnu::always_inline]] inline int result_of(const Step& step, const Program& program, const Data& data,
                                            const auto& get) {
  std::int64_t result = 0;
  if (step.op == Op::setting) {
    result = data.setting(program.addresses[step.detail], get(step.a));
  } else if (is_binary(step.op)) {
    if (divides(step.op) && get(step.b) == 0) throw Fault{Fault::division, &step};
    result = computed(step.op, get(step.a), get(step.b));
  } else if (step.op == Op::pick) {
    const std::vector<int>& in = step.operands->in;
    result = get(in[1 + std::clamp<std::int64_t>(std::int64_t{get(step.a)} - step.detail, 0, std::ssize(in) - 2)]);
  } else {
    result = get(step.op == Op::copy ? step.a : get(step.a) != 0 ? step.b : step.c);
  }
  if (step.fixed && !step.spread ? !fits<int>(result) : !fits<std::int16_t>(result))
    throw Fault{Fault::overflow, &step};
  return static_cast<int>(result);
}

/// A `get` for registers that are all plain numbers.
struct PlainRegisters {
  const int* values;
  [[gnu::always_inline]] int operator()(int reg) const { return values[reg]; }
};

/// What `reset` gives one record.
inline int first_state(const Step& reset, const Program& program, const Data& data, int record) {
  const int value = data.setting(program.addresses[reset.detail], record);
  return fits<std::int16_t>(value) ? value : throw Fault{Fault::overflow, &reset};
}

/// Every register as the prologue leaves it.
std::vector<int> registers_at_start(const Program& program, const Data& data, bool toss);

/// Whether a jump or a park is taken.
[[gnu::always_inline]] inline bool holds(const Step& step, const auto& get) {
  if (step.always) return true;
  const int a = get(step.a);
  const int b = get(step.b);
  return step.test == Op::less ? a < b : step.test == Op::at_most ? a <= b : (a == b) == (step.test == Op::equal);
}

/// Given a loop's passes, and those of all the loops in a turn.
inline std::optional<Fault::Kind> limit_passed(int passes, int in_turn) {
  if (passes > most_passes) return Fault::endless_loop;
  return in_turn > most_passes_in_a_turn ? std::optional(Fault::long_turn) : std::nullopt;
}

inline void count_pass(const Step& repeat, int& passes, int& in_turn) {
  if (const auto limit = limit_passed(++passes, ++in_turn)) throw Fault{*limit, &repeat};
}

/// The most dice that a throw may have, if its sides are allowed.
inline int most_dice_of(const Step& thrown, int sides) {
  if (sides < 1 || sides > most_sides) throw Fault{Fault::sides, &thrown};
  return thrown.op == Op::total ? std::min(most_dice, INT16_MAX / sides) : most_dice;
}

inline Fault too_many_dice(const Step& thrown, int count) {
  return {count > most_dice ? Fault::too_many_dice : Fault::large_total, &thrown};
}

/// The operands of `faces`, after its count and its sides, as places among them all.
struct FacesOperands {
  FacesOperands(const Throw& thrown, const Operands& operands)
      : faces(operands.out.size()), again(weights + thrown.faces.size()), cuts(again + (thrown.rerolls ? faces : 0)) {}

  std::size_t faces;
  std::size_t weights = 2;
  std::size_t again;
  std::size_t cuts;
};

}  // namespace fusillade::detail::script
