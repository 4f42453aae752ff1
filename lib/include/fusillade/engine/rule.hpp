#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <span>
#include <tuple>
#include <type_traits>
#include <utility>

#include "fusillade/settings/about.hpp"

namespace fusillade {

/// How to play a small engagement inside a step of a larger one.
struct Aside {
  int turns = 1;
  bool toss = false;
  std::span<const int> key{};  ///< tells apart asides of one type that have different odds
};

/// The key of an aside that depends on these numbers. Only the solver reads it, and its numbers are plain.
template <class Int, std::size_t N>
std::span<const int> key_of([[maybe_unused]] const std::array<Int, N>& numbers) {
  if constexpr (std::is_same_v<Int, int>) {
    return numbers;
  } else {
    return {};
  }
}

template <class Int, std::size_t Measures>
struct Ending {
  Int outcome;
  std::array<Int, Measures> measures;
};

/// A game's engagements, in the order that users see them.
template <class... Rules>
struct List {};

namespace detail {

template <class Rule>
inline constexpr std::size_t measure_count =
    std::tuple_size_v<decltype(std::declval<const Rule&>().measure(std::declval<const typename Rule::State&>()))>;

/// A State is nothing but Ints. A rule whose State ends in an array that it only partly uses says how many bytes are
/// spare, so that a small game does not pay for the largest.
template <class Int, class Rule>
std::size_t ints_in_use(const Rule& rule) {
  using State = typename Rule::State;
  static_assert(std::is_trivially_copyable_v<State> && (std::is_empty_v<State> || sizeof(State) % sizeof(Int) == 0),
                "a State holds only Ints");
  std::size_t bytes = sizeof(State);
  if constexpr (requires { rule.spare_bytes(); }) bytes -= rule.spare_bytes();
  return bytes / sizeof(Int);
}

}  // namespace detail
}  // namespace fusillade
