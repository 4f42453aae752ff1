#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <string_view>

namespace fusillade {

/// A fair die numbered from 1, with at most 127 sides.
struct Die {
  int sides;
};

inline constexpr Die d6{6};
inline constexpr Die d10{10};
inline constexpr Die d100{100};

/// A die with pictures: symbol k is on faces[k] of its sides. There are 1 to 127 sides in all.
template <std::size_t Symbols>
struct SymbolDie {
  std::array<std::string_view, Symbols> names;
  std::array<int, Symbols> faces;

  constexpr int sides() const { return std::accumulate(faces.begin(), faces.end(), 0); }
};

/// Stands for names[index] in `dice.say`, where the index differs from game to game.
template <class Names, class Index>
struct Named {
  const Names& names;
  Index index;
};
template <class Names, class Index>
Named(const Names&, Index) -> Named<Names, Index>;

namespace detail {

/// How many of a die's faces show `need` or more.
constexpr int ways_to_reach(Die die, int need) { return std::clamp(die.sides + 1 - need, 0, die.sides); }

}  // namespace detail
}  // namespace fusillade
