#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

namespace fusillade {

enum Side { red, blue };

namespace detail {
constexpr Side enemy_of(Side side) { return side == red ? blue : red; }

/// What each unit of each side costs, in the order of its roster. It is empty unless points lost are being counted.
struct UnitCosts {
  std::array<std::vector<int>, 2> of{};

  bool counted() const { return !of[red].empty(); }
  int dearer_total() const {
    return std::max(std::accumulate(of[red].begin(), of[red].end(), 0),
                    std::accumulate(of[blue].begin(), of[blue].end(), 0));
  }
};
}  // namespace detail

/// What one side's force costs, and whether it is legal.
struct Roster {
  struct Entry {
    std::string what;
    std::optional<int> cost{};
  };

  std::vector<Entry> entries{};         ///< one for each unit
  std::optional<int> cost{};            ///< none in a game that prints no costs
  std::vector<std::string> problems{};  ///< each makes the force illegal
  std::vector<std::string> remarks{};
};

}  // namespace fusillade
