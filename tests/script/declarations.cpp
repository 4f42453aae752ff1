#include "script.hpp"

using namespace script_test;

namespace {

const std::string army_game =
    with_rules("measure(first=nth(red.units, 1).skill, units=len(red.units), cost=red.cost)", R"(
game("Armies", budget=100)
unit.skill = score(4, 2, 6, "To hit")
unit.traits = keywords(["hero", "slow"])
types("""
| type   | cost | Skill | traits     |
| ------ | ---- | ----- | ---------- |
| levy   | 10   | 5+    |            |
| knight | 40   | 2+    | hero, slow |
""")
upgrades("""
upgrade	cost	for	slot	skill
drill	5	levy	school	-1
bow	3		school
zeal	1			-1
""")
def legal(army):
    for u in army.units:
        require("hero" not in u.traits or len(army.units) > 1, "{u} needs a follower")
)",
               "units=3");

double mean_of(const Scenario& scenario, const std::string& what) { return support::exact(scenario).of(what).value; }

}  // namespace

TEST_CASE("each kind of setting is read from a scenario") {
  const std::string text =
      with_rules(R"(measure(a=rules.hit["shaken"], b=nth(rules.chart, 2), c=roll(red.harm), d=red.on,
        e=blue.cover == "heavy", f="slow" in red.traits, g=field.fog + red.will))",
                 R"(
rules.hit = score({"fresh": 4, "shaken": 6}, 2, 6)
rules.chart = number([1, 2, 3], 0, 9)
field.fog = percent(LOW, -5, 100, gap="the book has no weather")
side.will = number(2, 0, 5)
unit.harm = dice(2d6 + 1)
unit.on = flag(False)
unit.cover = word(["none", "heavy"])
unit.traits = keywords(["bold", "slow"])
LOW = -5
)");
  const auto means = [&](const std::vector<std::string>& changes) {
    const Odds answer = support::exact(game_of(text, changes));
    std::vector<int> all;
    for (const std::string& measure : answer.measures())
      all.push_back(static_cast<int>(std::lround(2 * answer.of(measure).value)));
    return all;
  };
  CHECK(means({}) == std::vector{12, 4, 16, 0, 0, 0, -6});
  CHECK(means({"rules.hit.shaken=5+", "rules.chart.2=9", "red.harm=D4 - 3", "red.on=yes", "blue.cover=Heavy",
               "red.traits=slow", "field.fog=40%", "red.will=0"}) == std::vector{10, 18, -1, 2, 2, 2, 80});
  CHECK(contains(support::refusal(game_of(text, {"red.harm=d6+d4"})), "dice such as"));
  CHECK(contains(render(odds(game_of(text)), Format::text), "Gap: the book has no weather (field.fog = -5)"));
}

TEST_CASE("a setting is only for the engagements that read it") {
  const std::string text =
      with_rules("measure(x=rules.a)",
                 "rules.a = number(1, 0, 9)\nrules.b = number(1, 0, 9)\nrules.c = number(1, 0, 9)\n"
                 "@engagement()\ndef other(): measure(x=rules.b)\n");
  const auto varying = [&](const std::string& key) {
    return support::error_of([&] { table(game_of(text), {{key, "1,2"}}); });
  };
  CHECK(varying("rules.a").empty());
  CHECK(contains(varying("rules.b"), "it is only for other"));
  CHECK(contains(varying("rules.c"), "no rule reads it"));
}

TEST_CASE("types and upgrades make units, and scenarios may add to them") {
  const Scenario drilled =
      game_of(army_game, {"red.units=[{type='levy', upgrades=['drill', 'zeal'], count=2}]", "rules.costs.zeal=2"});
  CHECK(mean_of(drilled, "first") == 3);
  CHECK(mean_of(drilled, "cost") == 34);
  CHECK(support::roster(drilled, red).entries[0].what == "levy with drill and zeal");
  CHECK(mean_of(game_of(army_game, {"types.levy.skill=6"}), "first") == 6);
  CHECK(mean_of(game_of(army_game, {"types.ogre={cost=7}", "red.units=[{type='ogre', upgrades='bow'}]"}), "cost") ==
        10);
  CHECK(mean_of(game_of(army_game), "units") == 2);

  const auto refusal = [](const std::string& unit) {
    return support::refusal(game_of(army_game, {"red.units=[{" + unit + "}]"}));
  };
  CHECK(contains(refusal("type='knight', upgrades='drill'"), "drill is only for levy"));
  CHECK(contains(refusal("type='levy', upgrades=['drill', 'bow']"), "drill or bow, but not both"));
  CHECK(contains(refusal("type='knight', upgrades='zeal'"), "would make its skill 1"));
  CHECK(contains(refusal("skill=3"), "go by what units cost"));
}

TEST_CASE("an army is held to `legal` and to the budget") {
  const auto problems = [](const std::string& units) {
    return support::roster(game_of(army_game, {"red.units=" + units}), red).problems;
  };
  CHECK(problems("[{type='knight', count=2}]").empty());
  CHECK(problems("[{type='knight'}]") == std::vector<std::string>{"knight needs a follower"});
  CHECK(problems("[{type='knight', count=3}]") == std::vector<std::string>{"it costs 120, but the budget is 100"});
}

TEST_CASE("like units are one stack, which takes one place") {
  const std::string text = with_rules("measure(stacks=len(red.units), all=sum(u.count for u in red.units))",
                                      "game('S', stacks=True)\nunit.size = number(1, 1, 9)\n", "units=2");
  const Scenario many = game_of(text, {"red.units=[{count=900}, {count=100}]"});
  CHECK(mean_of(many, "stacks") == 1);
  CHECK(mean_of(many, "all") == 1000);
  CHECK(contains(support::refusal(game_of(text, {"red.units=[{size=1}, {size=2}, {size=3}]"})), "takes at most 2"));
}

TEST_CASE("bad declarations say what to write") {
  const std::vector<std::array<std::string, 3>> slips{
      {"unit.save = score(9, 2, 7)", "4:19", "from 2 to 7"},
      {"unit.save = score(4)", "4:13", "`low` is missing"},
      {"unit.save = numbr(4, 2, 7)", "4:13", "Did you mean \"number\""},
      {"save = score(4, 2, 7)", "4:1", "`unit.save`"},
      {"red.save = score(4, 2, 7)", "4:1", "`rules`, `field`, `side` or `unit`"},
      {"unit.type = word(['foot'])", "4:6", "such as `kind`"},
      {"unit.a = flag(True)\nunit.a = flag(False)", "5:6", "already, on line 4"},
      {"unit.a = flag(True)\nside.A = flag(False)", "5:6", "could not tell this from `unit.a`"},
      {"rules.aim = plan(['a', 'b'])", "4:7", "`side.aim = plan(...)`"},
      {"if True: pass", "4:1", "inside a `def`"},
      {"types('''\nname | cots\n''')", "5:8", "Did you mean \"cost\""},
      {"unit.save = score(4, 2, 7)\ntypes('''\nname | save\nlevy | 9+\n''')", "7:8", "from 2 to 7"},
      {"types('''\nname | cost\nlevy | 3 | 4\n''')", "6:12", "more cells"},
      {"types('name | cost')\nupgrades('''\nname | for\nbow | levi\n''')", "7:7", "There is no \"levi\""}};
  for (const auto& [lines, place, advice] : slips) check_mistake(with_rules("measure(x=1)", lines), place, advice);
  check_mistake("def play(): pass", "1:5", "`@engagement()`");
}

TEST_CASE("house rules replace functions and settings, in the order given") {
  const std::string base =
      with_rules("measure(x=hits(3))", "rules.a = number(1, 0, 9)\ndef hits(n): return n + rules.a\n");
  const std::map<std::string, std::string> files{
      {"double.fus", "extends('game.fus')\ndef hits(n): return 2 * original(n)\n"},
      {"more.fus", "extends('game.fus')\nrules.a = number(5, 0, 9)\ndef hits(n): return original(n) + 1\n"},
      {"typo.fus", "extends('game.fus')\ndef hit(n): return 0\n"},
      {"default.fus", "extends('game.fus')\nrules.a = 4\n"},
      {"constant.fus", "extends('game.fus')\nRANGE = 4\n"},
      {"key.fus", "extends('game.fus')\nrules.aa = number(4, 0, 9)\n"},
      {"ring.fus", "extends('ring.fus')\n"},
      {"other.fus", "game('Other')\n" + with_rules("measure(x=1)")}};
  const auto with = [&](const std::string& name) { return game_of(base, {}, files).with(name); };
  CHECK(mean_of(with("double.fus"), "x") == 8);
  CHECK(mean_of(with("double.fus").with("more.fus"), "x") == 17);
  CHECK(mean_of(with("more.fus").with("double.fus"), "x") == 18);
  CHECK(mean_of(game_of(base, {"ruleset=double.fus"}, files).with("double.fus"), "x") == 8);
  CHECK(contains(support::refusal(with("typo.fus")), "Did you mean \"hits\""));
  CHECK(mean_of(with("default.fus"), "x") == 7);
  CHECK(mean_of(with("default.fus").set("rules.a", "9"), "x") == 12);
  CHECK(contains(support::refusal(with("constant.fus")), "`RANGE` replaces nothing"));
  CHECK(contains(support::refusal(with("key.fus")), "`rules.aa` replaces nothing"));
  CHECK(contains(support::refusal(with("ring.fus")), "in a ring"));
  CHECK(contains(support::refusal(with("other.fus")), "a game of its own"));
  CHECK(contains(support::refusal(with("lost.fus")), "no such file"));
}
