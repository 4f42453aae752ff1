#pragma once

#include <array>
#include <deque>
#include <map>
#include <vector>

#include "fusillade/engine/match.hpp"
#include "fusillade/options.hpp"

namespace fusillade::detail {

/// Plans all but never come to a fight if more than this share of their games is undecided.
inline constexpr double stand_off_share = 0.9;

/// Red's plan and blue's.
using Plans = std::array<Plan, 2>;

/// What a pair of plans has come to so far.
struct Payoff {
  double score = 0;      ///< red's, as an answer reports it
  double undecided = 0;  ///< the share of the games
  double worth = 0;      ///< to red, with undecided games counted against the attacker
  double variance = 0;   ///< of `worth`
  bool exact = false;
  int games = 0;
  std::uint64_t turns = 0;  ///< in all. After a game's twentieth, one counts as a quarter, since little happens in it
  std::size_t first_games = 0;  ///< a hash of them, which is equal for plans that play alike
};

/// Plays pairs of plans against each other, on dice that no answer uses, and remembers how they did.
class Payoffs {
 public:
  /// A pair is played `fewest_games` times at first, and its games are then doubled as need be. Pairs are solved
  /// instead while that takes no more than `solver_work` each.
  Payoffs(Match match, Side attacker, int fewest_games, std::int64_t solver_work, std::uint64_t seed,
          const Options& options);

  const Payoff& of(const Plans& plans);
  /// Plays each pair until it has at least its number of games.
  void play(const std::map<Plans, int>& wanted);
  std::uint64_t turns_played() const;

 private:
  /// The games of some pairs that are known to play alike.
  struct Series {
    Match match;
    Tally tally{};
    std::vector<Payoff> payoffs{};  ///< after each batch
  };
  /// A pair counts only the games that it has asked for, so sharing them changes no choice.
  struct Cell {
    Series* series;
    Payoff payoff{};
  };

  /// The game may give the attacker another plan in place of his.
  Plans as_played(Plans plans) const;
  Cell& cell_of(const Plans& wanted);
  Series& series_of(Match match);
  const Payoff& play_up_to(Series& series, int games) const;
  void sum_up(Payoff& payoff, const std::vector<double>& outcomes) const;

  Match match_;
  Side attacker_;
  int fewest_games_;
  std::int64_t solver_work_;
  std::uint64_t seed_;
  Options options_;
  std::deque<Series> series_;
  std::map<Plans, Cell> cells_;
};

}  // namespace fusillade::detail
