#include "game.hpp"
#include "matches.hpp"
#include "play/simulate.hpp"

using namespace game;

namespace {

const Changes holding = one_each + Changes{"red.orders=hold", "blue.orders=hold"};

void check_same(const fusillade::Scenario& whole, const fusillade::Scenario& small,
                const Changes& figures = {"red", "blue", "draw", "turns", "red_losses", "blue_losses"}) {
  const auto found = exact(whole);
  const auto expected = exact(small);
  for (const std::string& what : figures)
    CHECK(found.of(what).value == doctest::Approx(expected.of(what).value).epsilon(1e-10));
}

double score(const Changes& changes) { return support::simulated(battle(changes), 4000).of("score").value; }

}  // namespace

TEST_CASE("one battalion a side, in range and holding, is a firefight") {
  for (const Changes& changes :
       std::vector<Changes>{{},
                            {"red.figures=20", "blue.cover=heavy", "red.lost=1"},
                            {"rules.failed_check=retreat", "blue.lost=3"},
                            {"rules.casualties=stands", "rules.saves=quality", "red.quality=elite"}}) {
    check_same(battle(holding + changes), firefight(changes));
  }
}

TEST_CASE("two default battalions in range need no orders, since neither gains by charging") {
  check_same(battle(one_each), firefight());
}

TEST_CASE("a battalion left to itself does as well as under the better fixed order") {
  for (const std::string cover : {"none", "light", "heavy"}) {
    for (const std::string depth : {"0", "24"}) {
      INFO(cover, " cover, depth ", depth);
      const auto under = [&](const std::string& orders) {
        const Changes ground{"blue.orders=hold", "blue.cover=" + cover, "field.depth=" + depth};
        return exact(battle(one_each + ground + Changes{"red.orders=" + orders})).of("score").value;
      };
      CHECK(under("auto") > std::max(under("hold"), under("charge")) - 0.01);
    }
  }
}

TEST_CASE("a battalion storms cover for the sake of the firefight to come, but not from cover as good") {
  const Changes fort{"blue.cover=heavy"};
  CHECK(tells(red_first(duel(fort), {{1 + 8 + 8, 1}}), "is ordered to charge"));
  CHECK_FALSE(tells(red_first(duel(fort + Changes{"field.last_cover_turns=0"}), {{8 + 8, 1}}), "is ordered to charge"));
  CHECK_FALSE(tells(red_first(duel(fort + Changes{"red.cover=heavy"}), {{8 + 8, 1}}), "is ordered to charge"));
}

TEST_CASE("a brigade shoots at a wall that it outnumbers, and storms a fort") {
  const Changes brigades{"red.units=[{ count = 6 }]", "blue.units=[{ count = 4 }]", "field.range=12",
                         "blue.orders=hold"};
  for (const std::string cover : {"light", "heavy"}) {
    INFO(cover);
    const auto under = [&](const std::string& orders) {
      return score(brigades + Changes{"blue.cover=" + cover, "red.orders=" + orders});
    };
    CHECK(under("auto") > std::max(under("hold"), under("charge")) - 0.05);
  }
}

TEST_CASE("a volley counts against a charge only if standing would avoid it") {
  // The horse expect 5 1/3 hits to 4 in a melee, or 5 1/3 in pursuit, and a volley costs them 2.
  const Changes horse{"red.arm=cavalry", "red.charge_lead=3", "field.range=20"};
  CHECK_FALSE(tells(red_first(duel(horse), {}), "is ordered to charge"));
  CHECK(tells(red_first(duel(horse + Changes{"field.defensive_fire=false"}), {{1, 1}}), "is ordered to charge"));
  // A column is under that fire already: it gains half of the lead of 1 1/3.
  const Changes column{"red.formation=column", "red.charge_lead=0"};
  CHECK(tells(red_first(duel(column), {{1 + 8 + 2, 1}}), "is ordered to charge"));
}

TEST_CASE("a battalion that moves into range is the advancing side of a firefight") {
  check_same(battle(one_each + Changes{"field.range=20", "blue.orders=hold"}), firefight({"field.advancing=red"}));
}

TEST_CASE("a battalion that cannot balk, with no room to fall back, fights the charge engagement") {
  const Changes rules{"rules.morale_on=[1, 5, 6]", "blue.lost=4"};
  check_same(
      battle(one_each + rules + Changes{"field.range=1", "field.depth=0", "red.orders=charge", "blue.orders=hold"}),
      charge(rules));
}

TEST_CASE("a line that moves more than 8 inches does not fire") {
  CHECK(tells(red_first(duel({"field.range=20"}), {{16, 1}}), "fires, having moved"));
  CHECK(tells(red_first(duel({"field.range=21"}), {}), "advances 8"));
  CHECK(tells(red_first(duel({"field.range=40"}), {}), "advances 12"));
}

TEST_CASE("guns fire first, with canister at short range, and their casualties do not fire back") {
  const Changes guns{"red.arm=artillery", "blue.figures=5"};
  CHECK(red_first(duel(guns), {{1, 6}, {7, 1}, {1, 1}}).outcome == "red");
  CHECK(red_first(duel(guns + Changes{"field.range=36"}), {{4, 1}}).outcome == "undecided");
  CHECK(tells(red_first(duel(guns + Changes{"field.range=42"}), {{4, 1}}), "advances 6"));
  CHECK(tells(red_first(duel(guns + Changes{"field.range=100"}), {}), "limbers up"));
  CHECK(tells(red_first(duel(guns + Changes{"field.range=100", "red.formation=limbered"}), {}), "advances 12"));
  CHECK(tells(red_first(duel(guns + Changes{"field.range=36", "red.formation=limbered"}), {}), "unlimbers"));
}

TEST_CASE("cavalry charge from 20 inches, and cut down a unit that flees its full move") {
  const Changes horse{"red.arm=cavalry", "red.orders=charge", "field.range=20"};
  const auto game = red_first(duel(horse), {{1, 3}, {1, 1}, {2, 3}, {14, 1}, {2, 1}});
  CHECK(game.measures.at("blue_losses") == 2);
  CHECK(tells(game, "Blue falls back 12"));
  const Changes no_pursuit = horse + Changes{"rules.cavalry.pursuit=false"};
  CHECK(red_first(duel(no_pursuit + Changes{"field.depth=11"}), {{1, 3}, {1, 1}}).outcome == "red");
  CHECK(tells(red_first(duel(no_pursuit + Changes{"blue.arm=artillery"}), {{1, 3}, {1, 1}}), "abandons its guns"));
}

TEST_CASE("a charged unit fires only if it moved 8 inches or less") {
  const Changes horse{"red.arm=cavalry", "red.orders=charge", "blue.orders=advance"};
  CHECK(tells(scripted(duel(horse + Changes{"field.range=20"}), dice({{1, 1}, {3, 6}, {8 + 32, 1}})),
              "fires into the charge"));
  CHECK_FALSE(tells(scripted(duel(horse + Changes{"field.range=30"}), dice({{1, 1}, {3, 6}, {32, 1}})), "fires"));
}

TEST_CASE("a column charges with impetus, fires only with its head, and forms line if it does not charge") {
  const Changes column{"red.formation=column", "red.orders=charge"};
  const auto won = red_first(duel(column), {{1, 3}, {1, 4}, {8, 1}, {2, 3}, {14, 1}, {2, 1}, {16, 1}});
  CHECK(tells(won, "Blue loses the melee, scoring 0 against 2."));
  CHECK(tells(won, "Blue falls back 12"));
  CHECK(tells(red_first(duel(column), {{1, 2}, {8 + 2, 1}}), "balks"));
  CHECK(tells(red_first(duel({"red.formation=column", "red.charge_lead=1"}), {{8, 1}}), "forms line"));
}

TEST_CASE("only so many battalions fire at one target") {
  const Changes three{"red.units=[{ count = 3 }]", "red.orders=hold"};
  CHECK(exact(duel(three + Changes{"blue.figures=40"})).of("blue_losses").value == doctest::Approx(4));
  CHECK(exact(duel(three + Changes{"blue.figures=40", "rules.firers_per_target=3"})).of("blue_losses").value ==
        doctest::Approx(6));
}

TEST_CASE("a side is beaten when enough of it is gone") {
  const Changes two{"red.orders=hold", "blue.units=[{ figures = 5 }, { figures = 5 }]"};
  CHECK(red_first(duel(two), {{1, 6}, {7, 1}, {1 + 4, 1}}).outcome == "undecided");
  CHECK(red_first(duel(two + Changes{"rules.beaten_at=50"}), {{1, 6}, {7, 1}, {1 + 4, 1}}).outcome == "red");
}

TEST_CASE("cavalry whose enemy fled have no impetus against a countercharge") {
  const Changes horse{"red.arm=cavalry", "red.orders=charge", "rules.cavalry.pursuit=false",
                      "blue.units=[{ figures = 12 }, { orders = 'charge' }]"};
  // Red passes and the smaller battalion flees. The other charges, red stands, and both throw 16 misses.
  const auto game = red_first(duel(horse), {{1, 6}, {1, 1}, {2, 6}, {32, 3}});
  CHECK(tells(game, "Red stands to meet the charge"));
  CHECK(game.measures.at("blue_losses") == 0);
}

TEST_CASE("battles that only just fit 8-bit lanes are the same games on 16") {
  using namespace fusillade::detail;
  const Changes led{"red.commander=true", "blue.commander=true", "rules.commander.may_be_hit=true"};
  for (const Changes& changes : std::vector<Changes>{
           {"field.range=78", "red.behind=24", "blue.behind=24", "blue.cover=heavy"},
           {"field.range=2", "field.depth=62", "rules.fall_back=62", "rules.moves.cavalry=65", "rules.moves.line=60"},
           {"field.range=126", "field.depth=0", "red.units.2.behind=0", "blue.units.2.behind=0",
            "rules.musket_range=126", "rules.artillery.range=127"},
           {"field.range=78", "rules.artillery.range=14", "rules.moves.artillery=1"},
           {"red.units=[{ figures = 59 }, { figures = 59, arm = 'cavalry' }, { figures = 9 }]", "rules.beaten_at=100",
            "blue.units=[{ count = 2, figures = 59, cover = 'light' }]", "rules.figures_per_die=1",
            "rules.hit_on=[1, 1, 1]", "rules.save_on=[7, 7, 7]", "rules.removed_at=0", "field.last_cover_turns=9"},
           {"red.units.3.figures=17", "blue.units.3.figures=17", "red.units.3.orders=advance", "field.range=12"}}) {
    INFO(changes[0], " ", changes[1]);
    const Match match = support::match_of(battle(led + changes));
    CHECK(match.shape.bound > 120);
    CHECK(match.shape.bound <= 127);
    const std::array<Job, 2> jobs{
        {{.match = &match, .trials = 2000}, {.match = &match, .trials = 2000, .numbers = Numbers::wide}}};
    const auto tallies = simulate(jobs, {.threads = 1});
    CHECK((tallies[0] == tallies[1]));
  }
}

TEST_CASE("more or better troops raise a side's score") {
  const double even = score({});
  for (const char* change : {"red.units.1.count=5", "red.units.2.count=2", "red.units.3.count=2", "red.units.4.count=2",
                             "red.figures=20", "red.cover=light", "red.commander=true", "blue.lost=2"}) {
    INFO(change);
    CHECK(score({change}) > even + 0.05);
  }
  CHECK(score({"rules.saves=quality", "red.quality=elite"}) > 0.6);
}

TEST_CASE("any two arms fight to a result, and so do the largest armies") {
  for (const std::string red : {"infantry", "cavalry", "artillery"}) {
    for (const std::string blue : {"infantry", "cavalry", "artillery"}) {
      const auto scenario = battle({"red.units=[{ count = 3 }]", "blue.units=[{ count = 2, cover = 'light' }]",
                                    "red.arm=" + red, "blue.arm=" + blue});
      CHECK(support::simulated(scenario, 500).of("undecided").value < 0.02);
    }
  }
  const auto largest =
      battle({"red.units=[{ count = 40, figures = 120 }]", "blue.units=[{ count = 40, figures = 120 }]"});
  const auto odds = support::simulated(largest, 128);
  CHECK(odds.of("undecided").value == 0);
  CHECK(odds.of("red_losses").value > 2000);
}
