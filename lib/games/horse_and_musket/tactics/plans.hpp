#pragma once

#include "../settings/forces.hpp"

// What a side's plan settles, for all that the scenario leaves at "auto". None of this is the author's.
namespace fusillade::detail::horse_and_musket {

/// How long a side that waits gives its guns, since a gun last did harm.
inline constexpr int bombardment_turns = 12;
/// However well they are doing, it keeps the last quarter of the game for the assault.
constexpr int longest_bombardment(int turn_limit) { return turn_limit - turn_limit / 4; }

/// Where a unit goes. All but `hold` and `charge` weigh each charge that they could make.
enum class Conduct {
  advance,  ///< until it is in range
  support,  ///< the same, but never ahead of the lines
  close,    ///< guns go with the lines, to canister range
  wait,     ///< as `defend`, until there is a lull and any bombardment is over
  defend,   ///< keeps its ground, and returns to it
  reserve,  ///< keeps behind the lines
  hold,
  charge
};

/// Keen foot charge at worse odds, and keen cavalry at any. Wary foot never charge, and wary cavalry only to gain.
enum class Zeal { usual, keen, wary };

/// Whom a side fires at, where it has the choice.
enum class Aim { easiest, weakest, strongest, infantry, cavalry, artillery };

/// A commander's powers: a bit for each Command.
using Powers = unsigned;
constexpr Powers power_of(Command command) { return 1U << static_cast<int>(command); }

struct UnitPlan {
  Conduct conduct = Conduct::hold;
  Zeal zeal = Zeal::usual;
};

/// Of the unit that is listed at that place.
UnitPlan plan_for(const Force& force, int listed, const Rules& rules, const Plan& plan);
Aim aim_in(const Plan& plan);
Powers powers_in(const Plan& plan, const Force& force);

/// The order in which a side's units move, as places in its list. If any has "auto" orders, it owes nothing to how they
/// are listed: lines, columns, guns and then cavalry.
std::vector<int> order_of_march(const Force& force, const Rules& rules);

}  // namespace fusillade::detail::horse_and_musket
