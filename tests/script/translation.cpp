#include "script.hpp"

using namespace script_test;

namespace {

const std::string keys = R"(
unit.cover = word(["none", "light", "heavy"])
unit.damage = dice(d3)
unit.models = number(5, 1, 20)
unit.traits = keywords(["fearless"])
)";

double value_of(const std::string& lines, const std::string& declarations = "") {
  return support::exact(game_of(with_rules(lines, declarations))).of("x").value;
}

}  // namespace

TEST_CASE("mistakes of kind and of name say what to write") {
  const std::vector<std::array<std::string, 3>> slips{
      {"x = red.models * d6", "3:20", "Write `roll(n, d6)` for n dice"},
      {"x = red.damage + 1", "3:9", "Write `roll(red.damage)`"},
      {"x = red.cover == \"hevy\"", "3:23",
       R"(`cover` is "none", "light" or "heavy", and never "hevy". Did you mean "heavy"?)"},
      {"x = \"fearles\" in red.traits", "3:10", "Did you mean \"fearless\""},
      {"x = count(roll(2, die(hit=1, miss=2)), \"hits\")", "3:45", "Did you mean \"hit\""},
      {"x = {\"none\": 0, \"lite\": 1, \"heavy\": 2}[red.cover]", "3:44", "may be \"light\""},
      {"for i in range(3): pass", "3:14", "`times(3)`"},
      {"x = [1, 2][0]", "3:15", "`nth(list, 1)`"},
      {"if d6 > 3:\n    hits = 1\nx = hits", "5:9", "`hits` has no value when the `if` on line 3 is false"},
      {"for i in times(d3): hits = i\nx = hits", "4:9", "makes no pass"},
      {"hits += 1", "3:5", "`hits = 0`"},
      {"if red.models: pass", "3:8", "never a condition"},
      {"x = 1\nx = \"one\"", "4:10", "keep to one kind"},
      {"x = red.modles", "3:13", "Did you mean \"models\""},
      {"x = models", "3:9", "`red.models`"},
      {"x = red.cover == heavy", "3:22", "goes in quotes"},
      {"x = sucesses(3d6, 4)", "3:9", "Did you mean \"successes\""},
      {"x = true", "3:9", "Write `True`"},
      {"d = d6\nx = roll(3, d)", "4:17", "write `die(6)`"},
      {"p = 3d6\nreroll(p, 1)", "4:5", "nothing is done with it"},
      {"red.models == 0", "3:16", "Use one `=`"},
      {"x = d66", "3:9", "two things"},
      {"say(\"{d6}\")", "3:11", "`say` cannot throw dice"},
      {"say(\"{red.modls} left\")", "3:15", "Did you mean \"models\""},
      {"if True: measure(y=1)", "3:14", "`measure` stands once"},
      {"for turn in turns():\n    return \"red\"", "4:9", "Use `break`"},
      {"for turn in turns():\n    a, b = toss(red, blue)", "4:16", "`toss` is made once"},
      {"if d6 > 3: return \"red\"", "3:16", "before any `return`"},
      {"while True: pass", "3:5", "never ends"},
      {"x = d6 in [1-3]", "3:17", "This subtracts"},
      {"x = nth([4, 5], 0)", "3:21", "counts from 1"},
      {"x = nth([4, 5], -1)", "3:21", "`nth(list, len(list))`"},
      {"x = nd6", "3:9", "`roll(n, d6)`"},
      {"x = red.type", "3:13", "`unit.kind"},
      {"red.cover = \"hevy\"", "3:18", "Did you mean \"heavy\""},
      {"models = 0", "3:5", "as in `red.models`"},
      {"hits = 0\nif d6 > 3: hist = 1\nred.models = hits", "4:16", "Did you mean \"hits\""},
      {"red.models -= d6\nfor u in in_order(v.models for v in red.units): pass", "4:23", "by settings alone"}};
  for (const auto& [lines, place, advice] : slips)
    check_mistake(with_rules(lines + "\nmeasure(z=1)\nreturn \"red\"", keys), place, advice);
  check_mistake(with_rules("return \"won\"", "", "outcomes=['win', 'lose']"), "3:13", "Did you mean \"win\"");
  check_mistake(with_rules("if d6 > 3: return \"red\""), "2:5", "without an outcome");
  check_mistake(with_rules("measure(x=f())", "def f():\n    if d6 > 1: return 1"), "3:15",
                "does not always give a value");
  check_mistake(with_rules("measure(x=HIT)", "HIT = d6"), "4:7", "A constant cannot throw dice");
  check_mistake(with_rules("HIT = 3\nmeasure(x=1)", "HIT = 4"), "3:5", "No rule can change the constant");
}

TEST_CASE("a unit knows its side, and a table its words") {
  const std::string tally = "x = 0\nfor army in [red, blue]:\n    for u in army.units: x += u.side.luck\nmeasure(x=x)";
  const Scenario armies = game_of(with_rules(tally, "side.luck = number(1, 0, 99)", "units=4"),
                                  {"red.units=[{count=3}]", "blue.units=[{count=2}]", "blue.luck=10"});
  CHECK(support::exact(armies).of("x").value == 23);
  CHECK(value_of("measure(x=blue.side == blue and red.side != blue)") == 1);
  CHECK(value_of("measure(x=roll(die(hit=1, miss=2, crit=1)) in {'hit': 0, 'crit': 2})") == doctest::Approx(0.5));
}

TEST_CASE("a mistake in a function names the calls that led to it") {
  CHECK(mistake_in(with_rules("measure(x=f(1))", "def f(n):\n    return g(n)\ndef g(n):\n    return f(n)\n")) ==
        "game.fus:7:12: `f` calls itself, which no function may. Use a `while` loop.\n"
        "    return f(n)\n"
        "           ^\n"
        "    in `g`, from game.fus:5\n"
        "    in `f`, from game.fus:3");
}

TEST_CASE("each mistake is reported once, and none that only follows from another") {
  const std::string message = mistake_in(
      with_rules("a = nothing\nb = a + f() + f()\nc = red.cover + 1\nmeasure(x=b + c)", keys + "def f(): return x"));
  CHECK(std::ranges::count(message, '^') == 2);
  CHECK(contains(message, "game.fus:3:9"));
  CHECK(contains(message, "game.fus:5:9"));
}

TEST_CASE("rules that multiply without end are refused") {
  for (const std::string leaf : {"d6", "1"}) {
    std::string functions = "def f0(): return " + leaf + "\n";
    for (int i = 1; i < 40; ++i)
      functions += "def f" + std::to_string(i) + "(): return max(f" + std::to_string(i - 1) + "(), f" +
                   std::to_string(i - 1) + "())\n";
    CHECK(contains(mistake_in(with_rules("measure(x=f39())", functions)), "With each call written out"));
  }
  std::string chain = "def f0(): return 1\n";
  for (int i = 1; i < 5000; ++i) chain += "def f" + std::to_string(i) + "(): return f" + std::to_string(i - 1) + "()\n";
  CHECK(contains(mistake_in(with_rules("measure(x=f4999())", chain)), "more than 300 deep"));
  std::string lists = "a0 = [1, 1]\n";
  for (int i = 1; i < 60; ++i)
    lists += "a" + std::to_string(i) + " = [a" + std::to_string(i - 1) + ", a" + std::to_string(i - 1) + "]\n";
  CHECK(contains(mistake_in(with_rules(lists + "measure(x=1)")), "A list or a table holds at most"));
}

TEST_CASE("a variable takes the shape of all that it is given") {
  CHECK(value_of("x = 2d6\nx += 1\nmeasure(x=x)") == doctest::Approx(8));
  CHECK(value_of("x = d6 > 3\nif d2 == 1: x = 5\nmeasure(x=x)") == doctest::Approx(2.75));
  CHECK(value_of("faces = []\nif d2 == 1: faces = [5, 6]\nmeasure(x=count(6d6, faces))") == doctest::Approx(1));
  CHECK(value_of("a, b = 1, 2\na, b = b, a\nmeasure(x=10 * a + b)") == 21);
  CHECK(value_of("measure(x=roll(nth([d4, 2d6 + 1], 2)) + roll(d8 if d2 == 1 else d2))") == doctest::Approx(11));
}

TEST_CASE("a result is kept, and a literal is thrown each time") {
  const auto chance_of_odd = [](const std::string& lines) {
    return value_of(lines + "\nmeasure(x=y % 2)", "def twice(n): return n + n");
  };
  CHECK(chance_of_odd("a = d6\ny = a + a") == 0);
  CHECK(chance_of_odd("y = twice(d6)") == 0);
  CHECK(chance_of_odd("y = d6 + d6") == doctest::Approx(0.5));
}

TEST_CASE("dice are thrown from left to right, and not on the side that is not taken") {
  const Scenario game = game_of(
      with_rules("measure(x=f(b=d4, a=d6), y=d8 > 4 or d10 > 4, z=d12 if False else 0)", "def f(a, b): return a - b"));
  CHECK(support::scripted(game, {1, 6, 8}).measures.at("x") == 5);
  CHECK(support::scripted(game, {1, 6, 1, 10}).measures.at("y") == 1);
}

TEST_CASE("a deck that is passed is the caller's, even when it is reshuffled") {
  const std::string take = "def take(cards):\n    if len(cards) == 0: cards = deck([1, 2])\n    return draw(cards)";
  CHECK(value_of("cards = deck([1, 2])\nmeasure(x=sum(take(cards) for i in times(6)) == 9)", take) == 1);
}
