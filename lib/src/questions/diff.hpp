#pragma once

#include <string>
#include <vector>

#include "questions/change.hpp"
#include "questions/suite.hpp"
#include "scenario/assumptions.hpp"

namespace fusillade::detail {

/// What a change does to one scenario.
struct Comparison {
  std::string name;
  ValidScenario before;
  ValidScenario after;
  std::array<std::vector<Statistic>, 2> statistics{};  ///< those that are compared, as each engagement has them
  std::vector<std::string> keys{};                     ///< those that differ, as "key: from this to that"
  std::vector<std::string> keys_in_words{};
  bool plays_alike = true;  ///< none of them can affect a game
  std::vector<Change> changes{};
  std::array<Distribution, 2> distributions{};

  bool is_played() const { return !distributions[0].rows.empty() && !distributions[1].rows.empty(); }
  /// The change that matters most.
  const Change& headline() const;
  Concern concern() const { return concern_of(headline().movement); }
};

struct Diff {
  Suite suite;
  std::vector<Override> tweaks{};  ///< none where two scenarios or two folders are compared
  double tolerance = usual_tolerance;
  std::vector<Comparison> comparisons{};  ///< once played, those that moved furthest are first
  std::vector<std::string> gone{};        ///< scenarios that only the first folder has
  std::vector<std::string> added{};       ///< and only the second
  std::vector<Assumption> assumptions{};
  std::vector<std::string> warnings{};
  std::uint64_t seed = 1;
  bool partial = false;

  std::size_t count(Concern concern) const;
};

struct TweakList {
  std::vector<Override> from_files{};
  std::vector<Override> typed{};
  std::string ruleset{};  ///< if a file names one

  void add_file(const std::string& path, const Files& files);
};

/// Each reads and checks the scenarios, and plays nothing. `events` are figures to compare beside the usual ones.
/// Throws Error if there is nothing to compare, or for a tweak that reaches no scenario.
Diff plan_diff(Suite suite, const TweakList& tweaks, const std::vector<std::string>& events);
Diff plan_diff(Suite before, const Suite& after, const std::vector<std::string>& events);

void play_diff(Diff& diff, const Options& options);

}  // namespace fusillade::detail
