#pragma once

#include "fusillade/game.hpp"

namespace fusillade::detail::pike_and_musket {

inline constexpr int most_cards = 127;
inline constexpr int most_card_values = 24;

using namespace std::string_view_literals;  // g++ 12 cannot make a constant list from plain literals

// The engagements that play each part of the rules.
inline constexpr std::initializer_list<std::string_view> with_shots{"fire"sv, "melee"sv, "firefight"sv, "battle"sv};
inline constexpr std::initializer_list<std::string_view> with_volleys{"fire"sv, "firefight"sv, "battle"sv};
inline constexpr std::initializer_list<std::string_view> with_losses{"losses"sv, "firefight"sv, "battle"sv};
inline constexpr std::initializer_list<std::string_view> with_melee{"melee"sv, "battle"sv};

/// Up to `Most` small numbers, in the form that `pick` is quickest with: bytes, in whole sixteens.
template <std::size_t Most>
using ByteTable = std::array<std::int8_t, (Most + 15) / 16 * 16>;

/// Numbers past `Most` are left out. They belong to settings that are refused.
template <std::size_t Most>
ByteTable<Most> byte_table(const std::vector<int>& numbers) {
  ByteTable<Most> table{};
  for (std::size_t i = 0; i < std::min(Most, numbers.size()); ++i) table[i] = static_cast<std::int8_t>(numbers[i]);
  return table;
}

/// A deck of numbered cards. Equal cards are one kind, so that the solver need not tell them apart.
struct NumberedDeck {
  std::vector<int> cards;     ///< lowest first
  std::vector<int> values{};  ///< of each kind
  std::vector<int> counts{};
  ByteTable<most_card_values> value_table{};

  explicit NumberedDeck(std::vector<int> listed) : cards(std::move(listed)) {
    std::ranges::sort(cards);
    std::ranges::unique_copy(cards, std::back_inserter(values));
    for (const int value : values) counts.push_back(static_cast<int>(std::ranges::count(cards, value)));
    value_table = byte_table<most_card_values>(values);
  }

  /// The most cards that it can take to reach `total`, or else all of them.
  int most_draws(int total) const {
    int draws = 0;
    while (draws < std::ssize(cards) && total > 0) total -= cards[draws++];
    return draws;
  }
};

enum class Tie { reroll, draw, defender };
enum class FireFor { side, unit };
enum class Shuffle { when_empty, each_turn };

struct PreMeleeDeck {
  Keys keys;
  int resolve = keys.number("resolve", 2, {0, 100}, "Cards that start the hand-to-hand fighting").in(with_melee);
  int defender_fire = card("defender_fire", "Cards that give the defender a shot",
                           "the pre-melee deck's share of fire cards is our guess");
  int attacker_morale = card("attacker_morale", "Cards that make the attacker test morale",
                             "the pre-melee deck's share of morale cards is our guess");
  int attacker_support = card("attacker_support", "Cards that bring up a support for the attacker",
                              "the pre-melee deck's share of supports for the attacker is our guess");
  int defender_support = card("defender_support", "Cards that bring up a support for the defender",
                              "the pre-melee deck's share of supports for the defender is our guess");

  int cards() const { return resolve + defender_fire + attacker_morale + attacker_support + defender_support; }
  int card(std::string_view key, std::string_view help, std::string_view why) const {
    return keys.number(key, 2, {0, 100}, help).gap(why).in(with_melee);
  }
};

inline constexpr int usual_charge_margin = 2;

struct Rules {
  Keys keys;

  NumberedDeck turn_deck{keys.numbers("turn_deck", {1, 2, 3, 4, 5, 6}, {0, 100}, {1, most_cards},
                                      "The cards that time a turn, of which each cycle draws one")
                             .reading("the turn deck is shuffled for each turn")
                             .in({"firefight", "battle"})};
  int turn_length =
      keys.number("turn_length", 14, {1, 1000}, "The total of turn cards that ends a turn").in({"firefight", "battle"});

  int load_cards = keys.number("load_cards", 4, {0, 100}, "LOAD cards in the fire deck").in(with_volleys);
  int fire_cards = keys.number("fire_cards", 4, {0, 100}, "FIRE cards in the fire deck").in(with_volleys);
  int fire_time =
      keys.number("fire_time", 14, {1, 2000}, "The total of d10s, one for each card, that ends a fire phase")
          .in(with_volleys);
  int hit_chance = keys.percent("hit_chance", 40, {0, 100}, "A regiment's chance to hit").in(with_shots);
  int musket_stand_bonus =
      keys.percent("musket_stand_bonus", 5, {-100, 100}, "Added for each of the firer's musket stands").in(with_shots);
  int cover_modifier =
      keys.percent("cover_modifier", -10, {-100, 100}, "Added when the target is in cover").in(with_shots);

  PreMeleeDeck pre_melee{keys.table("pre_melee")};
  int morale_chance = keys.percent("morale_chance", 80, {0, 100}, "The attacker's chance to pass a morale card")
                          .gap("the morale test is not described, so it is a flat chance")
                          .in(with_melee)
                          .when(pre_melee.attacker_morale > 0, "the pre-melee deck has no morale cards");
  int strike_chance =
      keys.percent("strike_chance", 50, {0, 100}, "Each engaged regiment's chance to inflict a marker").in(with_melee);
  Tie melee_tie = keys.word("melee_tie", Tie::reroll, {"reroll", "draw", "defender"}, "What equal melee scores mean")
                      .gap("the rules do not say who wins a tied melee")
                      .in(with_melee);

  std::vector<int> loss_bands =
      keys.numbers("loss_bands", {33, 66}, {0, 100}, {2, 2},
                   "On d100, a marker is 1 Loss Point up to the first number, 2 up to the second, and 3 above it")
          .in(with_losses);
  int eliminated_at = keys.number("eliminated_at", 20, {1, 1000}, "The Loss Points that eliminate a unit")
                          .reading("the author removes a unit at 20 to 25 Loss Points")
                          .in(with_losses);

  NumberedDeck division_deck{keys.numbers("division_deck", {1, 1, 2, 2, 3, 3, 4, 4, 5, 5}, {0, 100}, {1, most_cards},
                                          "The cards that say how many divisions may move")
                                 .gap("the mix of the ten division cards, from 1 to 5, is our guess")
                                 .in({"battle"})};
  Shuffle division_shuffle = keys.word("division_shuffle", Shuffle::when_empty, {"when-empty", "each-turn"},
                                       "When the division deck is shuffled; an empty one always is")
                                 .gap("the rules do not say when the division deck is shuffled")
                                 .in({"battle"});
  int division_size = ours("division_size", 3, {1, 40}, "Units with no division are grouped in this many",
                           "units with no division are grouped in their order of march");
  int move = keys.number("move", 10, {1, 100}, "The inches in a move").in({"battle"});
  FireFor fire_phase = keys.word("fire_phase", FireFor::side, {"side", "unit"},
                                 "Whether the fire cards are drawn once for a side, or for each unit")
                           .in({"battle"});
  int musket_range = ours("musket_range", 15, {0, 500}, "A regiment's range, in inches", "no musket range is given");
  int artillery_range =
      ours("artillery_range", 36, {0, 500}, "A gun's range, in inches", "no artillery range is given");
  int artillery_chance = keys.percent("artillery_chance", 40, {0, 100}, "A gun's chance to hit")
                             .gap("no chance to hit is given for guns")
                             .in({"battle"});
  int most_firers = ours("most_firers", 3, {1, 40}, "The most units that fire at one target in a fire phase",
                         "only so many units can bear on one target");
  int support_range = ours("support_range", 10, {0, 500}, "Inches within which a unit supports its division in melee",
                           "supports come from nearby in the same division");
  int retreat =
      ours("retreat", 10, {0, 100}, "The inches that a beaten unit falls back", "no length of retreat is given");
  int break_at = keys.percent("break_at", 60, {1, 100}, "A side is beaten when this share of its units is eliminated")
                     .gap("no victory is given, so a side breaks on losing this share of its units")
                     .in({"battle"});
  int charge_margin =
      ours("charge_margin", usual_charge_margin, {-100, 100}, "A unit charges an enemy with this many more markers",
           "players charge when the enemy carries this many more markers");
  int late_in_turn = ours("late_in_turn", 6, {0, 1000},
                          "With the turn cards this near their total, players aim at units with markers first",
                          "players go for units with markers when the turn is this near its end");
  int outmatched_at = keys.percent("outmatched_at", 75, {0, 99}, "Has no effect, and is read so that older files open")
                          .in({"battle"})
                          .when(false, "a side's plan decides whether it leaves its cover");
  int storm_turns = ours("storm_turns", 3, {0, 1000}, "In this many last turns, a town's attacker charges at any odds",
                         "the attacker storms the town when this many turns are left");

  int most_cycles = turn_deck.most_draws(turn_length);

  int fire_deck() const { return load_cards + fire_cards; }
  /// A volley takes two cards, and a card at least 1 of the time.
  int most_volleys() const { return std::min({load_cards, fire_cards, fire_time / 2}); }

  /// A number that the battle needs and the author does not give.
  int ours(std::string_view key, int usual, Range range, std::string_view help, std::string_view why) const {
    return keys.number(key, usual, range, help).gap(why).in({"battle"});
  }
};

}  // namespace fusillade::detail::pike_and_musket
