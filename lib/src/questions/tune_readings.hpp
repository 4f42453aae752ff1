#pragma once

#include <deque>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "questions/tune.hpp"
#include "scenario/variants.hpp"

namespace fusillade::detail {

/// One target, on a scale where most changes add up and misses can be compared: log odds for a chance, and for an
/// average its share of the limit.
class Aim {
 public:
  explicit Aim(const Check& check);

  double scaled(double value) const;
  /// The square of how far a scaled value lies outside the limits.
  double miss(double scaled_value) const;

 private:
  double unit_ = 0;  ///< of an average
  double low_;
  double high_;
};

/// What one scenario gives under one candidate.
struct Reading {
  std::vector<Sample> samples{};  ///< one for each target; none if the game refuses the candidate
  bool may_meet = false;          ///< no target is clearly missed
  bool is_settled = false;        ///< more games would not be played
  Match match{};                  ///< with its plans, until it is settled
};

/// Plays scenarios under candidates, on the search's own dice. Candidates that a scenario cannot tell apart are played
/// once.
class Readings {
 public:
  Readings(const Tuning& tuning, const Options& options);

  /// From a few games, or exact if that is as quick. Each throws Stopped.
  std::vector<Reading*> screen(std::size_t scenario, std::span<const Candidate> candidates);
  /// Plays on until each of a candidate's targets is decided. Returns whether all seem to be met.
  bool settle(const Candidate& candidate);

  /// Roughly the nanoseconds spent so far. It is counted and not timed, so that the answer is the same anywhere.
  double work() const { return work_; }
  void count_work(const Match& match, const Distribution& distribution);

 private:
  struct Subject {
    Variants variants;
    bool is_solvable = true;
    std::map<std::string, Reading> by_effect{};
    std::map<Candidate, Reading*> by_candidate{};
  };

  Reading& reading_for(std::size_t scenario, const Candidate& candidate, std::vector<Reading*>& unplayed);
  std::span<const Check> targets_of(std::size_t scenario) const { return tuning_.before.subjects[scenario].checks; }

  const Tuning& tuning_;
  Options options_;
  std::deque<Subject> subjects_;
  Reading refused_;
  double work_ = 0;
};

}  // namespace fusillade::detail
