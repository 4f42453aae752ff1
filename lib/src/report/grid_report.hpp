#pragma once

#include <string>
#include <vector>

#include "questions/grid.hpp"
#include "report/report.hpp"

namespace fusillade::detail {

Page odds_page(const Grid& grid, const Style& style);
Page table_page(const Grid& grid, const Style& style);

std::vector<Chart> grid_charts(const Grid& grid, const Style& style);

/// What the style shows, or else red's score in a contest, or else the first figure that varies.
std::vector<Statistic> table_statistics(const Grid& grid, const Style& style);
/// Whether any of these rests on undecided games, in any cell.
bool has_marks(const Grid& grid, const std::vector<Statistic>& statistics);
/// "Only the games with this result (49.0% of all): Red wins". Empty if every game counts.
std::string given_text(const Grid& grid, int decimals);
/// With the sides' names, unless they change from cell to cell.
std::string label_of(const Statistic& statistic, const Grid& grid);

}  // namespace fusillade::detail
