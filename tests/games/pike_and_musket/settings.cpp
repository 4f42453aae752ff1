#include "fusillade/settings/parse.hpp"
#include "game.hpp"
#include "scenario/valid_scenario.hpp"

using namespace pike;
using support::contains;

namespace {

bool refused(const std::string& engagement, const Changes& changes, const std::string& words) {
  return contains(support::refusal(game(engagement, changes)), words);
}

/// Whether varying the last of these changes would be allowed.
bool matters(const std::string& engagement, const Changes& changes) {
  const auto draft = game(engagement, changes).draft();
  return fusillade::detail::validate(draft).why_idle(draft.overrides.back()).empty();
}

}  // namespace

TEST_CASE("what makes no sense is refused") {
  CHECK(refused("firefight", {"rules.turn_deck=[]"}, "turn_deck"));
  CHECK(refused("battle", {"rules.division_deck=[]"}, "division_deck"));
  CHECK(refused("firefight", {"rules.turn_deck=[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25]"},
                "at most 24"));
  CHECK(refused("fire", {"rules.load_cards=64", "rules.fire_cards=64"}, "127 is the most"));
  CHECK(refused("melee", {"rules.pre_melee={resolve=100,defender_fire=22}"}, "127 is the most"));
  CHECK(refused("losses", {"rules.loss_bands=[66,33]"}, "must not be above"));
  CHECK(refused("losses", {"red.loss_points=20"}, "starts eliminated"));
  CHECK(refused("firefight", {"red.count=2"}, "at most 1"));
  CHECK(refused("melee", {"red.count=41"}, "at most 40"));
  CHECK(refused("melee", {"red.kind=cavalry"}, "only a battle"));
  CHECK(refused("battle", {"red.units=[{behind=21}]"}, "off the table"));
  CHECK(refused("battle", {"red.units=[{count=40,markers=1000}]"}, "32767"));
}

TEST_CASE("a key may be varied only where it can change the answer") {
  CHECK(matters("fire", {"blue.cover=true"}));
  CHECK(!matters("fire", {"red.cover=true"}));
  CHECK(!matters("fire", {"rules.cover_modifier=-20"}));
  CHECK(!matters("losses", {"blue.markers=2"}));
  CHECK(matters("melee", {"red.cover=true"}));
  CHECK(!matters("melee", {"red.musket_stands=2"}));
  CHECK(matters("melee", {"blue.count=3", "blue.musket_stands=2"}));
  CHECK(matters("melee", {"rules.pre_melee.attacker_support=4"}));  // the cards are still drawn
  CHECK(matters("melee", {"red.count=2", "rules.pre_melee.attacker_support=4"}));
  CHECK(!matters("firefight", {"rules.strike_chance=60"}));
  CHECK(matters("battle", {"rules.artillery_range=20"}));
  CHECK(!matters("battle", {"red.cover=true", "rules.outmatched_at=50"}));  // it is only read, for older files
  CHECK(matters("battle", {"field.town=blue"}));
  CHECK(matters("battle", {"field.town=blue", "rules.storm_turns=3"}));
  CHECK(!matters("battle", {"rules.storm_turns=3"}));
  CHECK(!matters("firefight", {"field.town=blue"}));
  CHECK(!matters("battle", {"red.units=[{}]", "blue.units=[{}]", "rules.artillery_range=20"}));
  CHECK(!matters("battle", {"red.orders=hold", "blue.orders=hold", "rules.retreat=5"}));
}

TEST_CASE("the roster has the author's divisions, and no costs") {
  const auto defenders = support::roster(game("battle"), fusillade::blue);
  CHECK(defenders.entries.size() == 11);
  CHECK(!defenders.cost);
  CHECK(contains(defenders.remarks.at(0), "4 divisions"));
  CHECK(contains(support::roster(game("battle"), fusillade::red).remarks.at(0), "6 divisions"));
  const auto loose = support::roster(game("battle", {"red.units=[{count=4},{division=2}]"}), fusillade::red);
  CHECK(contains(loose.entries.at(2).what, "division 3"));
  CHECK(contains(loose.entries.at(3).what, "division 4"));
}

TEST_CASE("losses describes a regiment without its musket stands or cover") {
  const Changes regiment{"red.markers=7", "red.cover=true"};
  CHECK(support::roster(game("losses", regiment), fusillade::red).entries.at(0).what == "regiment, 7 markers");
  CHECK(support::roster(game("firefight", regiment), fusillade::red).entries.at(0).what ==
        "regiment with 1 musket stand, in cover, 7 markers");
}

TEST_CASE("every stock troop type can be played") {
  for (const std::string engagement : {"melee", "firefight", "battle"}) {
    const auto valid = fusillade::detail::validate(game(engagement).draft());
    const std::string market = valid.match.game->market().defaults;
    const auto document = fusillade::detail::parse_document(market, "the market");
    const auto& forces = document.find("forces")->items;
    CHECK(forces.size() >= 6);
    for (const auto& force : forces) {
      auto scenario =
          fusillade::Scenario::parse("ruleset = 'pike-and-musket'\nengagement = '" + engagement + "'\n" + market);
      CHECK(support::refusal(scenario.set("red.force", force.key)) == "");
    }
  }
}
