#pragma once

#include "fusillade/dice/lanes.hpp"
#include "script/run/lane_registers.hpp"

FUSILLADE_BEGIN_TARGET;
namespace fusillade::detail::FUSILLADE_TARGET {

/// A program's throws on lanes. A lane that throws no dice takes no part in them, so both widths get the same dice.
template <class Int>
class LaneThrows {
 public:
  using Mask = typename Int::Mask;
  using Registers = LaneRegisters<Int>;
  using Step = script::Step;
  using Op = script::Op;

  LaneThrows(const script::Program& program, const Stream& stream) : dice(seed_generators(stream)), program_(program) {}

  LaneDice<Int> dice;

  FUSILLADE_INLINE Int roll(const Step& step, Registers regs, const Mask& playing) {
    return dice.roll({}, Die{checked_sides(step, regs.fixed[step.b], playing)}, playing);
  }

  [[gnu::noinline]] void play(const Step& step, Registers regs, const Mask& playing) {
    if (step.op == Op::chance) return regs.set(step.to, one_if(dice.roll({}, d100, playing) <= regs[step.a]), playing);
    if (step.op == Op::draw) return draw(step, regs, playing);
    const Int count = max(only_if(playing, regs[step.a]), 0);
    if (regs.is_fixed(step.b)) return throw_pool(step, regs, any(count > 0) ? regs.fixed[step.b] : 1, count, playing);
    // Each size of die is thrown in turn.
    const Int sides = select(count > 0, regs[step.b], 1);
    for (Mask left = playing; any(left);) {
      const int size = sides.array()[__builtin_ctzll(left.bits())];
      const Mask these = left && sides == size;
      throw_pool(step, regs, size, only_if(these, count), these);
      left = left && !these;
    }
  }

 private:
  static FUSILLADE_INLINE int checked_sides(const Step& step, int sides, const Mask& throwing) {
    if (sides < 1 || sides > script::most_sides) fail({script::Fault::sides, &step}, throwing.bits());
    return sides;
  }

  FUSILLADE_INLINE void throw_pool(const Step& step, Registers regs, int sides, const Int& count, const Mask& when) {
    const Die die{checked_sides(step, sides, count > 0)};
    if (std::same_as<Int, Wide> || step.op == Op::total) {
      const Mask too_many =
          count > (std::same_as<Int, Wide> ? script::most_dice_of(step, sides) : narrow_limit / sides);
      if (any(too_many))
        fail(script::too_many_dice(step, count.array()[__builtin_ctzll(too_many.bits())]), too_many.bits());
    }
    const script::Operands& operands = *step.operands;
    const script::Throw& how = program_.tables.throws[step.detail];
    if (step.op == Op::ordered) {
      const std::size_t kept = operands.out.size();
      return kept <= 2   ? ordered<2>(operands, how, regs, die, count, when)
             : kept == 3 ? ordered<3>(operands, how, regs, die, count, when)
                         : ordered<script::most_ordered_dice>(operands, how, regs, die, count, when);
    }
    if (step.op == Op::faces) return counted(operands, how, regs, die, count, when);
    if (step.op == Op::in_series) {
      const auto saved = dice.hit_and_save({}, die, count, regs[step.c], regs[operands.in[3]], when);
      return regs.set(step.to, how.gives_failures ? saved.unsaved : saved.hits() - saved.unsaved, when);
    }
    regs.set(step.to,
             step.op == Op::successes ? dice.successes({}, die, count, regs[step.c], when)
                                      : dice.total({}, die, count, 0, when),
             when);
  }

  template <std::size_t Most>
  static FUSILLADE_INLINE void sink(Int die, std::array<Int, Most>& kept, std::size_t size) {
#pragma GCC unroll 3
    for (std::size_t i = 0; i < (Most > 3 ? size : Most); ++i) {
      const Int lower = min(kept[i], die);
      kept[i] = max(kept[i], die);
      die = lower;
    }
  }

  /// The lowest dice are the highest when they are turned over.
  template <std::size_t Most>
  FUSILLADE_INLINE void ordered(const script::Operands& operands, const script::Throw& how, Registers regs, Die die,
                                Int left, const Mask& when) {
    const std::size_t size = operands.out.size();
    const bool lowest = how.keeps_lowest;
    std::array<Int, Most> kept;
    for (Int& each : kept) each = 0;
    for (; any(left > 0); left -= 1) {
      const Int face = dice.roll({}, die, left > 0);
      sink(lowest ? only_if(face > 0, die.sides - face + 1) : face, kept, size);
    }
    if (lowest) [[unlikely]] {
      const std::array<Int, Most> turned = kept;
      for (Int& each : kept) each = 0;
      for (std::size_t i = 0; i < size; ++i) sink(only_if(turned[i] > 0, die.sides - turned[i] + 1), kept, size);
    }
#pragma GCC unroll 3
    for (std::size_t i = 0; i < Most; ++i) {
      if (i < size) regs.set(operands.out[i], kept[i], when);
    }
  }

  [[gnu::noinline]] void counted(const script::Operands& operands, const script::Throw& how, Registers regs, Die die,
                                 const Int& count, const Mask& when) {
    const script::FacesOperands at(how, operands);
    for (const int reg : operands.out) regs.set(reg, 0, when);
    add_faces(operands, how, regs, die, count);
    if (!how.rerolls) return;
    Int again = 0;
    for (std::size_t face = 0; face < at.faces; ++face) {
      const Mask goes = when && regs[operands.in[at.again + face]] != 0;
      again += only_if(goes, regs[operands.out[face]]);
      regs.set(operands.out[face], 0, goes);
    }
    add_faces(operands, how, regs, die, again);
  }

  void add_faces(const script::Operands& operands, const script::Throw& how, Registers regs, Die die, Int left) {
    const script::FacesOperands at(how, operands);
    const bool plain = how.faces.empty();
    const std::size_t faces = plain ? std::min<std::size_t>(at.faces, die.sides) : at.faces;
    for (; any(left > 0); left -= 1) {
      Int side = dice.roll({}, die, left > 0);
      for (std::size_t face = 0; face < faces; ++face) {
        const Mask reached = side > 0;
        side -= only_if(reached, plain ? Int(1) : regs[operands.in[at.weights + face]]);
        regs.set(operands.out[face], regs[operands.out[face]] - minus_one_if(reached && side <= 0));
      }
    }
  }

  [[gnu::noinline]] void draw(const Step& step, Registers regs, const Mask& playing) {
    const script::Operands& operands = *step.operands;
    std::array<Int, script::most_kinds_of_card> cards;
    Mask empty = playing;
    for (std::size_t kind = 0; kind < operands.in.size(); ++kind) {
      cards[kind] = only_if(playing, regs[operands.in[kind]]);
      empty = empty && cards[kind] == 0;
    }
    if (any(empty)) fail({script::Fault::empty_deck, &step}, empty.bits());
    regs.set(step.to, dice.draw({}, std::span(cards).first(operands.in.size()), 0, playing), playing);
    for (std::size_t kind = 0; kind < operands.in.size(); ++kind)
      regs.set(operands.out[1 + kind], cards[kind], playing);
  }

  const script::Program& program_;
};

}  // namespace fusillade::detail::FUSILLADE_TARGET
FUSILLADE_END_TARGET;
