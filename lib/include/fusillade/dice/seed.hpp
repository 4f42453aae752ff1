#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace fusillade::detail {

/// Names one stream of random bits. Streams are independent, so chunks can be played in any order, anywhere.
struct Stream {
  std::uint64_t seed = 1;
  std::uint64_t chunk = 0;
  std::uint32_t part = 0;
};

/// Enough to keep a processor busy: each step of one generator waits for the step before.
inline constexpr std::size_t generator_count = 16;

/// The three words of each generator: the first word of each, then the second, then the third.
using GeneratorState = std::array<std::uint64_t, 3 * generator_count>;

GeneratorState seed_generators(const Stream& stream);

}  // namespace fusillade::detail
