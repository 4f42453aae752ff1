#include "end_labels.hpp"

#include <algorithm>
#include <numeric>

namespace fusillade::detail {
namespace {

constexpr Font end_font{12.5};
constexpr double leader = 18;

}  // namespace

EndLabels::EndLabels(const Chart& chart, double plot_width, double plot_height) : chart_(chart) {
  if (chart.kind != Chart::Kind::lines || chart.series.size() < 2) return;
  const double room = 0.3 * plot_width;
  double height = 0;
  double widest = 0;
  for (const Chart::Series& series : chart.series) {
    const auto& lines = names_.emplace_back(end_font.wrap(series.name, room));
    if (lines.size() > 3 || end_font.width_of(series.name.substr(0, series.name.find_first_of(" -"))) > room) return;
    height += end_font.height_of(lines);
    widest = std::max(widest, end_font.widest_of(lines));
  }
  if (height <= plot_height) width_ = leader + widest;
}

void EndLabels::draw(Canvas& canvas, const std::vector<Point>& ends, double left, double top, double bottom) const {
  if (width_ == 0) return;
  std::vector<std::size_t> order(ends.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t series) { return ends[series].y; });
  const auto half = [&](std::size_t series) { return end_font.height_of(names_[series]) / 2; };
  // Pushed down from the top and up from the bottom, they crowd in opposite ways, and the average is centred.
  std::vector<double> middles(ends.size());
  for (const double way : {1.0, -1.0}) {
    std::vector<double> pushed = mapped(ends, &Point::y);
    for (const double push : {way, -way}) {
      double edge = push > 0 ? top - 8 : bottom + 8;
      for (std::size_t i = 0; i < order.size(); ++i) {
        const std::size_t series = order[push > 0 ? i : order.size() - 1 - i];
        pushed[series] = push * std::max(push * pushed[series], push * edge + half(series));
        edge = pushed[series] + push * half(series);
      }
    }
    for (const std::size_t series : order) middles[series] += pushed[series] / 2;
  }
  for (const std::size_t series : order) {
    const Pen pen = pen_of(chart_, series);
    const double y = middles[series];
    canvas.path({{ends[series].x + 6, ends[series].y}, {left + 4, y}}, pen.colour, 1);
    canvas.line({left + 4, y}, {left + leader - 4, y}, pen.colour, 3, pen.dashes.empty() ? "" : "3 2");
    canvas.lines({left + leader, y}, names_[series], end_font);
  }
}

}  // namespace fusillade::detail
