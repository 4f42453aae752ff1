#pragma once

#include <bit>
#include <vector>

#include "fusillade/lanes/lanes.hpp"
#include "script/run/lane_kernel.hpp"

FUSILLADE_BEGIN_TARGET;
namespace fusillade::detail::FUSILLADE_TARGET {

/// A fault, and a lane that met it.
struct LaneFault {
  script::Fault fault;
  int lane;
};

[[noreturn, gnu::cold, gnu::noinline]] inline void fail(script::Fault fault, std::uint64_t lanes) {
  throw LaneFault{fault, std::countr_zero(lanes)};
}

/// A program's registers for 64 games. It is only a view, which is copied so that it can stay in the processor's own.
template <class Int>
struct LaneRegisters {
  using Lane = typename Int::Lane;
  using Mask = typename Int::Mask;
  struct alignas(64) Cell {
    Lane lanes[lane_count];
  };

  Cell* cells;
  int* fixed;
  int varying;

  FUSILLADE_INLINE Int operator[](int reg) const { return Int::load(cells[reg].lanes); }
  FUSILLADE_INLINE bool is_fixed(int reg) const { return reg >= varying; }
  FUSILLADE_INLINE void set(int reg, const Int& value) const { value.store(cells[reg].lanes); }
  FUSILLADE_INLINE void set(int reg, const Int& value, const Mask& when) const {
    set(reg, select(when, value, (*this)[reg]));
  }

  /// A plain number for every lane, if it fits them.
  static FUSILLADE_INLINE Int spread(int value, const script::Step& step, const Mask& playing) {
    if (!script::fits<Lane>(value)) fail({script::Fault::overflow, &step}, playing.bits());
    return value;
  }
};

}  // namespace fusillade::detail::FUSILLADE_TARGET
FUSILLADE_END_TARGET;
