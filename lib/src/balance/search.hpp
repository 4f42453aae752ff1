#pragma once

#include <vector>

#include "balance/arena.hpp"
#include "balance/strength.hpp"

namespace fusillade::detail {

/// A known force, and how strong it would be if it were cut down to a budget.
struct Threat {
  const Force* force = nullptr;
  double log_odds = 0;
};

/// The greatest threats at a list's prices, if each point that a force must save costs it `slope`.
std::vector<Threat> threats_at(const ForceSampler& list, const Strength& known, double slope, std::size_t most);

/// A search for the forces that do best against an opponent. A regression proposes them, and games decide. What it has
/// learnt of a force holds at any prices.
class ForceSearch {
 public:
  ForceSearch(Arena& arena, Opponent opponent)
      : arena_(arena),
        opponent_(std::move(opponent)),
        strength_(arena.problem, arena.fit, arena.average, arena.combinations, arena.runner.threads()) {}

  /// Plays forces of every taste, from a little of everything to all of one thing.
  void explore(const ForceSampler& list);
  /// Each generation plays new forces that may be the best, and gives more games to the best so far.
  void improve(const ForceSampler& list, int generations);
  /// Plays the forces that are strongest for what they cost at the list's prices, with their spare points spent in
  /// each way. As they stand they are too weak for anything else to build on.
  void top_up_bargains(const ForceSampler& list);
  /// Gives many more games to the forces that may be the best at the list's prices, or at prices near them. A few are
  /// played again with searched plans, since the search is drawn to just the forces that learnt plans overrate.
  void sharpen(const ForceSampler& list);
  /// Notes the forces that the regression expects most of, and plays none.
  void imagine(const ForceSampler& list, std::size_t climbs);
  /// From now on the opponents are others, who are stronger than the first by so much in log-odds.
  void face(Opponent opponent, double handicap) {
    opponent_ = std::move(opponent);
    handicap_ = handicap;
  }
  /// Plays those of these forces that the list allows.
  void adopt(const std::vector<Force>& forces, const ForceSampler& list);
  /// Scores the forces against its opponents, as the arena does for a report, and learns from that.
  std::vector<Estimate> score(const std::vector<Force>& forces, std::size_t rounds, BriefSearch search);

  /// The strongest that are known and that the list allows, the best first.
  std::vector<Force> best(const ForceSampler& list, std::size_t most) const;
  /// The most promising of the list builder's trades and copies.
  std::vector<Force> trades(const Force& force, const ForceSampler& list, std::size_t most) const;
  double log_odds(const Force& force) const { return strength_.records().at(force).log_odds; }
  double best_log_odds(const ForceSampler& list) const;
  /// What it expects of the best of them against its present opponents.
  double best_score(const ForceSampler& list) const { return score_of(best_log_odds(list) - handicap_); }
  double handicap() const { return handicap_; }
  std::size_t forces_played() const;
  const Strength& strength() const { return strength_; }

 private:
  std::vector<Force> ranked(const ForceSampler& list, std::size_t most, double optimism) const;
  /// The best of each number of recruits, for a few of the best numbers. The leader's near twins would otherwise crowd
  /// out every other kind of force.
  std::vector<Force> best_of_each_size(const ForceSampler& list, std::size_t most, double optimism) const;
  std::vector<Force> parents_at(const ForceSampler& list) const;
  /// The list for forces of one unit, or by turns up to 2, 4 and so on, while that is fewer than usual. Nothing if
  /// there are none, or if units have no equipment to spend the budget on.
  std::optional<ForceSampler> next_small_forces(const ForceSampler& list);
  /// Adds so many forces that may be the best, and half as many of the best so far.
  void propose(const ForceSampler& list, std::size_t count, std::vector<Force>& forces);
  Force climb(const ForceSampler& list, const std::vector<Force>& parents, const Eigen::VectorXd& weights);
  Force climb_at_its_size(const Force& start, const ForceSampler& list, const Eigen::VectorXd& weights);
  Force built_around(int recruit, const ForceSampler& list, const Eigen::VectorXd& weights);
  void imagine_trades(const ForceSampler& list);
  /// Records a match-up for each force in each round, and gives them round by round. It does not refit.
  Evidence play_rounds(const std::vector<Force>& forces, std::size_t rounds);
  /// Plays each force in a few match-ups, and learns from them.
  void try_out(const std::vector<Force>& forces);

  Arena& arena_;
  Opponent opponent_;
  double handicap_ = 0;
  Strength strength_;
  std::size_t next_item_ = 0;
  std::size_t next_size_ = 0;
  int small_size_ = 0;
};

}  // namespace fusillade::detail
