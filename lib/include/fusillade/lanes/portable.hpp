#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "fusillade/lanes/target.hpp"

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace fusillade::detail::portable {

inline constexpr bool is_portable = true;

/// Sixteen bytes of T in the compiler's own vectors, which every processor can run. Highway's fallbacks are scalar.
template <class T>
struct Register {
  using V [[gnu::vector_size(16)]] = T;
  using M [[gnu::vector_size(16)]] = std::make_signed_t<T>;
  using Wrapping [[gnu::vector_size(16)]] = std::make_unsigned_t<T>;
  using Halves = std::array<std::uint64_t, 2>;
  static constexpr int lanes = 16 / sizeof(T);

  /// The same value, hidden from WebAssembly's compiler. It would turn comparisons into shifts of bytes, and a shift
  /// and an addition into a product of 64 bits. On x86 a browser needs up to 8 instructions for each of those.
  static FUSILLADE_INLINE V as_written(V a) {
#if defined(__wasm_simd128__)
    asm("" : "+r"(a));
#endif
    return a;
  }

  static FUSILLADE_INLINE V all(T x) { return V{} + x; }
  static FUSILLADE_INLINE V load(const T* from) {
    V a;
    std::memcpy(&a, from, sizeof a);
    return a;
  }
  static FUSILLADE_INLINE void store(V a, T* to) { std::memcpy(to, &a, sizeof a); }
  template <class Other>
  static FUSILLADE_INLINE V same_bits(Other a) {
    return V(a);
  }

  template <class Bytes>
  static FUSILLADE_INLINE V widen(Bytes a, bool second) {
    return V(second ? __builtin_shufflevector(a, a, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15)
                    : __builtin_shufflevector(a, a, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7)) >>
           8;
  }
  template <class Pairs>
  static FUSILLADE_INLINE V low_bytes(Pairs first, Pairs second) {
    return __builtin_shufflevector(V(first), V(second), 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
  }
  static FUSILLADE_INLINE V load_table(const T* sixteen) { return load(sixteen); }
  static FUSILLADE_INLINE V look_up(V table, V index) {
#if defined(__wasm_simd128__)
    return V(wasm_i8x16_swizzle(v128_t(table), v128_t(index)));
#else
    const auto entries = std::bit_cast<std::array<T, lanes>>(table);
    auto values = std::bit_cast<std::array<T, lanes>>(index);
    for (T& value : values) value = entries[value];
    return load(values.data());
#endif
  }
  static FUSILLADE_INLINE int sum_of_bytes(V a) {
    using Pairs [[gnu::vector_size(16)]] = std::uint16_t;
    const auto halves = std::bit_cast<Halves>((Pairs(a) & 0xFF) + (Pairs(a) >> 8));
    return static_cast<int>((halves[0] + halves[1]) * 0x0001000100010001 >> 48);  // adds up the four quarters
  }

  static FUSILLADE_INLINE V add(V a, V b) { return V(Wrapping(a) + Wrapping(b)); }
  static FUSILLADE_INLINE V subtract(V a, V b) { return V(Wrapping(a) - Wrapping(b)); }
  static FUSILLADE_INLINE V multiply(V a, V b) { return V(Wrapping(a) * Wrapping(b)); }
  static FUSILLADE_INLINE V multiply_high(V a, V b) {
    using Long [[gnu::vector_size(32)]] = std::conditional_t<sizeof(T) == 2, std::uint32_t, T>;
    return __builtin_convertvector((__builtin_convertvector(a, Long) * __builtin_convertvector(b, Long)) >> 16, V);
  }
  static FUSILLADE_INLINE V bit_and(V a, V b) { return a & b; }
  static FUSILLADE_INLINE V bit_or(V a, V b) { return a | b; }
  static FUSILLADE_INLINE V bit_xor(V a, V b) { return a ^ b; }
  static FUSILLADE_INLINE V shift_left(V a, int bits) { return as_written(V(Wrapping(a) << bits)); }
  static FUSILLADE_INLINE V shift_right(V a, int bits) { return a >> bits; }
  static FUSILLADE_INLINE V rotate_three_bytes(V a) { return (a << 24) | (a >> (8 * sizeof(T) - 24)); }
  static FUSILLADE_INLINE V min(V a, V b) { return a < b ? a : b; }
  static FUSILLADE_INLINE V max(V a, V b) { return a < b ? b : a; }

  static FUSILLADE_INLINE M less(V a, V b) { return M(as_written(V(as_written(a) < as_written(b)))); }
  static FUSILLADE_INLINE M equal(V a, V b) { return M(as_written(V(a == b))); }
  static FUSILLADE_INLINE V select(M m, V yes, V no) { return (V(m) & yes) | (~V(m) & no); }
  static FUSILLADE_INLINE V keep(M m, V a) { return V(m) & a; }
  static FUSILLADE_INLINE V minus_one_if(M m) { return V(m); }
  static FUSILLADE_INLINE M both(M a, M b) { return a & b; }
  static FUSILLADE_INLINE M either(M a, M b) { return a | b; }
  static FUSILLADE_INLINE M negate(M a) { return ~a; }
  static FUSILLADE_INLINE bool any(M m) {
#if defined(__wasm_simd128__)
    return wasm_v128_any_true(v128_t(m));
#else
    const auto halves = std::bit_cast<Halves>(m);
    return (halves[0] | halves[1]) != 0;
#endif
  }
  static FUSILLADE_INLINE std::uint64_t bits(M m) {
    // The product gathers the lowest bit of each lane into the top lane.
    constexpr std::uint64_t lowest = sizeof(T) == 1 ? 0x0101010101010101 : 0x0001000100010001;
    constexpr std::uint64_t gather = sizeof(T) == 1 ? 0x0102040810204080 : 0x0001000200040008;
    constexpr int top = 64 - 8 * sizeof(T);
    const auto halves = std::bit_cast<Halves>(m);
    return ((halves[0] & lowest) * gather >> top) | ((halves[1] & lowest) * gather >> top << (lanes / 2));
  }
};

}  // namespace fusillade::detail::portable
