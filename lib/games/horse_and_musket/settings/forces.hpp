#pragma once

#include "rules.hpp"

namespace fusillade::detail::horse_and_musket {

inline constexpr int most_units = 40;

enum class Quality { elite, regular, second_rate, militia };
enum class Cover { none, light, heavy };
enum class Arm { infantry, cavalry, artillery };
enum class Formation { line, column, limbered };
enum class Orders { automatic, advance, hold, charge };
enum class Command { automatic, fire, morale, move, rally };

constexpr bool may_charge(Arm arm, Orders orders) { return arm != Arm::artillery && orders != Orders::hold; }

struct Unit {
  Keys keys;
  std::string name = keys.name("");
  int figures = keys.number("figures", 16, {1, most_figures}, "The unit's full strength");
  int lost = keys.number("lost", 0, {0, most_figures - 1}, "Figures that it has already lost");
  Quality quality = keys.word("quality", Quality::regular, {quality_names.begin(), quality_names.end()},
                              "Sets its save when rules.saves is \"quality\"");
  Cover cover = keys.word("cover", Cover::none, {"none", "light", "heavy"},
                          "Its cover from fire; in a battle, only at the place where it starts");
  Arm arm =
      keys.word("arm", Arm::infantry, {"infantry", "cavalry", "artillery"}, "What kind of troops it is").in({"battle"});
  Formation formation = keys.word("formation", Formation::line, {"line", "column", "limbered"},
                                  "How it starts: infantry may be in column, and guns limbered")
                            .in({"battle"});
  int behind = keys.number("behind", 0, {0, any_distance.high}, "Inches behind its side's front line that it starts")
                   .in({"battle"});
  Orders orders =
      keys.word("orders", Orders::automatic, {"auto", "advance", "hold", "charge"},
                "\"auto\" follows its side's plan; \"advance\" closes to its range; \"hold\" never advances or "
                "charges; \"charge\" charges at any odds, and guns only advance")
          .gap("how units move and fight is our choice of tactics")
          .in({"battle"});
  int charge_lead = ours(keys, "charge_lead", 0, {-most_figures, most_figures},
                         "It charges when it expects to gain at least this many hits by it",
                         "a unit charges when it expects to come off better");

  int strength() const { return figures - lost; }
  bool weighs_charges() const { return may_charge(arm, orders) && orders != Orders::charge; }
};

struct Force {
  Keys keys;
  std::string name;
  int usual_radius;
  std::vector<Unit> units = keys.units<Unit>();
  bool commander = keys.flag("commander", false, "The side has a commander, who helps one unit a turn").in({"battle"});
  Command command = keys.word("command", Command::automatic, {"auto", "fire", "morale", "move", "rally"},
                              "Which of his powers the commander uses; \"auto\" follows his side's plan")
                        .gap("the commander rides with the first unit left, and takes his first chance to help")
                        .in({"battle"})
                        .when(commander, "the side has no commander");
  int radius = keys.number("command_radius", usual_radius, {0, any_distance.high},
                           "Inches that this side's commander reaches; by default, rules.commander.radius")
                   .in({"battle"})
                   .when(commander, "the side has no commander");
  bool has_own_radius = keys.given("command_radius");

  bool may_use(Command power) const { return commander && (command == Command::automatic || command == power); }
};

}  // namespace fusillade::detail::horse_and_musket
