#include "game.hpp"

using namespace pike;
using support::exact;
using support::scripted;
using support::simulated;

namespace {

/// One turn of one cycle, in which red is active and nobody can hit. A melee is d10 against d10 with ties to the
/// defender, so whoever charges wins it 45 times in 100.
const Changes assault{
    "turns=1",
    "field={town='blue',first='red',range=5}",
    "rules={turn_deck=[14],fire_cards=0,load_cards=0,hit_chance=0,musket_stand_bonus=0}",
    "rules.strike_chance=0",
    "rules.melee_tie=defender",
    "rules.pre_melee={resolve=1,defender_fire=0,attacker_morale=0,attacker_support=0,defender_support=0}",
    "red.units=[{}]",
    "blue.units=[{}]"};

double chance(const char* outcome, const Changes& changes) {
  return exact(game("battle", assault + changes)).of(outcome).value;
}

}  // namespace

TEST_CASE("foot or cavalry that reaches an empty town takes it, and a gun does not") {
  const Changes empty{"field.range=10", "rules.musket_range=5", "blue.units=[{behind=20,orders='hold'}]"};
  const auto taken = scripted(game("battle", assault + empty), {1});
  CHECK(taken.outcome == "red");
  CHECK(told(taken, "Red regiment is in the town and no defender is, so Red has taken it.") == 1);
  CHECK(taken.measures.at("blue_units_lost") == 0);
  CHECK(chance("red", empty + Changes{"red.kind=cavalry"}) == 1);
  CHECK(chance("red", empty + Changes{"red.cover=true"}) == 1);
  CHECK(chance("blue", empty + Changes{"red.kind=artillery", "rules.artillery_range=5"}) == 1);
  CHECK(chance("blue", empty + Changes{"field.range=11"}) == 1);
  CHECK(chance("undecided", empty + Changes{"field.town=none"}) == 1);
}

TEST_CASE("the holder wins when the turns run out, and no sooner") {
  const auto siege = game("battle", assault + Changes{"turns=3", "field.range=40", "red.orders=hold"});
  const auto held = scripted(siege, {1, 1, 1});
  CHECK(held.outcome == "blue");
  CHECK(held.measures.at("turns") == 3);
  CHECK(told(held, "The turns have run out, and Blue still holds the town.") == 1);
  CHECK(told(held, "Blue regiment advances") == 0);
  CHECK(simulated(siege, 200).of("blue").value == 1);
  CHECK(simulated(siege, 200).of("turns").value == 3);
}

TEST_CASE("in the last turns the attacker charges at any odds, and must throw out every defender") {
  CHECK(chance("red", {}) == exactly(0.45));
  CHECK(chance("blue", {}) == exactly(0.55));
  CHECK(chance("blue", {"field.town=red", "field.first=blue"}) == exactly(0.45));
  CHECK(chance("red", {"blue.units=[{count=2}]"}) == 0);
  CHECK(chance("red", {"blue.units=[{count=2}]", "red.units=[{count=2}]"}) == exactly(0.45 * 0.45));
  CHECK(chance("red", {"field.depth=0"}) == 0);  // nobody can be driven back
  CHECK(chance("red", {"turns=2", "rules.storm_turns=1", "red.orders=advance"}) ==
        0);                                              // red waits for good odds, and the last cycle is blue's
  CHECK(chance("red", {"rules.turn_deck=[7,7]"}) == 0);  // blue has a move in which to come back
}

TEST_CASE("the holder charges an enemy who has got into the town") {
  const Changes too_late{"rules.turn_deck=[7,7]", "blue.units=[{behind=10,cover=true}]"};
  CHECK(chance("blue", too_late) == exactly(0.45));
  CHECK(chance("blue", too_late + Changes{"blue.orders=hold"}) == 0);
}

TEST_CASE("the holder's foot moves up into the town, and the rest do if it has no foot there") {
  const auto advances = [](const std::string& garrison) {
    return told(scripted(game("battle", assault + Changes{"field.range=40", "field.first=blue", garrison}), {1}),
                "advances, to 40\"");
  };
  CHECK(advances("blue.units=[{},{behind=8,cover=true}]") == 1);
  CHECK(advances("blue.units=[{},{behind=8,cover=true,orders='hold'}]") == 0);
  CHECK(advances("blue.units=[{},{behind=8,cover=true,kind='cavalry'}]") == 0);
  CHECK(advances("blue.units=[{behind=8,cover=true,kind='cavalry'}]") == 1);
}

TEST_CASE("a side that breaks has lost, even in the town") {
  const Changes broken{"rules.break_at=50", "red.units=[{},{markers=20,orders='hold'}]",
                       "blue.units=[{behind=20,orders='hold'}]"};
  CHECK(chance("blue", broken) == 1);
  CHECK(chance("red", broken + Changes{"rules.break_at=100"}) == 1);
}

TEST_CASE("with a town to take, the attacker leaves his cover and the holder stays, whoever is the stronger") {
  const Changes towns{"field.town=blue", "turns=20", "red.units=[{count=2,cover=true}]",
                      "blue.units=[{count=5,cover=true}]"};
  const auto battle = fusillade::replay(game("battle", towns), 1);
  CHECK(told(battle, "Red regiment 1 advances") > 0);
  CHECK(told(battle, "advances, to 30\"") == 2);  // red's two, and none of blue's five
  CHECK(simulated(game("battle", towns), 500).of("undecided").value == 0);
}

TEST_CASE("in the attack on the town, the attacker gains by more time, and auto does as well as other orders") {
  const auto score = [](const Changes& changes) {
    return simulated(game("battle", Changes{"field.town=blue", "turns=12"} + changes), 4000).of("score").value;
  };
  const double both_auto = score({});
  CHECK(score({"turns=8"}) < both_auto);
  CHECK(score({"turns=16"}) > both_auto);
  CHECK(score({"red.orders=hold"}) < both_auto);
  CHECK(score({"red.orders=charge"}) < both_auto);
  for (const char* orders : {"blue.orders=hold", "blue.orders=advance", "blue.orders=charge"})
    CHECK(score({orders}) > both_auto);
}
