#include <fmt/format.h>

#include "chart_data.hpp"
#include "diff_report.hpp"
#include "fusillade/error.hpp"
#include "report/change_wording.hpp"
#include "report/wording.hpp"

namespace fusillade::detail {
namespace {

constexpr std::size_t most_lines_drawn = 4;

struct LabelledChange {
  std::string label;
  Change change;
  std::array<bool, 2> marks;
};
using LabelledChanges = std::vector<LabelledChange>;

std::optional<Chart::Datum> datum_of(const std::optional<Estimate>& estimate, bool marked) {
  return estimate ? std::optional(Chart::Datum(*estimate, marked)) : std::nullopt;
}

/// A picture is posted alone, so it says what was changed, what came of that, and what is assumed.
Chart captioned_chart(const Diff& diff, const Style& style) {
  const Comparison& first = diff.comparisons[0];
  std::string changed = diff.suite.one_scenario ? "" : count_text(diff) + " ";
  for (const Change& change : first.changes) {
    if (diff.suite.one_scenario && change.is_of_roster() && change.worth_telling)
      changed += verdict_on(change, first, style.decimals) + " ";
  }
  changed += joined(cut_short(change_lines(diff, Spelling::words), most_lines_drawn), "; ");
  return {.title = diff_titles(diff, style).title,
          .subtitle = subtitle_with(subtitle_with(style.subtitle.value_or(""), {changed}, SIZE_MAX),
                                    condition_lines(diff, most_lines_drawn, Spelling::words)),
          .footer = diff_method(diff),
          .decimals = style.decimals};
}

Chart distributions_of_both(const Diff& diff, const Style& style, const std::vector<Statistic>& measures) {
  Chart chart = captioned_chart(diff, style);
  std::vector<DistributionSeries> all;
  for (const Statistic& measure : measures) {
    const std::string label = label_of(measure, diff.comparisons[0].before.side_names);
    chart.category_label = measures.size() == 1 ? label : "How many";
    for (DistributionSeries& series : before_and_after(diff, measure)) {
      if (measures.size() > 1) series.panel = label;
      all.push_back(std::move(series));
    }
  }
  return distribution_chart(std::move(chart), style, all);
}

Chart paired_bars(const Diff& diff, const Style& style, const LabelledChanges& rows, bool chances) {
  Chart chart = captioned_chart(diff, style);
  const std::array<std::string, 2> names = names_of_both(diff);
  chart.chances = chances;
  chart.value_label = chances ? "Chance" : "Average";
  chart.series = {{.name = names[0], .ink = Chart::Ink::before}, {.name = names[1], .ink = Chart::Ink::after}};
  std::vector<bool> may_go;
  for (const auto& [label, change, marks] : rows) {
    if (change.is_of_roster() || change.statistic.shown_as_percentage() != chances) continue;
    chart.categories.push_back(change.movement == Movement::unclear ? label + " (unclear)" : label);
    chart.series[0].values.push_back(datum_of(change.before, marks[0]));
    chart.series[1].values.push_back(datum_of(change.after, marks[1]));
    may_go.push_back(diff.suite.one_scenario && style.show.empty() &&
                     may_be_footnoted(change.statistic, diff.comparisons[0].before.match.about()));
  }
  footnote_rare(chart, may_go);
  return chart;
}

/// Chances, averages and costs share no scale, so a folder that needs more than one of them shows how far each moved.
Chart size_bars(const Diff& diff, const Style& style, const LabelledChanges& rows) {
  Chart chart = captioned_chart(diff, style);
  chart.value_label =
      "Size of the change: in points for a chance, and as a share of the larger value (or of 1) for a number";
  chart.series = {{.name = "Size of the change"}};
  for (const auto& [label, change, marks] : rows) {
    chart.categories.push_back(fmt::format("{}, {} to {}{}", label, side_text(change, change.before, style.decimals),
                                           side_text(change, change.after, style.decimals),
                                           change.movement == Movement::unclear ? " (unclear)" : ""));
    chart.series[0].values.push_back(
        datum_of(change.before || change.after ? std::optional(change.size()) : std::nullopt, marks[0] || marks[1]));
  }
  return chart;
}

LabelledChanges rows_to_draw(const Diff& diff, const Style& style) {
  const bool one = diff.suite.one_scenario;
  LabelledChanges rows;
  for (const Comparison& comparison : diff.comparisons) {
    for (const Change& change : one ? shown_changes(comparison, style) : leading_changes(comparison, style)) {
      if (one && style.show.empty() && change.statistic.kind == Statistic::Kind::score) continue;
      rows.push_back(
          {one ? label_of(change, comparison)
               : fmt::format("{}: {}", scenario_in_words(comparison.name, comparison.before), change.statistic.label),
           change, undecided_marks(change, comparison)});
    }
  }
  return rows;
}

}  // namespace

std::vector<Chart> diff_charts(const Diff& diff, const Style& style) {
  if (diff.comparisons.empty()) throw Error("there is nothing to draw");
  const bool one = diff.suite.one_scenario;
  if (style.chart == Chart::Kind::lines || style.chart == Chart::Kind::heatmap ||
      (!one && style.chart.value_or(Chart::Kind::bars) != Chart::Kind::bars)) {
    throw Error(
        "a diff is drawn as bars, or for one scenario as the distribution of a measure: exactly, at-least or at-most");
  }
  const Comparison& first = diff.comparisons[0];
  if (const auto measures = compared_measures(diff, style); !measures.empty())
    return {distributions_of_both(diff, style, measures)};

  const LabelledChanges rows = rows_to_draw(diff, style);
  // The first is the one that a picture shows, so it must have the figure that changed.
  const bool chances_first = first.headline().is_of_roster() || first.headline().statistic.shown_as_percentage();
  std::vector charts{paired_bars(diff, style, rows, chances_first), paired_bars(diff, style, rows, !chances_first)};
  std::erase_if(charts, [](const Chart& chart) { return chart.categories.empty(); });
  if (!one && (charts.empty() || charts[0].categories.size() < rows.size()))
    charts.insert(charts.begin(), size_bars(diff, style, rows));
  for (Chart& chart : charts) explain_marks(chart, first.before.match.about());
  return charts;
}

}  // namespace fusillade::detail
