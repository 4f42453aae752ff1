// Values up, and categories across: lines with their intervals, and the columns of a distribution.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <span>
#include <utility>

#include "end_labels.hpp"
#include "fusillade/settings/words.hpp"
#include "plot.hpp"
#include "scenario/labels.hpp"

namespace fusillade::detail {
namespace {

constexpr Font figure_font{11.5, "#222222", Font::Anchor::middle};
constexpr std::size_t most_means_labelled = 3;

class Curves {
 public:
  Curves(Canvas& canvas, const Chart& chart, const Frame& frame)
      : canvas_(canvas),
        chart_(chart),
        height_(std::max(std::max(180.0, 0.4 * frame.width()) + frame.stretch, 100.0)),
        scale_(Scale::of(chart, height_ < 140 ? 3 : 6)),
        ends_(chart, frame.width(), height_),
        order_(chart.categories.size()) {
    const std::vector<std::string> ticks = mapped(scale_.ticks, [&](double tick) { return scale_.text(tick); });
    left_ = frame.left + tick_font.widest_of(ticks) + 8;
    right_ = frame.right - ends_.width();
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(order_, {}, [&](std::size_t category) { return position(category); });
    // The values of a distribution may have gaps, as points lost do.
    double gap = position(order_.back()) - position(order_.front());
    for (std::size_t i = 1; i < order_.size(); ++i) gap = std::min(gap, position(order_[i]) - position(order_[i - 1]));
    const bool spaced = chart.kind != Chart::Kind::lines && gap > 0;
    slot_ = (right_ - left_) / (spaced ? (position(order_.back()) - position(order_.front())) / gap + 1
                                       : static_cast<double>(order_.size()));
    inset_ = as_columns() || chart.positions.empty() ? std::max(slot_ / 2, 14.0) : std::clamp(slot_ / 2, 14.0, 26.0);
  }

  bool as_columns() const {
    const auto series = static_cast<double>(chart_.series.size());
    if (chart_.kind == Chart::Kind::exactly) return series <= 2 && slot_ >= 1.5 * series;
    return chart_.kind != Chart::Kind::lines && series == 1 && slot_ >= 7;
  }
  bool labels_ends() const { return ends_.width() > 0; }
  bool labels_means() const { return chart_.series[0].mean && chart_.series.size() <= most_means_labelled; }

  double draw(double top) {
    // Figures over the highest points need a margin.
    const double means_end = top + (labels_means() ? 15.0 * static_cast<double>(chart_.series.size()) + 4 : 0);
    top_ = means_end + (chart_.series.size() == 1 || as_columns() ? 30 : 12);
    bottom_ = top_ + height_;
    for (const double tick : scale_.ticks) {
      canvas_.line({left_, y(tick)}, {right_, y(tick)}, tick == 0 ? faint_ink : grid_ink);
      canvas_.text({left_ - 8, y(tick)}, scale_.text(tick), tick_font.ending());
    }
    const auto crosses = [](const Chart::Series& series) { return !series.crossings.empty(); };
    if (chart_.chances && (chart_.is_score || std::ranges::any_of(chart_.series, crosses)))
      canvas_.line({left_, y(0.5)}, {right_, y(0.5)}, faint_ink, 1, "4 4");
    std::vector<Point> ends;
    for (std::size_t series = 0; series < chart_.series.size(); ++series)
      as_columns() ? columns(series) : ends.push_back(curve(series));
    ends_.draw(canvas_, ends, right_, top_, bottom_);
    means(means_end);
    if (chart_.series.size() == 1 || as_columns()) figures();
    crossings();
    const double end = chart_.positions.empty() ? word_labels() : number_labels();
    return canvas_.paragraph({left_, end + 6}, right_ - left_, chart_.category_label, axis_font.centred());
  }

 private:
  double position(std::size_t category) const {
    return chart_.positions.empty() ? static_cast<double>(category) : chart_.positions[category];
  }
  double x_at(double at) const {
    const double span = position(order_.back()) - position(order_.front());
    return left_ + inset_ + (span > 0 ? (at - position(order_.front())) / span : 0.5) * (right_ - left_ - 2 * inset_);
  }
  double x(std::size_t category) const { return x_at(position(category)); }
  double y(double value) const { return bottom_ - scale_.share(value) * (bottom_ - top_); }
  double column_width() const { return std::min(64.0, 0.8 * slot_ / static_cast<double>(chart_.series.size())); }
  double column_x(std::size_t category, std::size_t series) const {
    return x(category) +
           (static_cast<double>(series) - (static_cast<double>(chart_.series.size()) - 1) / 2) * column_width();
  }

  void columns(std::size_t series) {
    for (const std::size_t category : order_) {
      const auto& value = chart_.series[series].values[category];
      if (!value) continue;
      const double at = column_x(category, series);
      canvas_.rect({at - column_width() / 2, y(value->value)}, column_width(), y(0) - y(value->value),
                   pen_of(chart_, series).colour);
      if (y(value->low) - y(value->high) >= 4) canvas_.line({at, y(value->low)}, {at, y(value->high)}, "#222222", 1.2);
    }
  }

  /// How many later lines would hide most of this one. A tail that both share at 0% or 100% does not count.
  double hidden_by(std::size_t series) const {
    const auto& own = chart_.series[series].values;
    const auto meet = [&](double one, double other) { return std::abs(y(one) - y(other)) < 2; };
    const auto hides = [&](const Chart::Series& later) {
      std::size_t same = 0;
      std::size_t apart = 0;
      for (std::size_t i = 0; i < own.size(); ++i) {
        if (!own[i]) continue;
        const bool in_tail = meet(own[i]->value, 0) || (chart_.chances && meet(own[i]->value, 1));
        if (!later.values[i] || !meet(own[i]->value, later.values[i]->value)) {
          ++apart;
        } else if (!in_tail) {
          ++same;
        }
      }
      return same >= 3 * apart;
    };
    return static_cast<double>(std::ranges::count_if(std::span(chart_.series).subspan(series + 1), hides));
  }

  /// A line that others would hide is drawn wider, so that it shows on both sides of them. Returns where it ends.
  Point curve(std::size_t series) {
    const Pen pen = pen_of(chart_, series);
    std::vector<Point> points;
    std::vector<Point> band;
    bool uncertain = false;
    for (const std::size_t category : order_) {
      const auto& value = chart_.series[series].values[category];
      if (!value) continue;
      points.push_back({x(category), y(value->value)});
      band.push_back({x(category), y(value->high)});
      band.insert(band.begin(), {x(category), y(value->low)});
      if (value->marked)
        canvas_.text({x(category) + 8, y(value->value) + 10}, "*", {16, pen.colour, Font::Anchor::middle, true});
      uncertain = uncertain || value->low < value->high;
    }
    if (uncertain) canvas_.area(band, pen.colour, 0.2);
    const double wider = 4 * std::min(hidden_by(series), 4.0);
    canvas_.path(points, pen.colour, (chart_.series.size() > 7 ? 1.8 : 2.5) + wider, pen.dashes);
    if (points.size() == 1 || (slot_ >= 18 && chart_.series.size() <= 7)) {
      for (const Point& point : points) canvas_.dot(point, 3.8 + wider * 0.75, pen.colour, "#ffffff");
    }
    return points.empty() ? Point{right_, bottom_} : points.back();
  }

  /// A ring on each, and its position where the line leaves room. Crowded ones go straight under and over, by turns.
  void crossings() {
    struct Ring {
      double at;
      bool rises;
    };
    std::vector<Ring> rings;
    for (std::size_t series = 0; series < chart_.series.size(); ++series) {
      const auto& first = chart_.series[series].values[order_[0]];
      bool rises = first && first->value < 0.5;
      for (const double at : chart_.series[series].crossings) {
        canvas_.dot({x_at(at), y(0.5)}, 5, "#ffffff", pen_of(chart_, series).colour);
        rings.push_back({at, std::exchange(rises, !rises)});
      }
    }
    std::ranges::stable_sort(rings, {}, &Ring::at);
    const Font font{12, "#222222", Font::Anchor::middle, true};
    const auto text_of = [](const Ring& ring) { return fmt::format("{:.1f}", ring.at); };
    const auto read_alike = [&](const Ring& a, const Ring& b) { return text_of(a) == text_of(b); };
    rings.erase(std::unique(rings.begin(), rings.end(), read_alike), rings.end());
    const double width = font.widest_of(mapped(rings, text_of));
    const auto too_near = [&](const Ring& a, const Ring& b) { return x_at(b.at) - x_at(a.at) < 2 * width; };
    const bool crowded = std::ranges::adjacent_find(rings, too_near) != rings.end();
    std::array taken_to{-HUGE_VAL, -HUGE_VAL};  // under the line, and over it
    for (const Ring& ring : rings) {
      const double middle = x_at(ring.at) + (crowded ? 0 : ring.rises ? 1 : -1) * (width / 2 + 4);
      const bool over = middle - width / 2 < taken_to[0];
      double& taken = taken_to[over ? 1 : 0];
      if (middle - width / 2 < taken) continue;
      taken = middle + width / 2 + 4;
      const double level = y(0.5) + (over ? -14 : 14);
      canvas_.rect({middle - width / 2, level - 7}, width, 13, "#ffffff");
      canvas_.text({middle, level}, text_of(ring), font);
    }
  }

  /// A few get lines, with their labels stepped so that none crosses another's line. More get marks on the axis.
  void means(double labels_end) {
    std::vector<std::pair<double, std::size_t>> all;
    for (std::size_t series = 0; series < chart_.series.size(); ++series) {
      if (const auto& mean = chart_.series[series].mean)
        all.emplace_back(std::clamp(x_at(mean->value), left_, right_), series);
    }
    std::ranges::sort(all);
    const bool to_the_left = !all.empty() && all.front().first + all.back().first > left_ + right_;
    if (!to_the_left) std::ranges::reverse(all);
    for (double top = labels_end - 7; const auto& [at, series] : all) {
      const std::string_view colour = pen_of(chart_, series).colour;
      canvas_.area({{at, bottom_ - 7}, {at - 5, bottom_ + 3}, {at + 5, bottom_ + 3}}, colour, 1);
      if (!labels_means()) continue;
      const bool alone = chart_.series.size() == 1;
      if (as_columns() && !alone) canvas_.line({at, top - 6}, {at, bottom_}, "#ffffff", 3);
      canvas_.line({at, top - 6}, {at, bottom_}, alone ? "#222222" : colour, 1.5, "5 3");
      const std::string mean = mean_text(chart_, chart_.series[series].mean.value_or(Estimate{}));
      const std::string named = chart_.series[series].name + ": " + mean;
      const bool has_room = tick_font.width_of(named) + 5 < (to_the_left ? at - left_ : right_ - at);
      canvas_.text({at + (to_the_left ? -5 : 5), top}, has_room && !alone ? named : mean,
                   to_the_left ? tick_font.ending() : tick_font);
      top -= 15;
    }
  }

  /// Over each column or point, if all of them have room.
  void figures() {
    double room = chart_.series.size() > 1 ? column_width() + 2 : 2 * inset_ + 20;
    for (std::size_t i = 1; i < order_.size(); ++i) room = std::min(room, x(order_[i]) - x(order_[i - 1]) - 2);
    std::vector<std::pair<Point, std::vector<std::string>>> all;
    for (std::size_t series = 0; series < chart_.series.size(); ++series) {
      for (std::size_t i = 0; i < order_.size(); ++i) {
        const auto& value = chart_.series[series].values[order_[i]];
        if (!value) continue;
        const std::vector<std::string> words = split(value_text(chart_, value), ' ');
        const double width = figure_font.widest_of(words);
        if (width > room) return;
        const double top = as_columns() ? y(value->high) : std::min(y(value->high), highest_near(i, width / 2)) - 3;
        all.push_back({{column_x(order_[i], series), top - 2 - figure_font.height_of(words) / 2}, words});
      }
    }
    for (const auto& [at, words] : all) {
      canvas_.rect({at.x - figure_font.widest_of(words) / 2, at.y - 6}, figure_font.widest_of(words), 12, "#ffffff");
      canvas_.lines(at, words, figure_font);
    }
  }

  /// The top of the first curve within `reach` of its point number `i`.
  double highest_near(std::size_t i, double reach) const {
    const auto& values = chart_.series[0].values;
    const double here = y(values[order_[i]]->value);
    double top = here;
    for (const std::size_t other : {i - 1, i + 1}) {
      if (other >= order_.size() || !values[order_[other]]) continue;
      top = std::min(
          top, here + (y(values[order_[other]]->value) - here) * reach / std::abs(x(order_[other]) - x(order_[i])));
    }
    return top;
  }

  double number_labels() {
    const double room = tick_font.widest_of(chart_.categories) + 10;
    std::vector<double> ticks = mapped(order_, [&](std::size_t category) { return position(category); });
    if (std::ranges::adjacent_find(ticks, [&](double a, double b) { return x_at(b) - x_at(a) < room; }) !=
        ticks.end()) {
      const double first = ticks.front();
      const double last = ticks.back();
      const double step = round_step(std::max(1.0, (last - first) * std::max(room, 44.0) / (right_ - left_)));
      ticks.clear();
      for (auto tick = static_cast<int>(std::ceil(first / step)); tick * step <= last + 1e-9; ++tick)
        ticks.push_back(tick * step);
    }
    for (const double tick : ticks) {
      canvas_.line({x_at(tick), bottom_}, {x_at(tick), bottom_ + 4}, faint_ink);
      canvas_.text({x_at(tick), bottom_ + 15}, fmt::format("{:.9g}", tick), tick_font.centred());
    }
    return bottom_ + 23;
  }

  double word_labels() {
    const bool upright = slot_ >= std::min(70.0, tick_font.widest_of(chart_.categories) + 8);
    double height = 0;
    for (const std::size_t category : order_) {
      const std::vector<std::string> lines =
          tick_font.wrap(chart_.categories[category], upright ? slot_ - 6 : 170, upright ? 4 : 1);
      const double own = upright ? tick_font.height_of(lines) : tick_font.widest_of(lines);
      if (upright) canvas_.lines({x(category), bottom_ + 8 + own / 2}, lines, tick_font.centred());
      if (!upright && !lines.empty()) canvas_.text({x(category), bottom_ + 8}, lines[0], tick_font.ending(), -90);
      height = std::max(height, own);
    }
    return bottom_ + 8 + height;
  }

  Canvas& canvas_;
  const Chart& chart_;
  double height_;
  Scale scale_;
  EndLabels ends_;
  std::vector<std::size_t> order_;
  double left_;
  double right_;
  double slot_;
  double inset_;
  double top_ = 0;
  double bottom_ = 0;
};

double draw_curve_key(Canvas& canvas, const Chart& panel, Frame frame) {
  const Curves curves(canvas, panel, frame);
  const bool alone = panel.title.empty();
  if (alone && curves.labels_ends()) {
    const std::string by = panel.series_label.empty() ? "" : ", by " + in_a_sentence(panel.series_label);
    return canvas.paragraph({frame.left, frame.top}, frame.width(), panel.value_label + by, axis_font) + 4;
  }
  Chart named = panel;
  for (Chart::Series& series : named.series) {
    if (alone && series.mean && !curves.labels_means()) series.name += " (" + mean_text(panel, *series.mean) + ")";
  }
  const double top = draw_legend(canvas, named, frame, curves.as_columns() ? Swatch::block : Swatch::line);
  return canvas.paragraph({frame.left, top}, frame.width(), panel.value_label, axis_font) + 4;
}

double draw_curves(Canvas& canvas, const Chart& panel, Frame frame) {
  return Curves(canvas, panel, frame).draw(frame.top);
}

double curves_width(const Chart& panel, bool /*squeezed*/) {
  const double names = panel.positions.empty() ? 60 + 16.0 * static_cast<double>(panel.categories.size()) : 0;
  return std::max(names, panel.kind == Chart::Kind::lines ? 220.0 : 290.0);
}

}  // namespace

const Plotter curve_plotter{draw_curve_key, draw_curves, curves_width};

}  // namespace fusillade::detail
