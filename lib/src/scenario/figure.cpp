#include "fusillade/scenario/figure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>

#include "fusillade/error.hpp"
#include "fusillade/settings/words.hpp"

namespace fusillade::detail {
namespace {

/// Narrows a measure to an event, from a comparison such as ">=4".
Figure event_of(Figure figure, std::string_view comparison) {
  const std::string_view sign = comparison.substr(0, comparison.find_first_not_of("<>=!"));
  const double number = number_in(comparison.substr(sign.size())).value_or(-1);
  const bool known =
      sign == ">=" || sign == ">" || sign == "<=" || sign == "<" || sign == "=" || sign == "==" || sign == "!=";
  if (!known || number < 0 || number > 1e6 || number != std::floor(number)) {
    throw Error(fmt::format("an event is a measure, then one of >= > <= < = !=, then a whole number, as in {}>=4",
                            figure.name));
  }
  figure.kind = Figure::Kind::event;
  figure.threshold = static_cast<int>(number) + (sign == ">" ? 1 : 0) - (sign == "<" ? 1 : 0);
  figure.name += fmt::format("{}{}", sign, number);
  std::string_view words = sign == "!=" ? "not" : "exactly";
  if (sign == "!=") figure.test = Figure::Test::unequal;
  if (sign[0] == '>') std::tie(figure.test, words) = std::pair(Figure::Test::at_least, "at least");
  if (sign[0] == '<') std::tie(figure.test, words) = std::pair(Figure::Test::at_most, "at most");
  figure.label += fmt::format(", {} {}", words, figure.threshold);
  return figure;
}

}  // namespace

std::vector<Figure> Figure::outcomes(const About& about) {
  std::vector<Figure> all;
  for (const Term& term : about.outcomes) {
    all.push_back(
        {.name = std::string(term.name), .label = std::string(term.label), .threshold = static_cast<int>(all.size())});
  }
  return all;
}

std::vector<Figure> Figure::measures(const About& about) {
  std::vector<Figure> all;
  if (about.lasts_turns) all.push_back({Kind::measure, "turns", "Turns", turns_row});
  for (std::size_t row = first_measure_row; const Term& term : about.measures) {
    all.push_back({Kind::measure, std::string(term.name), std::string(term.label), row++});
  }
  return all;
}

Figure Figure::named(std::string_view text, const About& about) {
  std::string plain(text);
  boost::replace_all(plain, "≥", ">=");
  boost::replace_all(plain, "≤", "<=");
  const std::size_t sign = plain.find_first_of("<>=!");
  const std::string name = plain.substr(0, sign);

  std::vector<Figure> all = sign == std::string::npos ? outcomes(about) : std::vector<Figure>();
  if (sign == std::string::npos && about.is_contest()) all.push_back({Kind::score, "score", "Red score"});
  std::ranges::copy(measures(about), std::back_inserter(all));
  std::vector<std::string> names;
  for (const Figure& figure : all) {
    if (same_word(figure.name, name)) return sign == std::string::npos ? figure : event_of(figure, plain.substr(sign));
    names.push_back(figure.name);
  }
  const std::string events =
      all.empty() || all.back().is_chance() ? "" : fmt::format("; an event looks like {}>=2", names.back());
  throw Error(fmt::format("{} has no \"{}\". It has {}{}.{}", about.name, trimmed(name), listed(names, "and"), events,
                          suggestion(name, names)));
}

double Figure::worth(std::size_t value) const {
  const auto number = static_cast<int>(value);
  if (kind == Kind::measure) return number;
  if (kind == Kind::score) return number == red_wins ? 1 : number == blue_wins ? 0 : 0.5;
  const bool happened = test == Test::equal      ? number == threshold
                        : test == Test::unequal  ? number != threshold
                        : test == Test::at_least ? number >= threshold
                                                 : number <= threshold;
  return happened ? 1 : 0;
}

Estimate Figure::in(const Spread& spread) const {
  const std::vector<double>& chances = spread.rows[row];
  if (kind == Kind::measure) return mean_of(chances, spread.games);
  double sure = 0;
  double never = 0;
  for (std::size_t value = 0; value < chances.size(); ++value) {
    if (worth(value) == 1) sure += chances[value];
    if (worth(value) == 0) never += chances[value];
  }
  if (kind == Kind::score) return score_of(sure, never, spread.games);
  // Rounding must neither spoil a certainty nor make one.
  return share_of(never == 0 ? 1 : std::min(sure, std::nextafter(1.0, 0.0)), spread.games);
}

}  // namespace fusillade::detail
