#include <fmt/format.h>

#include <algorithm>

#include "fusillade/report/numbers.hpp"
#include "fusillade/report/wording.hpp"
#include "grid_data.hpp"

namespace fusillade::detail {
namespace {

Table figures_table(const std::vector<Figure>& figures, bool chances, const Grid& grid, int decimals) {
  const Spread& spread = grid.cells[0];
  Table table{{{chances ? "Result" : "Measure"}, {chances ? "Chance" : "Average", Column::Kind::numbers}}};
  if (spread.games > 0) table.columns.push_back({"95% interval", Column::Kind::numbers});
  table.columns.push_back(chances ? Column{"", Column::Kind::bars} : Column{"Middle 90%", Column::Kind::numbers});
  for (const Figure& figure : figures) {
    if (figure.is_chance() != chances) continue;
    const Estimate estimate = figure.in(spread);
    auto& row = table.rows.emplace_back();
    row = {label_of(figure, grid.first.side_names), figure_text(estimate, chances, decimals)};
    if (spread.games > 0) row.emplace_back(interval_text(estimate, chances, decimals));
    if (chances) {
      row.emplace_back("", estimate.value);
    } else {
      const std::size_t low = quantile(spread.rows[figure.row], 0.05);
      const std::size_t high = quantile(spread.rows[figure.row], 0.95);
      row.emplace_back(low == high ? std::to_string(low) : fmt::format("{} to {}", low, high));
    }
  }
  return table;
}

Table distribution_table(const Figure& measure, const Grid& grid, int decimals) {
  const Spread& spread = grid.cells[0];
  const std::vector<double>& chances = spread.rows[measure.row];
  Table table{{{label_of(measure, grid.first.side_names), Column::Kind::numbers},
               {"Exactly", Column::Kind::numbers},
               {"At least", Column::Kind::numbers},
               {"At most", Column::Kind::numbers},
               {"", Column::Kind::bars}}};
  // A long thin tail ends where the row's "at least" already says all that the decimals can.
  const std::size_t last =
      chances.size() <= 20 ? chances.size() - 1 : std::min(quantile(chances, 1 - 1e-4) + 1, chances.size() - 1);
  for (std::size_t value = quantile(chances, 2e-12); value <= last; ++value) {
    auto& row = table.rows.emplace_back(1, std::to_string(value));
    for (const char* test : {"=", ">=", "<="}) {
      row.emplace_back(
          percent(Figure::named(fmt::format("{}{}{}", measure.name, test, value), grid.about()).in(spread), decimals));
    }
    row.emplace_back("", chances[value]);
  }
  return table;
}

}  // namespace

Page odds_page(const Grid& grid, const Style& style) {
  Page page = titled_page(grid.first, style);
  page.list(force_lines(grid.first));
  if (!grid.cells[0].rows.empty()) {
    const std::vector<Figure> shown = shown_figures(style, grid.about());
    page.table(figures_table(shown.empty() ? Figure::outcomes(grid.about()) : shown, true, grid, style.decimals));
    page.table(figures_table(shown.empty() ? Figure::measures(grid.about()) : shown, false, grid, style.decimals));
    for (const Figure& figure : shown) {
      if (!figure.is_chance()) page.table(distribution_table(figure, grid, style.decimals));
    }
  }
  page.paragraph(method_text(grid.cells, grid.seed, grid.partial));
  add_assumptions(page, grid.assumptions);
  return page;
}

}  // namespace fusillade::detail
