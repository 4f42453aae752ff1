#pragma once

#include <string_view>

#include "script/run/steps.hpp"

namespace fusillade::detail::script {

/// Thrown by 8-bit lanes for any fault, since 16 bits may cure it. Nothing has been counted.
struct NeedsWideLanes {};

/// Plays a batch into the tally, as PreparedGame::play_lanes does. Throws GameFault, or if `narrow`, NeedsWideLanes.
using LaneKernel = bool(const Program& program, const Data& data, const Batch& batch, bool narrow, Tally& tally);

// Each is made from lanes.cpp.in, if its instruction set is compiled.
LaneKernel play_on_portable, play_on_avx2, play_on_avx512, play_on_neon;

LaneKernel& lane_kernel(std::string_view instruction_set);

}  // namespace fusillade::detail::script
