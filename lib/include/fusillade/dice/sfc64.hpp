#pragma once

#include <bit>
#include <cstdint>

#include "fusillade/lanes/block.hpp"

FUSILLADE_BEGIN_TARGET;
namespace fusillade::detail::FUSILLADE_TARGET {

FUSILLADE_INLINE std::uint64_t rotate_three_bytes(std::uint64_t word) { return std::rotl(word, 24); }

/// One step of Chris Doty-Humphrey's sfc64, on a word or on a block of them. `counter` goes up by one each step, which
/// gives a period of at least 2^64.
template <class Word>
FUSILLADE_INLINE Word sfc64_step(Word& a, Word& b, Word& c, const Word& counter) {
  const Word result = a + b + counter;
  a = b ^ (b >> 11);
  b = c + (c << 3);
  c = rotate_three_bytes(c) + result;
  return result;
}

}  // namespace fusillade::detail::FUSILLADE_TARGET
FUSILLADE_END_TARGET;
