#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "balance/problem.hpp"
#include "fusillade/options.hpp"
#include "play/workers.hpp"
#include "scenario/validator.hpp"

namespace fusillade::detail {

/// Some games between two forces on one field.
struct Matchup {
  Force first;
  Force second;
  std::uint64_t seed = 0;  ///< picks the field and the dice
  int games = 0;
  bool first_is_blue = false;
};

/// Plays match-ups on the problem's mix of fields.
class MatchupRunner {
 public:
  MatchupRunner(const PricingProblem& problem, const Options& options) : problem_(problem), options_(options) {}

  /// The first force's score in each match-up. An assumption's choices take the place of the mix's.
  std::vector<double> play(std::span<const Matchup> matchups, std::span<const Choice> assumed = {});

  /// The scenario that a match-up plays.
  ValidScenario scenario_of(const Matchup& matchup) const;
  std::uint64_t games_played() const { return games_played_; }

 private:
  Value document_of(const Matchup& matchup, std::span<const Choice> assumed) const;
  /// Each field is read once, and forces are then swapped into it.
  std::shared_ptr<const Validator> field_of(const Value& ground);
  std::uint64_t half_points(const Matchup& matchup, std::span<const Choice> assumed);

  const PricingProblem& problem_;
  const Options& options_;
  std::uint64_t games_played_ = 0;
  std::map<std::string, std::shared_ptr<const Validator>> fields_;
  std::mutex reading_;
};

}  // namespace fusillade::detail
