#pragma once

#include "rules.hpp"

namespace fusillade::detail::pike_and_musket {

inline constexpr int most_units = 40;
inline constexpr std::size_t most_places = 2 * std::size_t{most_units};  ///< the units of both sides

enum class Kind { regiment, artillery, cavalry };
enum class Orders { automatic, advance, hold, charge };

constexpr bool may_charge(Kind kind, Orders orders) { return kind != Kind::artillery && orders != Orders::hold; }
constexpr bool may_take_town(Kind kind) { return kind != Kind::artillery; }

struct Unit {
  Keys keys;
  std::string name = keys.name("");
  Kind kind = keys.word("kind", Kind::regiment, {"regiment", "artillery", "cavalry"}, "Its arm; cavalry does not shoot")
                  .in({"battle"});
  int musket_stands = keys.number("musket_stands", 1, {0, 100}, "The musket stands attached to a regiment")
                          .in(with_shots)
                          .when(kind == Kind::regiment, "only a regiment has musket stands");
  bool cover =
      keys.flag("cover", false, "Whether it is in cover; in a battle, while it stands where it started").in(with_shots);
  int markers = keys.number("markers", 0, {0, 1000}, "The casualty markers that it starts with")
                    .in({"losses", "melee", "firefight", "battle"});
  int loss_points = keys.number("loss_points", 0, {0, 999}, "The Loss Points that it starts with").in(with_losses);
  int division =
      keys.number("division", 0, {0, most_units}, "Its division; 0 groups it by rules.division_size").in({"battle"});
  int behind = keys.number("behind", 0, {0, 200}, "How many inches behind its side's line it starts").in({"battle"});
  Orders orders = keys.word("orders", Orders::automatic, {"auto", "advance", "hold", "charge"},
                            "To follow its side's plan, to close and charge at good odds, to stay put, or to charge "
                            "at any odds (a gun only closes)")
                      .gap("the tactics are ours")
                      .in({"battle"});
  int listed_as = 0;  ///< its place in the scenario's list

  std::string_view noun() const {
    return kind == Kind::regiment ? "regiment" : kind == Kind::artillery ? "gun" : "cavalry";
  }
  bool shoots() const { return kind != Kind::cavalry; }
  int post() const { return -behind; }
};

/// A unit's fire, with the rules applied.
struct Firepower {
  int range = 0;
  int basic = 0;  ///< percent to hit, as are the rest
  int for_stands = 0;
  int in_the_open = 0;
  int in_cover = 0;
};

inline Firepower firepower_of(const Rules& rules, Kind kind, int musket_stands) {
  if (kind == Kind::cavalry) return {};
  Firepower fire = kind == Kind::artillery
                       ? Firepower{rules.artillery_range, rules.artillery_chance}
                       : Firepower{rules.musket_range, rules.hit_chance, musket_stands * rules.musket_stand_bonus};
  fire.in_the_open = std::clamp(fire.basic + fire.for_stands, 0, 100);
  fire.in_cover = std::clamp(fire.basic + fire.for_stands + rules.cover_modifier, 0, 100);
  return fire;
}

/// One side's units, and what the rules make of them.
struct Force {
  std::vector<Unit> units;
  std::vector<Firepower> fire{};     ///< of each unit
  ByteTable<most_units> division{};  ///< of each unit, as a place in `divisions`
  std::vector<int> divisions{};      ///< as players number them, lowest first
  int breaks_at = 0;                 ///< units eliminated

  // Lists of units, in their order, so that no step of a battle looks at those that have no part in it.
  std::vector<int> shooters{};
  std::vector<int> cavalry{};
  std::vector<std::vector<int>> members{};  ///< of each division

  int size() const { return static_cast<int>(units.size()); }
};

}  // namespace fusillade::detail::pike_and_musket
