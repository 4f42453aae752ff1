#include "game.hpp"
#include "matches.hpp"

using namespace game;
using support::match_of;
using support::planned;
using support::replayed;
using support::same_games;

namespace {

double scored(const Changes& changes) { return support::simulated(battle(changes), 6000).of("score").value; }

}  // namespace

TEST_CASE("a plan can play whatever orders can pin") {
  const Changes armies{"red.units=[{count=2}, {formation='column'}, {arm='cavalry', behind=6}]",
                       "blue.units=[{count=3, cover='light'}]", "blue.orders=advance"};
  for (const std::string order : {"advance", "hold", "charge"}) {
    CHECK(same_games(planned(battle(armies), {"foot " + order, "columns " + order, "cavalry " + order}),
                     match_of(battle(armies + Changes{"red.orders=" + order}))));
  }
}

TEST_CASE("only what is left at auto is offered") {
  const auto offered = [](const Changes& changes) {
    std::vector<std::string> names;
    for (const auto& decision : match_of(battle(changes)).game->offer(fusillade::red).decisions) {
      if (!decision.options.empty()) names.push_back(decision.name);
    }
    return names;
  };
  CHECK(offered({"red.orders=advance"}).empty());
  CHECK((offered({"red.orders=hold", "red.commander=true"}) == Changes{"the commander"}));
  CHECK((offered({"red.units=[{orders='hold'}, {arm='cavalry', charge_lead=1}]"}) == Changes{"cavalry", "fire"}));
  CHECK_FALSE(match_of(firefight()).has_choice());
}

TEST_CASE("guns that are ordered to charge only advance") {
  CHECK(same_games(match_of(battle({"red.orders=charge", "blue.orders=hold"})),
                   match_of(battle({"red.orders=charge", "red.units.3.orders=advance", "blue.orders=hold"}))));
}

TEST_CASE("foot that waits comes on after a lull or a bombardment, and foot that defends never does") {
  const auto turn_of_advance = [](const std::string& plan, const Changes& changes) {
    const auto match = planned(duel(Changes{"field.range=36", "blue.figures=120"} + changes), {plan});
    int turn = 0;
    for (const fusillade::Event& event : replayed(match, 1).story) {
      turn += event.kind == fusillade::Event::Kind::turn ? 1 : 0;
      if (support::contains(event.text, "advances")) return turn;
    }
    return 0;
  };
  const std::string waits = "foot wait and then advance";
  CHECK(turn_of_advance(waits, {"turns=30"}) == 3);
  const Changes guns{"red.units=[{}, {arm='artillery'}]"};
  CHECK(turn_of_advance(waits, guns + Changes{"turns=40", "rules.save_on=[1, 1, 1]"}) == 13);
  // Guns that go on doing harm are given three quarters of the game.
  CHECK(turn_of_advance(waits, guns + Changes{"turns=40"}) == 31);
  CHECK(turn_of_advance(waits, guns + Changes{"turns=8"}) == 7);
  CHECK(turn_of_advance("foot defend", {"turns=30"}) == 0);
}

TEST_CASE("an attacker with the only gun does not shell the enemy until the game runs out") {
  const auto siege =
      battle({"field.range=43", "field.attacker=red",
              "red.units=[{cover='light', count=2}, {count=3}, {formation='column'}, {arm='artillery', figures=12},"
              "{arm='cavalry', figures=12}]",
              "blue.units=[{cover='light', count=3}, {cover='heavy', count=3}, {arm='cavalry', figures=12}]"});
  const auto answer = support::simulated(siege, 4000);
  CHECK(answer.of("undecided").value < 0.01);
  CHECK(answer.of("red").value > 0.5);
}

TEST_CASE("a reserve keeps behind the lines, where it can still charge") {
  const auto scenario = duel({"field.range=36", "red.units=[{}, {arm='cavalry'}]"});
  CHECK(tells(replayed(planned(scenario, {"foot defend", "cavalry keep behind the lines"}), 1), "draws back 8\""));
  CHECK(tells(replayed(planned(scenario, {"cavalry keep behind the lines"}), 1), "squadron advances 4\""));
  CHECK(tells(replayed(planned(scenario, {"cavalry keep with the lines"}), 1), "squadron advances 12\""));
}

TEST_CASE("fire goes where the plan says") {
  const auto scenario =
      duel({"blue.units=[{name='Big', figures=20}, {name='Small', figures=8, cover='light'}, "
            "{name='Guns', arm='artillery', figures=12}, {name='Horse', arm='cavalry', figures=14}]"});
  const auto fires_at = [&](const std::string& aim, const std::string& target) {
    return tells(replayed(planned(scenario, {"foot hold", "fire goes to " + aim}), 1),
                 "Red fires, standing, at " + target);
  };
  CHECK(fires_at("the weakest", "Small"));
  CHECK(fires_at("the strongest", "Big"));
  CHECK(fires_at("foot first", "Big"));
  CHECK(fires_at("guns first", "Guns"));
  CHECK(fires_at("cavalry first", "Horse"));
}

TEST_CASE("battalions in heavy cover with the only gun stay there") {
  CHECK(scored({"field.range=30", "red.units=[{count=3, cover='heavy'}, {arm='artillery', figures=12}]",
                "blue.units=[{count=4, cover='light'}]"}) > 0.8);
}

TEST_CASE("cover does a side no harm") {
  const Changes open{"field.range=31", "red.units=[{}, {formation='column'}]",
                     "blue.units=[{}, {arm='artillery', figures=12}]"};
  CHECK(scored(open + Changes{"red.units.1.cover=light"}) > scored(open));
}

TEST_CASE("the last battalion to be given cover can still be sent out alone") {
  const Changes sides{"field.range=31", "rules.saves=quality", "field.attacker=red",
                      "red.units=[{}, {cover='light'}, {cover='heavy', count=2}, {arm='artillery', figures=12}]",
                      "blue.units=[{count=4}, {arm='cavalry', figures=12}]"};
  const Changes covered = sides + Changes{"red.units.1.cover=light"};
  CHECK(scored(covered) > scored(sides) - 0.02);
  const auto game = replayed(planned(battle(covered + Changes{"turns=1"}),
                                     {"foot in cover hold", "one battalion goes ahead alone"}, {"foot hold"}),
                             1);
  CHECK(std::ranges::count_if(game.story, [](const fusillade::Event& event) {
          return event.text.starts_with("Red battalion") && support::contains(event.text, "advances");
        }) == 1);
}

TEST_CASE("a side that only sometimes fails to bring on a decision still attacks in half the games") {
  const Changes led{
      "field.range=36", "rules.saves=quality", "red.commander=true",
      "red.units=[{cover='heavy', count=4}, {cover='light'}, {formation='column'}, {arm='cavalry', figures=12}]",
      ("blue.units=[{cover='heavy', count=4}, {cover='light'}, {formation='column'}, {arm='artillery', figures=12},"
       "{arm='cavalry', figures=12}]")};
  CHECK(scored(led) > scored(led + Changes{"red.commander=false"}));
}

TEST_CASE("the order of listing changes no game under auto") {
  const Changes enemy{"blue.units=[{figures=20, cover='light'}, {figures=24, arm='artillery'}]", "red.commander=true"};
  CHECK(scored(enemy + Changes{"red.units=[{figures=12}, {figures=24, arm='cavalry'}]"}) ==
        scored(enemy + Changes{"red.units=[{figures=24, arm='cavalry'}, {figures=12}]"}));
}

TEST_CASE("a commander left to himself does as well as with any one power") {
  const Changes led{"field.range=30", "red.commander=true"};
  const double automatic = scored(led);
  for (const std::string power : {"fire", "move"})
    CHECK(automatic > scored(led + Changes{"red.command=" + power}) - 0.03);
}
