#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "fusillade/sensitivity.hpp"
#include "scenario/assumptions.hpp"
#include "scenario/labels.hpp"
#include "scenario/statistic.hpp"

namespace fusillade::detail {

/// A scenario, and the same with each of its keys a step down and a step up.
struct Sensitivity {
  struct Step {
    Value value;
    std::size_t match;                 ///< its place among the matches
    std::optional<Estimate> change{};  ///< none if it was never played
    bool is_clear = false;             ///< the dice alone would not give such a change, in any of the steps
  };
  struct Key {
    std::string path;
    KeyLabel label;
    Value value;
    std::array<std::optional<Step>, 2> steps{};  ///< down and up; none where the game does not allow it

    double largest_change() const;
    bool is_clear() const;
  };

  ValidScenario scenario;
  Statistic statistic;
  bool is_named = false;         ///< the figure was asked for, and is not chosen by what moves
  std::vector<Key> keys{};       ///< once played, the largest change is first
  std::vector<Match> matches{};  ///< the first is the scenario as it is
  std::vector<Distribution> distributions{};
  std::vector<Assumption> assumptions{};
  std::vector<std::string> warnings{};
  std::uint64_t seed = 1;
  bool partial = false;

  /// The figure as the scenario stands.
  std::optional<Estimate> value() const;
};

/// Reads and checks every step, and plays nothing.
Sensitivity plan_sensitivity(const Draft& draft, const SensitivityOptions& how);
void play_sensitivity(Sensitivity& study, const Options& options);

}  // namespace fusillade::detail
