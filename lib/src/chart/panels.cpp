// Lays out a chart's panels in rows, under one key and on one scale.

#include <algorithm>
#include <cmath>

#include "plot.hpp"

namespace fusillade::detail {
namespace {

constexpr double gutter = 22;

const Plotter& plotter_of(const Chart& chart) {
  return chart.kind == Chart::Kind::bars      ? bar_plotter
         : chart.kind == Chart::Kind::heatmap ? heatmap_plotter
                                              : curve_plotter;
}

/// As square as the width allows, with the fewest gaps in the last row.
double panel_columns(const Chart& chart, double panels, double width) {
  const double room = std::max(1.0, std::floor((width + gutter) / (least_width(chart, false) + gutter)));
  const double most = std::min(room, panels <= 3 ? panels : std::ceil(std::sqrt(panels * width / 708)));
  return std::ceil(panels / std::ceil(panels / most));
}

}  // namespace

std::vector<Chart> Chart::panels() const {
  Chart blank = *this;
  blank.series.clear();
  for (const auto& value : values()) {
    if (value) blank.reach = {0, std::min(blank.reach.low, value->low), std::max(blank.reach.high, value->high)};
  }
  std::vector<Chart> all;
  for (const Series& each : series) {
    auto panel = std::ranges::find(all, each.panel, &Chart::title);
    if (panel == all.end()) panel = all.insert(panel, blank);
    panel->title = each.panel;
    panel->series.push_back(each);
  }
  return all;
}

double least_width(const Chart& chart, bool squeezed) {
  double widest = 0;
  for (const Chart& panel : chart.panels()) widest = std::max(widest, plotter_of(chart).least_width(panel, squeezed));
  return widest;
}

double draw_panels(Canvas& canvas, const Chart& chart, Frame frame) {
  const Plotter& plotter = plotter_of(chart);
  const std::vector<Chart> panels = chart.panels();
  frame.top = plotter.key(canvas, panels[0], frame);
  if (panels[0].title.empty()) return plotter.plot(canvas, panels[0], frame);

  const auto count = static_cast<double>(panels.size());
  const double columns = panel_columns(chart, count, frame.width());
  const double width = (frame.width() - (columns - 1) * gutter) / columns;
  const Font heading{14, "#111111", Font::Anchor::start, true};
  double headings = 0;
  for (const Chart& panel : panels)
    headings = std::max(headings, heading.height_of(heading.wrap(panel.title, width, 5)));
  double top = frame.top;
  double bottom = top;
  for (std::size_t i = 0; i < panels.size(); ++i) {
    const double column = std::fmod(static_cast<double>(i), columns);
    if (column == 0) top = bottom + (i > 0 ? 16 : 4);
    const double left = frame.left + column * (width + gutter);
    canvas.paragraph({left, top}, width, panels[i].title, heading);
    const Frame own{left, left + width, top + headings + 4, frame.stretch / std::ceil(count / columns)};
    bottom = std::max(bottom, plotter.plot(canvas, panels[i], own));
  }
  return bottom;
}

}  // namespace fusillade::detail
