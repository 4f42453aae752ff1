#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iterator>

#include "fusillade/lanes/block.hpp"
#include "fusillade/lanes/simd.hpp"

FUSILLADE_BEGIN_TARGET;
namespace fusillade::detail::FUSILLADE_TARGET {

/// The number type of a rule: one game to a lane.
template <class T>
using Lanes = Block<T, lane_count>;
using Narrow = Lanes<std::int8_t>;
using Wide = Lanes<std::int16_t>;
/// A Narrow's bytes in pairs, since processors multiply nothing smaller.
using Words = Block<std::uint16_t, lane_count / 2>;

template <class To, class From>
FUSILLADE_INLINE To convert(const From& a) {
  if constexpr (std::same_as<To, From>) {
    return a;
  } else {
    const auto from = a.array();
    typename To::Array to;
    // NOLINTNEXTLINE(bugprone-signed-char-misuse): these are numbers, and not characters
    for (int lane = 0; lane < lane_count; ++lane) to[lane] = static_cast<typename To::Lane>(from[lane]);
    return To::load(to.data());
  }
}

FUSILLADE_INLINE Words even_bytes(const Narrow& a) { return same_bits<Words>(a) & 0xFF; }
FUSILLADE_INLINE Words odd_bytes(const Narrow& a) { return same_bits<Words>(a) >> 8; }
FUSILLADE_INLINE Narrow join_bytes(const Words& even, const Words& odd) { return same_bits<Narrow>(even | (odd << 8)); }

template <class A, class B>
requires Mixed<A, B> FUSILLADE_INLINE auto operator*(const A& a, const B& b) {
  if constexpr (std::same_as<Common<A, B>, Narrow>) {
    const Words even = multiply_low(same_bits<Words>(Narrow(a)), same_bits<Words>(Narrow(b)));
    return same_bits<Narrow>((even & 0xFF) | multiply_low(same_bits<Words>(Narrow(a)) & 0xFF00, odd_bytes(b)));
  } else {
    return multiply_low(a, b);
  }
}

/// Rounds down. `a` is 0 or more, and `divisor` 1 or more.
template <class T>
FUSILLADE_INLINE Lanes<T> operator/(const Lanes<T>& a, int divisor) {
  // With s = ceil(log2 d) and m = ceil(2^(15+s) / d), a / d = a m >> (15 + s) for every a below 2^15.
  const auto d = static_cast<unsigned>(divisor);
  const int s = static_cast<int>(std::bit_width(d - 1));
  if (std::has_single_bit(d)) {
    if constexpr (sizeof(T) == 1) return same_bits<Narrow>(same_bits<Words>(a) >> s) & (0x7F >> s);
    return a >> s;
  }
  const unsigned m = ((1U << (15 + s)) + d - 1) / d;
  if constexpr (sizeof(T) == 1) {
    return join_bytes(multiply_high(even_bytes(a) << 1, m) >> s, multiply_high(odd_bytes(a) << 1, m) >> s);
  } else {
    return same_bits<Wide>(multiply_high(same_bits<Lanes<std::uint16_t>>(a) << 1, m) >> s);
  }
}

template <class T>
FUSILLADE_INLINE Lanes<T> abs(const Lanes<T>& a) {
  return max(a, -a);
}

template <class T, class Low, class High>
FUSILLADE_INLINE Lanes<T> clamp(const Lanes<T>& a, const Low& low, const High& high) {
  return min(max(a, low), high);
}

/// table[index] in each lane. An index past either end takes that end.
template <class T, class Table>
FUSILLADE_INLINE Lanes<T> pick(const Table& table, const Lanes<T>& index) {
  Lanes<T> picked = table[0];
  for (int i = 1; i < std::ssize(table); ++i) picked = select(index > i - 1, table[i], picked);
  return picked;
}

/// The lanes whose bits are set.
template <class Int>
typename Int::Mask mask_of(std::uint64_t bits) {
  typename Int::Array lanes;
  for (int lane = 0; lane < lane_count; ++lane) lanes[lane] = static_cast<typename Int::Lane>((bits >> lane) & 1);
  return Int::load(lanes.data()) == 1;
}

}  // namespace fusillade::detail::FUSILLADE_TARGET
FUSILLADE_END_TARGET;
