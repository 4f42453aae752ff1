#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fusillade::detail {

struct Point {
  double x;
  double y;
};

struct Font {
  enum class Anchor { start, middle, end };

  double size = 13;
  std::string_view colour = "#222222";
  Anchor anchor = Anchor::start;
  bool bold = false;

  Font centred() const { return {size, colour, Anchor::middle, bold}; }
  Font ending() const { return {size, colour, Anchor::end, bold}; }
  double line_height() const { return 1.25 * size; }
  double height_of(const std::vector<std::string>& lines) const {
    return line_height() * static_cast<double>(lines.size());
  }
  /// A little more than it takes in Helvetica or Arial, since the reader's font may differ.
  double width_of(std::string_view text) const;
  double widest_of(const std::vector<std::string>& texts) const;
  /// Lines no wider than `width`. What does not fit in `most_lines` is cut from the middle, where names differ least.
  std::vector<std::string> wrap(std::string_view text, double width, std::size_t most_lines = 100) const;
};

inline constexpr std::string_view faint_ink = "#5f6368";
inline constexpr std::string_view grid_ink = "#e2e2e2";
inline constexpr Font label_font{};
inline constexpr Font tick_font{12, faint_ink};
inline constexpr Font axis_font{13, "#222222", Font::Anchor::start, true};

/// SVG elements. A text's position is the middle of its height.
class Canvas {
 public:
  void rect(Point corner, double width, double height, std::string_view fill);
  void line(Point from, Point to, std::string_view stroke, double thickness = 1, std::string_view dashes = {});
  void path(const std::vector<Point>& points, std::string_view stroke, double thickness, std::string_view dashes = {});
  void area(const std::vector<Point>& points, std::string_view fill, double opacity);
  void dot(Point centre, double radius, std::string_view fill, std::string_view stroke);
  void text(Point at, std::string_view words, const Font& font, double turned = 0);
  /// Centred on `at` from top to bottom.
  void lines(Point at, const std::vector<std::string>& lines, const Font& font);
  /// Wraps the text under `corner`, and returns where it ends.
  double paragraph(Point corner, double width, std::string_view words, const Font& font, std::size_t most_lines = 5);

  const std::string& elements() const { return elements_; }

 private:
  void add(const std::string& element) { elements_ += element + '\n'; }

  std::string elements_;
};

}  // namespace fusillade::detail
