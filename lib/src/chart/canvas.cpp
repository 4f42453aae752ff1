#include "canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "fusillade/settings/words.hpp"
#include "text/text.hpp"

namespace fusillade::detail {
namespace {

/// In ems.
double width_of_letter(char32_t letter) {
  const auto among = [&](std::u32string_view letters) { return letters.find(letter) != std::u32string_view::npos; };
  if (columns_of(letter) != 1) return 0.55 * columns_of(letter);
  if (among(U"ijl'|")) return 0.23;
  if (among(U" !,./:;I[]\\ft")) return 0.28;
  if (among(U"()-`r\"{}")) return 0.35;
  if (among(U"@WÆŒæœ—…")) return 1;
  if (among(U"%Mm")) return 0.88;
  if ((letter >= 'A' && letter <= 'Z') || among(U"w&") || (letter >= 0xC0 && letter < 0xDF) || letter > 0x24F)
    return 0.74;
  return 0.56;
}

std::string points_text(const std::vector<Point>& points) {
  std::string text;
  for (const Point& point : points) text += fmt::format("{}{:.1f},{:.1f}", text.empty() ? "" : " ", point.x, point.y);
  return text;
}

std::string stroke_text(std::string_view stroke, double thickness, std::string_view dashes) {
  return fmt::format(R"(stroke="{}" stroke-width="{}"{})", stroke, thickness,
                     dashes.empty() ? "" : fmt::format(R"( stroke-dasharray="{}")", dashes));
}

}  // namespace

double Font::width_of(std::string_view text) const {
  double ems = 0;
  for (const char32_t letter : letters_of(text)) ems += width_of_letter(letter);
  return ems * size * (bold ? 1.1 : 1.04);
}

double Font::widest_of(const std::vector<std::string>& texts) const {
  double widest = 0;
  for (const std::string& text : texts) widest = std::max(widest, width_of(text));
  return widest;
}

std::vector<std::string> Font::wrap(std::string_view text, double width, std::size_t most_lines) const {
  const std::u32string letters = letters_of(printable(text));
  const auto fits = [&](std::u32string_view part) { return width_of(text_of(part)) <= width + 1e-6; };
  std::vector<std::string> lines;
  for (std::u32string_view rest = letters; !rest.empty();) {
    if (lines.size() + 1 == most_lines && !fits(rest)) {
      std::size_t kept = std::min<std::size_t>(rest.size() / 2, 100);
      const auto cut = [&] {
        return std::u32string(rest.substr(0, kept)) + U'…' + std::u32string(rest.substr(rest.size() - kept));
      };
      while (kept > 1 && !fits(cut())) --kept;
      lines.push_back(text_of(cut()));
      break;
    }
    std::size_t length = 1;
    while (length < rest.size() && fits(rest.substr(0, length + 1))) ++length;
    if (length < rest.size() && rest[length] != ' ') {
      const std::size_t gap = rest.substr(0, length).find_last_of(U" -/_");
      if (gap != std::u32string_view::npos && gap > 0) length = gap + (rest[gap] == ' ' ? 0 : 1);
    }
    lines.push_back(text_of(rest.substr(0, length)));
    rest.remove_prefix(std::min(rest.find_first_not_of(' ', length), rest.size()));
  }
  return lines;
}

void Canvas::rect(Point corner, double width, double height, std::string_view fill) {
  add(fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}"/>)", corner.x, corner.y,
                  width, height, fill));
}

void Canvas::line(Point from, Point to, std::string_view stroke, double thickness, std::string_view dashes) {
  add(fmt::format(R"(<line x1="{:.1f}" y1="{:.1f}" x2="{:.1f}" y2="{:.1f}" {}/>)", from.x, from.y, to.x, to.y,
                  stroke_text(stroke, thickness, dashes)));
}

void Canvas::path(const std::vector<Point>& points, std::string_view stroke, double thickness,
                  std::string_view dashes) {
  add(fmt::format(R"(<polyline points="{}" fill="none" stroke-linejoin="round" {}/>)", points_text(points),
                  stroke_text(stroke, thickness, dashes)));
}

void Canvas::area(const std::vector<Point>& points, std::string_view fill, double opacity) {
  add(fmt::format(R"(<polygon points="{}" fill="{}" fill-opacity="{}"/>)", points_text(points), fill, opacity));
}

void Canvas::dot(Point centre, double radius, std::string_view fill, std::string_view stroke) {
  add(fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}" fill="{}" {}/>)", centre.x, centre.y, radius, fill,
                  stroke_text(stroke, 1.5, {})));
}

void Canvas::text(Point at, std::string_view words, const Font& font, double turned) {
  if (words.empty()) return;
  constexpr std::array anchors{"", R"( text-anchor="middle")", R"( text-anchor="end")"};
  add(fmt::format(R"(<text x="{:.1f}" y="{:.1f}" font-size="{}" fill="{}"{}{}{}>{}</text>)", at.x,
                  at.y + 0.35 * font.size, font.size, font.colour, anchors[static_cast<std::size_t>(font.anchor)],
                  font.bold ? R"( font-weight="bold")" : "",
                  turned == 0 ? "" : fmt::format(R"svg( transform="rotate({} {:.1f} {:.1f})")svg", turned, at.x, at.y),
                  xml_escaped(words)));
}

void Canvas::lines(Point at, const std::vector<std::string>& lines, const Font& font) {
  at.y -= font.line_height() * (static_cast<double>(lines.size()) - 1) / 2;
  for (const std::string& line : lines) {
    text(at, line, font);
    at.y += font.line_height();
  }
}

double Canvas::paragraph(Point corner, double width, std::string_view words, const Font& font, std::size_t most_lines) {
  const std::vector<std::string> wrapped = font.wrap(words, width, most_lines);
  const double height = font.height_of(wrapped);
  lines({corner.x + (font.anchor == Font::Anchor::middle ? width / 2 : 0), corner.y + height / 2}, wrapped, font);
  return corner.y + height;
}

}  // namespace fusillade::detail
