#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "fusillade/odds.hpp"
#include "questions/axis.hpp"
#include "scenario/assumptions.hpp"
#include "scenario/conditions.hpp"
#include "scenario/statistic.hpp"

namespace fusillade::detail {

/// A scenario under every combination of some settings.
struct Grid {
  ValidScenario first;
  Axes axes;
  std::vector<Match> matches{};
  std::vector<Assumption> assumptions{};
  Conditions conditions{};
  std::vector<std::string> warnings{};

  std::vector<Distribution> cells{};  ///< a cell that was not reached has no rows
  std::uint64_t seed = 1;
  bool partial = false;

  const EngagementInfo& about() const { return first.match.about(); }
  /// Null unless only some games count.
  const Query::Condition* given() const;
  std::vector<std::size_t> place(std::size_t cell) const { return place_of(axes, cell); }
  std::string tick(std::size_t cell, std::size_t axis) const { return axes[axis].tick(place(cell)[axis]); }
  const Value& value(std::size_t cell, std::size_t axis) const { return axes[axis].values[place(cell)[axis]]; }
};

/// Reads and checks every cell, and plays nothing.
Grid plan_grid(const Draft& draft, Axes axes, const OddsOptions& how = {});
/// Throws Error if no game meets its condition.
void play_grid(Grid& grid, const Options& options);

/// Where a chance or a score passes a half, along one numeric axis.
struct Crossing {
  std::size_t axis;
  std::size_t before;  ///< the nearest cells that are clearly on either side
  std::size_t after;
  Estimate at;  ///< by straight lines between cells, from the score and from each end of its interval
};

std::vector<Crossing> crossings(const Grid& grid, const Statistic& chance, std::size_t axis);
/// Those of red's score, along the last numeric axis.
std::vector<Crossing> crossings(const Grid& grid);

/// A line for each thing that makes either force illegal. A force that is only as illegal as the stock game's gets
/// none.
std::vector<std::string> roster_warnings(const ValidScenario& scenario);

}  // namespace fusillade::detail
