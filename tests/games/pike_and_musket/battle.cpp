#include "game.hpp"

using namespace pike;
using support::exact;
using support::scripted;
using support::simulated;

namespace {

const Changes holding{"field.range=10", "red.units=[{}]", "blue.units=[{}]", "red.orders=hold", "blue.orders=hold"};

/// One turn of one cycle, in which red is active and there are no volleys. Its first die is the turn card.
const Changes one_cycle{"turns=1", "rules.turn_deck=[14]", "rules.fire_cards=0", "rules.load_cards=0",
                        "field.first=red"};

double score(const Changes& changes) { return simulated(game("battle", changes), 3000).of("score").value; }

}  // namespace

TEST_CASE("one regiment a side, in range and holding, is a firefight") {
  const Changes uneven{"rules.eliminated_at=3", "rules.turn_length=6", "red.musket_stands=3", "blue.cover=true",
                       "blue.markers=1"};
  const auto firefight = exact(game("firefight", uneven));
  const auto battle = exact(game("battle", holding + uneven));
  for (const char* what : {"red", "blue", "draw", "turns", "red_loss_points", "blue_loss_points"}) {
    CHECK(battle.of(what).value == exactly(firefight.of(what).value));
  }
  const auto full_length = exact(game("firefight", {"field.first=red"}));
  const auto played = simulated(game("battle", holding + Changes{"field.first=red"}), 100'000);
  CHECK(played.of("red").value == doctest::Approx(full_length.of("red").value).epsilon(0.005));
  CHECK(played.of("turns").value == doctest::Approx(full_length.of("turns").value).epsilon(0.004));
}

TEST_CASE("the division card limits how many divisions move") {
  const auto battle = game("battle", one_cycle + Changes{"red.units=[{count=12}]", "blue.units=[{}]"});
  CHECK(told(scripted(battle, {1, 1}), "advances") == 3);
  CHECK(told(scripted(battle, {1, 5}), "advances") == 9);
  CHECK(told(scripted(battle, {1, 10}), "advances") == 12);
}

TEST_CASE("the division deck is drawn to its end, unless it is shuffled each turn") {
  const Changes march{"turns=2", "field.range=500", "rules.division_deck=[0,1]", "red.units=[{}]", "blue.units=[{}]"};
  // The first of the cards left is 0 in a whole deck, and 1 once that has gone.
  CHECK(told(scripted(game("battle", one_cycle + march), {1, 1, 1, 1}), "advances") == 1);
  const auto shuffled = game("battle", one_cycle + march + Changes{"rules.division_shuffle=each-turn"});
  CHECK(told(scripted(shuffled, {1, 1, 1, 1}), "advances") == 0);
}

TEST_CASE("cavalry charges in the enemy's cycle, and the loser falls back") {
  const auto battle = game(
      "battle", one_cycle + Changes{"field.range=10", "red.units=[{orders='hold'}]", "blue.units=[{kind='cavalry'}]"});
  // The turn card; red's free shot; resolve; two strikes; the scores; red's conversion.
  const auto fought = scripted(battle, {1, 1, 1, 1, 1, 9, 2, 100});
  CHECK(told(fought, "Blue cavalry charges Red regiment") == 1);
  CHECK(told(fought, "Red regiment falls back 10") == 1);
  CHECK(fought.measures.at("red_loss_points") == 3);
}

TEST_CASE("foot charges only at good odds, with supports from its own division") {
  const Changes lines{"field.range=10", "rules.musket_range=0", "rules.division_deck=[5]",
                      "red.units=[{division=1},{division=2,orders='hold',markers=1},{division=1,orders='hold'}]"};
  const auto against = [&](const std::string& blue) { return game("battle", one_cycle + lines + Changes{blue}); };
  CHECK(told(scripted(against("blue.units=[{markers=1}]"), {1, 1, 1, 1, 1}), "charges") == 0);
  // The turn card; free shots; both support cards, and resolve; three strikes; the scores; two conversions.
  const auto fought = scripted(against("blue.units=[{markers=2}]"), {1, 1, 1, 7, 7, 1, 1, 1, 1, 5, 5, 1, 1});
  CHECK(told(fought, "Red regiment 3 joins in") == 1);
  CHECK(told(fought, "d10 x 4 = 20, and the defender d10 x 1 = 5") == 1);
}

TEST_CASE("late in a turn fire goes to units with markers, and before that to the weakest") {
  const auto first_target = [](const std::string& deck) {
    const auto battle =
        game("battle", holding + one_cycle + Changes{deck, "blue.units=[{loss_points=10},{markers=1}]"});
    return told(scripted(battle, {1, 1, 1, 1}), "a free shot at Blue regiment 1") == 1 ? 1 : 2;
  };
  CHECK(first_target("rules.turn_deck=[7]") == 1);
  CHECK(first_target("rules.turn_deck=[8]") == 2);
}

TEST_CASE("fire cards are drawn for a side, or for each unit") {
  const Changes three{"rules.load_cards=1", "rules.fire_cards=1", "blue.units=[{count=3}]", "rules.division_deck=[5]"};
  const auto together = game("battle", holding + one_cycle + three);
  CHECK(told(scripted(together, {1, 1, 1, 1, 1, 1, 1, 1, 1, 1}), "volley at") == 3);
  const auto apart = game("battle", holding + one_cycle + three + Changes{"rules.fire_phase=unit"});
  CHECK(told(scripted(apart, {1, 1, 1, 1, 1, 1, 2, 1, 1, 1, 2, 1, 1, 1, 1, 1}), "volley at") == 1);
  const auto narrow_front = game("battle", holding + one_cycle + three + Changes{"rules.most_firers=2"});
  CHECK(told(scripted(narrow_front, {1, 1, 1, 1, 1, 1, 1, 1, 1}), "volley at") == 2);
}

TEST_CASE("a gun outranges a regiment that holds") {
  const auto odds = simulated(game("battle", holding + Changes{"field.range=36", "red.kind=artillery"}), 500);
  CHECK(odds.of("red").value == 1);
  CHECK(odds.of("red_loss_points").value == 0);
  CHECK(simulated(game("battle", holding + Changes{"field.range=16"}), 64).of("undecided").value == 1);
}

TEST_CASE("more or better troops raise the score") {
  const Changes even{"red.units=[{count=5}]", "blue.units=[{count=5}]"};
  CHECK(score(even) == doctest::Approx(0.5).epsilon(0.02));
  for (const char* better :
       {"red.units=[{count=6}]", "red.units=[{count=5},{kind='artillery'}]", "red.units=[{count=5},{kind='cavalry'}]",
        "red.musket_stands=2", "red.cover=true", "blue.loss_points=3"}) {
    INFO(std::string(better));
    CHECK(score(even + Changes{better}) > 0.55);
  }
  // Cover for a few helps only a side that is attacked. It is worth a few points, so it takes more games to see.
  const auto defending = [&](const std::string& units) {
    return simulated(game("battle", even + Changes{"field.attacker=blue", "red.units=" + units}), 20'000).of("score");
  };
  const double in_the_open = defending("[{count=5}]").value;
  CHECK(defending("[{count=2},{count=3,cover=true}]").low > in_the_open + 0.03);
  // Cover for one does no harm, but the enemy can break the side without firing at it.
  CHECK(defending("[{count=4},{cover=true}]").high > in_the_open - 0.01);
}

TEST_CASE("battles are decided, even when both sides start in cover or have only cavalry") {
  for (const Changes& changes :
       {Changes{}, Changes{"red.cover=true"}, Changes{"rules.break_at=100"},
        Changes{"red.units=[{kind='cavalry',count=3}]", "blue.units=[{kind='cavalry',count=3}]"}}) {
    CHECK(simulated(game("battle", changes), 500).of("undecided").value < 0.01);
  }
}

TEST_CASE("a side that need not attack stays in its cover, and the game is undecided if nobody comes") {
  const auto undecided = [](const Changes& changes) {
    return simulated(game("battle", Changes{"red.orders=hold"} + changes), 64).of("undecided").value;
  };
  CHECK(undecided({}) == 1);
  const Changes weaker{"red.units=[{count=3}]", "blue.units=[{count=2,cover=true}]"};
  CHECK(undecided(weaker) == 0);
  CHECK(undecided(weaker + Changes{"field.attacker=red"}) == 1);
}

TEST_CASE("in the attack on the town, auto does as well as hold for either side") {
  const double both_auto = score({});
  CHECK(both_auto > score({"red.orders=hold"}));
  CHECK(both_auto < score({"blue.orders=hold"}));
}

TEST_CASE("with both sides in cover somebody attacks, and the better armed side scores more") {
  const Changes even{"red.units=[{count=5,cover=true}]", "blue.units=[{count=5,cover=true}]"};
  CHECK(simulated(game("battle", even), 500).of("undecided").value < 0.01);
  CHECK(score(even + Changes{"red.musket_stands=2"}) > 0.55);
}

TEST_CASE("forty units a side fight to 200 Loss Points") {
  const auto odds = simulated(game("battle", {"red.units=[{count=40}]", "blue.units=[{count=40}]", "turns=1000",
                                              "rules.eliminated_at=200", "rules.break_at=100"}),
                              64);
  CHECK(odds.of("undecided").value == 0);
  CHECK(odds.of("red_loss_points").value + odds.of("blue_loss_points").value > 40 * 200);
}
