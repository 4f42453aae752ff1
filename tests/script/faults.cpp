// What only play can find, in each of the three machines.

#include "contract.hpp"
#include "matches.hpp"
#include "play/simulate.hpp"
#include "script.hpp"

using namespace script_test;

namespace {

std::vector<std::string> faults_of(const Scenario& game) {
  const detail::Match match = support::match_of(game);
  const detail::Job plain{.match = &match, .trials = 5000, .numbers = detail::Numbers::plain};
  return {support::error_of([&] { support::exact(game); }), support::error_of([&] { support::simulated(game, 5000); }),
          support::error_of([&] {
            detail::simulate({&plain, 1}, {});
          })};
}

}  // namespace

TEST_CASE("a fault stops every machine, at its line") {
  const std::vector<std::array<std::string, 3>> faults{
      {"x = 6 // (d6 - 1)", "3:11", "divides by 0"},
      {"x = 1\nunused = 6 % (d6 - 1)", "4:16", "divides by 0"},
      {"x = d6 * 6000", "3:12", "too large"},
      {"x = 32767 + d2 - 1", "3:15", "too large"},
      {"x = -32767 - d2", "3:16", "too large"},
      {"x = d6 + rules.big", "3:12", "too large"},
      {"x = rules.big * rules.big // 1000000", "3:19", "only on settings"},
      {"x = 0\nwhile x < 1: x = min(x, d6)", "4:5", "10000 passes"},
      {"x = 0\nfor i in times(2000):\n    for j in times(2000): x = 1 - x", "5:18", "1000000 passes"},
      {"x = successes(roll(999 + d2, d6), 4)", "3:19", "at most 1000 dice"},
      {"x = roll(900, d100)", "3:9", "could add up"},
      {"x = roll(die(d6 - 1))", "3:9", "1 to 127 sides"},
      {"cards = deck([1, 2])\nx = sum(draw(cards) for i in times(d3))", "4:13", "deck is empty"},
      {"x = best(1 for u in red.units if d6 > 1).n", "3:46", "`best` found none"},
      {"x = max(u.n for u in red.units if d6 > 1)", "3:9", "nothing here"},
      {"x = {'a': 1}['a' if d2 == 1 else 'b']", "3:17", "not in the table"}};
  for (const auto& [lines, place, advice] : faults) {
    const Scenario game = game_of(
        with_rules(lines + "\nmeasure(x=x)", "rules.big = number(100000, 0, 100000)\nunit.n = number(1, 1, 9)"));
    for (const std::string& message : faults_of(game)) {
      INFO(message);
      CHECK(contains(message, "game.fus:" + place + ": "));
      CHECK(contains(message, advice));
    }
  }
}

TEST_CASE("what a game does not reach is no fault") {
  const Scenario game =
      game_of(with_rules("n = d6 - 1\nx = 60 // n if n > 0 else 0\nif rules.zero > 0: x += rules.big // rules.zero\n"
                         "if n > 5: x += rules.big\nmeasure(x=x + rules.big // 10000)",
                         "rules.big = number(100000, 0, 100000)\nrules.zero = number(0, 0, 9)"));
  for (const std::string& message : faults_of(game)) CHECK(message == "");
  CHECK(support::exact(game).of("x").value == doctest::Approx(10 + 137.0 / 6));
}

TEST_CASE("a fault names a trial, whose replay shows it") {
  const Scenario game =
      game_of(with_rules("a, b = toss(red, blue)\nx = 0\nfor turn in turns():\n    x += d20\n    if d6 == 1: break\n"
                         "say('It is {x}.')\nmeasure(x=1 // (x - 345))"));
  const auto fault_with = [&](int threads) {
    return support::error_of([&] { odds(game, {.trials = 1'000'000, .threads = threads}); });
  };
  const std::string message = fault_with(1);
  CHECK(fault_with(3) == message);
  const std::uint64_t trial = std::stoull(message.substr(message.find("in trial ") + 9));
  CHECK(trial > 64);
  const std::string story = support::error_of([&] { replay(game, trial); });
  CHECK(contains(story, "It is 345.\ngame.fus:9:"));
  CHECK(contains(support::error_of([&] { support::exact(game); }), "in trial "));
}

TEST_CASE("a fault that is too rare to simulate is still reported by the solver") {
  const Scenario game = game_of(with_rules("measure(x=1 // (20d6 - 20))"));
  CHECK(contains(support::error_of([&] { odds(game); }), "This can happen, though it did not"));
}

TEST_CASE("games that outgrow narrow lanes are the same games in wide ones") {
  for (const std::string rules :
       {"x = 0\nfor turn in turns():\n    x += d6 - 2\n    if d20 == 1: break\nmeasure(x=x * -3)",
        "for turn in turns():\n    if d100 == 1: break\nmeasure(x=0)", "measure(x=roll(19 + d3, d6) - 70)"}) {
    const Scenario game = game_of(with_rules(rules, "", "turns=300"));
    const detail::Match match = support::match_of(game);
    contract::check_same_everywhere(match, 20'000);
    contract::check_replays(match, 5);
    CHECK(contract::check_simulation_agrees_with_exact(match, 50'000, 600'000'000));
  }
}

TEST_CASE("a game that is too long to replay says so") {
  const Scenario game =
      game_of(with_rules("for i in times(1000):\n    for j in times(300): say('Again.')\nmeasure(x=1)"));
  CHECK(contains(support::error_of([&] { replay(game, 1); }), "too long to replay"));
}
