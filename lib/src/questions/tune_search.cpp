// A forecast around the best candidate so far puts the others in order. They are then tried by branch and bound, a
// scenario at a time, so most cost the games of only one. Once one is met, only smaller changes are left to try.

#include "questions/tune_search.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <tuple>

#include "play/workers.hpp"
#include "questions/tune_forecast.hpp"

namespace fusillade::detail {
namespace {

constexpr double work_allowed = 3e10;  // as Readings counts it
constexpr int rounds_allowed = 12;     // of the most promising candidates, whatever the work
constexpr int most_confirmations = 10;
constexpr std::size_t first_batch = 4;
constexpr std::size_t largest_batch = 64;

/// At most `most` of some places: half are the nearest to the centre, and the rest are evenly spread.
std::vector<int> thinned(const std::vector<int>& places, int centre, std::size_t most) {
  if (places.size() <= most) return places;
  std::vector<int> nearest = places;
  std::ranges::stable_sort(nearest, {}, [&](int place) { return std::abs(place - centre); });
  const std::size_t near = std::max<std::size_t>(3, most / 2);
  std::set<int> kept(nearest.begin(), nearest.begin() + static_cast<std::ptrdiff_t>(std::min(near, nearest.size())));
  for (std::size_t i = 0; near + i < most; ++i) kept.insert(places[(2 * i + 1) * places.size() / (2 * (most - near))]);
  return {kept.begin(), kept.end()};
}

class TuneSearch {
 public:
  TuneSearch(Tuning& tuning, const Options& options)
      : tuning_(tuning), options_(options), readings_(tuning, options), refusals_(tuning.scenarios.size()) {
    for (const CheckRun::Subject& subject : tuning.before.subjects)
      aims_.push_back(mapped(subject.checks, [](const Check& check) { return Aim(check); }));
    quiet_.progress = {};
  }

  void run() {
    try_all({best_});
    int round = 0;
    while (improve(round < rounds_allowed)) ++round;
    tuning_.tried = tried_.size();
    if (!met_) confirm(best_, true);
  }

 private:
  struct Runner {
    Candidate candidate;
    double miss = 0;
    bool may_meet = true;
  };

  int distance(const Candidate& candidate) const {
    int sum = 0;
    for (std::size_t key = 0; key < candidate.size(); ++key) sum += tuning_.keys[key].distance_to(candidate[key]);
    return sum;
  }
  bool is_worth_trying(const Candidate& candidate) const {
    return !tried_.contains(candidate) && (!met_ || distance(candidate) < distance(best_));
  }
  bool is_spent() const { return readings_.work() > work_allowed; }

  /// Returns whether a better candidate was found. `must` tries the most promising even if the work is spent.
  bool improve(bool must) {
    bool complete = true;
    std::vector<Candidate> pool = untried(complete);
    if (!pool.empty() && (confirmations_ >= most_confirmations || (!must && is_spent()))) return false;
    bool improved = false;
    if (pool.size() > first_batch) {
      const Forecast forecast(tuning_.keys, aims_, best_, readings_);
      auto ranks =
          mapped(pool, [&](const Candidate& each) { return std::tuple(forecast.miss(each), distance(each), each); });
      std::ranges::sort(ranks);
      pool = mapped(ranks, [](const auto& rank) { return std::get<Candidate>(rank); });
      improved = try_all(Forecast::probes(tuning_.keys, best_));
    }
    for (std::size_t next = 0, batch = first_batch; next < pool.size();
         next += std::exchange(batch, std::min(2 * batch, largest_batch))) {
      const auto from = pool.begin() + static_cast<std::ptrdiff_t>(next);
      if (try_all({from, from + static_cast<std::ptrdiff_t>(std::min(batch, pool.size() - next))}) || improved)
        return true;
      if (next == 0 && !met_ && try_all(leaps())) return true;
      if (next + batch < pool.size() && (is_spent() || confirmations_ >= most_confirmations)) return false;
    }
    tuning_.tried_all = complete;
    return false;
  }

  /// All that are worth trying, or if they are too many to forecast, a spread of them.
  std::vector<Candidate> untried(bool& complete) const {
    const std::size_t targets = tuning_.before.count(CheckStatus::pass) + tuning_.before.count(CheckStatus::fail) +
                                tuning_.before.count(CheckStatus::unclear);
    const double most = std::clamp(2e7 / static_cast<double>(targets), 1e4, 2e5);
    std::vector<std::vector<int>> places;
    for (const TunedKey& key : tuning_.keys) {
      std::vector<int>& own = places.emplace_back(key.values.size());
      std::iota(own.begin(), own.end(), 0);
      std::erase_if(own, [&](int place) { return met_ && key.distance_to(place) >= distance(best_); });
    }
    const auto size_with = [&](std::size_t each) {
      double product = 1;
      for (const std::vector<int>& own : places) product *= static_cast<double>(std::min(own.size(), each));
      return product;
    };
    std::size_t each = most_cells + 1;
    for (; size_with(each) > most; --each) complete = false;

    std::vector<Candidate> pool(1);
    for (std::size_t key = 0; key < places.size(); ++key) {
      const std::vector<int> own = thinned(places[key], best_[key], each);
      for (const Candidate& start : std::exchange(pool, {})) {
        for (const int place : own) pool.emplace_back(start).push_back(place);
      }
    }
    std::erase_if(pool, [&](const Candidate& candidate) { return !is_worth_trying(candidate); });
    return pool;
  }

  /// One key moved by 2, 4, 8... places, to get off a plateau where the forecast sees no slope.
  std::vector<Candidate> leaps() const {
    std::vector<Candidate> all;
    for (std::size_t key = 0; key < best_.size(); ++key) {
      const auto last = static_cast<int>(tuning_.keys[key].values.size()) - 1;
      for (int leap = 2; leap < 2 * last; leap *= 2) {
        for (const int way : {-1, 1}) all.emplace_back(best_)[key] = std::clamp(best_[key] + way * leap, 0, last);
      }
    }
    return all;
  }

  double miss_of(const Reading& reading, std::size_t scenario) const {
    double sum = reading.samples.empty() ? HUGE_VAL : 0;
    for (std::size_t i = 0; const Sample& sample : reading.samples) {
      const Aim& aim = aims_[scenario][i++];
      sum += aim.miss(aim.scaled(sample.mean));
    }
    return sum;
  }

  /// Those that no scenario shows to be worse than the best. The scenarios that have thrown out most go first.
  std::vector<Runner> survivors(std::vector<Runner> runners) {
    std::vector<std::size_t> order(refusals_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t scenario) { return refusals_[scenario]; });
    for (const std::size_t scenario : order) {
      for (std::size_t i = 0;
           const Reading* const reading : readings_.screen(scenario, mapped(runners, &Runner::candidate))) {
        runners[i].miss += miss_of(*reading, scenario);
        runners[i++].may_meet &= reading->may_meet;
      }
      const double before = std::max<double>(1, static_cast<double>(runners.size()));
      const auto out = std::erase_if(
          runners, [&](const Runner& each) { return !each.may_meet && (met_ || each.miss >= best_miss_); });
      if (out > 0 || !runners.empty())
        refusals_[scenario] = (refusals_[scenario] + static_cast<double>(out) / before) / 2;
    }
    return runners;
  }

  /// Returns whether any is better than the best so far.
  bool try_all(const std::vector<Candidate>& candidates) {
    std::vector<Runner> runners;
    for (const Candidate& candidate : candidates) {
      if (is_worth_trying(candidate)) runners.push_back({*tried_.insert(candidate).first});
    }
    runners = survivors(std::move(runners));
    std::ranges::stable_sort(runners, {},
                             [&](const Runner& each) { return std::pair(distance(each.candidate), each.miss); });
    bool improved = false;
    for (const Runner& runner : runners) {
      if (runner.may_meet && readings_.settle(runner.candidate) && confirm(runner.candidate, false)) {
        best_ = runner.candidate;
        return met_ = true;
      }
      double miss = 0;
      for (std::size_t scenario = 0; scenario < aims_.size(); ++scenario)
        miss += miss_of(*readings_.screen(scenario, {&runner.candidate, 1})[0], scenario);
      if (met_ || miss >= best_miss_) continue;
      std::tie(best_, best_miss_, improved) = std::tuple(runner.candidate, miss, true);
    }
    if (options_.progress) options_.progress(std::min(0.99, readings_.work() / work_allowed));
    return improved;
  }

  /// Checks a candidate as `check` would, on dice that the search does not use. It becomes the answer if it passes, or
  /// `anyway`.
  bool confirm(const Candidate& candidate, bool anyway) {
    if (distance(candidate) == 0) return false;  // it has had its check
    ++confirmations_;
    CheckRun run = tuning_.checks_at(candidate);
    play_check(run, quiet_);
    if (run.partial) throw Stopped();
    for (const CheckRun::Subject& subject : run.subjects) readings_.count_work(subject.match, subject.distribution);
    const bool passed = run.verdict() == CheckVerdict::passed;
    if (passed || anyway) {
      tuning_.found = candidate;
      tuning_.after = std::move(run);
    }
    return passed;
  }

  Tuning& tuning_;
  const Options& options_;
  Options quiet_ = options_;
  Readings readings_;
  std::vector<std::vector<Aim>> aims_;  ///< by scenario
  std::vector<double> refusals_;        ///< the share of candidates that each scenario has lately thrown out
  std::set<Candidate> tried_;
  Candidate best_ = tuning_.as_it_stands();
  double best_miss_ = HUGE_VAL;
  bool met_ = false;
  int confirmations_ = 0;
};

}  // namespace

void search_for_change(Tuning& tuning, const Options& options) try {
  TuneSearch(tuning, options).run();
} catch (const Stopped&) {  // NOLINT(bugprone-empty-catch): what was last confirmed stands
}

}  // namespace fusillade::detail
