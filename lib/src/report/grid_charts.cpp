// Which chart suits `odds` or `table`, and what goes in it.

#include <algorithm>
#include <cmath>

#include "chart_data.hpp"
#include "fusillade/error.hpp"
#include "grid_report.hpp"
#include "report/distributions.hpp"
#include "report/wording.hpp"

namespace fusillade::detail {
namespace {

std::optional<Chart::Datum> value_at(const Grid& grid, const Statistic& statistic, std::size_t cell,
                                     bool may_mark = true) {
  const Distribution& distribution = grid.cells[cell];
  if (distribution.rows.empty()) return std::nullopt;
  return Chart::Datum(statistic.in(distribution),
                      may_mark && rests_on_undecided(statistic, grid.about(), distribution));
}

std::string value_label(const Grid& grid, const std::vector<Statistic>& statistics) {
  if (statistics.size() > 1 || grid.axes.empty()) return statistics[0].shown_as_percentage() ? "Chance" : "Average";
  const std::string label = label_of(statistics[0], grid);
  return label + (statistics[0].kind == Statistic::Kind::score ? " (a draw counts a half)"
                  : statistics[0].shown_as_percentage()        ? " (chance)"
                                                               : " (average)");
}

/// What tells the series of a chart apart: the colours follow one thing, and the panels all the rest.
class Split {
 public:
  /// `axis` is the one that runs along each series, if one does.
  Split(const Grid& grid, const std::vector<Statistic>& statistics, std::optional<std::size_t> axis)
      : grid_(grid), statistics_(statistics) {
    if (axis) not_panels_.push_back(*axis);
    // Several figures along a setting keep their own colours.
    if (grid.axes.size() == not_panels_.size() || (statistics.size() > 1 && axis)) return;
    coloured_ = not_panels_.emplace_back(axis == 0U ? 1 : 0);
  }

  std::string label() const { return coloured_ ? grid_.axes[*coloured_].label.heading() : ""; }

  Chart::Series series(std::size_t cell, const Statistic& statistic) const {
    const std::string figure = label_of(statistic, grid_);
    std::string panel = place_text(grid_.axes, cell, true, not_panels_);
    if (!coloured_) {
      const bool own_ink = std::ranges::count(statistics_, ink_of(statistic), ink_of) == 1;
      return {.name = figure, .ink = own_ink ? ink_of(statistic) : Chart::Ink::next, .panel = panel};
    }
    if (statistics_.size() > 1) panel = panel.empty() ? figure : figure + ". " + panel;
    return {.name = grid_.tick(cell, *coloured_), .panel = panel};
  }

 private:
  const Grid& grid_;
  const std::vector<Statistic>& statistics_;
  std::optional<std::size_t> coloured_;
  std::vector<std::size_t> not_panels_;
};

/// "Figures lost" for red's and blue's.
std::string what_is_counted(const Grid& grid, const std::vector<Statistic>& measures) {
  if (measures.size() == 1) return label_of(measures[0], grid);
  const bool pair = measures.size() == 2 && ink_of(measures[0]) == Chart::Ink::red &&
                    measures[1].label == "Blue " + measures[0].label.substr(4);
  return pair ? capitalized(measures[0].label.substr(4)) : "How many";
}

Chart distributions_of(Chart chart, const Grid& grid, const Style& style, const std::vector<Statistic>& measures) {
  const Split split(grid, measures, std::nullopt);
  std::vector<DistributionSeries> all;
  for (std::size_t cell = 0; cell < grid.cells.size(); ++cell) {
    for (const Statistic& measure : measures) {
      const Chart::Series series = split.series(cell, measure);
      all.push_back({series.name, measure, &grid.cells[cell], series.ink, series.panel});
    }
  }
  chart.series_label = split.label();
  chart.category_label = what_is_counted(grid, measures);
  return distribution_chart(std::move(chart), style, all);
}

Chart bars_of_one(Chart chart, const Grid& grid, const Style& style, const std::vector<Statistic>& statistics) {
  chart.series.resize(1);
  std::vector<bool> may_go;
  for (const Statistic& statistic : statistics) {
    chart.categories.push_back(label_of(statistic, grid.first.side_names));
    chart.category_inks.push_back(ink_of(statistic));
    chart.series[0].values.push_back(
        value_at(grid, statistic, 0, std::ranges::count(statistics, "undecided", &Statistic::name) == 0));
    may_go.push_back(style.show.empty() && may_be_footnoted(statistic, grid.about()));
  }
  footnote_rare(chart, may_go);
  return chart;
}

/// The categories are one axis. There is a series for each figure at each place on the other axes.
Chart along(Chart chart, const Grid& grid, const std::vector<Statistic>& statistics, std::size_t axis) {
  const Axis& across = grid.axes[axis];
  chart.category_label = across.label.heading();
  for (const Value& value : across.values) {
    chart.categories.push_back(across.label.tick(value));
    if (across.is_numeric()) chart.positions.push_back(value.number);
  }
  const Split split(grid, statistics, axis);
  chart.series_label = split.label();
  const auto crossed = mapped(statistics, [&](const Statistic& statistic) {
    return chart.kind == Chart::Kind::lines && statistic.is_chance() ? crossings(grid, statistic, axis)
                                                                     : std::vector<Crossing>();
  });
  for (std::size_t first = 0; first < grid.cells.size(); ++first) {
    std::vector<std::size_t> at = grid.place(first);
    for (std::size_t i = 0; at[axis] == 0 && i < statistics.size(); ++i) {
      Chart::Series& series = chart.series.emplace_back(split.series(first, statistics[i]));
      for (; at[axis] < across.values.size(); ++at[axis]) {
        const std::size_t cell = cell_at(grid.axes, at);
        series.values.push_back(value_at(grid, statistics[i], cell));
        for (const Crossing& crossing : crossed[i]) {
          if (crossing.before == cell) series.crossings.push_back(crossing.at.value);
        }
      }
      std::ranges::sort(series.crossings);
      at[axis] = 0;
    }
  }
  if (statistics.size() == 1) chart.high_ink = ink_of(statistics[0]);
  chart.is_score = std::ranges::count(statistics, Statistic::Kind::score, &Statistic::kind) > 0;
  return chart;
}

Chart::Kind kind_that_suits(const Grid& grid) {
  if (grid.axes.size() == 1)
    return grid.axes[0].is_numeric() && grid.cells.size() > 1 ? Chart::Kind::lines : Chart::Kind::bars;
  // A long run of numbers, in a few cases.
  const bool curves = std::ranges::any_of(grid.axes, [&](const Axis& axis) {
    const auto is_few = [&](const Axis& other) { return &other == &axis || other.values.size() <= 4; };
    return axis.is_numeric() && axis.values.size() >= (grid.axes.size() > 2 ? 5 : 10) &&
           std::ranges::all_of(grid.axes, is_few);
  });
  return curves ? Chart::Kind::lines : Chart::Kind::heatmap;
}

void add_charts(std::vector<Chart>& charts, Chart chart, const Grid& grid, const Style& style,
                const std::vector<Statistic>& statistics) {
  chart.chances = statistics[0].shown_as_percentage();
  chart.value_label = value_label(grid, statistics);
  if (grid.axes.empty()) {
    if (style.chart.value_or(Chart::Kind::bars) != Chart::Kind::bars)
      throw OptionError("chart", "lines and heat maps need a table, in which a setting is varied", "bars");
    charts.push_back(bars_of_one(std::move(chart), grid, style, statistics));
    return;
  }
  chart.kind = style.chart.value_or(kind_that_suits(grid));
  if (chart.kind == Chart::Kind::heatmap) {
    for (const Statistic& statistic : statistics) {
      chart.value_label = value_label(grid, {statistic});
      charts.push_back(along(chart, grid, {statistic}, std::min<std::size_t>(grid.axes.size() - 1, 1)));
    }
    return;
  }
  const auto length = [&](const Axis& axis) {
    // Bars follow the order of the axes, if that leaves few enough in a group.
    const bool leads = chart.kind == Chart::Kind::lines
                           ? axis.is_numeric()
                           : &axis == grid.axes.data() && (grid.axes.size() == 1 || grid.axes[1].values.size() <= 7);
    return std::pair(leads, axis.values.size());
  };
  charts.push_back(along(chart, grid, statistics, std::ranges::max_element(grid.axes, {}, length) - grid.axes.begin()));
}

}  // namespace

std::vector<Chart> grid_charts(const Grid& grid, const Style& style) {
  const Page titles = titled_page(grid.first, style);
  Chart blank{
      .title = titles.title, .footer = method_text(grid.cells, grid.seed, grid.partial), .decimals = style.decimals};
  // The sides of one short scenario are worth naming, even if they are the stock game's.
  const std::vector<std::string> forces = force_lines(grid.first, Spelling::words);
  const bool named = grid.axes.empty() && !style.subtitle && subtitle_with("", forces, SIZE_MAX).size() <= 190;
  const std::string subtitle = grid.given() == nullptr
                                   ? titles.subtitle
                                   : subtitle_with(titles.subtitle, {given_text(grid, style.decimals)}, SIZE_MAX);
  const Conditions assumed = grid.axes.empty() ? Conditions(grid.first) : grid.conditions;
  blank.subtitle = subtitle_with(subtitle, named ? forces : conditions(assumed, grid.first, Spelling::words));
  const std::vector<Statistic> shown = shown_statistics(style, grid.about());
  if (wants_distribution(style, shown) && (style.chart || grid.axes.empty())) {
    return {distributions_of(blank, grid, style, measures_to_draw(shown, grid.about()))};
  }
  // Chances and averages cannot share a scale.
  std::vector<Chart> charts;
  const std::vector<Statistic> statistics =
      shown.empty() && grid.axes.empty() ? Statistic::outcomes(grid.about()) : table_statistics(grid, style);
  for (const bool chances : {statistics[0].shown_as_percentage(), !statistics[0].shown_as_percentage()}) {
    std::vector<Statistic> alike;
    std::ranges::copy_if(statistics, std::back_inserter(alike),
                         [&](const Statistic& statistic) { return statistic.shown_as_percentage() == chances; });
    if (!alike.empty()) add_charts(charts, blank, grid, style, alike);
  }
  for (Chart& chart : charts) explain_marks(chart, grid.about());
  if (shown.empty() && grid.axes.empty() && !Statistic::measures(grid.about()).empty()) {
    charts.push_back(distributions_of(blank, grid, {.decimals = style.decimals}, measures_to_draw({}, grid.about())));
  }
  return charts;
}

}  // namespace fusillade::detail
