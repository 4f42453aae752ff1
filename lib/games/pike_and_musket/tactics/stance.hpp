#pragma once

#include "../settings/field.hpp"
#include "../settings/forces.hpp"

// What a side decides before the battle, from its orders and its plan. None of this is the author's.
namespace fusillade::detail::pike_and_musket {

/// Where a unit goes. All but `hold` and `charge` charge at good odds.
enum class Conduct {
  advance,    ///< foot to one move from the enemy, guns to their range, and cavalry behind them
  stand_off,  ///< foot only to musket range
  wait,       ///< keeps its ground while enemy foot is coming, or it has a target from its cover
  bombard,    ///< as `wait`, and for as long as its side's guns are at work
  defend,     ///< as `wait`, and even if nobody is coming, unless it is outranged
  reserve,    ///< keeps well behind the foot
  hold,
  charge
};

/// Whom a side fires at first, before it looks at their losses.
enum class Aim { any, in_the_open, regiments, artillery, cavalry };

struct Stance {
  std::vector<Conduct> conduct{};    ///< of each unit
  std::vector<int> charge_margin{};  ///< of each unit
  Aim aim = Aim::any;
  int line = 0;                         ///< where it waits to be attacked: its town, or its foremost post in cover
  std::vector<int> awaited{};           ///< the enemy regiments that are coming, if it has anybody who waits for them
  bool defends = false;                 ///< somebody has that conduct, or it holds a town
  bool bombards = false;                ///< somebody has that conduct
  std::vector<int> enemies{};           ///< in the order that breaks ties between targets
  std::vector<int> worst_shot_first{};  ///< its units that shoot

  bool waits(int unit) const {
    return conduct[unit] == Conduct::wait || conduct[unit] == Conduct::bombard || conduct[unit] == Conduct::defend;
  }

  static std::array<Stance, 2> of_both(const std::array<Force, 2>& forces, const Rules& rules, const Field& field,
                                       const std::array<Plan, 2>& plans);
};

/// Where any has "auto" orders, puts them in an order that owes nothing to their listing: foot, guns and then cavalry.
/// The worst shots lead, since those who arrive first draw the fire.
void put_in_order_of_march(std::vector<Unit>& units);

}  // namespace fusillade::detail::pike_and_musket
