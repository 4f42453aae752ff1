#pragma once

#include <string>
#include <vector>

#include "fusillade/tune.hpp"
#include "questions/check.hpp"
#include "questions/tuned_key.hpp"

namespace fusillade::detail {

inline constexpr std::size_t most_tuned_keys = 8;

/// The search for the smallest change that meets some targets, and what came of it.
struct Tuning {
  Suite suite;  ///< only the scenarios that have targets
  std::vector<ValidScenario> scenarios{};
  std::vector<TunedKey> keys{};
  std::vector<Expectation> targets{};  ///< none if each scenario has its own
  CheckRun before{};
  CheckRun after = before;

  Candidate found{};
  std::size_t tried = 0;
  bool tried_all = false;  ///< the smaller changes, or if none was met, all of them
  std::vector<std::string> warnings{};
  bool partial = false;

  Candidate as_it_stands() const { return mapped(keys, &TunedKey::start); }
  bool met() const { return !after.partial && after.verdict() == CheckVerdict::passed; }
  /// Those that change.
  std::vector<std::size_t> changed_keys() const;
  /// The checks of a candidate, not yet played.
  CheckRun checks_at(const Candidate& candidate) const;
};

/// From "score=45%..55%". Either end may be left out.
Expectation parse_target(const std::string& text);

/// Reads and checks the scenarios and the keys, and plays nothing.
Tuning plan_tuning(Suite suite, const TuneOptions& how);
void play_tuning(Tuning& tuning, const Options& options);

}  // namespace fusillade::detail
