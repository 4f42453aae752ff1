#pragma once

#include "fusillade/dice/phrases.hpp"
#include "settings/field.hpp"
#include "tactics/plans.hpp"

namespace fusillade::detail::horse_and_musket {

enum class FirePhase { artillery, stationary, moving };

/// Both sides' units in one list: red's have the even places, and blue's the odd ones.
struct OrderOfBattle {
  std::array<std::vector<int>, 2> places{};
  std::vector<int> everyone{};
  std::array<std::vector<int>, 3> firers{};  ///< by FirePhase: the units that could ever fire in it
  std::vector<std::string> names{};          ///< by place
  std::vector<int> listed_as{};              ///< by place
  std::vector<UnitPlan> plans{};             ///< by place
  std::array<Aim, 2> aim{};
  std::array<Powers, 2> powers{};
  std::array<int, 2> strength{};
  std::array<int, 2> sheltered{};  ///< figures that start in cover
};

constexpr Side side_of(int place) { return place % 2 == 0 ? red : blue; }

struct Setup {
  static Game game() {
    return {.name = "horse-and-musket",
            .title = "Old School Horse & Musket",
            .author = "Steven, of the blog Sound Officers Call",
            .source = "https://soundofficerscall.blogspot.com/2015/02/old-school-horse-musket-rules-down-dirty.html"};
  }

  Keys keys;
  Rules rules{keys.table("rules")};
  Field field{keys.table("field")};
  std::array<Force, 2> forces{read_force(keys.table("red"), red), read_force(keys.table("blue"), blue)};
  std::array<Plan, 2> plans{};
  UnitCosts unit_costs{};
  bool is_volley = keys.playing({"volley"});
  bool is_battle = keys.playing({"battle"});
  bool is_charge = keys.playing({"charge"});
  int turn_limit = is_battle ? keys.turns() : 0;
  OrderOfBattle order{};

  Force read_force(const Keys& side, Side colour) const {
    return {side, side.name(colour_names[colour]), rules.commander.radius};
  }
  void validate(Diagnostics& found) const;
  void prepare();
  std::vector<Decision> decisions(Side side) const;
  static std::vector<Course> courses(Side side);
  Plan for_attacker(Side side, Plan plan) const;
  bool may_attack(Side side) const;
  void swap_sides() { std::swap(forces[red], forces[blue]); }
  int cost() const { return static_cast<int>(order.everyone.size() * (320 + 8 * order.everyone.size())); }
  Roster roster(Side side) const;
  Market market() const;

  /// By its place in the order of battle. A Side is the place of that side's first unit.
  const Unit& unit(int place) const { return forces[place & 1].units[order.listed_as[place]]; }
};

}  // namespace fusillade::detail::horse_and_musket
