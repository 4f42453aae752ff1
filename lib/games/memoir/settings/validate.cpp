// Where the armies may stand, and which settings and assumptions bear on a scenario.

#include <fmt/format.h>

#include "../setup.hpp"

namespace fusillade::detail::memoir {
namespace {

void check_starts(const Setup& setup, Diagnostics& found) {
  const Map& map = setup.field.map;
  std::array<int, most_areas> crowd{};
  std::array<Areas, 2> held{};
  for (const Side side : {red, blue}) {
    for (const Formation& formation : setup.forces[side].formations) {
      const auto reject = [&](const std::string& why) { found.reject(formation.keys, "area", why); };
      const Areas ground = ground_for(map, formation.strength);
      const int area = formation.start;
      if (area == off_map) {
        if (!formation.area.empty()) reject(map.no_such_area(formation.area));
        if (formation.area.empty() && (map.home[side] & ground) == 0)
          reject("is needed, because the side owns no area that this formation can stand in");
        continue;
      }
      const std::string& name = map.names[area];
      if (!has(ground, area)) {
        reject(name + " is in the mountains, where only infantry regiments and infantry divisions may go");
      } else if (has(held[enemy_of(side)], area)) {
        reject(fmt::format("the enemy starts in {}, and sides cannot share", name));
      } else if (crowd[area] >= setup.rules.stacking) {
        reject(fmt::format("too many formations start in {}: rules.stacking allows {}", name, setup.rules.stacking));
      }
      ++crowd[area];
      held[side] |= just(area);
    }
  }
}

void check_building_and_fleets(const Setup& setup, Side side, Diagnostics& found) {
  const Map& map = setup.field.map;
  const Force& army = setup.forces[side];
  if (setup.builds() && army.purchase().cost(setup.rules.costs) == 0)
    found.reject(army.keys, "builds",
                 "it costs nothing under [rules.costs], but what is built must cost 1 point or more");
  if (setup.builds() && (map.home[side] & ground_for(map, army.purchase())) == 0)
    found.reject(army.keys, "builds", "the side must own an area that this can stand in, since rules.building is on");
  if (army.fleets.size() > most_fleets)
    found.reject(army.keys, "fleets", fmt::format("lists {}, but {} is the most", army.fleets.size(), most_fleets));
  for (std::size_t fleet = 0; fleet < army.fleets.size(); ++fleet) {
    if (army.fleet_areas[fleet] == off_map) found.reject(army.keys, "fleets", map.no_such_area(army.fleets[fleet]));
  }
}

/// Has some of every arm that the side can ever have.
Strength arms_of(const Setup& setup, Side side) {
  return setup.forces[side].total() + (setup.builds() ? setup.forces[side].purchase() : Strength{});
}

void mark_combat(const Setup& setup, Diagnostics& found) {
  const Keys& keys = setup.keys;
  const Strength both = arms_of(setup, red) + arms_of(setup, blue);
  const Strength throwers = setup.one_throw ? setup.strength(red) : both;
  const Strength targets = setup.one_throw ? setup.strength(blue) : both;
  found.idle_unless(throwers.infantry > 0, keys, "rules.dice.infantry", "no infantry throws");
  found.idle_unless(throwers.artillery > 0, keys, "rules.dice.artillery", "no artillery throws");
  found.idle_unless(throwers.tanks > 0, keys, "rules.dice.tanks", "no tanks throw");
  found.idle_unless(targets.infantry + targets.tanks > 0, keys, "rules.grenades", "only artillery is attacked");
  found.idle_unless(setup.rules.die.faces[grenade_symbol] > 0, keys, "rules.grenades", "the die has no grenade");

  const auto is_division = [&](Side side) {
    const auto several = [](const Formation& one) { return one.strength.size() > 1; };
    return std::ranges::any_of(setup.forces[side].formations, several) ||
           (setup.builds() && setup.forces[side].purchase().size() > 1);
  };
  const bool divisions = is_division(blue) || (!setup.one_throw && is_division(red));
  // The players of a war look at these numbers even when no flag can be thrown.
  const bool flags = setup.at_war || setup.rules.die.faces[flag_symbol] > 0;
  found.idle_unless(flags, keys, {"rules.regiment_flags", "rules.division_flags"}, "the die has no flag");
  found.idle_unless(divisions || setup.at_war, keys, "rules.division_flags", "no division is attacked");
  found.idle_unless(!setup.one_throw || !divisions, keys, "rules.regiment_flags", "no separate regiment is attacked");
  found.reading("separate_regiment", "a formation that is down to one regiment retreats as a separate regiment does")
      .when(flags && (setup.one_throw ? !divisions : divisions), "no formation is down to one regiment");

  const bool initiative = setup.at_war || setup.rules.combat == Combat::alternating;
  found.idle_unless(initiative, keys, "field.first", "both sides throw at once");
  found.gap("duel", "two formations attack each other until one is destroyed or driven back, and so loses")
      .in({"battle"});
  found.gap("initiative_ties", "a tied roll for the initiative is rolled again")
      .in({"battle", "war"})
      .when(initiative && setup.field.first == First::random, "nobody rolls for the initiative");
}

void mark_war(const Setup& setup, Diagnostics& found) {
  const Keys& keys = setup.keys;
  const Strength bought = setup.builds() ? setup.forces[red].purchase() + setup.forces[blue].purchase() : Strength{};
  const Strength fielded = setup.forces[red].total() + setup.forces[blue].total();
  for (const auto& [key, arm] :
       {std::pair("rules.costs.infantry", &Strength::infantry),
        std::pair("rules.costs.artillery", &Strength::artillery), std::pair("rules.costs.tanks", &Strength::tanks)})
    found.idle_unless(bought.*arm > 0, keys, key, fielded.*arm > 0 ? only_a_price : "nobody has or builds any");

  const Force& reds = setup.forces[red];
  const Force& blues = setup.forces[blue];
  const auto anywhere = [&](const auto& is) {
    return std::ranges::any_of(reds.formations, is) || std::ranges::any_of(blues.formations, is);
  };
  const Strength both = arms_of(setup, red) + arms_of(setup, blue);
  found.idle_unless(both.infantry > 0, keys, "rules.moves.infantry", "there is no infantry");
  found.idle_unless(both.artillery > 0, keys, "rules.moves.artillery", "there is no artillery");
  found.idle_unless(both.tanks > 0, keys, {"rules.moves.tanks", "rules.moves.tanks_in_rough"}, "there are no tanks");
  found.idle_unless(setup.field.map.rough != 0, keys, "rules.moves.tanks_in_rough", "the map has no woods or marsh");
  found.idle_unless(setup.field.map.mountains != 0, keys, "rules.fire_into_mountains", "the map has no mountains");
  found.idle_unless(both.tanks + both.artillery > 0, keys, "rules.fire_into_mountains", "there is only infantry");
  found.idle_unless(setup.rules.moves.tanks > 1, keys, "rules.moves.tanks_in_rough", "tanks move one area anywhere");
  found.idle_unless(setup.builds() || reds.formations.size() > 1 || blues.formations.size() > 1, keys, "rules.stacking",
                    "each side has only one formation");
  for (const Force& army : setup.forces) {
    found.idle_unless(setup.builds() || army.total().size() > 1, army.keys, "gives_up_at", "the side has one regiment");
  }
  found.idle_unless(setup.builds(), keys, {"red.builds", "blue.builds"}, "rules.building is off");
  found.idle_unless(setup.rules.combat == Combat::simultaneous, keys, {"red.attack_odds", "blue.attack_odds"},
                    "the attacker alone throws");
  found.idle_unless(anywhere(&Formation::leader), keys, {"rules.leader_stars", "rules.leader_dice"},
                    "no formation has a leader");
  found.idle_unless(!reds.fleets.empty() || !blues.fleets.empty(), keys, {"rules.fleet_stars", "rules.fleet_dice"},
                    "neither side has a fleet");

  found.gap("map", "the map is the scenario's own, since the rules come with none").in({"war"});
  found.gap("attacks", "an attack is the last step of a move, and the attacker enters the area only if it is cleared")
      .in({"war"});
  found.gap("deployment", "formations with no area fill their country from the border back, and any more wait for room")
      .in({"war"})
      .when(anywhere([](const Formation& one) { return one.area.empty(); }), "every formation has an area");
  found.reading("tank_divisions", "a division moves as tanks for as long as it has any")
      .in({"war"})
      .when(both.tanks > 0, "there are no tanks");
  found.reading("mountains", "a move into or out of mountains is of one area only")
      .in({"war"})
      .when(setup.field.map.mountains != 0, "the map has no mountains");
}

}  // namespace

void Setup::validate(Diagnostics& found) const {
  if (at_war && found.sound()) {
    check_starts(*this, found);
    for (const Side side : {red, blue}) check_building_and_fleets(*this, side, found);
  }
  mark_combat(*this, found);
  mark_war(*this, found);
}

}  // namespace fusillade::detail::memoir
