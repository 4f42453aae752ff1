#pragma once

#include "fusillade/game.hpp"

// A game whose truths are known, for testing the engines and the balance.
namespace toy {

using namespace fusillade;

inline const Keys::Names kit_names{"spear", "shield", "cloak"};

struct Soldier {
  Keys keys;
  std::vector<int> kit = keys.words("kit", kit_names, "What he carries");
};

struct Goods {
  Keys keys;
  std::array<int, 3> usual;
  int soldier = keys.number("soldier", 4, {0, 50}, "A soldier");
  std::array<int, 3> kit{keys.number("spear", usual[0], {0, 50}, "A spear"),
                         keys.number("shield", usual[1], {0, 50}, "A shield"),
                         keys.number("cloak", usual[2], {0, 50}, "A cloak")};
};

enum class Throw { roll, successes, hit_and_save, total, highest, symbols, roll_off, draw, deal };

struct Setup {
  static Game game() { return {.name = "toy", .title = "Toy"}; }

  Keys keys;
  Keys rules = keys.table("rules");
  Goods worth{rules.table("worth"), {2, 1, 0}};
  Goods costs{rules.table("costs"), {1, 1, 1}};
  int combination =
      rules.number("combination", 0, {0, 50}, "What a spear and a shield together are worth beyond the two");
  int red_bonus = rules.number("red_bonus", 0, {0, 1000}, "Added to red's strength");
  bool sold_in_pairs = rules.flag("sold_in_pairs", false, "Shields and cloaks come only together");

  Throw kind =
      rules.word("throw", Throw::roll,
                 {"roll", "successes", "hit_and_save", "total", "highest", "symbols", "roll_off", "draw", "deal"},
                 "What to throw");
  int sides = rules.number("sides", 6, {2, 127}, "Of the die");
  int count = rules.number("count", 3, {0, 300}, "Of the dice");
  int need = rules.number("need", 4, {-5, 127}, "The score to reach");
  int save = rules.number("save", 5, {-5, 127}, "The score to save on");

  int stances = rules.number("stances", 3, {1, 3}, "How many of the stances a side may choose from");
  std::vector<int> chances = rules.numbers("chances", {50, 50, 50, 50, 50, 50, 50, 50, 50}, {0, 101}, {9, 9},
                                           "Red's, for each of its stances against each of blue's; 101 is a stalemate");
  std::array<int, 2> pinned{pinned_stance("red"), pinned_stance("blue")};
  std::array<Plan, 2> plans{};
  bool is_standoff = keys.playing({"standoff"});

  int pinned_stance(std::string_view side) const {
    return keys.table(side).word("stance", 0, {"auto", "advance", "hold", "charge"}, "In a standoff");
  }
  int stance(Side side) const { return pinned[side] > 0 ? pinned[side] - 1 : plans[side][0]; }
  std::vector<Decision> decisions(Side side) const {
    if (!is_standoff || pinned[side] > 0) return {};
    Decision troops{"troops", {"advance", "hold", "charge"}};
    troops.options.resize(stances);
    return {troops};
  }

  int strength_of(std::string_view side) const {
    int strength = 0;
    for (const Soldier& soldier : keys.table(side).units<Soldier>()) {
      strength += worth.soldier;
      for (const int item : soldier.kit) strength += worth.kit[item];
      if (std::ranges::count(soldier.kit, 0) > 0 && std::ranges::count(soldier.kit, 1) > 0) strength += combination;
    }
    return strength;
  }
  int lead = red_bonus + strength_of("red") - strength_of("blue");

  Market market() const {
    Market made{.items = {{"soldier", costs.soldier}}, .defaults = "balance.budget = 30"};
    for (int item = 0; item < 3; ++item) made.items.push_back({std::string(kit_names[item]), costs.kit[item]});
    for (int kit = 0; kit < 8; ++kit) {
      if (sold_in_pairs && (kit >> 1 & 1) != (kit >> 2)) continue;
      Market::Recruit& recruit = made.recruits.emplace_back(Market::Recruit{"{ kit = [", {0}});
      for (int item = 0; item < 3; ++item) {
        if ((kit >> item & 1) == 0) continue;
        recruit.keys += "'" + std::string(kit_names[item]) + "',";
        recruit.items.push_back(1 + item);
      }
      recruit.keys += "] }";
    }
    return made;
  }
};

}  // namespace toy
