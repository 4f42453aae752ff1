#pragma once

#include <array>
#include <map>

#include "fusillade/engine/match.hpp"
#include "fusillade/options.hpp"

namespace fusillade::detail {

/// Red's plan and blue's.
using Plans = std::array<Plan, 2>;

/// What a pair of plans has come to so far.
struct Payoff {
  double score = 0;      ///< red's, as an answer reports it
  double undecided = 0;  ///< the share of the games
  double worth = 0;      ///< to red, with undecided games counted against the attacker
  double variance = 0;   ///< of `worth`; 0 if it is exact
  int games = 0;
  std::size_t first_games = 0;  ///< a hash of them, which is equal for plans that play alike

  bool exact() const { return variance == 0; }
};

/// Plays pairs of plans against each other, on dice that no answer uses, and remembers how they did.
class Payoffs {
 public:
  /// A pair is played `fewest_games` times at first, and its games are then doubled as need be. Pairs are solved
  /// instead while that takes no more than `solver_work` each.
  Payoffs(Match match, Side attacker, int fewest_games, std::int64_t solver_work, std::uint64_t seed,
          const Options& options);

  /// After at least so many games.
  const Payoff& of(const Plans& plans, int games);

 private:
  struct Cell {
    Match match;
    Tally tally{};
    Payoff payoff{};
  };

  bool try_to_solve(Cell& cell);
  void double_games(Cell& cell) const;
  void sum_up(Payoff& payoff, const std::vector<double>& outcomes) const;

  Match match_;
  Side attacker_;
  int fewest_games_;
  std::int64_t solver_work_;
  std::uint64_t seed_;
  Options options_;
  std::map<Plans, Cell> cells_;
};

}  // namespace fusillade::detail
