#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "fusillade/table.hpp"
#include "scenario/labels.hpp"

namespace fusillade::detail {

inline constexpr std::size_t most_cells = 10'000;

/// One setting that a table varies.
struct Axis {
  std::string key;
  std::vector<Value> values;
  std::string source{};
  KeyLabel label{};  ///< once `name_axes` has seen a scenario

  static Axis parse(const Variation& variation, const Draft& draft);
  bool is_numeric() const;
  std::string tick(std::size_t place) const { return label.tick(values[place]); }
  Override at(std::size_t place) const { return Override::of(key, values[place], source); }
};

/// Every combination of their values is a cell, the last changing fastest. With no axes there is one cell.
using Axes = std::vector<Axis>;

Axes parse_axes(const std::vector<Variation>& variations, const Draft& draft);
/// Throws Error for more than `most`, or for axes that make no table.
std::size_t count_cells(const Axes& axes, std::size_t most);
/// Where a cell is on each axis.
std::vector<std::size_t> place_of(const Axes& axes, std::size_t cell);
/// The reverse. Throws Error if there is no such cell.
std::size_t cell_at(const Axes& axes, const std::vector<std::size_t>& place);
std::vector<Override> overrides_at(const Axes& axes, std::size_t cell);
/// Labels them, and writes a cell's values as the game does, so that "4+" is 4 and "Light" is "light".
void name_axes(Axes& axes, std::size_t cell, const ValidScenario& scenario);
/// A cell's values on all axes `but` some: "heavy, 18", or if they are `named`, "Blue cover:
/// heavy, range: 18 inches".
std::string place_text(const Axes& axes, std::size_t cell, bool named, std::span<const std::size_t> but = {});
/// The values along one axis. Throws Error if there is no such axis.
std::vector<std::string> values_along(const Axes& axes, std::size_t axis);

}  // namespace fusillade::detail
