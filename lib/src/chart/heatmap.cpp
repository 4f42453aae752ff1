#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "fusillade/settings/words.hpp"
#include "plot.hpp"
#include "text/numbers.hpp"

namespace fusillade::detail {
namespace {

using Colour = std::array<double, 3>;

constexpr Font cell_font{12, "#222222", Font::Anchor::middle};
constexpr double longest_label = 190;
constexpr double least_line = 15;  // that a name needs
constexpr double least_cell = 4;

struct Shade {
  std::string fill;
  bool dark;
};

/// A score runs from one colour through white at 50% to another. Anything else runs from white to dark.
Shade shade_of(const Chart& chart, double share) {
  constexpr Colour white{250, 250, 248};
  constexpr Colour red{184, 66, 0};
  constexpr Colour blue{0, 92, 153};
  constexpr Colour green{23, 99, 85};
  constexpr Colour purple{104, 60, 140};
  const bool sided = chart.high_ink == Chart::Ink::red || chart.high_ink == Chart::Ink::blue;
  const bool high = !chart.is_score || share >= 0.5;
  const Colour& end = !sided ? (high ? green : purple) : high == (chart.high_ink == Chart::Ink::red) ? red : blue;
  const double strength = chart.is_score ? std::abs(2 * share - 1) : share;
  const auto channel = [&](std::size_t i) { return std::lround(white[i] + (end[i] - white[i]) * strength); };
  return {fmt::format("#{:02x}{:02x}{:02x}", channel(0), channel(1), channel(2)), strength > 0.72};
}

std::vector<std::string> row_names(const Chart& chart) {
  return mapped(chart.series, [&](const Chart::Series& row) { return chart.series_label.empty() ? "" : row.name; });
}

double label_width(const Chart& chart) { return std::min(label_font.widest_of(row_names(chart)), longest_label) + 10; }

double least_cell_width(const Chart& chart) {
  double widest = 30;
  for (const auto& value : chart.values())
    widest = std::max(widest, cell_font.widest_of(split(value_text(chart, value), ' ')));
  return widest + 9;
}

/// A run of numbers can be read with only some of them labelled.
bool are_numbers(const std::vector<std::string>& names) {
  return std::ranges::all_of(names, [](const std::string& name) { return share_in(name).has_value(); });
}

/// Every so many of them have room.
std::size_t label_stride(double room, double needed) {
  return room >= needed ? 1 : static_cast<std::size_t>(round_step(needed / room));
}

double draw_key(Canvas& canvas, const Chart& chart, Frame frame) {
  const Scale scale = Scale::of(chart, 5);
  const double top = canvas.paragraph({frame.left, frame.top}, frame.width(), chart.value_label, axis_font) + 5;
  constexpr int steps = 60;
  constexpr double width = 240;
  for (int step = 0; step < steps; ++step) {
    canvas.rect({frame.left + width * step / steps, top}, width / steps + 0.5, 11,
                shade_of(chart, (step + 0.5) / steps).fill);
  }
  canvas.text({frame.left, top + 22}, scale.text(scale.low), tick_font);
  canvas.text({frame.left + width / 2, top + 22}, scale.text((scale.low + scale.high) / 2), tick_font.centred());
  canvas.text({frame.left + width, top + 22}, scale.text(scale.high), tick_font.ending());
  return top + 44;
}

/// Upright if the columns are wide enough, and otherwise turned. Returns where they end.
double draw_column_names(Canvas& canvas, const Chart& chart, double left, double top, double cell_width) {
  if (are_numbers(chart.categories)) {
    const std::size_t stride = label_stride(cell_width, label_font.widest_of(chart.categories) + 5);
    for (std::size_t i = 0; i < chart.categories.size(); i += stride)
      canvas.text({left + (static_cast<double>(i) + 0.5) * cell_width, top + 8}, chart.categories[i],
                  label_font.centred());
    return top + 21;
  }
  const bool upright = std::ranges::all_of(chart.categories, [&](const std::string& name) {
    std::string words = name;
    std::ranges::replace(words, '-', ' ');
    const bool whole_words = label_font.widest_of(split(words, ' ')) <= cell_width - 10;
    return cell_width >= 100 || (whole_words && label_font.wrap(name, cell_width - 8).size() <= 3);
  });
  std::vector<std::vector<std::string>> names;
  double height = 0;
  for (const std::string& name : chart.categories) {
    const auto& lines = names.emplace_back(upright ? label_font.wrap(name, cell_width - 8, 5)
                                                   : label_font.wrap(name, longest_label, cell_width < 34 ? 1 : 2));
    height = std::max(height, upright ? label_font.height_of(lines) : label_font.widest_of(lines));
  }
  double x = left + cell_width / 2;
  for (const auto& lines : names) {
    const double block = label_font.height_of(lines);
    if (upright) canvas.lines({x, top + height - block / 2}, lines, label_font.centred());
    for (std::size_t line = 0; !upright && line < lines.size(); ++line) {
      canvas.text({x - block / 2 + label_font.line_height() * (static_cast<double>(line) + 0.5), top + height},
                  lines[line], label_font, -90);
    }
    x += cell_width;
  }
  return top + height + 6;
}

/// As much of each figure as the cells have room for: all of it, a whole percentage, or nothing.
std::vector<std::string> cell_lines(const Chart& chart, const Chart::Datum& value, Point cell, double least_width) {
  if (cell.y < 12) return {};
  const std::string text = value_text(chart, value);
  if (cell.x >= least_width && cell_font.width_of(text) < cell.x - 6) return {text};
  if (cell.x >= least_width && cell.y >= 30) return split(text, ' ');
  if (!chart.chances || cell.x < 29) return {};
  const std::string whole = percent(value, 0);
  const std::string sign = whole.starts_with("under") ? "<" : whole.starts_with("over") ? ">" : "";
  return {sign + whole.substr(whole.find(' ') + 1, whole.size() - whole.find(' ') - 2) + (value.marked ? "*" : "")};
}

double heatmap_width(const Chart& chart, bool squeezed) {
  const double cell = !squeezed ? least_cell_width(chart) : are_numbers(chart.categories) ? least_cell : least_line;
  return 24 + label_width(chart) + cell * static_cast<double>(chart.categories.size());
}

double draw_heatmap(Canvas& canvas, const Chart& chart, Frame frame) {
  const Scale scale = Scale::of(chart, 5);
  const double left = frame.left + 24 + label_width(chart);
  const auto columns = static_cast<double>(chart.categories.size());
  const auto rows = static_cast<double>(chart.series.size());
  const std::vector<std::string> names = row_names(chart);
  const double width = std::min((frame.right - left) / columns, 320.0);
  const double height = std::max(std::clamp(0.5 * width, 34.0, 52.0) + frame.stretch / rows,
                                 are_numbers(names) ? least_cell : least_line);
  const double least_width = least_cell_width(chart) - 1e-6;
  const double seam = std::min(width, height) < 10 ? -0.25 : 0.5;

  const bool fits_beside = axis_font.width_of(chart.series_label) <= height * rows + 20;
  const std::string heading = fits_beside
                                  ? chart.category_label
                                  : fmt::format("Across: {}. Down: {}", chart.category_label, chart.series_label);
  double top = canvas.paragraph({left, frame.top}, width * columns, heading, axis_font.centred());
  top = draw_column_names(canvas, chart, left, top + 5, width);
  for (std::size_t row = 0; row < chart.series.size(); ++row) {
    const double y = top + height * static_cast<double>(row);
    const auto most_lines = static_cast<std::size_t>(std::clamp(height / 16.5, 1.0, 3.0));
    if (row % label_stride(height, are_numbers(names) ? 13 : 0) == 0)
      canvas.lines({left - 8, y + height / 2}, label_font.wrap(names[row], longest_label, most_lines),
                   label_font.ending());
    for (double x = left; const auto& value : chart.series[row].values) {
      const Shade shade = value ? shade_of(chart, scale.share(value->value)) : Shade{"#ffffff", false};
      canvas.rect({x + seam, y + seam}, width - 2 * seam, height - 2 * seam, shade.fill);
      const auto lines = value ? cell_lines(chart, *value, {width, height}, least_width) : std::vector<std::string>();
      Font font{14, shade.dark ? "#ffffff" : "#111111", Font::Anchor::middle};
      if (width <= 70 || height < 34 || font.widest_of(lines) >= width - 4)
        font.size = height < 15 ? 11 : cell_font.size;
      canvas.lines({x + width / 2, y + height / 2}, lines, font);
      x += width;
    }
  }
  const double bottom = top + height * rows;
  if (fits_beside && !chart.series_label.empty()) {
    const double middle = std::min(top + height * rows / 2, bottom - axis_font.width_of(chart.series_label) / 2);
    canvas.text({frame.left + 7, middle}, chart.series_label, axis_font.centred(), -90);
  }
  return bottom;
}

}  // namespace

const Plotter heatmap_plotter{draw_key, draw_heatmap, heatmap_width};

}  // namespace fusillade::detail
