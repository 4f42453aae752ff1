#include "scenario/statistic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "fusillade/error.hpp"

namespace fusillade::detail {
namespace {

std::size_t row_in(const Distribution& distribution, const Statistic& statistic) {
  if (!statistic.joined) return statistic.row;
  const std::span<const Predicate> asked =
      distribution.query ? std::span(distribution.query->events) : std::span<const Predicate>();
  const auto found = std::ranges::find(asked, *statistic.joined);
  if (found != asked.end()) return distribution.rows.size() - (asked.end() - found);
  throw Error(statistic.name +
              " joins several figures, so it must be among the events that are asked for before playing");
}

}  // namespace

std::vector<Statistic> Statistic::outcomes(const EngagementInfo& about) {
  std::vector<Statistic> all;
  for (const TermInfo& term : about.outcomes) {
    all.push_back({.name = term.name, .label = term.label, .threshold = static_cast<int>(all.size())});
  }
  return all;
}

std::vector<Statistic> Statistic::measures(const EngagementInfo& about) {
  std::vector<Statistic> all;
  if (about.lasts_turns) all.push_back({Kind::measure, "turns", "Turns", turns_row});
  for (std::size_t row = first_measure_row; const TermInfo& term : about.measures) {
    all.push_back(
        {.kind = Kind::measure, .name = term.name, .label = term.label, .row = row++, .yes_or_no = term.yes_or_no});
  }
  return all;
}

std::vector<Statistic> Statistic::all(const EngagementInfo& about) {
  std::vector<Statistic> all = outcomes(about);
  if (about.is_contest()) all.push_back({Kind::score, "score", "Red score"});
  std::ranges::copy(measures(about), std::back_inserter(all));
  return all;
}

Predicate Statistic::predicate() const {
  if (joined) return *joined;
  if (kind == Kind::score) throw Error("the score is an average, and no event. Name an outcome, such as red");
  if (kind != Kind::measure) return {.row = row, .test = test, .threshold = threshold};
  if (yes_or_no) return {.row = row, .test = Test::at_least, .threshold = 1};
  throw Error(fmt::format("{0} is a number, and no event. Compare it with something, as in {0}>=2", name));
}

Statistic Statistic::compared(Test how, int with) const {
  const auto which = static_cast<std::size_t>(how);
  return {.kind = Kind::event,
          .name = fmt::format("{}{}{}", name, std::array{"=", "!=", ">=", "<="}[which], with),
          .label = fmt::format("{}, {} {}", label, std::array{"exactly", "not", "at least", "at most"}[which], with),
          .row = row,
          .test = how,
          .threshold = with};
}

double Statistic::worth(int number) const {
  if (kind == Kind::measure || joined) return number;
  if (kind == Kind::score) return number == red_wins ? 1 : number == blue_wins ? 0 : 0.5;
  return Predicate::passes(test, number, threshold) ? 1 : 0;
}

Sample Statistic::sample(const Distribution& distribution) const {
  const std::size_t own_row = row_in(distribution, *this);
  const std::vector<double>& chances = distribution.rows[own_row];
  const auto worth_at = [&](std::size_t place) { return worth(distribution.value_at(own_row, place)); };
  constexpr double far = std::numeric_limits<double>::max();
  Sample sample{.least = far, .most = -far, .games = distribution.games};
  for (std::size_t value = 0; value < chances.size(); ++value) {
    if (chances[value] == 0) continue;
    sample.mean += chances[value] * worth_at(value);
    sample.least = std::min(sample.least, worth_at(value));
    sample.most = std::max(sample.most, worth_at(value));
  }
  // Rounding must neither spoil a certainty nor make one.
  sample.mean = sample.least == sample.most ? sample.most : std::min(sample.mean, std::nextafter(sample.most, -far));
  for (std::size_t value = 0; value < chances.size(); ++value) {
    sample.variance += chances[value] * (worth_at(value) - sample.mean) * (worth_at(value) - sample.mean);
  }
  // A measure may go beyond what has been seen, and far beyond it if few games have been played.
  const double size = std::max(sample.most, -sample.least);
  const double unseen =
      1 + (distribution.games == 0 ? 0 : std::floor(20 * (size + 1) / static_cast<double>(distribution.games)));
  sample.least = shown_as_percentage() ? 0 : std::max(sample.least < 0 ? -far : 0.0, sample.least - unseen);
  sample.most = shown_as_percentage() ? 1 : sample.most + unseen;
  return sample;
}

Estimate Statistic::in(const Distribution& distribution) const {
  const bool too_late = distribution.cut_off > 0 && (joined ? std::ranges::count(joined->rows(), turns_row) > 0
                                                            : row == turns_row && threshold > distribution.cut_off &&
                                                                  threshold < std::ssize(distribution.rows[row]));
  if (distribution.unexplored || too_late) {
    constexpr double not_followed = 1e-18;
    const double value = sample(distribution).mean;
    if (value == 0) return {0, 0, not_followed};
    if (value == 1 && shown_as_percentage()) return {1, std::nextafter(1.0, 0.0), 1};
  }
  return kind == Kind::outcome || kind == Kind::event || yes_or_no
             ? share_of(sample(distribution).mean, distribution.games)
             : interval_of(sample(distribution));
}

Statistic usual_statistic(const EngagementInfo& about, std::span<const Distribution> answers) {
  if (about.is_contest()) return Statistic::named("score", about);
  // An outcome that is the same in every answer, such as a removal that no volley can bring about, would show nothing.
  std::vector<Statistic> candidates = Statistic::all(about);
  std::stable_partition(candidates.begin(), candidates.end(), [](const Statistic& statistic) {
    return statistic.is_chance() || statistic.name.ends_with("losses");
  });
  const auto varies = std::ranges::find_if(candidates, [&](const Statistic& statistic) {
    return std::ranges::any_of(answers, [&](const Distribution& answer) {
      return !answer.rows.empty() && !answers[0].rows.empty() &&
             std::abs(statistic.in(answer).value - statistic.in(answers[0]).value) > 0.01;
    });
  });
  return varies == candidates.end() ? candidates[0] : *varies;
}

std::vector<std::string> names_of(const std::vector<Statistic>& statistics) {
  return mapped(statistics, &Statistic::name);
}

bool rests_on_undecided(const Statistic& statistic, const EngagementInfo& about, const Distribution& distribution) {
  constexpr double noticeable = 0.01;
  if (!about.is_contest() || distribution.rows.empty() || distribution.rows[outcome_row].size() <= undecided)
    return false;
  return statistic.name != "undecided" && distribution.rows[outcome_row][undecided] >= noticeable;
}

}  // namespace fusillade::detail
