#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "balance/playbook.hpp"
#include "balance/problem.hpp"
#include "fusillade/options.hpp"
#include "play/workers.hpp"
#include "scenario/validator.hpp"

namespace fusillade::detail {

/// Some games between two forces on one field.
struct Matchup {
  Force first;
  Force second;
  /// Picks the dice, and by its low 48 bits the field. A run of seeds goes evenly through the mix of fields.
  std::uint64_t seed = 0;
  int games = 0;
  bool first_is_blue = false;

  const Force& force_of(Side side) const { return (side == blue) == first_is_blue ? first : second; }
};

/// How the sides of a match-up come by their plans. Searching takes hundreds of times as long, and is for checking.
enum class Planning { learnt, searched };

/// A rough search starts from the learnt plans, and keeps some of their faults. One made afresh takes twice as long.
enum class BriefSearch { rough, afresh };

/// Plays match-ups on the problem's mix of fields.
class MatchupRunner {
 public:
  /// Anything more about a force that plans should turn on.
  struct Traits {
    std::vector<double> numbers;
    double oddity;  ///< 0 for an ordinary force. In an odd one's games, the field and the enemy count differently.
  };
  using Describe = std::function<Traits(const Force&)>;

  /// An assumption's choices take the place of the mix's.
  MatchupRunner(const PricingProblem& problem, const Options& options, Planning planning, Describe describe = {},
                std::span<const Choice> assumed = {})
      : problem_(problem), options_(options), planning_(planning), describe_(std::move(describe)), assumed_(assumed) {}

  /// The first force's score in each match-up. Plans are learnt from the first match-ups that it is given.
  std::vector<double> play(std::span<const Matchup> matchups);
  /// The same, with a brief search for each match-up's plans.
  std::vector<double> play_with_searched_plans(std::span<const Matchup> matchups, BriefSearch search);
  bool learns_plans() const { return planning_ == Planning::learnt && problem_.scenario.engagement->offers_plans; }
  /// Learns more about plans from a sample of these match-ups, which is smaller the more it knows.
  void study(std::span<const Matchup> matchups);
  /// A runner that plays as this one does, under an assumption.
  MatchupRunner under(std::span<const Choice> assumed) const;

  /// The scenario that a match-up plays.
  ValidScenario scenario_of(const Matchup& matchup) const;
  int threads() const { return thread_count(options_); }
  std::uint64_t games_played() const { return games_played_; }
  std::uint64_t matchups_studied() const { return studied_; }
  std::uint64_t matchups_searched() const { return matchups_searched_; }

 private:
  /// Adds to `features` a 1 for each value of the mix that it draws, and a 0 for the others.
  Value document_of(const Matchup& matchup, std::vector<double>& features) const;
  /// Each field is read once, and forces are then swapped into it.
  std::shared_ptr<const Validator> field_of(const Value& ground);
  std::vector<double> features_of(const Force& force, const Force& enemy, const std::vector<double>& of_field) const;
  Situation situation_of(const Matchup& matchup);
  /// With no search, learnt plans are played as they are.
  Match with_plans(const Situation& situation, std::optional<BriefSearch> search) const;
  std::uint64_t half_points(const Matchup& matchup, std::optional<BriefSearch> search);
  std::vector<double> scores_of(std::span<const Matchup> matchups, std::optional<BriefSearch> search);

  const PricingProblem& problem_;
  const Options& options_;
  Planning planning_;
  Describe describe_;
  std::span<const Choice> assumed_;
  std::optional<Playbook> playbook_;
  std::size_t studied_ = 0;
  std::uint64_t games_played_ = 0;
  std::uint64_t matchups_searched_ = 0;
  std::map<std::string, std::shared_ptr<const Validator>> fields_;
  std::mutex reading_;
};

}  // namespace fusillade::detail
