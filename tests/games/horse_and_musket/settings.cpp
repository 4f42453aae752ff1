#include "game.hpp"
#include "scenario/valid_scenario.hpp"

using namespace game;

namespace {

bool matters(const fusillade::Scenario& scenario, const std::string& key) {
  const auto valid = fusillade::detail::validate(scenario.draft());
  const auto setting = std::ranges::find(valid.settings, key, &fusillade::detail::Declaration::path);
  REQUIRE(setting != valid.settings.end());
  return setting->matters();
}

}  // namespace

TEST_CASE("what makes no sense is refused") {
  CHECK(contains(refusal(firefight({"red.figures=4"})), "already removed"));
  CHECK(contains(refusal(firefight({"red.lost=12"})), "already removed"));
  CHECK(contains(refusal(firefight({"red.lost=17"})), "only 16 figures"));
  CHECK(contains(refusal(firefight({"red.figures=121"})), "120"));
  CHECK(contains(refusal(firefight({"red.count=2"})), "at most 1"));
  CHECK(contains(refusal(firefight({"rules.stand=0"})), "rules.stand"));
  CHECK(contains(refusal(firefight({"rules.hit_on=[4, 5]"})), "a list of 3"));
  CHECK(contains(refusal(charge({"rules.melee_margin=0"})), "rules.melee_margin"));
  CHECK(contains(refusal(charge({"red.arm=cavalry"})), "only a battle"));
  CHECK(contains(refusal(charge({"red.formation=column"})), "only a battle"));
  CHECK(contains(refusal(battle({"red.units.4.formation=column"})), "only infantry"));
  CHECK(contains(refusal(battle({"red.units.1.formation=limbered"})), "only artillery"));
  CHECK(contains(refusal(battle({"red.units.1.behind=25"})), "off the table"));
  CHECK(contains(refusal(battle({"red.units.1.count=38"})), "at most 40"));
}

TEST_CASE("a setting matters only where it can change the odds") {
  CHECK_FALSE(matters(firefight(), "red.units.1.quality"));
  CHECK(matters(firefight({"rules.saves=quality"}), "red.units.1.quality"));
  CHECK_FALSE(matters(firefight({"rules.saves=quality"}), "rules.save_on"));
  CHECK_FALSE(matters(firefight({"rules.saves=quality"}), "rules.quality_save.elite"));
  CHECK_FALSE(matters(firefight(), "rules.morale_on"));
  CHECK(matters(firefight({"rules.failed_check=retreat"}), "rules.morale_on"));
  CHECK_FALSE(matters(volley({"red.cover=heavy"}), "rules.heavy_cover_hit"));
  CHECK(matters(volley({"blue.cover=heavy"}), "rules.heavy_cover_hit"));
  CHECK(matters(charge(), "red.units.1.cover"));
  CHECK_FALSE(matters(charge(), "blue.units.1.cover"));
  CHECK(matters(battle(), "rules.artillery.range"));
  CHECK_FALSE(matters(battle({"red.units=[{}]", "blue.units=[{}]"}), "rules.artillery.range"));
  CHECK_FALSE(matters(battle(), "rules.commander.radius"));
  const Changes wall{"red.units=[{}]", "blue.units=[{ cover = 'light' }]"};
  CHECK_FALSE(matters(battle(), "field.last_cover_turns"));
  CHECK(matters(battle(wall), "field.last_cover_turns"));
  CHECK_FALSE(matters(battle(wall + Changes{"red.orders=charge", "blue.orders=hold"}), "field.last_cover_turns"));
  CHECK_FALSE(matters(battle(wall), "field.cover_turns"));
  CHECK(matters(battle({"blue.cover=light"}), "field.cover_turns"));
}

TEST_CASE("a commander's settings matter only where he can use them") {
  const Changes led{"red.commander=true"};
  CHECK(matters(battle(led), "rules.commander.radius"));
  CHECK(matters(battle(led), "red.command_radius"));
  CHECK_FALSE(matters(battle(led), "blue.command_radius"));
  CHECK_FALSE(matters(battle(led + Changes{"red.command=rally"}), "red.command_radius"));
  CHECK_FALSE(matters(battle(led + Changes{"red.units=[{}]"}), "red.command_radius"));
  CHECK_FALSE(matters(battle(led + Changes{"red.command_radius=6"}), "rules.commander.radius"));
  CHECK(matters(battle(led + Changes{"red.command_radius=6", "blue.commander=true"}), "rules.commander.radius"));
  CHECK_FALSE(matters(battle(), "rules.commander.may_be_hit"));
  CHECK(matters(battle(led), "rules.commander.may_be_hit"));
  CHECK_FALSE(matters(battle(led), "rules.commander.hit_on"));
  CHECK(matters(battle(led + Changes{"rules.commander.may_be_hit=true"}), "rules.commander.hit_on"));
}

TEST_CASE("a roster describes each unit, and has no costs") {
  const auto roster = support::roster(battle({"red.units.3.cover=heavy"}), fusillade::red);
  REQUIRE(roster.entries.size() == 7);
  CHECK(roster.entries[5].what == "12 regular gunners, in heavy cover");
  CHECK_FALSE(roster.cost.has_value());
  CHECK(roster.problems.empty());
}

TEST_CASE("every stock troop type can take the field") {
  for (const std::string engagement : {"volley", "firefight", "charge", "battle"}) {
    const std::string head =
        "ruleset = 'horse-and-musket'\nengagement = '" + engagement + "'\nrules.saves = 'quality'\n";
    const auto plain = fusillade::detail::validate(fusillade::Scenario::parse(head).draft());
    auto scenario = fusillade::Scenario::parse(head + plain.match.game->market().defaults);
    const auto forces = scenario.draft().document.find("forces")->items;
    CHECK(forces.size() >= 6);
    for (const auto& force : forces) CHECK(refusal(scenario.set("red.force", force.key)).empty());
  }
}
