#pragma once

#include <array>
#include <cstdint>

namespace fusillade::detail {

/// Names one stream of random bits. Streams are independent, so chunks can be played in any order, anywhere.
struct Stream {
  std::uint64_t seed = 1;
  std::uint64_t chunk = 0;
  std::uint32_t part = 0;
};

/// The four words of eight xoshiro256++ generators: the first word of each, then the second, and so on.
using GeneratorState = std::array<std::uint64_t, 32>;

GeneratorState seed_generators(const Stream& stream);

}  // namespace fusillade::detail
