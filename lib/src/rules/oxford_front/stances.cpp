#include "player.hpp"

namespace fusillade::detail::oxford_front {

void choose_stances(Plan& plan, const Order& /*order*/, int /*turns*/) {
  for (Fighter& fighter : plan.fighters) {
    const bool closes = fighter.longest_range < plan.range || fighter.points > 1;
    fighter.stance.fill(fighter.tactic == Tactic::hold               ? Stance::hold
                        : fighter.tactic == Tactic::charge || closes ? Stance::charge
                                                                     : Stance::approach);
    if (fighter.tactic != Tactic::automatic) continue;
    fighter.taps_when_charging = fighter.taps;
    fighter.taps_when_empty = fighter.taps && 2 * chance(plan.tap_load_hits_on) > chance(fighter.shooting);
    fighter.leaves_to_help = fighter.save_on_the_move <= fighter.save_in_cover;
  }
}

}  // namespace fusillade::detail::oxford_front
