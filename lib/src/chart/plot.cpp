#include "plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "text/numbers.hpp"

namespace fusillade::detail {

std::vector<std::optional<Chart::Datum>> Chart::values() const {
  std::vector<std::optional<Datum>> all;
  for (const Series& each : series) all.insert(all.end(), each.values.begin(), each.values.end());
  return all;
}

double round_step(double least) {
  for (double power = 1e-9;; power *= 10) {
    for (const double step : {power, 2 * power, 5 * power}) {
      if (step >= least * (1 - 1e-9)) return step;
    }
  }
}

Scale Scale::of(const Chart& chart, int most_ticks) {
  double least = chart.reach.low;
  double most = chart.is_score && chart.chances ? 1 : chart.reach.high;
  for (const auto& value : chart.values()) {
    if (!value) continue;
    least = std::min(least, value->low);
    most = std::max(most, value->high);
  }
  if (most - least < 1e-6) most = chart.chances ? 0.01 : 1;
  const double step =
      chart.chances && most > 0.75 ? (most_ticks < 4 ? 0.5 : 0.25) : round_step((most - least) / most_ticks);
  // A sliver below 0 does not earn a whole step.
  Scale scale{.low = least * 1.1, .high = std::ceil(most / step - 1e-9) * step, .chances = chart.chances};
  for (auto tick = static_cast<int>(scale.low / step); tick * step <= scale.high + step / 2; ++tick)
    scale.ticks.push_back(tick * step);
  return scale;
}

std::string Scale::text(double tick) const {
  return chances ? fmt::format("{:.6g}%", 100 * tick) : fmt::format("{:.9g}", tick);
}

// Colours are Okabe and Ito's, which stay apart under every common kind of colour blindness.
std::string_view colour_of(Chart::Ink ink) {
  return std::array{
      "#2b7a6b", "#d55e00", "#0072b2", "#6e7379", "#b9bdc2", "#9aa0a6", "#6a3d9a"}[static_cast<std::size_t>(ink)];
}

Pen pen_of(const Chart& chart, std::size_t series) {
  if (chart.series[series].ink != Chart::Ink::next) return {colour_of(chart.series[series].ink)};
  const auto is_free = [](const Chart::Series& each) { return each.ink == Chart::Ink::next; };
  if (std::ranges::count_if(chart.series, is_free) == 1) return {colour_of(Chart::Ink::next)};
  // The two colours of the sides come last, so that they seldom stand for anything else.
  constexpr std::array colours{"#009e73", "#e69f00", "#cc79a7", "#56b4e9", "#555555", "#0072b2", "#d55e00"};
  constexpr std::array dashes{"", "7 4", "2 3", "10 3 2 3", "14 6"};
  const auto number = static_cast<std::size_t>(std::ranges::count_if(std::span(chart.series).first(series), is_free));
  return {colours[number % colours.size()], dashes[number / colours.size() % dashes.size()]};
}

void draw_mark(Canvas& canvas, Point at, Chart::Mark mark, std::string_view colour) {
  if (mark == Chart::Mark::dot) canvas.dot(at, 4, colour, colour);
  if (mark == Chart::Mark::ring) canvas.dot(at, 6, "#ffffff", colour);
  if (mark == Chart::Mark::tick) canvas.rect({at.x - 1.5, at.y - 9}, 3, 18, colour);
  if (mark == Chart::Mark::band) canvas.rect({at.x - 6, at.y - 6}, 12, 12, colour);
}

double draw_legend(Canvas& canvas, const Chart& chart, Frame frame, Swatch swatch) {
  if (chart.series.size() < 2) return frame.top;
  Point at{frame.left, frame.top + 8};
  const auto place = [&](const std::string& words, double before, const Font& font) {
    const std::vector<std::string> lines = font.wrap(words, frame.width() - before, 1);
    const double width = before + font.widest_of(lines);
    if (at.x > frame.left && at.x + width > frame.right) at = {frame.left, at.y + 20};
    const Point start = at;
    canvas.lines({at.x + before, at.y}, lines, font);
    at.x += width + 16;
    return start;
  };
  if (!chart.series_label.empty()) place(chart.series_label + ":", 0, axis_font);
  for (std::size_t series = 0; series < chart.series.size(); ++series) {
    const Pen pen = pen_of(chart, series);
    const Point start = place(chart.series[series].name, swatch == Swatch::line ? 30 : 18, label_font);
    if (swatch == Swatch::block) canvas.rect({start.x, start.y - 6}, 12, 12, pen.colour);
    if (swatch == Swatch::line) canvas.line(start, {start.x + 24, start.y}, pen.colour, 3, pen.dashes);
    if (swatch == Swatch::dot) draw_mark(canvas, {start.x + 6, start.y}, chart.series[series].mark, pen.colour);
  }
  return at.y + 22;
}

std::string value_text(const Chart& chart, const std::optional<Chart::Datum>& value) {
  if (!value) return chart.dots ? "no price" : "";
  if (!value->text.empty()) return value->text;
  return chart.points ? points(value->value, chart.decimals)
                      : statistic_text(*value, chart.chances, chart.decimals) + (value->marked ? "*" : "");
}

std::string mean_text(const Chart& chart, const Estimate& mean) { return "mean " + amount(mean, chart.decimals); }

}  // namespace fusillade::detail
