#pragma once

#include <cstdint>
#include <vector>

#include "script/code.hpp"

namespace fusillade::detail::script {

/// What a register may hold, in any scenario. They only choose between ways of doing a thing: whether a number fits is
/// checked in play.
struct Bounds {
  std::int64_t low = 1;
  std::int64_t high = 0;

  template <class Number>
  bool fit() const {
    return fits<Number>(low) && fits<Number>(high);
  }
  bool operator==(const Bounds&) const = default;
};

std::vector<Bounds> bounds_of(const Code& code);

/// Whether a pure instruction may divide by 0, or pass 32 bits.
bool may_fail(const Instruction& instruction, const std::vector<Bounds>& bounds);

}  // namespace fusillade::detail::script
