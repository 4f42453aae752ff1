#include "questions/judge.hpp"

#include <algorithm>
#include <cmath>

#include "fusillade/error.hpp"

namespace fusillade::detail {
namespace {

constexpr double false_alarms_a_run = 0.001;
constexpr double clearing_risk = 0.01;
constexpr double rounding = 1e-10;  // of an exact answer, and of a recorded one

}  // namespace

double checked_tolerance(double tolerance) {
  if (tolerance >= 0 && tolerance < 1) return tolerance;
  throw OptionError("tolerance", "a tolerance is at least 0 and less than 1, such as 0.01");
}

std::uint64_t games_budget(const Match& match) {
  return match.about().long_game || !match.shape.on_lanes ? 1'000'000 : 8'000'000;
}

Judge::Judge(std::size_t questions, double tolerance, const Options& options)
    : alarm_risk_(false_alarms_a_run / static_cast<double>(std::max<std::size_t>(1, questions))),
      tolerance_(tolerance),
      sequential_(!options.trials) {}

Judge Judge::shared_among(std::size_t parts) const {
  Judge judge = *this;
  judge.alarm_risk_ /= static_cast<double>(parts);
  return judge;
}

Estimate Judge::interval(const Sample& sample, double risk) const {
  return sequential_ ? sequence_of(sample, risk) : interval_of(sample, risk);
}

Estimate Judge::change(const Sample& before, const Sample& after, double risk) const {
  return difference_of(interval(before, risk), interval(after, risk));
}

CheckStatus Judge::within(const Sample& sample, std::optional<double> min, std::optional<double> max) const {
  const double low = min.value_or(-HUGE_VAL) - rounding;
  const double high = max.value_or(HUGE_VAL) + rounding;
  if (const Estimate wide = interval(sample, alarm_risk_); wide.high < low || wide.low > high) return CheckStatus::fail;
  const Estimate likely = interval(sample, clearing_risk);
  return likely.low >= low && likely.high <= high ? CheckStatus::pass : CheckStatus::unclear;
}

Movement Judge::moved(const Sample& before, const Sample& after, bool chance, std::uint64_t budget, bool last) const {
  const double allowed = allowance(before, chance) + rounding * std::max(1.0, std::abs(before.mean));
  const Estimate wide = change(before, after, alarm_risk_);
  if (wide.low > allowed) return Movement::higher;
  if (wide.high < -allowed) return Movement::lower;
  const Estimate likely = change(before, after, clearing_risk);
  const double furthest = std::max(likely.high, -likely.low);
  if (furthest <= allowed) return Movement::same;
  if (chance || likely.low > 0 || likely.high < 0) return Movement::unclear;

  Sample best_baseline = before;
  best_baseline.games = budget / 2;
  const bool scattered = !is_sharp(best_baseline, false);
  const bool never_seen = before.mean == 0 && after.mean == 0;
  const std::uint64_t games = after.games > 0 ? after.games : before.games;
  const bool late = last || never_seen || (scattered && games >= budget / 10);
  // An even chance has a standard deviation of a half, so this takes as many games as that does.
  const double scale = std::max(1.0, scattered ? 2 * std::sqrt(before.variance) : 0);
  return late && furthest <= tolerance_ * scale ? Movement::same : Movement::unclear;
}

bool Judge::is_sharp(const Sample& sample, bool chance) const {
  // A later run adds as much noise again, and needs some 6 standard errors for an alarm and 3 more to be sure of one.
  constexpr double errors_in_the_allowance = 13;
  return errors_in_the_allowance * std::sqrt(sample.variance / static_cast<double>(sample.games)) <=
         allowance(sample, chance);
}

}  // namespace fusillade::detail
