#include "games.hpp"
#include "matches.hpp"

using namespace oxford;
using support::match_of;
using support::planned;
using support::replayed;
using support::same_games;

namespace {

const Changes two_units{"red.units=[{rank='captain'}, {count=3}, {rank='sergeant', equipment=['pistol']}]",
                        "blue.units=[{rank='lieutenant'}, {count=4}, {rank='sergeant'}]", "field.income=10"};

double points(const Changes& changes) { return 100 * support::simulated(skirmish(changes), 20'000).of("score").value; }

}  // namespace

TEST_CASE("a plan can spend hero points as they can be pinned, in a campaign too") {
  for (const auto& engagement : {skirmish, campaign}) {
    const auto pinned_to = [&](const std::string& heroics) {
      return match_of(engagement(two_units + Changes{"red.heroics=" + heroics}));
    };
    CHECK(same_games(planned(engagement(two_units), {"heroes reroll only to stay in action"}), pinned_to("saves")));
    CHECK(same_games(planned(engagement(two_units), {"heroes seize the initiative"}), pinned_to("initiative")));
    CHECK_FALSE(same_games(pinned_to("saves"), pinned_to("initiative")));
  }
}

TEST_CASE("a plan leaves pinned soldiers alone, and with every choice pinned there is none") {
  const auto game =
      replayed(planned(skirmish(two_units + Changes{"red.units.2.tactic=hold", "turns=1"}), {"officers charge"}), 1);
  CHECK(told(game, "moves") == 1);
  CHECK_FALSE(match_of(skirmish(two_units + pinned)).has_choice());
  CHECK_FALSE(match_of(fight({"red.rank=captain"})).has_choice());
}

TEST_CASE("plans are said to play alike only if their games are the same") {
  const auto plain = skirmish({"red.units=[{rank='lieutenant'}, {count=2}]", "blue.units=[{rank='captain'}]"});
  CHECK(planned(plain, {"heroes seize the initiative to charge"}).game->plays_as(*planned(plain, {}).game));
  CHECK_FALSE(planned(plain, {"officers charge"}).game->plays_as(*planned(plain, {}).game));

  int alike = 0;
  for (const auto& scenario : {plain, skirmish(two_units), campaign(two_units)}) {
    const auto match = match_of(scenario);
    const auto usual = match.with_plans({});
    for (std::size_t part = 0; const auto& decision : match.game->offer(fusillade::red).decisions) {
      for (std::size_t option = 1; option < decision.options.size(); ++option) {
        std::array<fusillade::Plan, 2> plans{};
        plans[fusillade::red][part] = static_cast<fusillade::Plan::value_type>(option);
        const auto changed = match.with_plans(plans);
        if (!changed.game->plays_as(*usual.game)) continue;
        ++alike;
        CHECK(same_games(changed, usual));
      }
      ++part;
    }
  }
  CHECK(alike > 1);
}

TEST_CASE("a guard moves only to make contact") {
  const auto story = [](const std::string& range) {
    return replayed(planned(skirmish({"red.rank=sergeant", "blue.rank=sergeant", "blue.tactic=hold", "turns=3",
                                      "field.range=" + range}),
                            {"sergeants stand guard"}),
                    1);
  };
  CHECK(told(story("7"), "moves") + told(story("7"), "charges") == 0);
  CHECK(told(story("6"), "charges") == 1);
}

TEST_CASE("shots go where the plan says") {
  const auto scenario =
      skirmish({"turns=1", "field.first=red", "red.tactic=hold", "rules.ranks.line-infantry.shooting=1",
                "blue.units=[{rank='lieutenant'}, {rank='sergeant'}, {}]", "blue.tactic=hold"});
  for (const auto& [rank, name] :
       {std::pair("officers", "lieutenant"), {"sergeants", "sergeant"}, {"line infantry", "infantryman"}}) {
    const auto game = replayed(planned(scenario, {"shots go to " + std::string(rank) + " first"}), 1);
    const auto hit =
        std::ranges::find_if(game.story, [](const auto& event) { return support::contains(event.text, "to save"); });
    REQUIRE(hit != game.story.end());
    CHECK_MESSAGE(support::contains(hit->text, "Blue " + std::string(name)), hit->text);
  }
}

TEST_CASE("a hero may keep his extra action for a charge") {
  const auto seizes = [](const std::string& plan, const std::string& range) {
    const auto scenario = skirmish(
        {"turns=1", "field.first=red", "field.range=" + range, "blue.tactic=hold", "red.units=[{rank='captain'}, {}]"});
    return told(replayed(planned(scenario, {"officers charge", "heroes " + plan}), 1), "to seize the initiative");
  };
  CHECK(seizes("seize the initiative to charge", "12") == 1);
  CHECK(seizes("seize the initiative to charge", "30") == 0);
  CHECK(seizes("seize the initiative", "30") == 1);
}

TEST_CASE("a unit finds the plan that beats holding its muskets while its officer charges") {
  const Changes units{
      "field.range=42", "blue.cover=wood", "field.attacker=blue",
      ("red.units=[{rank='lieutenant'}, {count=2}, {equipment='breastplate'}, {equipment='breastplate', "
       "skills='sharpshooter'}]"),
      "blue.units=[{rank='lieutenant'}, {rank='sergeant', equipment='pistol'}, {equipment='breastplate'}, {count=2}]"};
  CHECK(points(units) > points(units + Changes{"red.tactic=hold", "red.units.1.tactic=charge"}) - 1.5);
}

TEST_CASE("a pistol and a hero point do no harm") {
  const Changes far{"field.range=56", "red.cover=stone",
                    "red.units=[{rank='captain'}, {rank='sergeant', skills='tough-as-nails'}, {rank='sergeant'}, {}]",
                    ("blue.units=[{rank='lieutenant', equipment='helmet', skills='tough-as-nails'}, "
                     "{rank='sergeant', skills='fencer'}, {equipment='breastplate', count=2}]")};
  CHECK(points(far + Changes{"red.units.2.equipment=pistol"}) > points(far) - 1.5);
  const Changes near{"field.range=48", "red.cover=wood",
                     "red.units=[{rank='captain'}, {rank='sergeant'}, {count=2}, {equipment='breastplate'}]",
                     ("blue.units=[{rank='lieutenant', equipment='pistol'}, {skills='sharpshooter'}, {count=2}, "
                      "{equipment='breastplate'}]")};
  CHECK(points(near + Changes{"red.units.2.extra_hero_points=1"}) > points(near));
}
