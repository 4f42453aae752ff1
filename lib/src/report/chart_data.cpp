#include "chart_data.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/wording.hpp"
#include "text/numbers.hpp"

namespace fusillade::detail {

void explain_marks(Chart& chart, const EngagementInfo& about) {
  if (std::ranges::any_of(chart.values(), [](const auto& datum) { return datum && datum->marked; }))
    chart.footer = fmt::format("{} {} {}", undecided_note, endings_text(about), chart.footer);
}

Chart::Ink ink_of(const Statistic& statistic) {
  if (statistic.joined) return Chart::Ink::next;
  if (statistic.label.starts_with("Red ")) return Chart::Ink::red;
  if (statistic.label.starts_with("Blue ")) return Chart::Ink::blue;
  return statistic.name == "draw"        ? Chart::Ink::grey
         : statistic.name == "undecided" ? Chart::Ink::pale
                                         : Chart::Ink::next;
}

void footnote_rare(Chart& chart, const std::vector<bool>& may_go) {
  constexpr double rare = 0.001;
  std::vector<std::string> told;
  for (auto i = std::ssize(chart.categories); i-- > 0 && chart.categories.size() > 1;) {
    const auto chances = mapped(chart.series, [&](const Chart::Series& series) {
      return series.values[i].value_or(Estimate{1, 1, 1});
    });
    const Estimate most = std::ranges::max(chances, {}, &Estimate::high);
    if (!may_go[i] || most.high >= rare) continue;
    told.insert(told.begin(),
                fmt::format("{} ({})", in_a_sentence(chart.categories[i]), percent(most, chart.decimals)));
    chart.categories.erase(chart.categories.begin() + i);
    if (!chart.category_inks.empty()) chart.category_inks.erase(chart.category_inks.begin() + i);
    for (Chart::Series& series : chart.series) series.values.erase(series.values.begin() + i);
  }
  if (!told.empty()) chart.footer = fmt::format("Too rare to draw: {}. {}", listed(told, "and"), chart.footer);
}

}  // namespace fusillade::detail
