#pragma once

#include "tactics/tactics.hpp"

namespace fusillade::detail::memoir {

struct Setup {
  static Game game() {
    return {.name = "memoir",
            .title = "Area war with Memoir dice",
            .author = "Bob, of the blog Wargaming Miscellany",
            .source = "http://wargamingmiscellany.blogspot.com/2012/07/so-what-do-you-do-on-wet-saturday-in.html"};
  }

  Keys keys;
  bool one_throw = keys.playing({"attack"});
  bool at_war = keys.playing({"war"});
  int turns = at_war ? keys.turns() : 0;
  Rules rules{keys.table("rules")};
  Field field{keys.table("field")};
  std::array<Force, 2> forces{read_force(keys.table("red"), red), read_force(keys.table("blue"), blue)};
  std::array<Plan, 2> plans{};
  UnitCosts unit_costs{};

  std::array<int, symbol_count> enough{};  ///< of each symbol, the most that can make a difference in this scenario
  std::array<Deployment, 2> deployments{};
  Forecast forecast{};

  Force read_force(const Keys& side, Side colour) const;
  void validate(Diagnostics& found) const;
  void prepare();
  std::vector<Decision> decisions(Side side) const;
  bool may_attack(Side side) const { return forces[side].stance != Stance::defend; }
  void swap_sides();
  int cost() const { return 500 * static_cast<int>(forces[red].formations.size() + forces[blue].formations.size()); }
  Roster roster(Side side) const;
  Market market() const;
  /// Regiments are lost one by one, so a formation must cost what its regiments do, and not what a type says.
  bool can_count(const UnitCosts& costs) const;

  /// What a replay calls a formation. Those that are built are numbered on from those of the scenario.
  std::string title(Side side, int serial) const;
  bool defends(Side side) const { return forces[side].stance == Stance::defend || plans[side][0] == 1; }
  bool builds() const { return at_war && rules.building; }
  const Strength& strength(Side side) const { return forces[side].formations.front().strength; }
  std::array<int, symbol_count> enough_symbols() const;
};

}  // namespace fusillade::detail::memoir
