#pragma once

#include "fusillade/dice/phrases.hpp"
#include "settings/field.hpp"
#include "tactics/stance.hpp"

namespace fusillade::detail::pike_and_musket {

struct Setup {
  static Game game() {
    return {.name = "pike-and-musket",
            .title = "Card-driven Pike & Musket",
            .author = "Wally Simon",
            .source = "PW Review, January 1999"};
  }

  Keys keys;
  Rules rules{keys.table("rules")};
  Field field{keys.table("field")};
  std::array<Force, 2> forces{read_force(keys.table("red"), red), read_force(keys.table("blue"), blue)};
  std::array<Plan, 2> plans{};
  UnitCosts unit_costs{};
  bool is_fire = keys.playing({"fire"});
  bool is_losses = keys.playing({"losses"});
  bool is_melee = keys.playing({"melee"});
  bool is_battle = keys.playing({"battle"});
  int turns_to_take_town = is_battle && field.has_town() ? keys.turns() : 0;

  std::array<Stance, 2> stances{};
  std::vector<std::string> names{};             ///< by place
  std::vector<std::string> chance_sums{};       ///< by place: what its chance to hit is made of
  ByteTable<most_places> chance_in_the_open{};  ///< by place: its chance to hit such a target
  ByteTable<most_places> chance_in_cover{};

  Force read_force(const Keys& side, Side colour) const;
  void validate(Diagnostics& found) const;
  void prepare();
  std::vector<Decision> decisions(Side side) const;
  std::vector<Course> courses(Side side) const;
  Plan for_attacker(Side side, Plan plan) const;
  bool may_attack(Side side) const;
  void swap_sides();
  int cost() const { return static_cast<int>(names.size() * (350 + 8 * names.size())); }
  Roster roster(Side side) const;
  Market market() const;

  /// A unit's place is its number among those of both sides, red's first.
  int first_place(Side side) const { return side == red ? 0 : forces[red].size(); }
  const Unit& leader(Side side) const { return forces[side].units.front(); }
  /// False if even the lowest card would move every division.
  bool division_cards_matter() const {
    return rules.division_deck.cards.front() <
           std::max(std::ssize(forces[red].divisions), std::ssize(forces[blue].divisions));
  }
};

}  // namespace fusillade::detail::pike_and_musket
