#include "scenario/valid_scenario.hpp"
#include "support.hpp"

using namespace fusillade;

namespace {

const std::string grenadiers_and_line =
    "types={ grenadiers = { figures = 24, cover = 'light', cost = 170 }, line = { cost = 100 }, mob = { figures = 8 } "
    "}";

Scenario typed_battle(std::vector<std::string> changes) {
  changes.insert(changes.begin(), grenadiers_and_line);
  return support::scenario("horse-and-musket/battle", changes);
}

std::string red_units(const Scenario& scenario) {
  return to_toml(*detail::validate(scenario.draft()).resolved().find("red")->find("units"));
}

}  // namespace

TEST_CASE("a unit's keys win over its type's, its type's over its side's, and its side's over its side's type's") {
  const Scenario typed = typed_battle({"red.type=grenadiers", "red.figures=12",
                                       "red.units=[{ type = 'grenadiers', figures = 20 }, { type = 'Grenadiers' }, "
                                       "{ type = 'line' }, {}]"});
  const Scenario plain = support::scenario(
      "horse-and-musket/battle", {"red.units=[{ figures = 20, cover = 'light' }, { figures = 24, cover = 'light' }, "
                                  "{ figures = 12 }, { figures = 12, cover = 'light' }]"});
  CHECK(red_units(typed) == red_units(plain));
}

TEST_CASE("a roster adds up its types, and gives no total unless every unit has a cost") {
  const Roster whole = support::roster(typed_battle({"red.units=[{ type = 'grenadiers', count = 2 }, { type = 'mob', "
                                                     "count = 0 }, { type = 'line', cost = 90 }]"}),
                                       red);
  CHECK(whole.cost == 430);
  CHECK(whole.entries.at(1).cost == 170);
  CHECK(whole.entries.at(2).what.starts_with("line: 16"));
  const Roster part = support::roster(typed_battle({"red.units=[{ type = 'line' }, { type = 'mob' }]"}), red);
  CHECK(!part.cost);
  CHECK(support::contains(part.remarks.at(0), "only 1 of the 2"));
}

TEST_CASE("every game takes types, and a type's cost counts against a game's own budget") {
  for (const auto& [name, keys] : {std::pair("oxford-front/skirmish", "rank = 'captain'"),
                                   {"war-game/firefight", "figures = 24"},
                                   {"memoir/battle", "infantry = 1"},
                                   {"pike-and-musket/battle", "kind = 'cavalry'"}}) {
    const Roster roster = support::roster(
        support::scenario(name, {"types.guard={ cost = 51, " + std::string(keys) + " }", "red.type=guard"}), red);
    CHECK(roster.cost == 51);
    CHECK(support::contains(roster.entries.at(0).what, "guard"));
    CHECK(roster.problems.size() == (std::string(name).starts_with("oxford") ? 1 : 0));
  }
}

TEST_CASE("a table over types gives what each match-up gives alone") {
  const Scenario duel = support::scenario("horse-and-musket/firefight", {grenadiers_and_line, "blue.type=line"});
  const OddsTable by_type =
      table(duel, {support::variation("red.type=all"), support::variation("types.line.figures=8,12")},
            {.method = Method::exact});
  CHECK((by_type.values(0) == std::vector<std::string>{"grenadiers", "line", "mob"}));
  for (std::size_t blues = 0; blues < 2; ++blues) {
    const Odds alone = support::exact(
        support::scenario("horse-and-musket/firefight", {"red.figures=8", "blue.figures=" + by_type.values(1)[blues]}));
    CHECK(by_type.of("score", {2, blues}).value_or(Estimate{}).value == alone.of("score").value);
  }
}

TEST_CASE("a fault in a type is reported there, whether or not anybody takes it") {
  const auto refusal = [](const std::string& change) { return support::refusal(typed_battle({change})); };
  CHECK(support::contains(refusal("types.mob.figures=0"), "types.mob.figures: is 0"));
  CHECK(support::contains(refusal("types.mob.figurs=3"), "Did you mean \"figures\"?"));
  CHECK(support::contains(refusal("types.mob.commander=true"), "types.mob.commander: unknown key"));
  CHECK(support::contains(refusal("types.mob.count=2"), "a type is one unit"));
  CHECK(support::contains(refusal("types.mob.type=line"), "a type is one unit"));
  CHECK(support::contains(refusal("red.type=grenadier"), "Did you mean \"grenadiers\"?"));
  CHECK(
      support::contains(support::refusal(support::scenario("memoir/battle", {"red.type=x"})), "there is no [types.x]"));
}
