#pragma once

#include <string>
#include <vector>

#include "canvas.hpp"
#include "chart/chart.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail {

/// The room for a plot. It may grow downwards as far as it needs, and by `stretch` more than that.
struct Frame {
  double left;
  double right;
  double top;
  double stretch = 0;

  double width() const { return right - left; }
};

/// Each draws a legend and a plot, and returns where it ends.
double draw_bars(Canvas& canvas, const Chart& chart, Frame frame);
double draw_curves(Canvas& canvas, const Chart& chart, Frame frame);
double draw_heatmap(Canvas& canvas, const Chart& chart, Frame frame);
double heatmap_width(const Chart& chart);

/// A value axis with round ticks.
struct Scale {
  double low = 0;
  double high = 1;
  std::vector<double> ticks{};
  bool chances = true;

  /// From 0, or below it, to past every value and interval, with at most about `most_ticks` ticks.
  static Scale of(const Chart& chart, int most_ticks);
  double share(double value) const { return (value - low) / (high - low); }
  std::string text(double tick) const;
};

/// 1, 2 or 5 times a power of ten, and no less than `least`.
double round_step(double least);

struct Pen {
  std::string_view colour;
  std::string_view dashes{};
};

std::string_view colour_of(Chart::Ink ink);
Pen pen_of(const Chart& chart, std::size_t series);

void draw_mark(Canvas& canvas, Point at, Chart::Mark mark, std::string_view colour);

enum class Swatch { block, line, dot };
/// Nothing for a single series, which the axis names.
double draw_legend(Canvas& canvas, const Chart& chart, Frame frame, Swatch swatch);

std::string value_text(const Chart& chart, const std::optional<Chart::Datum>& value);

}  // namespace fusillade::detail
