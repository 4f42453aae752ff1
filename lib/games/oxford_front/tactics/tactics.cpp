#include "tactics.hpp"

namespace fusillade::detail::oxford_front {
namespace {

/// One who can always reach every enemy has a target until somebody else moves.
bool moves_first(const Lineup& lineup, const Fighter& man) {
  const Stance stance = man.conduct.stance;
  if (stance == Stance::charge || (stance != Stance::hold && man.conduct.intercepts && man.move >= lineup.range))
    return true;
  if (stance == Stance::hold || lineup.reaches(man)) return false;
  return stance != Stance::guard || man.move >= lineup.range;
}

void find_long_arms(Lineup& lineup) {
  std::array<int, 2> furthest{};
  for (const Fighter& man : lineup.fighters) furthest[man.side] = std::max(furthest[man.side], man.longest_range);
  for (Fighter& man : lineup.fighters) {
    man.conduct.long_arm =
        lineup.reaches(man) || (man.conduct.tactic != Tactic::hold && carries_far(man, furthest[man.side]));
  }
}

/// Most soldiers with a long arm have nothing to decide while they have a target, and so can fire in a volley.
void find_routine(const Lineup& lineup, Fighter& man) {
  Conduct& conduct = man.conduct;
  conduct.may_move = lineup.mobile && conduct.stance != Stance::hold;
  conduct.idle = !conduct.may_move && (man.firearm_count == 0 || !(lineup.mobile || lineup.reaches(man)));
  const bool closes = conduct.may_move && (conduct.intercepts || conduct.stance == Stance::charge);
  if (!lineup.reaches(man) || closes || conduct.rerolls_misses != 0 ||
      lineup.parties[man.side].policy.seizing == Seizing::always)
    return;
  const auto best = std::ranges::find(man.firearms, lineup.range, &Firearm::range);
  // One who tap-loads would keep his load if the targets ran out, which matters where the game can then go on.
  const bool routine =
      man.taps ? !lineup.mobile && man.firearm_count == 1 : !lineup.mobile || best == man.firearms.begin();
  if (routine) conduct.volley_firearm = static_cast<int>(best - man.firearms.begin());
}

void form_volleys(Lineup& lineup, const Party& party) {
  for (int number = party.end - 1, size = 0; number >= party.begin; --number) {
    Conduct& conduct = lineup.fighters[number].conduct;
    size = conduct.volley_firearm >= 0 || conduct.idle ? size + 1 : 0;
    if (!conduct.idle) conduct.volley_size = size;
  }
}

}  // namespace

void choose_tactics(Lineup& lineup, const Order& order, Occasion occasion, const std::array<Plan, 2>& plans) {
  const bool whole_game = occasion == Occasion::skirmish || occasion == Occasion::campaign;
  for (Fighter& man : lineup.fighters) {
    if (man.conduct.tactic != Tactic::automatic)
      man.conduct.stance = man.conduct.tactic == Tactic::hold ? Stance::hold : Stance::charge;
  }
  find_long_arms(lineup);
  std::array<Preferences, 2> preferences{};
  for (const Side side : {red, blue}) {
    Policy& policy = lineup.parties[side].policy;
    policy.enemies = order[enemy_of(side)];
    if (policy.targeting == Targeting::listed)
      std::ranges::sort(policy.enemies, {}, [&](int enemy) { return lineup.fighters[enemy].listed_as; });
    preferences[side] = follow_plan(lineup, side, plans[side]);
  }
  weigh_targets(lineup);
  choose_heroics(lineup, preferences, occasion);
  if (whole_game) {
    lineup.mobile |= std::ranges::any_of(lineup.fighters, [&](const Fighter& man) { return moves_first(lineup, man); });
    for (Fighter& man : lineup.fighters) find_routine(lineup, man);
    for (const Party& party : lineup.parties) form_volleys(lineup, party);
  }
  rank_targets(lineup, preferences);
  for (const Fighter& man : lineup.fighters) {
    Policy& policy = lineup.parties[man.side].policy;
    if (man.conduct.long_arm) policy.long_arms |= man.bit;
    if (man.conduct.stance == Stance::charge) policy.chargers |= man.bit;
  }
  for (Party& party : lineup.parties) {
    if (party.policy.seizing == Seizing::to_charge && party.policy.chargers == 0) party.policy.seizing = Seizing::never;
  }
}

}  // namespace fusillade::detail::oxford_front
