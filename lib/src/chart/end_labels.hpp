#pragma once

#include <string>
#include <vector>

#include "plot.hpp"

namespace fusillade::detail {

/// The names of a chart's lines, beside their ends.
class EndLabels {
 public:
  /// There are none if they do not fit beside a plot of this size.
  EndLabels(const Chart& chart, double plot_width, double plot_height);

  /// The room that they take, which is 0 if there are none.
  double width() const { return width_; }
  /// Each is as near to its line's end as the others allow, between `top` and `bottom`.
  void draw(Canvas& canvas, const std::vector<Point>& ends, double left, double top, double bottom) const;

 private:
  const Chart& chart_;
  std::vector<std::vector<std::string>> names_;
  double width_ = 0;
};

}  // namespace fusillade::detail
