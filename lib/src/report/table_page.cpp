#include <fmt/format.h>

#include <algorithm>

#include "grid_report.hpp"
#include "report/distributions.hpp"
#include "report/plan_wording.hpp"
#include "report/wording.hpp"
#include "text/numbers.hpp"

namespace fusillade::detail {
namespace {

constexpr std::size_t most_crossings_told = 30;

Cell statistic_cell(const Statistic& statistic, const Grid& grid, std::size_t cell, int decimals, bool may_mark) {
  const Distribution& distribution = grid.cells[cell];
  if (distribution.rows.empty()) return distribution.never() ? "-" : "not played";
  const Estimate estimate = statistic.in(distribution);
  const bool marked = may_mark && rests_on_undecided(statistic, grid.about(), distribution);
  return {statistic_text(estimate, statistic.shown_as_percentage(), decimals) + (marked ? "*" : ""),
          statistic.shown_as_percentage() ? std::optional(estimate.value) : std::nullopt};
}

void add_axis_columns(Table& table, const Grid& grid, std::size_t axes) {
  for (const Axis& axis : std::span(grid.axes).first(axes))
    table.columns.push_back({axis.label.heading(), axis.is_numeric() ? Column::numbers : Column::words});
}

std::vector<Cell>& add_row(Table& table, const Grid& grid, std::size_t cell, std::size_t axes) {
  auto& row = table.rows.emplace_back();
  for (std::size_t axis = 0; axis < axes; ++axis) row.emplace_back(grid.tick(cell, axis));
  return row;
}

/// A row for each cell, and a column for each figure.
Table long_table(const Grid& grid, const std::vector<Statistic>& statistics, int decimals) {
  Table table;
  add_axis_columns(table, grid, grid.axes.size());
  for (const Statistic& statistic : statistics) table.columns.push_back({label_of(statistic, grid), Column::numbers});
  const bool all_outcomes = std::ranges::count(statistics, "undecided", &Statistic::name) > 0;
  const bool bars = statistics.back().kind == Statistic::Kind::score ||
                    (statistics.size() == 1 && statistics[0].shown_as_percentage());
  if (bars) table.columns.push_back({"", Column::bars});
  for (std::size_t cell = 0; cell < grid.cells.size(); ++cell) {
    auto& row = add_row(table, grid, cell, grid.axes.size());
    for (const Statistic& statistic : statistics)
      row.emplace_back(
          statistic_cell(statistic, grid, cell, decimals, !all_outcomes || statistic.kind != Statistic::Kind::outcome)
              .text);
    if (bars) row.emplace_back("", statistic_cell(statistics.back(), grid, cell, decimals, false).shade);
  }
  return table;
}

/// One figure, with the last axis across.
Table cross_table(const Grid& grid, const Statistic& statistic, int decimals) {
  Table table;
  add_axis_columns(table, grid, grid.axes.size() - 1);
  const std::vector<Value>& across = grid.axes.back().values;
  for (const Value& value : across) table.columns.push_back({grid.axes.back().label.tick(value), Column::numbers});
  for (std::size_t cell = 0; cell < grid.cells.size(); ++cell) {
    if (cell % across.size() == 0) add_row(table, grid, cell, grid.axes.size() - 1);
    table.rows.back().push_back(statistic_cell(statistic, grid, cell, decimals, true));
  }
  return table;
}

/// How often each cell meets the condition.
Table given_table(const Grid& grid, int decimals) {
  Table table;
  add_axis_columns(table, grid, grid.axes.size());
  table.columns.insert(table.columns.end(), {{"Chance", Column::numbers}, {"Games that met it", Column::numbers}});
  for (std::size_t cell = 0; const Distribution& answer : grid.cells) {
    auto& row = add_row(table, grid, cell++, grid.axes.size());
    row.emplace_back(answer.is_answered() ? percent(chance_of_condition(answer), decimals) : "not played");
    row.emplace_back(answer.played() > 0 ? with_commas(answer.games) : answer.is_answered() ? "exact" : "");
  }
  return table;
}

void add_cell_distributions(Page& page, const Grid& grid, const Style& style) {
  const auto by = mapped(grid.axes, [](const Axis& axis) { return in_a_sentence(axis.label.heading()); });
  for (const Statistic& measure : measures_to_draw(shown_statistics(style, grid.about()), grid.about())) {
    std::vector<DistributionSeries> all;
    for (std::size_t cell = 0; cell < grid.cells.size(); ++cell)
      all.push_back({place_text(grid.axes, cell, false), measure, &grid.cells[cell]});
    add_distributions(page, label_of(measure, grid) + ", by " + listed(by, "and"), style, all);
  }
}

std::vector<std::string> crossing_lines(const Grid& grid) {
  std::vector<std::string> lines;
  for (const Crossing& crossing : crossings(grid)) {
    const Axis& axis = grid.axes[crossing.axis];
    std::string others;
    for (std::size_t other = 0; other < grid.axes.size(); ++other) {
      if (other != crossing.axis)
        others += fmt::format("{} {}, ", grid.axes[other].label.name(), grid.tick(crossing.before, other));
    }
    const auto value_at = [&](std::size_t cell) { return to_plain(grid.value(cell, crossing.axis)); };
    lines.push_back(fmt::format("{}{} about {:.1f} (between {} and {})", others, axis.label.name(), crossing.at.value,
                                value_at(crossing.before), value_at(crossing.after)));
  }
  if (lines.size() > most_crossings_told) {
    lines[most_crossings_told] = fmt::format("{} more are in the JSON", lines.size() - most_crossings_told);
    lines.resize(most_crossings_told + 1);
  }
  return lines;
}

std::string width_text(const Grid& grid, const std::vector<Statistic>& statistics, int decimals) {
  std::string text;
  for (const bool chances : {true, false}) {
    double widest = 0;
    for (const Distribution& distribution : grid.cells) {
      for (const Statistic& statistic : statistics) {
        if (distribution.games == 0 || statistic.shown_as_percentage() != chances) continue;
        const Estimate estimate = statistic.in(distribution);
        widest = std::max({widest, estimate.high - estimate.value, estimate.value - estimate.low});
      }
    }
    if (widest > 0)
      text += fmt::format(" The 95% interval of each {} is {} either way.", chances ? "chance" : "average",
                          interval_text({0, 0, widest}, chances, decimals));
  }
  return text;
}

}  // namespace

std::vector<Statistic> table_statistics(const Grid& grid, const Style& style) {
  std::vector<Statistic> statistics = shown_statistics(style, grid.about());
  return statistics.empty() ? std::vector{usual_statistic(grid.about(), grid.cells)} : statistics;
}

std::string label_of(const Statistic& statistic, const Grid& grid) {
  std::array<std::string, 2> names = grid.first.side_names;
  for (const Side side : {red, blue}) {
    const std::string force = std::string(side_keys[side]) + ".force";
    if (std::ranges::any_of(grid.axes, [&](const Axis& axis) { return same_word(axis.key, force); }))
      names[side].clear();
  }
  return label_of(statistic, names);
}

bool has_marks(const Grid& grid, const std::vector<Statistic>& statistics) {
  return std::ranges::any_of(statistics, [&](const Statistic& statistic) {
    return std::ranges::any_of(
        grid.cells, [&](const Distribution& cell) { return rests_on_undecided(statistic, grid.about(), cell); });
  });
}

Page table_page(const Grid& grid, const Style& style) {
  Page page = titled_page(grid.first, style);
  page.list(conditions(grid.conditions, grid.first));
  if (grid.given() != nullptr) page.paragraph(given_text(grid, style.decimals) + ".");
  std::vector<Statistic> statistics = table_statistics(grid, style);
  if (asks_for_distribution(style)) {
    statistics = measures_to_draw(shown_statistics(style, grid.about()), grid.about());
    add_cell_distributions(page, grid, style);
  } else if (grid.axes.size() > 1) {
    for (const Statistic& statistic : statistics) {
      page.heading(fmt::format("{}{}. Across: {}", label_of(statistic, grid),
                               statistic.shown_as_percentage() ? "" : ", on average",
                               grid.axes.back().label.heading()));
      page.table(cross_table(grid, statistic, style.decimals));
    }
  } else {
    if (style.show.empty()) {
      const std::vector<Statistic> outcomes = Statistic::outcomes(grid.about());
      if (!grid.about().is_contest()) statistics = Statistic::measures(grid.about());
      statistics.insert(statistics.begin(), outcomes.begin(), outcomes.end());
    }
    page.table(long_table(grid, statistics, style.decimals));
  }
  if (grid.given() != nullptr) {
    page.heading("How often the condition is met");
    page.table(given_table(grid, style.decimals));
  }
  const bool scored = std::ranges::count(statistics, Statistic::Kind::score, &Statistic::kind) > 0;
  if (has_marks(grid, statistics)) page.paragraph(std::string(undecided_note));
  page.paragraph((scored ? "A score counts a win as 1, and a draw or an undecided game as a half. " : "") +
                 (scored || has_marks(grid, statistics) ? endings_text(grid.about()) + " " : "") +
                 method_text(grid.cells, grid.seed, grid.partial) + width_text(grid, statistics, style.decimals));
  if (const std::string plans = plans_text(grid.matches); !plans.empty()) page.paragraph(plans);
  if (std::ranges::any_of(statistics, [](const Statistic& each) { return each.row == outcome_row && !each.joined; }))
    page.section("An even match: where the score crosses a half", crossing_lines(grid));
  add_assumptions(page, grid.assumptions);
  return page;
}

}  // namespace fusillade::detail
