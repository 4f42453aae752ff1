#include "fusillade/odds.hpp"

#include "fusillade/questions/answer.hpp"
#include "fusillade/scenario/figure.hpp"
#include "fusillade/scenario/reading.hpp"

namespace fusillade {
namespace {

std::vector<std::string> names_of(const std::vector<detail::Figure>& figures) {
  std::vector<std::string> names;
  names.reserve(figures.size());
  for (const detail::Figure& figure : figures) names.push_back(figure.name);
  return names;
}

}  // namespace

Estimate Odds::of(std::string_view what) const { return detail::Figure::named(what, *about_).in(spread_); }

const std::vector<double>& Odds::distribution(std::string_view measure) const {
  const auto figure = detail::Figure::named(measure, *about_);
  if (figure.is_chance()) throw Error(figure.name + " is a chance. Only a measure has a distribution.");
  return spread_.rows[figure.row];
}

std::vector<std::string> Odds::outcomes() const { return names_of(detail::Figure::outcomes(*about_)); }

std::vector<std::string> Odds::measures() const { return names_of(detail::Figure::measures(*about_)); }

Odds odds(const Scenario& scenario, const Options& options) {
  const detail::Match match = detail::read(scenario.draft()).match;
  detail::Spread spread = detail::answer_all(std::span(&match, 1), options).front();
  if (spread.rows.empty()) throw Error("stopped before anything was known");
  const bool partial = options.stopped() && spread.games > 0;
  return {match.about(), std::move(spread), partial};
}

}  // namespace fusillade
