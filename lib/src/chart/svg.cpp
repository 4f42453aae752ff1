#include "svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "fusillade/error.hpp"
#include "plot.hpp"
#include "text/text.hpp"

namespace fusillade::detail {
namespace {

constexpr double usual_width = 760;
constexpr double phone_width = 360;
constexpr double margin = 26;
constexpr std::size_t most_note_lines = 16;  // what a figure assumes must not be cut from a narrow picture

bool shows_intervals(const Chart& chart) {
  return chart.kind != Chart::Kind::heatmap && !chart.dots &&
         std::ranges::any_of(chart.values(), [](const auto& value) { return value && value->low < value->high; });
}

Drawing lay_out(const Chart& chart, double width, double stretch, bool titled) {
  Canvas canvas;
  const double edge = titled ? margin : 4;
  Frame frame{edge, width - edge, edge, stretch};
  if (titled) {
    frame.top =
        canvas.paragraph({edge, edge}, frame.width(), chart.title, {22, "#111111", Font::Anchor::start, true}) + 3;
    frame.top =
        canvas.paragraph({edge, frame.top}, frame.width(), chart.subtitle, {14, faint_ink}, most_note_lines) + 18;
  }
  double bottom = draw_panels(canvas, chart, frame) + 16;
  canvas.line({frame.left, bottom}, {frame.right, bottom}, grid_ink);
  std::string footer = chart.footer;
  if (std::ranges::any_of(chart.series, [](const Chart::Series& series) { return !series.crossings.empty(); }))
    footer = "A ring marks where a line crosses 50%. " + footer;
  if (shows_intervals(chart)) footer += " 95% intervals are drawn where they are wide enough to see.";
  bottom = canvas.paragraph({edge, bottom + 8}, frame.width(), footer + " Made with Fusillade.", {11.5, faint_ink},
                            most_note_lines);
  return {canvas.elements(), width, std::ceil(bottom + 0.75 * edge)};
}

/// The chart in words, for those who cannot see it.
std::string alt_text(const Chart& chart) {
  constexpr std::size_t most_values = 60;
  std::string text = fmt::format("{}{} {}{}.", chart.subtitle, chart.subtitle.ends_with('.') ? "" : ".",
                                 chart.value_label, chart.category_label.empty() ? "" : ", by " + chart.category_label);
  std::size_t told = 0;
  for (const Chart::Series& series : chart.series) {
    if (chart.series.size() > 1)
      text += fmt::format(" {}{}.", series.panel.empty() ? "" : series.panel + ", ", series.name);
    for (std::size_t category = 0; category < chart.categories.size(); ++category) {
      if (++told > most_values)
        return fmt::format("{} And {} more. {}", text, chart.series.size() * chart.categories.size() - most_values,
                           chart.footer);
      if (series.values[category])
        text += fmt::format(" {}: {}.", chart.categories[category], value_text(chart, series.values[category]));
    }
  }
  return text + " " + chart.footer;
}

std::string why_undrawable(const Chart& chart) {
  const std::size_t series_in_all = chart.series.size();
  const auto series =
      static_cast<std::size_t>(std::ranges::count(chart.series, chart.series[0].panel, &Chart::Series::panel));
  if (series_in_all > most_panels * series) return fmt::format("a chart has at most {} panels", most_panels);
  const std::size_t categories = chart.categories.size();
  if (chart.kind == Chart::Kind::heatmap)
    return std::max(series, categories) > 100 ? "a heat map has at most 100 rows and 100 columns" : "";
  if (chart.kind == Chart::Kind::bars) {
    return series > 7 || series_in_all * categories > 250
               ? "a chart has at most 250 bars, in groups of up to 7. Try a heatmap"
               : "";
  }
  if (chart.positions.empty() && categories > 200) return "a line passes through at most 200 named values";
  return series > 35 ? "a chart has at most 35 lines. Try a heatmap, or fewer values" : "";
}

}  // namespace

Drawing Drawing::of(const Chart& chart, Size size) {
  require_drawable(chart);
  // A unit is never less than a pixel, so that no text is smaller than its font's size.
  const double liked = std::max(usual_width, std::ceil(least_width(chart, false) + 2 * margin));
  const double widest =
      size.width == 0 ? liked : std::max<double>(size.width, std::ceil(least_width(chart, true) + 2 * margin));
  double width = std::min(liked, widest);
  if (size.height == 0) return lay_out(chart, width, 0, true);
  // A shape too flat for the chart is met by drawing it wider, and then by squeezing it.
  for (;; width = std::min(1.05 * width, widest)) {
    const double height = width * size.height / widest;
    const double usual_height = lay_out(chart, width, 0, true).height;
    if (height < 0.8 * usual_height && width < widest) continue;
    const Drawing fitted = lay_out(chart, width, height - usual_height, true);
    const bool fits = fitted.height <= height + 2;
    if (fits || width == widest) return {fitted.elements, width, fits ? height : fitted.height};
  }
}

Size Drawing::pixels(Size asked, double zoom) const {
  const double across = asked.width > 0 ? std::max<double>(asked.width, width) : width * zoom;
  return {static_cast<int>(std::lround(across)), static_cast<int>(std::lround(across * height / width))};
}

std::string Drawing::svg(const Chart& chart, Size pixels, std::string_view attributes) const {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg"{0} width="{1}" height="{2}" viewBox="0 0 {3:.1f} {4:.1f}" role="img" aria-label="{5}" font-family="Helvetica, Arial, 'Liberation Sans', sans-serif">
<title>{5}</title>
<desc>{6}</desc>
<rect width="{3:.1f}" height="{4:.1f}" fill="#ffffff"/>
{7}</svg>
)",
      attributes, pixels.width, pixels.height, width, height, xml_escaped(chart.title), xml_escaped(alt_text(chart)),
      elements);
}

bool is_drawable(const Chart& chart) { return why_undrawable(chart).empty(); }

void require_drawable(const Chart& chart) {
  if (!is_drawable(chart)) throw Error("this would not be legible as a picture: " + why_undrawable(chart));
}

Size size_taken(const Chart& chart, Size asked) { return Drawing::of(chart, asked).pixels(asked, 1); }

std::string as_svg(const Chart& chart, Size size) {
  const Drawing drawing = Drawing::of(chart, size);
  return drawing.svg(chart, drawing.pixels(size, 1));
}

std::string as_inline_svg(const Chart& chart) {
  const auto drawn = [&](double width, std::string_view attributes) {
    const Drawing drawing = lay_out(chart, std::max(width, std::ceil(least_width(chart, false) + 8)), 0, false);
    return drawing.svg(chart, drawing.pixels({}, 1), attributes);
  };
  // One that cannot be made narrow enough is scrolled, at a size that can be read.
  if (least_width(chart, false) > 1.25 * phone_width) return drawn(usual_width, "");
  return drawn(phone_width, R"( class="narrow")") + drawn(usual_width, "");
}

}  // namespace fusillade::detail
