#pragma once

#include "script/run/lane_throws.hpp"

FUSILLADE_BEGIN_TARGET;
namespace fusillade::detail::FUSILLADE_TARGET {

/// Thrown out of a long loop.
struct LanesStopped {};

/// Runs a program's sections in 64 games at once. Games that take a branch are parked until the rest come to its end.
template <class Int>
class LaneMachine {
 public:
  using Mask = typename Int::Mask;
  using Registers = LaneRegisters<Int>;
  using Step = script::Step;
  using Op = script::Op;
  using Fault = script::Fault;

  LaneMachine(const script::Program& program, const script::Data& data, const Batch& batch)
      : throws(program, batch.stream),
        program_(program),
        data_(data),
        batch_(batch),
        cells_(program.on_lanes),
        fixed_(registers_at_start(program, data, batch.toss)),
        waiting_(program.waiting_places) {
    for (int reg = program.varying; reg < program.on_lanes; ++reg)
      registers().set(reg, Registers::spread(fixed_[reg], program.steps[0], true));
  }

  LaneThrows<Int> throws;

  FUSILLADE_INLINE Registers registers() { return {cells_.data(), fixed_.data(), program_.varying}; }

  /// Leaves in `games` those that came to the section's end. Throws LaneFault.
  [[gnu::noinline]] void run(int start, Mask& games) {
    const Registers regs = registers();
    const Step* const steps = program_.steps.data();
    Waiting* const waiting = waiting_.data();
    Mask playing = games;
    passes_ = 0;
    const auto put = [&](const Step& step, const Int& result) __attribute__((always_inline)) {
      __builtin_expect(step.masked, 0) ? regs.set(step.to, result, playing) : regs.set(step.to, result);
    };
    for (const Step* next = steps + start;;) {
      const Step& step = *next++;
      switch (step.on_lanes) {
        case Op::fixed:
          work_out(step, regs, playing);
          break;
        case Op::add:
          put(step, sum(step, regs[step.a], regs[step.b], playing));
          break;
        case Op::subtract:
          put(step, difference(step, regs[step.a], regs[step.b], playing));
          break;
        case Op::multiply:
          put(step, product(step, regs, playing));
          break;
        case Op::divide:
        case Op::modulo:
          put(step, quotient(step, regs, playing));
          break;
        case Op::percent_of:
        case Op::explosions:
          put(step, one_by_one(step, regs, playing.bits()));
          break;
        case Op::min:
          put(step, min(regs[step.a], regs[step.b]));
          break;
        case Op::max:
          put(step, max(regs[step.a], regs[step.b]));
          break;
        case Op::less:
          put(step, one_if(regs[step.a] < regs[step.b]));
          break;
        case Op::at_most:
          put(step, minus_one_if(regs[step.a] > regs[step.b]) + 1);
          break;
        case Op::equal:
          put(step, one_if(regs[step.a] == regs[step.b]));
          break;
        case Op::unequal:
          put(step, minus_one_if(regs[step.a] == regs[step.b]) + 1);
          break;
        case Op::copy:
          put(step, regs[step.a]);
          break;
        case Op::select:
          put(step, select(regs[step.a] == 0, regs[step.c], regs[step.b]));
          break;
        case Op::pick:
          put(step, picked(step, regs));
          break;
        case Op::setting:
          put(step, setting(step, playing));
          break;
        case Op::load:
          regs.is_fixed(step.a)
              ? put(step, regs[program_.addresses[step.detail].state + std::max(regs.fixed[step.a], 0)])
              : put(step, gathered(step, playing));
          break;
        case Op::store:
        case Op::reset:
          store(step, playing);
          break;
        case Op::check:
          refuse(playing && regs[step.a] == 0, Fault::check, step);
          break;
        case Op::roll:
          regs.is_fixed(step.b) ? put(step, throws.roll(step, regs, playing)) : throws.play(step, regs, Mask(playing));
          break;
        default:
          throws.play(step, regs, Mask(playing));
          break;
        case Op::telling:
          next = steps + step.target;
          break;
        case Op::jump:
          next = holds(step, script::PlainRegisters{regs.fixed}) ? steps + step.target : next;
          break;
        case Op::enter:
          set_fixed(step, regs, 0, playing);
          break;
        case Op::repeat: {
          const int passes = regs.fixed[step.to] + 1;
          if (++passes_ > script::most_passes) check_loop(step, passes, playing.bits());
          set_fixed(step, regs, passes, playing);
          next = steps + step.target;
          break;
        }
        case Op::park: {
          const Mask leaving = playing && tested(step, regs);
          waiting[step.detail].games = waiting[step.detail].games || leaving;
          playing = playing && !leaving;
          if (!any(playing)) next = steps + step.skip;
          break;
        }
        case Op::join:
          playing = playing || waiting[step.detail].games;
          waiting[step.detail].games = false;
          if (!any(playing)) next = steps + step.skip;
          break;
        case Op::section:
        case Op::finish:
          games = playing;
          return;
      }
    }
  }

 private:
  struct alignas(64) Waiting {
    Mask games;
  };

  static FUSILLADE_INLINE void refuse(const Mask& games, Fault::Kind kind, const Step& step) {
    if (any(games)) [[unlikely]] {
      fail({kind, &step}, games.bits());
    }
  }

  FUSILLADE_INLINE void work_out(const Step& step, Registers regs, const Mask& playing) const {
    try {
      set_fixed(step, regs, result_of(step, program_, data_, script::PlainRegisters{regs.fixed}), playing);
    } catch (const Fault& fault) {
      fail(fault, playing.bits());
    }
  }

  static FUSILLADE_INLINE void set_fixed(const Step& step, Registers regs, int value, const Mask& playing) {
    regs.fixed[step.to] = value;
    if (step.spread) regs.set(step.to, Registers::spread(value, step, playing));
  }

  /// Is called once a section has made so many passes that a limit may be near.
  [[gnu::noinline]] void check_loop(const Step& step, int passes, std::uint64_t lanes) const {
    if (batch_.stopped()) throw LanesStopped{};
    if (const auto limit = script::limit_passed(passes, passes_)) fail({*limit, &step}, lanes);
    if (batch_.log != nullptr && batch_.log->faces.size() > script::longest_replay)
      fail({Fault::long_replay, &step}, lanes);
  }

  static FUSILLADE_INLINE Mask tested(const Step& step, Registers regs) {
    if (step.fixed) return holds(step, script::PlainRegisters{regs.fixed});
    const Int a = regs[step.a];
    const Int b = regs[step.b];
    return step.test == Op::less ? a < b : step.test == Op::at_most ? a <= b : step.test == Op::equal ? a == b : a != b;
  }

  /// For what lanes have no quick way to do.
  [[gnu::noinline]] Int one_by_one(const Step& step, Registers regs, std::uint64_t lanes) const {
    typename Int::Array results{};
    for (; lanes != 0; lanes &= lanes - 1) {
      const int lane = __builtin_ctzll(lanes);
      const auto b = regs.cells[step.b].lanes[lane];
      if (divides(step.op) && b == 0) fail({Fault::division, &step}, lanes);
      const std::int64_t result = computed(step.op, regs.cells[step.a].lanes[lane], b);
      if (!script::fits<typename Int::Lane>(result)) fail({Fault::overflow, &step}, lanes);
      results[lane] = static_cast<typename Int::Lane>(result);
    }
    return Int::load(results.data());
  }

  /// It has wrapped if its sign is that of neither operand.
  static FUSILLADE_INLINE Int sum(const Step& step, const Int& a, const Int& b, const Mask& playing) {
    const Int result = a + b;
    refuse(playing && ((a ^ result) & (b ^ result)) < 0, Fault::overflow, step);
    return result;
  }

  static FUSILLADE_INLINE Int difference(const Step& step, const Int& a, const Int& b, const Mask& playing) {
    const Int result = a - b;
    refuse(playing && ((a ^ b) & (a ^ result)) < 0, Fault::overflow, step);
    return result;
  }

  FUSILLADE_INLINE Int product(const Step& step, Registers regs, const Mask& playing) const {
    constexpr int surely_fits = 181;  // whose square has 15 bits
    const Int a = only_if(playing, regs[step.a]);
    const Int b = only_if(playing, regs[step.b]);
    if constexpr (std::same_as<Int, Narrow>) {
      const Wide whole = convert<Wide>(a) * convert<Wide>(b);
      if (!any(convert<Wide>(convert<Narrow>(whole)) != whole)) return convert<Narrow>(whole);
    } else if (!any(max(a, b) > surely_fits || min(a, b) < -surely_fits)) {
      return a * b;
    }
    return one_by_one(step, regs, playing.bits());
  }

  /// Below 0, a // d is ~(~a // d).
  FUSILLADE_INLINE Int quotient(const Step& step, Registers regs, const Mask& playing) const {
    if (!regs.is_fixed(step.b) || regs.fixed[step.b] <= 0) return one_by_one(step, regs, playing.bits());
    const Int a = regs[step.a];
    const Int sign = minus_one_if(a < 0);
    const Int whole = ((a ^ sign) / regs.fixed[step.b]) ^ sign;
    return step.op == Op::divide ? whole : a - whole * regs[step.b];
  }

  FUSILLADE_INLINE Int picked(const Step& step, Registers regs) const {
    const std::vector<int>& in = step.operands->in;
    const int last = static_cast<int>(in.size()) - 2;
    if (regs.is_fixed(step.a))
      return regs[in[1 + std::clamp<std::int64_t>(std::int64_t{regs.fixed[step.a]} - step.detail, 0, last)]];
    const Int index = regs[step.a];
    Int entry = regs[step.b];
    for (int i = 0; i < last && script::fits<typename Int::Lane>(step.detail + i); ++i)
      entry = select(index > step.detail + i, regs[in[2 + i]], entry);
    return entry;
  }

  /// The records that any game names: often they are all of one side.
  FUSILLADE_INLINE std::pair<int, int> named_records(const Step& step, const Int& index, const Mask& playing) const {
    if (program_.tables.columns[step.detail].record != script::of_unit) return {0, 2};
    return {any(playing && index < data_.reds) ? 0 : data_.reds,
            any(playing && index >= data_.reds) ? data_.units : data_.reds};
  }

  [[gnu::noinline]] Int setting(const Step& step, Mask playing) {
    const Registers regs = registers();
    const script::Address address = program_.addresses[step.detail];
    if (regs.is_fixed(step.a)) return Registers::spread(data_.setting(address, regs.fixed[step.a]), step, playing);
    const Int index = max(regs[step.a], 0);
    const auto [first, end] = named_records(step, index, playing);
    Int value = 0;
    for (int record = first; record < end; ++record) {
      const int number = data_.setting(address, record);
      if (!script::fits<typename Int::Lane>(number)) refuse(playing && index == record, Fault::overflow, step);
      value = select(index == record, number, value);
    }
    return value;
  }

  [[gnu::noinline]] Int gathered(const Step& step, Mask playing) {
    const Registers regs = registers();
    const int state = program_.addresses[step.detail].state;
    const Int index = max(regs[step.a], 0);
    const auto [first, end] = named_records(step, index, playing);
    Int value = 0;
    for (int record = first; record < end; ++record) value = select(index == record, regs[state + record], value);
    return value;
  }

  [[gnu::noinline]] void store(const Step& step, Mask playing) {
    const Registers regs = registers();
    const script::Address address = program_.addresses[step.detail];
    if (step.op == Op::reset) {
      for (int record = 0; record < data_.records(program_.tables.columns[step.detail].record); ++record)
        regs.set(address.state + record, Registers::spread(data_.setting(address, record), step, playing), playing);
      return;
    }
    if (regs.is_fixed(step.a)) return regs.set(address.state + std::max(regs.fixed[step.a], 0), regs[step.b], playing);
    const Int index = regs[step.a];
    const auto [first, end] = named_records(step, index, playing);
    for (int record = first; record < end; ++record)
      regs.set(address.state + record, regs[step.b], playing && index == record);
  }

  const script::Program& program_;
  const script::Data& data_;
  const Batch& batch_;
  std::vector<typename Registers::Cell> cells_;
  std::vector<int> fixed_;
  std::vector<Waiting> waiting_;
  int passes_ = 0;  ///< of all the loops in this section
};

}  // namespace fusillade::detail::FUSILLADE_TARGET
FUSILLADE_END_TARGET;
