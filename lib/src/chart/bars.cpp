// A row for each category, with bars, or with dots for costs.

#include <algorithm>

#include "plot.hpp"
#include "text/numbers.hpp"

namespace fusillade::detail {
namespace {

class Rows {
 public:
  Rows(Canvas& canvas, const Chart& chart, const Frame& frame)
      : canvas_(canvas), chart_(chart), figures_end_(frame.right) {
    double widest_value = 0;
    for (const auto& value : chart.values())
      widest_value = std::max(widest_value, label_font.width_of(value_text(chart, value)));
    label_width = std::min(label_font.widest_of(chart.categories), 0.34 * frame.width());
    labels_end = frame.left + label_width;
    left = labels_end + 14 + (chart.reach.low < 0 && !chart.dots ? widest_value : 0);
    if (chart.dots && chart.series.back().mark == Chart::Mark::tick) ticks_width_ = 40;
    right = frame.right - widest_value - ticks_width_ - 12;
    Chart unmarked = chart;
    unmarked.is_score = false;
    scale = Scale::of(unmarked, std::clamp(static_cast<int>((right - left) / 60), 2, 6));
  }

  double x(double value) const { return left + scale.share(value) * (right - left); }

  void bars(std::size_t category, double middle, double thickness) {
    double y = middle - (thickness + 2) * (static_cast<double>(chart_.series.size()) - 1) / 2;
    for (std::size_t series = 0; series < chart_.series.size(); ++series, y += thickness + 2) {
      const auto& value = chart_.series[series].values[category];
      if (!value) continue;
      const std::string_view colour =
          chart_.category_inks.empty() ? pen_of(chart_, series).colour : colour_of(chart_.category_inks[category]);
      const auto [from, to] = std::minmax({x(0), x(value->value)});
      canvas_.rect({from, y - thickness / 2}, to - from, thickness, colour);
      whisker(*value, y, "#222222");
      const std::string text = value_text(chart_, value);
      figure(value->value < 0 ? x(value->low) - 6 - label_font.width_of(text) : x(value->high) + 6, y, text);
    }
  }

  /// The figures stand in columns of their own, so that nobody reads one as the printed cost's.
  void dots(std::size_t category, double y) {
    std::vector<double> places;
    for (const Chart::Series& series : chart_.series) {
      if (const auto& value = series.values[category]) places.push_back(x(value->value));
    }
    if (places.size() == 1) places.push_back(x(0));
    if (!places.empty()) canvas_.line({std::ranges::min(places), y}, {std::ranges::max(places), y}, "#c9cdd1", 2);
    for (const Chart::Mark mark : {Chart::Mark::band, Chart::Mark::ring, Chart::Mark::tick, Chart::Mark::dot}) {
      const auto series = std::ranges::find(chart_.series, mark, &Chart::Series::mark);
      if (series == chart_.series.end()) continue;
      const auto& value = series->values[category];
      const std::string_view colour = pen_of(chart_, series - chart_.series.begin()).colour;
      if (value && mark == Chart::Mark::band)
        canvas_.rect({x(value->low), y - 6}, x(value->high) - x(value->low), 12, colour);
      if (value && mark == Chart::Mark::dot) whisker(*value, y, colour);
      if (value && mark != Chart::Mark::band) draw_mark(canvas_, {x(value->value), y}, mark, colour);
      const Font font{13, value ? colour : faint_ink, Font::Anchor::end, value.has_value()};
      if (mark == Chart::Mark::dot) canvas_.text({figures_end_ - ticks_width_, y}, value_text(chart_, value), font);
      if (value && mark == Chart::Mark::tick) canvas_.text({figures_end_, y}, points(value->value, 0), font);
    }
  }

  double label_width;
  double labels_end;
  double left;
  double right;
  Scale scale;

 private:
  /// On white, to keep grid lines out of the digits.
  void figure(double at, double y, const std::string& text) {
    canvas_.rect({at - 2, y - 7}, label_font.width_of(text) + 3, 14, "#ffffff");
    canvas_.text({at, y}, text, label_font);
  }

  void whisker(const Estimate& value, double y, std::string_view colour) {
    if (x(value.high) - x(value.low) < 4) return;
    canvas_.line({x(value.low), y}, {x(value.high), y}, colour, 1.2);
    for (const double end : {value.low, value.high}) canvas_.line({x(end), y - 4}, {x(end), y + 4}, colour, 1.2);
  }

  Canvas& canvas_;
  const Chart& chart_;
  double figures_end_;
  double ticks_width_ = 0;  ///< of their column of figures
};

double draw_bar_key(Canvas& canvas, const Chart& panel, Frame frame) {
  return draw_legend(canvas, panel, frame, panel.dots ? Swatch::dot : Swatch::block);
}

double draw_bars(Canvas& canvas, const Chart& chart, Frame frame) {
  const bool dots = chart.dots;
  double top = frame.top;
  if (!chart.category_label.empty())
    top = canvas.paragraph({frame.left, top}, frame.width(), chart.category_label, axis_font) + 4;
  Rows rows(canvas, chart, frame);
  if (dots) rows.right -= 8;

  std::vector<std::vector<std::string>> labels;
  std::size_t most_lines = 1;
  for (const std::string& category : chart.categories)
    most_lines = std::max(most_lines, labels.emplace_back(label_font.wrap(category, rows.label_width, 3)).size());
  const auto count = static_cast<double>(labels.size());
  const auto bars = static_cast<double>(chart.series.size());
  const double thickness = dots ? 12 : bars == 1 && count <= 8 ? 28 : 15;
  const double text_height = label_font.line_height() * static_cast<double>(most_lines);
  const double usual_height = std::max(dots ? 25 : bars * (thickness + 2) + 12, text_height + 10);
  const double height = std::max({usual_height + frame.stretch / count, text_height + 2, dots ? 19 : bars * 14 + 3});
  const double drawn_thickness = std::clamp(thickness * height / usual_height, 12.0, 2 * thickness);
  const double bottom = top + count * height;

  for (const double tick : rows.scale.ticks) {
    canvas.line({rows.x(tick), top}, {rows.x(tick), bottom}, tick == 0 ? faint_ink : grid_ink);
    canvas.text({rows.x(tick), bottom + 13}, rows.scale.text(tick), tick_font.centred());
  }
  for (std::size_t category = 0; category < labels.size(); ++category) {
    const double middle = top + (static_cast<double>(category) + 0.5) * height;
    canvas.lines({rows.labels_end, middle}, labels[category], label_font.ending());
    dots ? rows.dots(category, middle) : rows.bars(category, middle, drawn_thickness);
  }
  return canvas.paragraph({rows.left, bottom + 27}, rows.right - rows.left, chart.value_label, axis_font.centred());
}

double bars_width(const Chart& /*panel*/, bool /*squeezed*/) { return 290; }

}  // namespace

const Plotter bar_plotter{draw_bar_key, draw_bars, bars_width};

}  // namespace fusillade::detail
