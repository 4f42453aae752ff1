#include <fmt/format.h>

#include <algorithm>

#include "grid_report.hpp"
#include "report/distributions.hpp"
#include "report/plan_wording.hpp"
#include "report/wording.hpp"
#include "text/numbers.hpp"

namespace fusillade::detail {
namespace {

Table statistics_table(const std::vector<Statistic>& statistics, bool chances, bool marks, const Grid& grid,
                       int decimals) {
  const Distribution& distribution = grid.cells[0];
  Table table{{{chances ? "Result" : "Measure"}, {chances ? "Chance" : "Average", Column::numbers}}};
  if (distribution.games > 0) table.columns.push_back({"95% interval", Column::numbers});
  table.columns.push_back(chances ? Column{"", Column::bars} : Column{"Middle 90%", Column::numbers});
  for (const Statistic& statistic : statistics) {
    if (statistic.is_chance() != chances) continue;
    const Estimate estimate = statistic.in(distribution);
    const bool percentage = statistic.shown_as_percentage();
    const bool marked = marks && rests_on_undecided(statistic, grid.about(), distribution);
    auto& row = table.rows.emplace_back();
    row = {label_of(statistic, grid.first.side_names),
           statistic_text(estimate, percentage, decimals) + (marked ? "*" : "")};
    if (distribution.games > 0) row.emplace_back(interval_text(estimate, percentage, decimals));
    if (chances) {
      row.emplace_back("", estimate.value);
    } else if (percentage) {
      row.emplace_back("-");
    } else {
      const int low = distribution.quantile(statistic.row, 0.05);
      const int high = distribution.quantile(statistic.row, 0.95);
      row.emplace_back(low == high ? std::to_string(low) : fmt::format("{} to {}", low, high));
    }
  }
  return table;
}

void add_distribution(Page& page, const Statistic& measure, const Grid& grid, int decimals) {
  const Distribution& distribution = grid.cells[0];
  const std::vector<double>& chances = distribution.rows[measure.row];
  Table table{{{label_of(measure, grid.first.side_names), Column::numbers},
               {"Exactly", Column::numbers},
               {"At least", Column::numbers},
               {"At most", Column::numbers},
               {"", Column::bars}}};
  // A long thin tail ends where the row's "at least" already says all that the decimals can.
  const int highest = distribution.value_at(measure.row, chances.size() - 1);
  const int last = chances.size() <= 20 ? highest : std::min(distribution.quantile(measure.row, 1 - 1e-4) + 1, highest);
  for (int value = distribution.quantile(measure.row, 2e-12); value <= last; ++value) {
    const double chance = chances[value - distribution.value_at(measure.row, 0)];
    if (chance == 0 && chances.size() > 20) continue;
    auto& row = table.rows.emplace_back(1, std::to_string(value));
    for (const auto test : {Statistic::Test::equal, Statistic::Test::at_least, Statistic::Test::at_most})
      row.emplace_back(percent(measure.compared(test, value).in(distribution), decimals));
    row.emplace_back("", chance);
  }
  page.table(std::move(table));
  const std::vector<std::string> summary = summary_texts(measure, distribution, decimals);
  page.paragraph(fmt::format("Mean {}, median {}, standard deviation {}.", summary[0], summary[1], summary[2]));
}

}  // namespace

Page odds_page(const Grid& grid, const Style& style) {
  Page page = titled_page(grid.first, style);
  page.list(force_lines(grid.first));
  if (grid.given() != nullptr) page.paragraph(given_text(grid, style.decimals) + ".");
  if (!grid.cells[0].rows.empty()) {
    const std::vector<Statistic> shown = shown_statistics(style, grid.about());
    page.table(statistics_table(shown.empty() ? Statistic::outcomes(grid.about()) : shown, true, !shown.empty(), grid,
                                style.decimals));
    page.table(statistics_table(shown.empty() ? Statistic::measures(grid.about()) : shown, false, !shown.empty(), grid,
                                style.decimals));
    for (const Statistic& statistic : asks_for_distribution(style) ? measures_to_draw(shown, grid.about()) : shown) {
      if (!statistic.shown_as_percentage()) add_distribution(page, statistic, grid, style.decimals);
    }
    if (has_marks(grid, shown)) page.paragraph(std::string(undecided_note));
    const bool unresolved = grid.about().is_contest() && grid.cells[0].rows[outcome_row].size() > drawn;
    if (unresolved && (shown.empty() || has_marks(grid, shown))) page.paragraph(endings_text(grid.about()));
  }
  page.list(plan_lines(grid.matches[0], grid.first.side_names));
  page.paragraph(method_text(grid.cells, grid.seed, grid.partial));
  add_assumptions(page, grid.assumptions);
  return page;
}

}  // namespace fusillade::detail
