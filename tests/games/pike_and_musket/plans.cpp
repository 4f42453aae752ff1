#include "game.hpp"
#include "matches.hpp"

using namespace pike;
using support::match_of;
using support::planned;
using support::replayed;
using support::same_games;

namespace {

double points(const Changes& changes) {
  return 100 * support::simulated(game("battle", changes), 5000).of("score").value;
}

}  // namespace

TEST_CASE("a plan can play whatever orders can pin, and pinned orders leave nothing to choose") {
  const Changes armies{"red.units=[{count=3}, {kind='cavalry'}]", "blue.units=[{count=4}]", "blue.orders=advance"};
  for (const std::string order : {"hold", "charge"}) {
    const auto pinned = match_of(game("battle", armies + Changes{"red.orders=" + order}));
    CHECK(same_games(planned(game("battle", armies), {"foot " + order, "cavalry " + order}), pinned));
    CHECK_FALSE(pinned.has_choice());
  }
  CHECK(same_games(match_of(game("battle", armies)), match_of(game("battle", armies + Changes{"red.orders=advance"}))));
  CHECK_FALSE(match_of(game("melee")).has_choice());
}

TEST_CASE("foot in cover waits for an enemy who is coming, and foot that defends waits in any case") {
  const auto advances = [](const std::string& plan, const std::string& enemys_orders) {
    const auto scenario =
        game("battle", {"red.units=[{cover=true}]", "blue.units=[{}]", "turns=1", "blue.orders=" + enemys_orders});
    return told(replayed(planned(scenario, {"foot in cover " + plan}), 1), "Red regiment advances") > 0;
  };
  CHECK_FALSE(advances("advance unless the enemy does", "advance"));
  CHECK(advances("advance unless the enemy does", "hold"));
  CHECK_FALSE(advances("defend", "hold"));
}

TEST_CASE("foot that defends comes out if it is shelled and cannot reply") {
  const auto advances = [](const std::string& garrison, const Changes& plan) {
    const Changes siege{"field.range=30", "blue.units=[{kind='artillery'}]", "blue.orders=hold", "turns=1", garrison,
                        "red.cover=true"};
    return told(replayed(planned(game("battle", siege), plan), 1), "advances") > 0;
  };
  CHECK(advances("red.units=[{count=2}]", {"foot in cover defend"}));
  CHECK_FALSE(advances("red.units=[{},{kind='artillery'}]", {"foot in cover defend", "guns defend"}));
}

TEST_CASE("foot waits for its guns only while they have a target, or go to find one") {
  const auto advances = [](const std::string& units, const std::string& range, Changes plan) {
    const auto scenario = game("battle", {units, range, "blue.units=[{count=3}]", "blue.orders=hold", "turns=1"});
    plan.emplace_back("foot wait for the guns and then advance");
    return told(replayed(planned(scenario, plan), 1), "Red regiment advances") > 0;
  };
  const std::string with_a_gun = "red.units=[{}, {kind='artillery'}]";
  CHECK_FALSE(advances(with_a_gun, "field.range=20", {"guns hold"}));
  CHECK_FALSE(advances(with_a_gun, "field.range=200", {}));
  CHECK(advances(with_a_gun, "field.range=200", {"guns hold"}));
  CHECK(advances("red.units=[{}]", "field.range=20", {}));
}

TEST_CASE("one regiment can leave cover alone") {
  const auto scenario =
      game("battle", {"red.units=[{count=3, cover=true}]", "blue.units=[{}]", "blue.orders=hold", "turns=1"});
  const auto replay = replayed(planned(scenario, {"foot in cover defend", "one regiment goes ahead alone"}), 1);
  CHECK(told(replay, "Red regiment 1 advances") > 0);
  CHECK(told(replay, "advances") == told(replay, "Red regiment 1 advances"));
}

TEST_CASE("a hopeless attacker does not stall, so a musket stand does him no harm") {
  const Changes sides{"field.range=16", "red.units=[{count=2, musket_stands=1}, {kind='artillery'}]",
                      ("blue.units=[{musket_stands=2, cover=true}, {count=2, musket_stands=1, cover=true},"
                       "{kind='artillery'}, {kind='cavalry'}]")};
  CHECK(support::simulated(game("battle", sides), 4000).of("undecided").value < 0.005);
  CHECK(points(sides + Changes{"red.units=[{musket_stands=2}, {musket_stands=1}, {kind='artillery'}]"}) >
        points(sides));
}

TEST_CASE("cavalry that has ridden forward does not draw back, unless the enemy comes at it") {
  const auto match = match_of(game("battle", {"red.units=[{count=3}, {kind='cavalry', count=2}]", "red.orders=advance",
                                              "blue.units=[{count=4}]", "blue.orders=hold"}));
  for (int trial = 1; trial <= 30; ++trial) {
    // After a melee it retires out of musket shot.
    std::map<std::string, bool> fought;
    for (const fusillade::Event& event : replayed(match, trial).story) {
      for (const std::string unit : {"Red cavalry 1", "Red cavalry 2"}) {
        if (event.text.starts_with(unit + " advances")) fought[unit] = false;
        if (event.text.starts_with(unit + " charges") || event.text.starts_with(unit + " joins")) fought[unit] = true;
        if (event.text.starts_with(unit + " draws back")) CHECK_MESSAGE(fought[unit], "trial ", trial);
      }
    }
  }
}

TEST_CASE("the weaker side does not attack unless it must") {
  const Changes sides{"field.range=37", "red.units=[{cover=true}, {}]",
                      "blue.units=[{count=2, musket_stands=2, cover=true}]"};
  const double holding = points(sides + Changes{"red.orders=hold"});
  CHECK(holding > 50);
  CHECK(points(sides + Changes{"field.attacker=blue"}) > holding - 2.5);
}

TEST_CASE("another regiment raises the score, wherever it is listed") {
  const Changes sides{"field.range=49", "red.units=[{count=3, musket_stands=2, cover=true}, {}]",
                      "blue.units=[{count=3, cover=true}, {musket_stands=2, cover=true}, {count=2, kind='cavalry'}]"};
  const double with_more = points(sides + Changes{"red.units.2.count=2"});
  CHECK(with_more > points(sides) + 5);
  CHECK(with_more == points(sides + Changes{"red.units=[{}, {count=3, musket_stands=2, cover=true}, {}]"}));
}

TEST_CASE("the stock attacker goes with the stock armies") {
  using fusillade::detail::Attacker;
  CHECK(match_of(game("battle")).attacker == Attacker::red);
  CHECK(match_of(game("battle", {"red.units=[{}]"})).attacker == Attacker::either);
}
