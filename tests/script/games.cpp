// Games and questions, against the compiled games and against figures that are known.

#include <cmath>

#include "contract.hpp"
#include "script.hpp"

using namespace script_test;

namespace {

std::string script_named(const std::string& name) { return (support::root / "tests/cases/scripts" / name).string(); }

void check_same_answer(const std::string& script, const std::string& compiled,
                       const std::vector<std::string>& changes) {
  const Odds ours = support::exact(support::scenario(script_named(script), changes));
  const Odds theirs = support::exact(support::scenario(compiled, changes));
  for (const std::string& outcome : ours.outcomes())
    CHECK(ours.of(outcome).value == doctest::Approx(theirs.of(outcome).value).epsilon(1e-11));
  for (const std::string& measure : ours.measures()) {
    for (int value = 0; value < 30; ++value) {
      const std::string event = measure + "=" + std::to_string(value);
      CHECK_MESSAGE(std::abs(ours.of(event).value - theirs.of(event).value) < 1e-11, event);
    }
  }
}

}  // namespace

TEST_CASE("the firefight in the rule language is the compiled one") {
  for (const std::string cover : {"none", "light", "heavy"}) {
    for (const std::string change :
         {"red.figures=27", "rules.stand=6", "rules.figures_per_die=3", "rules.removed_at=0", "turns=3"})
      check_same_answer("musket.fus", "horse-and-musket/firefight", {"blue.cover=" + cover, change});
  }
}

TEST_CASE("the fire cards in the rule language are the compiled ones") {
  for (const std::string change :
       {"rules.fire_time=40", "rules.load_cards=1", "rules.fire_cards=9", "red.musket_stands=3", "blue.cover=true"})
    check_same_answer("fire-cards.fus", "pike-and-musket/fire", {change});
}

TEST_CASE("dice questions have their known answers, solved and simulated") {
  const std::vector<std::tuple<std::string, std::string, double>> answers{
      {"3d6 + 2 >= 12", "yes", 135.0 / 216},
      {"highest(3, 4d6)", "value", 15869.0 / 1296},
      {"highest(1, 2d20)", "value", 13.825},
      {"lowest(1, 2d20) >= 11", "yes", 0.25},
      {"highest(1, 30d100) == 100", "yes", 1 - std::pow(0.99, 30)},
      {"lowest(18, 20d2)", "value", 26 + 22.0 / (1 << 20)},
      {"explode(d6)", "value", 4.2},
      {"explode(2d6, most=1)", "value", 49.0 / 6},
      {"d6 - d6", "value<=-3", 1.0 / 6},
      {"(d6 - 4) // 2 + (d6 - 4) % 3", "value", 0.5},
      {"reroll(2d6, [1, 2])", "value", 25.0 / 3},
      {"successes(reroll(100d6, 1), 4)", "value", 175.0 / 3},
      {"count(change(3d6, [1, 2], 6, most=1), 6)", "value", 0.5 + 19.0 / 27},
      {"roll(4, die([-1, 0, 1]))", "value=-4", 1.0 / 81},
      {"roll(die(hit=3, crit=1, miss=4))", "crit", 0.125},
      {"sum(a > b for a, b in pairs(3d6, 2d6)) == 2", "yes", 2890.0 / 7776},
      {"successes(roll(3, 2d6), 7)", "value", 1.75},
      {"chance(35) and d4 in [1, 4]", "yes", 0.175}};
  for (const auto& [question, what, right] : answers) {
    const std::string asked = question;
    INFO(asked);
    const Scenario scenario = Scenario::load(question);
    CHECK(support::exact(scenario).of(what).value == doctest::Approx(right).epsilon(1e-10));
    const Estimate simulated = support::simulated(scenario, 100'000).of(what);
    CHECK(std::abs(simulated.value - right) < 1.2 * (simulated.high - simulated.low));
    contract::check_replays(scenario, 1, 5);
  }
}

TEST_CASE("a measure below 0 has its whole distribution") {
  for (const Odds& answer :
       {support::exact(Scenario::load("d2 - 4")), support::simulated(Scenario::load("d2 - 4"), 10'000)}) {
    CHECK(answer.lowest("value") == -3);
    CHECK(answer.distribution("value").size() == 2);
    CHECK(answer.of("value").high < -2.4);
    CHECK(answer.of("value>-3").value == doctest::Approx(0.5).epsilon(0.02));
  }
  CHECK(contains(render(odds(Scenario::load("d2 - 4")), Format::text), "Value      -2.50    -3 to -2"));
}

TEST_CASE("a plan is chosen by playing it, unless it is pinned") {
  const std::string text =
      with_rules("return verdict(red_beaten=d6 < need(red), blue_beaten=d6 < need(blue))",
                 "side.stance = plan(['rash', 'wary'])\ndef need(army): return 5 if army.stance == 'rash' else 2");
  CHECK(support::exact(game_of(text)).of("draw").value == doctest::Approx(1.0 / 36));
  CHECK(support::exact(game_of(text, {"red.stance=rash"})).of("draw").value == doctest::Approx(4.0 / 36));
  CHECK(contains(render(odds(game_of(text)), Format::text), "Red's plan: stance wary."));
}

TEST_CASE("with no forces given, an army that must be large has enough of the types") {
  const std::string list = R"fus(
unit.power = number(1, 0, 9)
types("""
name  | cost | power
foot  | 10   | 1
giant | 10   | 9
horse | 20   | 2
guns  | 30   | 3
""")
def legal(army):
    require(len(army.units) >= 3, "too few")
    require(all(u.power < 9 for u in army.units), "too strong")
)fus";
  const std::string game = with_rules("measure(x=sum(u.power for u in red.units))", list, "units=6");
  CHECK(support::exact(game_of(game)).of("x").value == 6);
}
