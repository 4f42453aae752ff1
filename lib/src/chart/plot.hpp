#pragma once

#include <string>
#include <vector>

#include "canvas.hpp"
#include "chart/chart.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail {

/// The room for a plot. It grows downwards as far as it needs, and by `stretch` more than that. A stretch below 0 it
/// meets only as far as it stays legible.
struct Frame {
  double left;
  double right;
  double top;
  double stretch = 0;

  double width() const { return right - left; }
};

/// How one kind of chart is drawn. The functions that draw return where they end.
struct Plotter {
  /// What explains the colours, once for all panels.
  double (*key)(Canvas& canvas, const Chart& chart, Frame frame);
  double (*plot)(Canvas& canvas, const Chart& panel, Frame frame);
  /// What a panel would like, or if `squeezed` what it must have.
  double (*least_width)(const Chart& panel, bool squeezed);
};

extern const Plotter bar_plotter;
extern const Plotter curve_plotter;
extern const Plotter heatmap_plotter;

/// The key and every panel.
double draw_panels(Canvas& canvas, const Chart& chart, Frame frame);
double least_width(const Chart& chart, bool squeezed);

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
/// "mean 3.21".
std::string mean_text(const Chart& chart, const Estimate& mean);

}  // namespace fusillade::detail
