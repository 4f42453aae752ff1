// What no single setting can say for itself: whether it makes sense beside the others, and whether it matters.

#include <fmt/format.h>

#include "../setup.hpp"

namespace fusillade::detail::horse_and_musket {
namespace {

bool may_be_fired_at(const Setup& setup, Side side) {
  if (setup.is_volley) return side == blue;
  return !setup.is_charge || (side == red && setup.field.defensive_fire);
}

bool is_sheltered(const Unit& unit) { return unit.cover != Cover::none; }

bool anybody(const Setup& setup, const auto& is) {
  return std::ranges::any_of(setup.forces[red].units, is) || std::ranges::any_of(setup.forces[blue].units, is);
}

bool has_melee(const Setup& setup) {
  const auto charges = [](const Unit& unit) { return may_charge(unit.arm, unit.orders); };
  return setup.is_charge || (setup.is_battle && anybody(setup, charges));
}

void reject_nonsense(const Setup& setup, const Unit& unit, Diagnostics& found) {
  const auto reject_if = [&](bool wrong, std::string_view key, std::string_view why, int one = 0, int other = 0) {
    if (wrong) found.reject(unit.keys, key, fmt::format(fmt::runtime(why), one, other));
  };
  reject_if(unit.strength() < 0, "lost", "is {}, but the unit has only {} figures to lose", unit.lost, unit.figures);
  reject_if(unit.strength() >= 0 && unit.strength() <= setup.rules.removed_at, unit.lost > 0 ? "lost" : "figures",
            "the unit would start already removed: it has {} left, and needs more than rules.removed_at, which is {}",
            unit.strength(), setup.rules.removed_at);
  if (!setup.is_battle) {
    reject_if(unit.arm != Arm::infantry, "arm", "must be \"infantry\" here: only a battle has cavalry and guns");
    reject_if(unit.formation != Formation::line, "formation", "must be \"line\" here: only a battle has others");
    return;
  }
  reject_if(unit.formation == Formation::column && unit.arm != Arm::infantry, "formation",
            "only infantry form a \"column\"; use \"line\"");
  reject_if(unit.formation == Formation::limbered && unit.arm != Arm::artillery, "formation",
            "only artillery can be \"limbered\"; use \"line\"");
  reject_if(unit.behind > setup.field.depth, "behind", "is {}, which is off the table: field.depth allows up to {}",
            unit.behind, setup.field.depth);
}

void mark_idle_rules(const Setup& setup, Diagnostics& found) {
  const Rules& rules = setup.rules;
  const bool by_quality = rules.saves == Saves::quality;
  const auto fired_at = [&](Cover cover) {
    const auto in_it = [&](Side side) { return std::ranges::count(setup.forces[side].units, cover, &Unit::cover) > 0; };
    return (may_be_fired_at(setup, red) && in_it(red)) || (may_be_fired_at(setup, blue) && in_it(blue));
  };
  const bool heavy_cover = fired_at(Cover::heavy);
  const bool infantry = anybody(setup, [](const Unit& unit) { return unit.arm == Arm::infantry; });
  const bool melee = has_melee(setup);
  found.idle_unless(!by_quality, rules.keys, "save_on", "saves go by quality");
  found.idle_unless(by_quality, rules.keys, "quality_save", "it counts only when rules.saves is \"quality\"");
  for (int quality = 0; quality < std::ssize(quality_names); ++quality) {
    const auto has_it = [&](const Unit& unit) { return unit.quality == static_cast<Quality>(quality); };
    found.idle_unless(anybody(setup, has_it), rules.by_quality, quality_names[quality], "no unit is of that quality");
  }
  found.idle_unless(heavy_cover || fired_at(Cover::light), rules.keys, "cover_save", "no unit in cover is fired at");
  found.idle_unless(heavy_cover, rules.keys, "heavy_cover_hit", "no unit in heavy cover is fired at");
  found.idle_unless(setup.is_charge ? setup.field.defensive_fire : infantry, rules.keys, "figures_per_die",
                    "no muskets are fired");
  found.idle_unless(melee || (!setup.is_volley && rules.failed_check == FailedCheck::retreat), rules.keys, "morale_on",
                    "nobody checks morale");
  found.idle_unless(melee, rules.keys, "melee_margin", "nobody charges");

  found.reading("heavy_cover_saves", "heavy cover helps saves as light cover does")
      .when(heavy_cover, "no unit in heavy cover is fired at");
  const auto in_melee = [&](std::string_view name, std::string_view what, bool matters, std::string_view otherwise) {
    found.reading(name, what).in({"charge", "battle"}).when(melee, "nobody charges").when(matters, otherwise);
  };
  in_melee("quality_in_melee", "saves by quality apply in melee too", by_quality, "saves go by morale");
  in_melee("stands_in_melee", "a damaged stand rolls all its dice in melee too", rules.casualties == Casualties::stands,
           "casualties are counted in figures");
  in_melee("no_cover_in_melee", "cover does not count in melee", anybody(setup, is_sheltered), "nobody is in cover");
  in_melee("melee_goes_on", "a melee that nobody wins is fought again next turn", true, "");
  found.gap("balking", "a charger that balks has lost the engagement").in({"charge"});
}

void mark_idle_battle_rules(const Setup& setup, Diagnostics& found) {
  const Keys& rules = setup.rules.keys;
  const Keys& field = setup.field.keys;
  const bool melee = has_melee(setup);
  const auto has = [&](Arm arm) { return anybody(setup, [&](const Unit& unit) { return unit.arm == arm; }); };
  const bool columns = anybody(setup, [](const Unit& unit) { return unit.formation == Formation::column; });
  const bool moves = anybody(setup, [](const Unit& unit) { return unit.orders != Orders::hold; });
  const bool guns = has(Arm::artillery);
  const bool several = setup.forces[red].units.size() + setup.forces[blue].units.size() > 2;
  found.idle_unless(guns, rules, {"artillery", "moves.artillery", "moves.limbered"}, "there are no guns");
  found.idle_unless(has(Arm::cavalry), rules, {"cavalry", "moves.cavalry"}, "there is no cavalry");
  found.idle_unless(columns, rules, {"column", "moves.column"}, "no unit is in column");
  found.idle_unless(has(Arm::infantry), rules, {"moves.line", "firers_per_target"}, "there is no infantry");
  found.idle_unless(melee, rules,
                    {"fall_back", "artillery.abandoned", "cavalry", "column.charge_morale", "column.charge_hit"},
                    "nobody charges");
  found.idle_unless(moves, rules, {"moves.line", "moves.firing", "moves.artillery", "moves.limbered", "moves.cavalry"},
                    "every unit holds");
  found.idle_unless(several, rules, {"beaten_at", "firers_per_target"}, "each side has one unit");

  const auto sheltered = std::max(std::ranges::count_if(setup.forces[red].units, is_sheltered),
                                  std::ranges::count_if(setup.forces[blue].units, is_sheltered));
  found.idle_unless(melee, field, "defensive_fire", "nobody charges");
  found.idle_unless(melee || moves, field, "depth", "every unit holds");
  found.idle_unless(moves, field, "patience", "every unit holds");
  found.idle_unless(anybody(setup, &Unit::weighs_charges), field, {"cover_turns", "last_cover_turns"},
                    "no unit weighs the odds of a charge");
  found.idle_unless(sheltered > 1, field, "cover_turns", "neither side has two units in cover");
  found.idle_unless(sheltered > 0, field, "last_cover_turns", "nobody is in cover");

  const auto gap = [&](std::string_view name, std::string_view what, bool matters, std::string_view otherwise) {
    found.gap(name, what).in({"battle"}).when(matters, otherwise);
  };
  gap("initiative", "the higher of a d6 each moves first, and the sides move a unit each in turn", moves,
      "every unit holds");
  gap("targets", "whom a unit fires at is our choice, and nobody fires into a melee", several,
      "each side has one unit");
  gap("charges", "a melee is one against one, and a unit that balks may still fire as if it had moved", melee,
      "nobody charges");
  gap("formations", "changing formation takes a whole turn", guns || columns, "there are no guns or columns");
}

void mark_idle_commanders(const Setup& setup, Diagnostics& found) {
  const Commander& rules = setup.rules.commander;
  const auto either_side = [&](const auto& is) { return std::ranges::any_of(setup.forces, is); };
  const auto commanded = [&](Command power) {
    return either_side([&](const Force& force) { return force.may_use(power); });
  };
  const auto reaches_out = [](const Force& force) {
    return force.commander && force.command != Command::rally && force.units.size() > 1;
  };
  for (const Force& force : setup.forces) {
    found.idle_unless(force.units.size() > 1, force.keys, "command_radius", "the side has one unit");
    found.idle_unless(force.command != Command::rally, force.keys, "command_radius",
                      "the commander only rallies the unit that he is with");
  }
  found.idle_unless(either_side(reaches_out), rules.keys, "radius", "no commander acts at a distance");
  found.idle_unless(either_side([&](const Force& force) { return reaches_out(force) && !force.has_own_radius; }),
                    rules.keys, "radius", "each commander who acts at a distance has a command_radius of his own");
  found.idle_unless(commanded(Command::rally), rules.keys, "rally", "no commander rallies");
  found.idle_unless(either_side(&Force::commander), rules.keys, {"may_be_hit", "hit_on"}, "there is no commander");
  found.idle_unless(rules.may_be_hit, rules.keys, "hit_on", "it counts only when rules.commander.may_be_hit is true");

  found.gap("extra_move", "the commander's extra move does not stop a unit firing")
      .in({"battle"})
      .when(commanded(Command::move), "no commander gives one");
  found.reading("fire_re_roll", "the commander's re-roll of fire is of the dice that missed")
      .in({"battle"})
      .when(commanded(Command::fire), "no commander gives one");
}

}  // namespace

void Setup::validate(Diagnostics& found) const {
  const bool read_well = found.sound();  // a default that stands in for a bad value would make for misleading messages
  for (const Side side : {red, blue}) {
    for (const Unit& listed : forces[side].units) {
      if (read_well) reject_nonsense(*this, listed, found);
      found.idle_unless(rules.saves == Saves::quality, listed.keys, "quality",
                        "quality counts only when rules.saves is \"quality\"");
      found.idle_unless(!is_volley || side == blue, listed.keys, "quality", "the unit makes no saves");
      found.idle_unless(may_be_fired_at(*this, side), listed.keys, "cover",
                        "cover counts only against fire, and nobody fires at the unit");
      found.idle_unless(listed.weighs_charges(), listed.keys, "charge_lead",
                        "the unit does not weigh the odds of a charge");
    }
  }
  mark_idle_rules(*this, found);
  mark_idle_battle_rules(*this, found);
  mark_idle_commanders(*this, found);
}

}  // namespace fusillade::detail::horse_and_musket
