#pragma once

#include <string>
#include <vector>

#include "chart/chart.hpp"

namespace fusillade::detail {

/// With the style's own names and order.
Chart restyled(Chart chart, const Style& style);

/// What of the style a picture of this chart cannot follow. The chart is not restyled yet.
std::vector<std::string> style_warnings(const Chart& chart, const Style& style);

}  // namespace fusillade::detail
