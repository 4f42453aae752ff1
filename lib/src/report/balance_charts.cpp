#include <fmt/format.h>

#include <algorithm>

#include "balance_data.hpp"
#include "report/conditions_text.hpp"
#include "report/wording.hpp"

namespace fusillade::detail {
namespace {

std::optional<Chart::Datum> sure(const auto& value) {
  if (!value) return std::nullopt;
  const auto number = static_cast<double>(*value);
  return Estimate{number, number, number};
}

Chart titled(const Balance& balance, const Style& style, const std::string& title) {
  return {.title = style.title.value_or(title),
          .subtitle = subtitle_with(style.subtitle.value_or(engagement_title(balance.problem.scenario)),
                                    ground_lines(balance.problem.scenario, Spelling::words)),
          .footer = method_of(balance),
          .decimals = style.decimals};
}

Chart costs_chart(const Balance& balance, const Style& style) {
  Chart chart = titled(balance, style, "What things should cost");
  chart.value_label = "Points";
  chart.chances = false;
  chart.dots = style.chart != Chart::Kind::bars;
  chart.points = true;
  chart.series = {{"Printed", {}, Chart::Ink::grey, Chart::Mark::ring},
                  {"Under other assumptions", {}, Chart::Ink::pale, Chart::Mark::band},
                  {"Average worth, with its 95% interval", {}, Chart::Ink::next, Chart::Mark::dot},
                  {"Suggested", {}, Chart::Ink::red, Chart::Mark::tick}};
  for (std::size_t item = 0; item < balance.problem.items.size(); ++item) {
    const bool fitted = item < balance.fit.items.size();
    const auto worth = fitted ? balance.worth(item).price : std::nullopt;
    const auto range = fitted ? price_range(balance, item) : std::nullopt;
    chart.categories.push_back(balance.problem.items[item].name);
    chart.series[0].values.push_back(sure(balance.problem.items[item].printed));
    chart.series[1].values.push_back(worth && range ? std::optional(Estimate{worth->value, range->first, range->second})
                                                    : std::nullopt);
    chart.series[2].values.emplace_back(worth);
    chart.series[3].values.push_back(balance.held_down && worth ? sure(balance.suggested[item]) : std::nullopt);
  }
  std::erase_if(chart.series, [](const Chart::Series& series) {
    return series.mark != Chart::Mark::dot &&
           std::ranges::none_of(series.values, [](const auto& value) { return value.has_value(); });
  });
  return chart;
}

Chart picks_chart(const Balance& balance, const Style& style) {
  Chart chart = titled(balance, style, "What strong forces buy");
  chart.value_label = "Share of the strong forces that buy it, at the suggested costs";
  chart.decimals = 0;
  chart.series = {{"Bought by"}};
  for (std::size_t item = 0; item < balance.fit.items.size(); ++item) {
    if (!balance.picked(item)) continue;
    chart.categories.push_back(balance.problem.items[item].name);
    chart.series[0].values.push_back(sure(balance.picked(item)));
  }
  return chart;
}

Chart head_to_head_chart(const Balance& balance, const Style& style) {
  Chart chart = titled(balance, style, "Strong forces against each other");
  chart.kind = Chart::Kind::heatmap;
  chart.value_label = "Score";
  chart.series_label = "Force";
  chart.category_label = "Against";
  chart.decimals = 0;
  chart.is_score = true;
  if (!balance.suggested_strongest) return chart;
  for (std::size_t kind = 0; const std::vector<Estimate>& scores : balance.suggested_strongest->head_to_head) {
    chart.categories.push_back(letter_of_force(kind));
    chart.series.push_back(
        {letter_of_force(kind) + ": " + force_text(balance.problem, balance.suggested_strongest->kinds[kind].force),
         {scores.begin(), scores.end()}});
    ++kind;
  }
  return chart;
}

}  // namespace

std::vector<Chart> balance_charts(const Balance& balance, const Style& style) {
  if (!balance.held_down || !balance.suggested_strongest) return {costs_chart(balance, style)};
  const std::size_t first = style.chart == Chart::Kind::heatmap ? 2 : shows_picks(style) ? 1 : 0;
  const Style plain{.decimals = style.decimals};
  std::vector charts{costs_chart(balance, first == 0 ? style : plain),
                     picks_chart(balance, first == 1 ? style : plain)};
  if (first == 2 || balance.suggested_strongest->kinds.size() > 1)
    charts.push_back(head_to_head_chart(balance, first == 2 ? style : plain));
  std::swap(charts[0], charts[first]);
  return charts;
}

}  // namespace fusillade::detail
