#include "questions/tune_readings.hpp"

#include <algorithm>
#include <cmath>

#include "fusillade/stats/portable_math.hpp"
#include "play/answer.hpp"
#include "play/workers.hpp"
#include "scenario/asking.hpp"

namespace fusillade::detail {
namespace {

constexpr std::uint64_t search_dice = 0x9e37'79b9'7f4a'7c15;
constexpr std::int64_t screening_solver_work = 8'000'000;
constexpr double screening_risk = 1e-4;  // of throwing out a candidate that meets a target

bool reaches(const Estimate& estimate, const Check& target) {
  constexpr double rounding = 1e-10;
  return estimate.high >= target.min.value_or(-HUGE_VAL) - rounding &&
         estimate.low <= target.max.value_or(HUGE_VAL) + rounding;
}

std::vector<Sample> samples_of(std::span<const Check> targets, const Distribution& distribution) {
  return mapped(targets, [&](const Check& target) { return target.statistic.sample(distribution); });
}

}  // namespace

Aim::Aim(const Check& check) {
  // Log odds move 4 times as fast as an even chance does.
  if (!check.statistic.shown_as_percentage())
    unit_ = std::max({std::abs(check.min.value_or(0)), std::abs(check.max.value_or(0)), 0.1}) / 4;
  low_ = check.min ? scaled(*check.min) : -HUGE_VAL;
  high_ = check.max ? scaled(*check.max) : HUGE_VAL;
}

double Aim::scaled(double value) const {
  constexpr double least_chance = 1e-3;  // that the screen can tell from 0
  if (unit_ > 0) return value / unit_;
  return portable_log((std::max(value, 0.0) + least_chance) / (std::max(1 - value, 0.0) + least_chance));
}

double Aim::miss(double scaled_value) const {
  const double outside = std::max({low_ - scaled_value, scaled_value - high_, 0.0});
  return outside * outside;
}

Readings::Readings(const Tuning& tuning, const Options& options) : tuning_(tuning), options_(options) {
  options_.method = method_of(options);
  options_.trials.reset();
  options_.precision.reset();
  options_.seed ^= search_dice;
  options_.progress = {};
  for (const Suite::Entry& entry : tuning.suite.entries) subjects_.push_back({Variants(entry.draft)});
}

void Readings::count_work(const Match& match, const Distribution& distribution) {
  constexpr double solving = 4e6;
  const double choosing = match.mixture ? std::min(4e8, 5e4 * match.shape.cost) : 0;
  work_ += choosing + (distribution.games > 0 ? static_cast<double>(distribution.games) * match.shape.cost : solving);
}

Reading& Readings::reading_for(std::size_t scenario, const Candidate& candidate, std::vector<Reading*>& unplayed) try {
  constexpr double validating = 5e5;
  work_ += validating;
  Subject& subject = subjects_[scenario];
  const std::vector<Override> changes = changes_at(tuning_.keys, candidate, scenario);
  ValidScenario valid = subject.variants.validate(changes);
  for (const Expectation& target : tuning_.scenarios[scenario].expectations) ask_for(valid, target.of);
  std::string effect;
  for (const Override& change : changes) {
    // What is idle now may have mattered as it stood.
    const Declaration* const was = declaration_of(change.path, tuning_.scenarios[scenario]);
    if (!was->is_played() || was->matters() || valid.why_idle(change).empty())
      effect += change.key() + "=" + to_toml(change.value) + "\n";
  }
  const auto [known, fresh] = subject.by_effect.try_emplace(effect, Reading{.match = valid.match});
  if (fresh) unplayed.push_back(&known->second);
  return known->second;
} catch (const Error&) {
  return refused_;
}

std::vector<Reading*> Readings::screen(std::size_t scenario, std::span<const Candidate> candidates) {
  Subject& subject = subjects_[scenario];
  std::vector<Reading*> unplayed;
  std::vector<Reading*> all = mapped(candidates, [&](const Candidate& candidate) {
    Reading*& known = subject.by_candidate[candidate];
    return known != nullptr ? known : known = &reading_for(scenario, candidate, unplayed);
  });
  if (unplayed.empty()) return all;
  std::vector<Match> matches = mapped(unplayed, &Reading::match);
  Options options = options_;
  if (!subject.is_solvable) options.method = Method::simulate;
  const std::vector<Distribution> distributions =
      answer_all(matches, options,
                 {.enough = [](std::size_t, const std::vector<Distribution>&) { return true; },
                  .solver_work = screening_solver_work});
  if (options.stopped()) throw Stopped();
  subject.is_solvable = std::ranges::count(distributions, 0U, &Distribution::games) > 0;
  const std::span<const Check> targets = targets_of(scenario);
  for (std::size_t i = 0; Reading* const reading : unplayed) {
    count_work(matches[i], distributions[i]);
    reading->samples = samples_of(targets, distributions[i]);
    reading->may_meet = std::ranges::equal(reading->samples, targets, [](const Sample& sample, const Check& target) {
      return reaches(interval_of(sample, screening_risk), target);
    });
    reading->is_settled = distributions[i].games == 0 || !reading->may_meet;
    reading->match = reading->is_settled ? Match{} : matches[i];
    ++i;
  }
  return all;
}

bool Readings::settle(const Candidate& candidate) {
  const Judge judge(1, 0, options_);
  std::vector<std::pair<double, std::size_t>> order;
  for (std::size_t scenario = 0; scenario < subjects_.size(); ++scenario) {
    const Reading& reading = *screen(scenario, {&candidate, 1})[0];
    if (!reading.may_meet) return false;
    double miss = 0;
    for (std::size_t i = 0; const Check& target : targets_of(scenario))
      miss += Aim(target).miss(Aim(target).scaled(reading.samples[i++].mean));
    if (!reading.is_settled) order.emplace_back(-miss, scenario);
  }
  std::ranges::sort(order);  // the likeliest to fail first
  for (const auto& each : order) {
    Reading& reading = *screen(each.second, {&candidate, 1})[0];
    const std::span<const Check> targets = targets_of(each.second);
    const auto enough = [&](std::size_t /*match*/, const std::vector<Distribution>& so_far) {
      const auto verdicts = mapped(targets, [&](const Check& target) {
        return judge.within(target.statistic.sample(so_far[0]), target.min, target.max);
      });
      return so_far[0].games >= games_budget(reading.match) / 4 ||
             std::ranges::count(verdicts, CheckStatus::fail) > 0 ||
             std::ranges::count(verdicts, CheckStatus::unclear) == 0;
    };
    const Distribution distribution = answer_all({&reading.match, 1}, options_, {enough})[0];
    if (options_.stopped()) throw Stopped();
    count_work(reading.match, distribution);
    reading = {.samples = samples_of(targets, distribution), .is_settled = true};
    reading.may_meet = std::ranges::equal(reading.samples, targets, [](const Sample& sample, const Check& target) {
      return reaches({sample.mean, sample.mean, sample.mean}, target);
    });
    if (!reading.may_meet) return false;
  }
  return true;
}

}  // namespace fusillade::detail
