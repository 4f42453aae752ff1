#pragma once

#include "rules/narrator.hpp"
#include "tactics/spending.hpp"

namespace fusillade::detail::oxford_front {

struct Setup {
  static Game game() {
    return {.name = "oxford-front",
            .title = "The Oxford Front: 1808",
            .author = "Joseph A. McCullough",
            .source = "https://therenaissancetroll.blogspot.com/2019/05/the-oxford-front.html"};
  }

  Keys keys;
  Occasion occasion = keys.playing({"shot"})       ? Occasion::shot
                      : keys.playing({"fight"})    ? Occasion::fight
                      : keys.playing({"skirmish"}) ? Occasion::skirmish
                                                   : Occasion::campaign;
  int turns = keys.playing(with_turns) ? keys.turns() : 1;
  Rules rules{keys.table("rules")};
  Field field{keys.table("field")};
  std::array<Force, 2> forces{read_force(keys.table("red"), red), read_force(keys.table("blue"), blue)};
  std::array<Plan, 2> plans{};
  UnitCosts unit_costs{};

  std::shared_ptr<const Deployment> deployment{};
  Lineup lineup{};                         ///< in a campaign, of its first battle
  std::shared_ptr<LineupCache> lineups{};  ///< a campaign lines up each battle as it comes

  Force read_force(const Keys& side, Side colour) const { return force_from(side, colour_names[colour], *rules.items); }
  void validate(Diagnostics& found) const;
  void prepare();
  void prepare_plans();
  bool plays_as(const Setup& other) const { return occasion != Occasion::campaign && lineup == other.lineup; }
  std::vector<Decision> decisions(Side side) const;
  static std::vector<Course> courses(Side side);
  bool may_attack(Side side) const;
  void swap_sides();
  int cost() const { return lineup.size() * (100 + 3 * lineup.size()); }
  Roster roster(Side side) const;
  Market market() const;
};

}  // namespace fusillade::detail::oxford_front
