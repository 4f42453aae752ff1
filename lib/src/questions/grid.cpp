#include "fusillade/questions/grid.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fusillade/error.hpp"
#include "fusillade/questions/answer.hpp"

namespace fusillade::detail {
namespace {

std::size_t count_cells(const std::vector<Axis>& axes) {
  std::size_t cells = 1;
  for (const Axis& axis : axes) {
    cells *= axis.values.size();
    if (cells > most_cells) throw Error(fmt::format("{}: a table has at most {} cells", axis.source, most_cells));
    if (same_word(axis.key, "ruleset") || same_word(axis.key, "engagement")) {
      throw Error(axis.source + ": a table is of one engagement, since each has its own outcomes");
    }
    if (std::ranges::count_if(axes, [&](const Axis& other) { return same_word(other.key, axis.key); }) > 1) {
      throw Error(fmt::format("{}: {} is varied twice", axis.source, axis.key));
    }
  }
  return cells;
}

/// Writes a value as the game does, so that "4+" is 4 and "Light" is "light".
void respell(Value& value, const Override& change, const Reading& reading) {
  if (value.kind != Value::Kind::text) return;
  for (const Declaration& setting : reading.settings) {
    if (setting.value.origin.source == change.value.origin.source && !setting.value.is_list()) value = setting.value;
  }
}

/// Where a line through the points first reaches a half.
double half_way(double x0, double y0, double x1, double y1) {
  return y0 == y1 ? x0 : x0 + (0.5 - y0) / (y1 - y0) * (x1 - x0);
}

void add_crossings(const Grid& grid, std::size_t axis, std::size_t first, std::size_t stride,
                   std::vector<Crossing>& found) {
  const std::vector<Value>& values = grid.axes[axis].values;
  const Figure score{.kind = Figure::Kind::score};
  const auto sign = [](const Estimate& at) { return std::abs(at.value - 0.5) < 1e-12 ? 0 : at.value < 0.5 ? -1 : 1; };
  std::vector<Estimate> scores;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (grid.cells[first + i * stride].rows.empty()) return;
    scores.push_back(score.in(grid.cells[first + i * stride]));
  }
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double x = values[i].number;
    const bool lone_half = sign(scores[i]) == 0 && (i == 0 || sign(scores[i - 1]) != 0) &&
                           (i + 1 == values.size() || sign(scores[i + 1]) != 0);
    if (lone_half) found.push_back({axis, first + i * stride, first + i * stride, {x, x, x}});
    if (i == 0 || sign(scores[i - 1]) * sign(scores[i]) >= 0) continue;
    const Estimate& a = scores[i - 1];
    const Estimate& b = scores[i];
    const double before = values[i - 1].number;
    const auto [low, high] = std::minmax({half_way(before, a.low, x, b.low), half_way(before, a.high, x, b.high)});
    found.push_back(
        {axis, first + (i - 1) * stride, first + i * stride, {half_way(before, a.value, x, b.value), low, high}});
  }
}

}  // namespace

std::vector<std::size_t> Grid::place(std::size_t cell) const {
  std::vector<std::size_t> at(axes.size());
  for (std::size_t axis = axes.size(); axis-- > 0; cell /= axes[axis].values.size())
    at[axis] = cell % axes[axis].values.size();
  return at;
}

std::vector<std::string> roster_warnings(const Reading& reading) {
  std::vector<std::string> warnings;
  for (const Side side : {red, blue}) {
    for (const std::string& problem : reading.roster(side).problems) {
      warnings.push_back(fmt::format("{} is not a legal force: {}", side_keys[side], problem));
    }
  }
  return warnings;
}

Grid plan_grid(const Draft& draft, std::vector<Axis> axes) {
  const std::size_t cells = count_cells(axes);
  Grid grid{.first = {}, .axes = std::move(axes)};
  grid.cells.resize(cells);
  std::vector<std::string> idle(grid.axes.size());
  std::size_t illegal = 0;
  for (std::size_t cell = 0; cell < cells; ++cell) {
    Draft varied = draft;
    const std::vector<std::size_t> at = grid.place(cell);
    for (std::size_t i = 0; i < at.size(); ++i) {
      varied.overrides.push_back(Override::of(grid.axes[i].key, grid.axes[i].values[at[i]], grid.axes[i].source));
    }
    Reading reading = read(varied);
    for (std::size_t i = 0; i < at.size(); ++i) {
      const Override& change = varied.overrides[draft.overrides.size() + i];
      if (cell == 0 || !idle[i].empty()) idle[i] = reading.why_idle(change);
      respell(grid.axes[i].values[at[i]], change, reading);
    }
    add_assumptions(reading, grid.assumptions);
    if (auto warnings = roster_warnings(reading); !warnings.empty() && illegal++ == 0)
      grid.warnings = std::move(warnings);
    grid.matches.push_back(reading.match);
    if (cell == 0) grid.first = std::move(reading);
  }
  for (std::size_t i = 0; i < idle.size(); ++i) {
    if (idle[i].empty()) continue;
    throw Error(fmt::format("{}: {} cannot affect this {}, because {}", grid.axes[i].source, grid.axes[i].key,
                            grid.about().name, idle[i]));
  }
  if (cells > 1 && illegal > 0) {
    grid.warnings = {
        fmt::format("{} of {} cells have an illegal force. In the first, {}", illegal, cells, grid.warnings[0])};
  }
  return grid;
}

void play_grid(Grid& grid, const Options& options) {
  grid.cells = answer_all(grid.matches, options);
  grid.seed = options.seed;
  grid.partial = options.stopped();
}

std::vector<Crossing> crossings(const Grid& grid) {
  std::vector<Crossing> found;
  std::size_t stride = 1;
  for (std::size_t axis = grid.axes.size(); grid.about().is_contest() && axis-- > 0;
       stride *= grid.axes[axis].values.size()) {
    if (!grid.axes[axis].is_numeric() || grid.axes[axis].values.size() < 2) continue;
    for (std::size_t cell = 0; cell < grid.cells.size(); ++cell) {
      if (grid.place(cell)[axis] == 0) add_crossings(grid, axis, cell, stride, found);
    }
    break;
  }
  return found;
}

}  // namespace fusillade::detail
