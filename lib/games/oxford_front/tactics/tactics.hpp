#pragma once

#include "../rules/lineup.hpp"

// The "auto" player's decisions, which it makes before the game. They are made in plain arithmetic, so that every
// machine makes the same ones.
namespace fusillade::detail::oxford_front {

/// The chance that a d10 shows `need` or more.
inline double chance(int need) { return ways_to_reach(d10, need) / 10.0; }

/// How one die of a save can fall.
struct SaveOdds {
  double saved;
  double wounds;
  double out;

  SaveOdds(int need, int wound_margin)
      : saved(chance(need)), wounds(chance(need - wound_margin) - saved), out(1 - chance(need - wound_margin)) {}
};

/// The hits that it takes, on average, to put a soldier out who spends his points on saves and never recovers.
struct Stamina {
  double fit = 0;
  double wounded = 0;

  Stamina(int need, int wound_margin, int points) {
    const SaveOdds odds(need, wound_margin);
    const double saved = std::min(odds.saved, 0.98);  // one who cannot fail is merely very hard to kill
    for (int left = 0; left <= points; ++left) {
      wounded += saved / (1 - saved);
      fit = (saved + odds.wounds * (1 + wounded) + odds.out * fit) / (1 - saved);
    }
    fit += 1;
    wounded += 1;
  }
};

/// His firearm is for shooting across the table, and is not far outranged by one that carries `furthest`.
inline bool carries_far(const Fighter& fighter, int furthest) {
  return fighter.longest_range > 4 * fighter.move && 2 * fighter.longest_range > furthest;
}

/// The part of a plan that is worked into rankings and odds. A Lineup keeps only those, so that it is the same for
/// plans that come to the same.
struct Preferences {
  Priority shots;
  Priority blows;
  Rerolls rerolls;
};

/// Gives the side's "auto" soldiers their stances, and its Policy all that the plan settles outright.
Preferences follow_plan(Lineup& lineup, Side side, const Plan& plan);
void weigh_targets(Lineup& lineup);
void rank_targets(Lineup& lineup, const std::array<Preferences, 2>& preferences);
void choose_heroics(Lineup& lineup, const std::array<Preferences, 2>& preferences, Occasion occasion);

/// Fills in each soldier's Conduct and each side's Policy, and finds whether anyone will move.
void choose_tactics(Lineup& lineup, const Order& order, Occasion occasion, const std::array<Plan, 2>& plans);

}  // namespace fusillade::detail::oxford_front
