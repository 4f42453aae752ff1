#pragma once

#include "fusillade/rules/oxford_front/plan.hpp"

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

/// `order` has each side's fighters in an order that owes nothing to how they were listed.
using Order = std::array<std::vector<int>, 2>;

void choose_stances(Plan& plan, const Order& order, int turns);
void choose_targets(Plan& plan, const Order& order);
void choose_heroics(Plan& plan, const Order& order, Occasion occasion);

}  // namespace fusillade::detail::oxford_front
