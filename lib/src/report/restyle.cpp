#include "report/restyle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "fusillade/settings/words.hpp"
#include "report/change_wording.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail {
namespace {

std::vector<std::string*> names_in(Chart& chart) {
  std::vector<std::string*> names{&chart.series_label};
  for (Chart::Series& series : chart.series) names.insert(names.end(), {&series.name, &series.panel});
  for (std::string& category : chart.categories) names.push_back(&category);
  return names;
}

/// A whole name is renamed, or else a part of it, such as "heavy" in "Blue cover: heavy (unclear)".
bool rename(std::string& name, const std::string& old, const std::string& with) {
  for (std::size_t start = 0; start < name.size(); start = std::min(name.find_first_of(":,", start), name.size()) + 2) {
    for (const std::size_t end : {name.size(), name.find_first_of(":,", start), name.find(" (", start)}) {
      if (end > name.size() || !same_word(name.substr(start, end - start), old)) continue;
      name.replace(start, end - start, with);
      return true;
    }
  }
  return false;
}

/// By their last series, which is "after" in a pair, or for costs by the fitted price.
void sort_bars(Chart& chart) {
  const auto fitted = std::ranges::find(chart.series, Chart::Mark::dot, &Chart::Series::mark);
  const auto lengths = mapped((chart.points ? *fitted : chart.series.back()).values,
                              [](const auto& value) { return value ? value->value : -HUGE_VAL; });
  std::vector<std::size_t> order(chart.categories.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return lengths[i]; });
  const auto reorder = [&](auto& items) {
    if (!items.empty()) items = mapped(order, [&](std::size_t i) { return items[i]; });
  };
  reorder(chart.categories);
  reorder(chart.positions);
  reorder(chart.category_inks);
  for (Chart::Series& series : chart.series) reorder(series.values);
}

}  // namespace

Chart restyled(Chart chart, const Style& style) {
  const bool bars = chart.kind == Chart::Kind::bars;
  for (std::string* const name : names_in(chart)) {
    const std::string was = *name;
    for (const auto& [old, with] : style.renames) {
      if (std::string probe = was; rename(probe, old, with)) rename(*name, old, with);
    }
  }
  if (style.x_label) (bars ? chart.value_label : chart.category_label) = *style.x_label;
  if (style.y_label)
    (bars                                 ? chart.category_label
     : chart.kind == Chart::Kind::heatmap ? chart.series_label
                                          : chart.value_label) = *style.y_label;
  if (style.sort && bars) sort_bars(chart);
  return chart;
}

std::vector<std::string> style_warnings(const Chart& chart, const Style& style) {
  constexpr std::size_t most_listed = 12;
  std::vector<std::string> warnings;
  Chart copy = chart;
  std::vector<std::string> names;
  for (const std::string* const name : names_in(copy)) {
    if (!name->empty() && (names.empty() || names.back() != *name) && names.size() < 1000) add_once(names, *name);
  }
  for (const auto& each : style.renames) {
    if (std::ranges::none_of(names, [&](std::string name) { return rename(name, each.first, ""); })) {
      warnings.push_back(fmt::format("the picture has no \"{}\" to rename. It has: {}", shortened(each.first),
                                     joined(cut_short(names, most_listed), "; ")));
    }
  }
  if (style.sort && chart.kind != Chart::Kind::bars)
    warnings.emplace_back("only bars can be sorted, and this picture has none");
  const Size taken = style.width > 0 ? size_taken(restyled(chart, style), {style.width, style.height}) : Size{};
  if (taken.width > style.width || (style.height > 0 && taken.height > style.height)) {
    warnings.push_back(
        fmt::format("the picture is {}x{}, since its text could not be read in less room", taken.width, taken.height));
  }
  return warnings;
}

}  // namespace fusillade::detail
