#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fusillade/error.hpp"
#include "fusillade/options.hpp"
#include "fusillade/result.hpp"
#include "fusillade/scenario.hpp"
#include "fusillade/stats/interval.hpp"

namespace fusillade {

/// What to ask of each game. An event may compare and join measures, as in "red and red_losses<blue_losses".
struct OddsOptions {
  std::optional<std::string> given{};  ///< count only the games in which this outcome or event holds
  std::vector<std::string> events{};   ///< those that will be shown. One that joins several figures must be here
};

/// Who wins, how often, with what losses, and how soon.
class Odds : public Result {
 public:
  /// An outcome's chance, "score", a measure's mean, or the chance of an event such as "blue_losses>=4".
  Estimate of(std::string_view what) const;
  /// The chance that a measure is 0, 1, 2... If it can be below 0, they start from its `lowest` instead.
  const std::vector<double>& distribution(std::string_view measure) const;
  /// 0, unless a game in the rule language took the measure below that.
  int lowest(std::string_view measure) const;

  std::vector<std::string> outcomes() const;
  std::vector<std::string> measures() const;
  bool exact() const { return trials() == 0; }
  std::uint64_t trials() const;
  /// The chance of the condition, which is 1 if there was none.
  Estimate given() const;
  /// The work was stopped before all the trials were played.
  bool partial() const { return Result::partial(); }

 private:
  friend struct detail::Access;
  explicit Odds(Result result) : Result(std::move(result)) {}
};

/// Throws Error for a bad scenario, for a chain too large when the method is exact, or if stopped before any game
/// ended.
Odds odds(const Scenario& scenario, const Options& options = {});
/// Also throws Error if no game meets the condition.
Odds odds(const Scenario& scenario, const OddsOptions& how, const Options& options);

}  // namespace fusillade
