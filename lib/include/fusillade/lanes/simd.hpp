#pragma once

#include <string_view>
#include <vector>

namespace fusillade::detail {

/// Games are played 64 at a time whatever the processor's width, which is why results are the same everywhere.
inline constexpr int lane_count = 64;
inline constexpr int narrow_limit = 127;
inline constexpr int wide_limit = 32767;

/// The instruction sets that were compiled and that this processor can run, slowest first.
const std::vector<std::string_view>& instruction_sets();

}  // namespace fusillade::detail
