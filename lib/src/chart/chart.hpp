#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fusillade/render.hpp"
#include "fusillade/stats/interval.hpp"

namespace fusillade::detail {

inline constexpr std::size_t most_panels = 16;

/// What a picture shows, before it is laid out.
struct Chart {
  using Kind = ChartKind;
  /// Red and blue, and before and after, keep their colours wherever they appear.
  enum class Ink { next, red, blue, grey, pale, before, after };

  /// What a series is drawn as, among `dots`. A band spans its interval.
  enum class Mark { dot, ring, tick, band };

  struct Datum : Estimate {
    // NOLINTNEXTLINE(google-explicit-constructor)
    Datum(const Estimate& estimate, bool with_mark = false) : Estimate(estimate), marked(with_mark) {}
    bool marked;         ///< gets a *, which the footer explains
    std::string text{};  ///< if it is not to be written as a plain figure
  };

  /// A value for each category. In a heat map it is a row.
  struct Series {
    std::string name;
    std::vector<std::optional<Datum>> values{};
    Ink ink = Ink::next;
    Mark mark = Mark::dot;
    std::string panel{};              ///< the heading of the one that it is in. All have the same series
    std::optional<Estimate> mean{};   ///< of a distribution
    std::vector<double> crossings{};  ///< the positions at which it passes 50%
  };

  Kind kind = Kind::bars;
  std::string title{};
  std::string subtitle{};
  std::string footer{};
  std::string category_label{};
  std::string series_label{};
  std::string value_label{};
  bool chances = true;
  bool dots = false;    ///< in place of bars, for costs
  bool points = false;  ///< the values are prices
  int decimals = 1;
  std::vector<std::string> categories{};
  std::vector<double> positions{};   ///< of the categories, if they are numbers
  std::vector<Ink> category_inks{};  ///< for bars of one series
  std::vector<Series> series{};
  Ink high_ink = Ink::next;  ///< whom a high chance in a heat map favours
  bool is_score = false;     ///< its scale is centred on 50%
  Estimate reach{};          ///< the scale covers at least this, so that panels share one

  /// Those of every series.
  std::vector<std::optional<Datum>> values() const;
  /// A chart for each, with its heading as the title. Without panels, that is only itself.
  std::vector<Chart> panels() const;
};

/// In pixels. Where one is 0, the chart takes what it needs. So it does if its text would not be legible otherwise.
struct Size {
  int width = 0;
  int height = 0;
};

/// Whether it has few enough bars, lines or cells to be legible.
bool is_drawable(const Chart& chart);
/// Throws Error, with the limit, unless it is.
void require_drawable(const Chart& chart);

/// The size that it takes, when it is asked for this one.
Size size_taken(const Chart& chart, Size asked);

std::string as_svg(const Chart& chart, Size size = {});
/// For a report, which has its own title: a drawing of class "narrow" for phones if there can be one, then a wide one.
std::string as_inline_svg(const Chart& chart);

/// By default twice the size of the SVG. It is scaled to be at least 1,200 pixels wide, but at most 32,000 high.
std::string as_png(const Chart& chart, Size size = {});
/// Throws Error unless librsvg is there to draw it, and this machine has fonts for its letters.
void require_png(const Chart& chart);

}  // namespace fusillade::detail
