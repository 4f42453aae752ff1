#pragma once

#include <algorithm>
#include <iterator>

/// What a rule may do with its numbers, when they are plain. lanes.hpp gives the same words for lanes.
namespace fusillade::detail::plain {

constexpr int select(bool m, int yes, int no) { return m ? yes : no; }
constexpr int only_if(bool m, int a) { return m ? a : 0; }
constexpr int one_if(bool m) { return m ? 1 : 0; }
constexpr bool any(bool m) { return m; }
constexpr int min(int a, int b) { return std::min(a, b); }
constexpr int max(int a, int b) { return std::max(a, b); }
constexpr int abs(int a) { return std::max(a, -a); }
constexpr int clamp(int a, int low, int high) { return min(max(a, low), high); }

template <class Table>
constexpr int pick(const Table& table, int index) {
  return table[clamp(index, 0, static_cast<int>(std::ssize(table)) - 1)];
}

}  // namespace fusillade::detail::plain
