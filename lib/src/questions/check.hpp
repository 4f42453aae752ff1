#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fusillade/check.hpp"
#include "questions/baseline.hpp"

namespace fusillade::detail {

/// One [[expect]], or one thing that was recorded.
struct Check {
  Statistic statistic;
  std::optional<double> min{};
  std::optional<double> max{};
  std::optional<Change> drift{};    ///< from what was recorded
  std::optional<Estimate> value{};  ///< none if it was never played
  CheckStatus status = CheckStatus::unclear;
};

struct CheckRequest {
  std::optional<Baseline> against{};
  std::optional<Baseline> record{};  ///< the one to record into; a new one has only its path
  bool strict = false;               ///< new and gone scenarios fail
  double tolerance = usual_tolerance;
  std::vector<Expectation> targets{};  ///< if there are any, they stand in for each scenario's own
};

using CheckVerdict = CheckResult::Status;

struct CheckRun {
  struct Subject {
    std::string name;
    std::string engagement;
    Match match;
    std::vector<Summary::Force> forces{};
    std::optional<Summary> recorded{};
    std::uint64_t recorded_seed = 0;
    std::vector<Check> checks{};
    Distribution distribution{};
  };

  Suite suite;
  CheckRequest request;
  std::vector<Subject> subjects{};
  std::vector<std::string> added{};      ///< scenarios that the baseline lacks
  std::vector<std::string> gone{};       ///< those that only the baseline has; recording drops them
  std::vector<std::string> unchecked{};  ///< scenarios that expect nothing
  std::vector<std::string> too_few{};    ///< those recorded from too few games for a check of as many to pass
  std::vector<std::string> warnings{};
  std::uint64_t seed = 1;
  bool partial = false;

  /// In a strict run, each new or gone scenario counts as a failure.
  std::size_t count(CheckStatus status) const;
  /// Why there was nothing to check, which is an error. Empty if there was something.
  std::string why_nothing() const;
  CheckVerdict verdict() const;
  /// Whether it was asked to record, and may: a failure, an error or an interruption must leave the old baseline.
  bool records() const;
  /// The baseline that was recorded into, with these scenarios and without those that are gone. Only if `records`.
  Baseline baseline() const;
};

/// Reads the scenarios and lists their checks, and plays nothing.
CheckRun plan_check(Suite suite, CheckRequest request);
void play_check(CheckRun& run, const Options& options);

}  // namespace fusillade::detail
