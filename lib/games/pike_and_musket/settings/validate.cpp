// Settings that make no sense together, and settings that cannot affect the scenario.

#include <fmt/format.h>

#include "../setup.hpp"

namespace fusillade::detail::pike_and_musket {
namespace {

bool anybody(const Setup& setup, const auto& is) {
  return std::ranges::any_of(setup.forces[red].units, is) || std::ranges::any_of(setup.forces[blue].units, is);
}

bool has_melee(const Setup& setup) {
  return setup.is_melee || anybody(setup, [](const Unit& unit) { return may_charge(unit.kind, unit.orders); });
}

void reject_nonsense(const Setup& setup, Diagnostics& found) {
  const auto at_most = [&](int most, auto given, const Keys& keys, std::string_view key, std::string_view why) {
    if (std::cmp_greater(given, most)) found.reject(keys, key, fmt::format(fmt::runtime(why), given, most));
  };
  const Rules& rules = setup.rules;
  constexpr std::string_view too_varied = "has {} different numbers, but may have at most {}";
  at_most(most_card_values, rules.turn_deck.values.size(), rules.keys, "turn_deck", too_varied);
  at_most(most_card_values, rules.division_deck.values.size(), rules.keys, "division_deck", too_varied);
  at_most(most_cards, rules.fire_deck(), rules.keys, "fire_cards",
          "with load_cards it makes a deck of {}, but {} is the most");
  at_most(most_cards, rules.pre_melee.cards(), rules.keys, "pre_melee", "has {} cards, but {} is the most");
  at_most(rules.loss_bands[1], rules.loss_bands[0], rules.keys, "loss_bands",
          "the first number must not be above the second");
  for (const Force& force : setup.forces) {
    for (const Unit& unit : force.units) {
      if (unit.loss_points >= rules.eliminated_at) {
        found.reject(
            unit.keys, "loss_points",
            fmt::format("is {}, so the unit starts eliminated: it must be below rules.eliminated_at, which is {}",
                        unit.loss_points, rules.eliminated_at));
      }
      if (setup.is_battle) {
        at_most(setup.field.depth, unit.behind, unit.keys, "behind",
                "is {}, which is off the table: it must be at most field.depth, which is {}");
      } else if (unit.kind != Kind::regiment) {
        found.reject(unit.keys, "kind", "must be \"regiment\": only a battle has artillery and cavalry");
      }
    }
  }
}

/// For the engagements in which only first regiments shoot.
void mark_idle_fire(const Setup& setup, bool red_fires, bool blue_fires, Diagnostics& found) {
  bool stands = false;
  bool cover = false;
  for (const Side side : {red, blue}) {
    const bool fires = side == red ? red_fires : blue_fires;
    const Unit& firer = setup.leader(side);
    const Unit& target = setup.leader(enemy_of(side));
    found.idle_unless(fires, firer.keys, "musket_stands", "that regiment does not shoot");
    found.idle_unless(fires, target.keys, "cover", "nobody shoots at that regiment");
    stands = stands || (fires && firer.musket_stands > 0);
    cover = cover || (fires && target.cover);
  }
  found.idle_unless(red_fires || blue_fires, setup.rules.keys, "hit_chance", "nobody shoots");
  found.idle_unless(stands, setup.rules.keys, "musket_stand_bonus", "nobody who shoots has a musket stand");
  found.idle_unless(cover, setup.rules.keys, "cover_modifier", "nobody who is shot at is in cover");
}

void mark_idle_in_battle(const Setup& setup, Diagnostics& found) {
  const Keys& rules = setup.rules.keys;
  const auto has = [&](Kind kind) { return anybody(setup, [&](const Unit& unit) { return unit.kind == kind; }); };
  found.idle_unless(has(Kind::artillery), rules, {"artillery_range", "artillery_chance"}, "there are no guns");
  found.idle_unless(has(Kind::regiment), rules, {"hit_chance", "musket_stand_bonus"}, "there are no regiments");
  found.idle_unless(has(Kind::regiment) || has(Kind::cavalry), rules, "musket_range", "there are only guns");
  found.idle_unless(anybody(setup, &Unit::shoots), rules,
                    {"load_cards", "fire_cards", "fire_time", "fire_phase", "most_firers", "late_in_turn"},
                    "nobody shoots");
  found.idle_unless(anybody(setup, &Unit::musket_stands), rules, "musket_stand_bonus", "nobody has a musket stand");
  found.idle_unless(anybody(setup, &Unit::cover), rules, "cover_modifier", "nobody is in cover");

  const bool moves = anybody(setup, [](const Unit& unit) { return unit.orders != Orders::hold; });
  found.idle_unless(moves, rules, "move", "every unit holds");
  found.idle_unless(moves, setup.field.keys, "depth", "every unit holds");
  found.idle_unless(setup.division_cards_matter(), rules, "division_shuffle", "every card moves every division");
  found.idle_unless(anybody(setup, [](const Unit& unit) { return unit.division == 0; }), rules, "division_size",
                    "every unit has a division");
  found.idle_unless(setup.field.has_town(), rules, "storm_turns", "there is no town to take");
  found.idle_unless(has_melee(setup), rules,
                    {"pre_melee", "morale_chance", "strike_chance", "melee_tie", "support_range", "retreat",
                     "charge_margin", "storm_turns"},
                    "nobody charges");
  found.idle_unless(setup.forces[red].size() > 1 || setup.forces[blue].size() > 1, rules,
                    {"division_size", "fire_phase", "most_firers", "support_range", "break_at", "late_in_turn"},
                    "each side has only one unit");
  found.gap("arms", "cavalry does not shoot, guns do not charge, and both fight a melee as regiments do")
      .when(has(Kind::artillery) || has(Kind::cavalry), "there are only regiments");
  found
      .gap("town",
           "the town is taken if a turn ends with the attacker's foot or cavalry in it and no defender, and its "
           "holder wins if the turns run out")
      .when(setup.field.has_town(), "there is no town to take");
}

}  // namespace

void Setup::validate(Diagnostics& found) const {
  reject_nonsense(*this, found);
  for (const Force& force : forces) {
    for (const Unit& unit : force.units) {
      const bool supports = is_melee && &unit.keys.scope() != &force.units.front().keys.scope();  // copies share keys
      found.idle_unless(!supports, unit.keys, {"musket_stands", "cover"}, "a support neither shoots nor is shot at");
      found.idle_unless(force.size() > 1, unit.keys, "division", "the side has only one unit");
    }
  }
  found.reading("decks", "a card that is drawn stays out until its deck is shuffled").in(with_shots);
  found.reading("unloaded", "a side starts each fire phase unloaded").in(with_volleys);
  found.gap("failed_morale", "an attacker who fails morale is beaten, but takes no marker for it")
      .in(with_melee)
      .when(rules.pre_melee.attacker_morale > 0, "the pre-melee deck has no morale cards")
      .when(has_melee(*this), "nobody charges");

  if (is_battle) {
    mark_idle_in_battle(*this, found);
  } else if (is_losses) {
    found.idle_unless(false, keys, "blue", "this engagement has no blue side");
    found.idle_unless(leader(red).markers > 0, rules.keys, "loss_bands", "the regiment has no markers");
  } else {
    mark_idle_fire(*this, !is_melee, is_melee ? rules.pre_melee.defender_fire > 0 : !is_fire, found);
  }
}

}  // namespace fusillade::detail::pike_and_musket
