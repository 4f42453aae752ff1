#pragma once

#include "../rules/group.hpp"
#include "../settings/forces.hpp"

// How each side will play: what the scenario pins, and what its plan settles for the rest.
namespace fusillade::detail::oxford_front {

/// A number of a d10's faces that no reroll can offer.
inline constexpr int never = 11;

enum class Stance : unsigned char {
  hold,      ///< never moves
  guard,     ///< moves only to make contact
  wait,      ///< as `approach`, but stays while an enemy is charging or a friend has a long arm
  approach,  ///< moves only while he has nobody to shoot at
  charge     ///< always moves
};

/// Which enemies come first. Among those, it is the one who takes the least Effort.
enum class Priority { easiest, officers, sergeants, line_infantry, wounded };
/// What a side's heroes reroll more freely than usual, or with `saves`, all that they reroll.
enum class Rerolls { usual, saves, fights, wounds, misses };
enum class Seizing { never, to_charge, always };
/// Who walks to a friend's fight that is more than a move away.
enum class Helping { from_the_open, always, never };

/// The hits that it takes to put a soldier out, for the harm that he does. "auto" picks the enemy with the least.
struct Effort {
  int fit = 0;
  int wounded = 0;

  bool operator==(const Effort&) const = default;
};

/// How one soldier plays.
struct Conduct {
  Tactic tactic = Tactic::automatic;
  Stance stance = Stance::approach;
  bool long_arm = false;  ///< he has the range, or soon can have
  bool idle = false;      ///< he will never have anything to do
  bool may_move = false;
  int volley_firearm = -1;  ///< the one that he fires whenever he has a target, if that leaves him nothing to decide
  int volley_size = 0;      ///< how many soldiers from him on fire in one volley, or are idle
  bool taps_when_empty = false;
  bool taps_when_charging = false;
  bool leaves_to_help = false;  ///< walks to a friend's fight when there is nobody left to shoot at
  bool intercepts = false;      ///< charges an enemy who comes within his move, though he has a target
  Group rerolls_misses = 0;     ///< the enemies at whom he spends a point to shoot again
  bool rerolls_fights = false;
  int faces_if_losing = never;  ///< the fewest faces that must win a fight for him to reroll
  int faces_if_tied = never;
  Effort in_cover{};
  Effort on_the_move{};
  Effort in_fight{};

  bool operator==(const Conduct&) const = default;
};

/// What can make an enemy an easier target than he was, as bits.
enum Weakness { is_wounded = 1, is_exposed = 2 };

/// An order of preference among the enemy, cut into tiers within which it is the order of their bits. The best tier
/// comes last, and the worst is left out, since it is whoever remains.
struct Ranking {
  /// For each set of weaknesses, the enemies who are in the tier while they have them.
  using Tier = std::array<Group, 4>;
  std::vector<Tier> tiers{};
  bool minds_cover = false;
  Group sheltered = 0;  ///< those who are exposed until they move, and not afterwards

  bool operator==(const Ranking&) const = default;
};

/// How one side plays.
struct Policy {
  Heroics heroics = Heroics::automatic;
  Targeting targeting = Targeting::automatic;
  Seizing seizing = Seizing::never;
  std::vector<int> enemies{};  ///< in the order that breaks ties between them
  Ranking to_shoot{};
  Ranking to_fight{};
  int shrugs_off_shot = never;  ///< the fewest faces that must save, for a hero to reroll a save that only wounds
  int shrugs_off_in_fight = never;
  Group chargers = 0;
  Group long_arms = 0;

  bool operator==(const Policy&) const = default;
};

}  // namespace fusillade::detail::oxford_front
