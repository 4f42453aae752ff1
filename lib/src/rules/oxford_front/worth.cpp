// Whom "auto" attacks, and what it spends hero points on. Both follow from how many hits a soldier can take.

#include "player.hpp"

namespace fusillade::detail::oxford_front {
namespace {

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

/// Roughly the hits that he scores in a turn.
double menace(const Plan& plan, const Fighter& fighter) {
  const double shots = fighter.firearm_count > 0 ? chance(fighter.shooting) : 0;
  return std::max(fighter.longest_range >= plan.range ? shots : 0, 0.4);
}

Effort effort_of(const Plan& plan, const Fighter& fighter, int need, double scale) {
  const Stamina bare(need, plan.wound_margin, 0);
  const Stamina whole(need, plan.wound_margin, fighter.points);
  const double unit = scale / menace(plan, fighter);
  const auto rounded = [&](double hits, int most) {
    return static_cast<int>(std::min<double>(hits * unit + 0.5, most));
  };
  Effort effort{.fit = rounded(bare.fit, hopeless - 1)};
  effort.wounded = std::max(0, std::min(rounded(bare.wounded, hopeless), effort.fit - 1));
  if (fighter.points > 0)
    effort.per_point = rounded((whole.fit - bare.fit) / fighter.points, (hopeless - 1 - effort.fit) / fighter.points);
  return effort;
}

}  // namespace

void choose_targets(Plan& plan, const Order& /*order*/) {
  for (Fighter& fighter : plan.fighters) {
    fighter.in_cover = effort_of(plan, fighter, fighter.save_in_cover, 2);
    fighter.on_the_move = effort_of(plan, fighter, fighter.save_on_the_move, 2);
    fighter.in_fight = effort_of(plan, fighter, fighter.save_in_fight, 2);
  }
}

void choose_heroics(Plan& plan, const Order& order, Occasion occasion) {
  plan.rerolls.resize(plan.fighters.size() * plan.fighters.size());
  for (const Side side : {red, blue}) {
    Party& party = plan.parties[side];
    if (party.points == 0 || party.heroics == Heroics::saves) continue;
    party.seizes = party.heroics == Heroics::initiative;
    for (const int hero : order[side]) {
      Fighter& fighter = plan.fighters[hero];
      fighter.seizes_to_charge = fighter.seizes_to_shoot = party.seizes;
      if (fighter.points == 0) continue;
      const bool last = occasion != Occasion::skirmish;
      fighter.shrugs_off = last ? 1 : 6;
      fighter.rerolls_fights = party.rerolls_fights = true;
      fighter.rerolls_misses = last && chance(fighter.shooting) > 0;
      for (const int enemy : order[1 - side])
        plan.rerolls[hero * plan.size() + enemy] = last ? Rerolls{0, 1, true} : Rerolls{6, never, false};
    }
  }
}

}  // namespace fusillade::detail::oxford_front
