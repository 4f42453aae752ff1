#include "report/distributions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "chart_data.hpp"
#include "fusillade/error.hpp"
#include "text/numbers.hpp"

namespace fusillade::detail {
namespace {

std::string chance_drawn(const Style& style) {
  return fmt::format("Chance of {} this many", style.chart == Chart::Kind::at_least  ? "at least"
                                               : style.chart == Chart::Kind::at_most ? "at most"
                                                                                     : "exactly");
}

std::optional<Estimate> chance_at(const DistributionSeries& series, int value, const Style& style) {
  if (series.distribution->rows.empty()) return std::nullopt;
  return event_drawn(series.measure, value, style).in(*series.distribution);
}

}  // namespace

bool asks_for_distribution(const Style& style) {
  return style.chart == Chart::Kind::exactly || style.chart == Chart::Kind::at_least ||
         style.chart == Chart::Kind::at_most;
}

bool wants_distribution(const Style& style, const std::vector<Statistic>& shown) {
  if (style.chart) return asks_for_distribution(style);
  return !shown.empty() && std::ranges::none_of(shown, &Statistic::shown_as_percentage);
}

std::vector<Statistic> measures_to_draw(const std::vector<Statistic>& shown, const EngagementInfo& about) {
  if (const auto chance = std::ranges::find_if(shown, &Statistic::is_chance); chance != shown.end()) {
    throw OptionError(
        "chart",
        fmt::format("{} is one chance, and has no distribution to draw. Show a measure, or draw bars", chance->name),
        "bars");
  }
  if (!shown.empty()) return shown;
  std::vector<Statistic> measures = Statistic::measures(about);
  if (measures.empty())
    throw OptionError("chart", fmt::format("{} has no measure to draw the distribution of", about.name));
  if (about.lasts_turns && measures.size() > 1) measures.erase(measures.begin());
  measures.resize(
      measures.size() > 1 && ink_of(measures[0]) == Chart::Ink::red && ink_of(measures[1]) == Chart::Ink::blue ? 2 : 1);
  return measures;
}

Statistic event_drawn(const Statistic& measure, int value, const Style& style) {
  return measure.compared(style.chart == Chart::Kind::at_least  ? Statistic::Test::at_least
                          : style.chart == Chart::Kind::at_most ? Statistic::Test::at_most
                                                                : Statistic::Test::equal,
                          value);
}

std::vector<std::string> summary_texts(const Statistic& measure, const Distribution& distribution, int decimals) {
  if (distribution.rows.empty()) return {"", "", ""};
  const double deviation = std::sqrt(measure.sample(distribution).variance);
  return {amount(measure.in(distribution), decimals), std::to_string(distribution.quantile(measure.row, 0.5)),
          amount({deviation, deviation, deviation}, decimals)};
}

std::vector<int> values_taken(const std::vector<DistributionSeries>& all, double tail) {
  constexpr std::size_t short_enough = 13;
  std::set<int> taken;
  for (const DistributionSeries& each : all) {
    const Distribution& distribution = *each.distribution;
    if (distribution.rows.empty()) continue;
    const std::size_t row = each.measure.row;
    const double cut = distribution.rows[row].size() > short_enough ? tail : 1e-12;
    for (int value = distribution.quantile(row, cut), last = distribution.quantile(row, 1 - cut); value <= last;
         ++value) {
      if (distribution.rows[row][value - distribution.value_at(row, 0)] > 0) taken.insert(value);
    }
  }
  return taken.empty() ? std::vector{0} : std::vector(taken.begin(), taken.end());
}

Chart distribution_chart(Chart chart, const Style& style, const std::vector<DistributionSeries>& all) {
  chart.kind = style.chart.value_or(Chart::Kind::exactly);
  chart.value_label = chance_drawn(style);
  const std::vector<int> values = values_taken(all, 1e-3);
  chart.categories = mapped(values, [](int value) { return std::to_string(value); });
  chart.positions.assign(values.begin(), values.end());
  for (const DistributionSeries& each : all) {
    Chart::Series& series =
        chart.series.emplace_back(Chart::Series{.name = each.name, .ink = each.ink, .panel = each.panel});
    for (const int value : values) series.values.emplace_back(chance_at(each, value, style));
    if (!each.distribution->rows.empty()) series.mean = each.measure.in(*each.distribution);
  }
  return chart;
}

void add_distributions(Page& page, const std::string& counted, const Style& style,
                       const std::vector<DistributionSeries>& all) {
  Table table{{{"How many", Column::numbers}}};
  for (const DistributionSeries& each : all) table.columns.push_back({each.name, Column::numbers});
  for (const int value : values_taken(all, 1e-4)) {
    auto& row = table.rows.emplace_back(1, std::to_string(value));
    for (const DistributionSeries& each : all) {
      const auto chance = chance_at(each, value, style);
      row.emplace_back(chance ? percent(*chance, style.decimals) : "-");
    }
  }
  for (std::size_t i = 0; const char* const name : {"Mean", "Median", "Standard deviation"}) {
    auto& row = table.rows.emplace_back(1, name);
    for (const DistributionSeries& each : all)
      row.emplace_back(summary_texts(each.measure, *each.distribution, style.decimals)[i]);
    ++i;
  }
  page.heading(fmt::format("{}. {}", counted, chance_drawn(style)));
  page.table(std::move(table));
}

}  // namespace fusillade::detail
