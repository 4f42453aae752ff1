// A scenario's own ranks, firearms, gear and skills.

#include <boost/algorithm/string/replace.hpp>

#include "games.hpp"

using namespace oxford;
using support::contains;

namespace {

std::string declared(const std::string& name, const std::string& keys) {
  return "rules.items." + name + "={" + keys + "}";
}

/// Every outcome and mean that owes nothing to costs, which are equal only if the same dice give the same games.
std::vector<double> games_of(const fusillade::Scenario& scenario) {
  const fusillade::Odds odds = support::simulated(scenario, 200);
  std::vector<double> all;
  for (const auto& names : {odds.outcomes(), odds.measures()}) {
    for (const std::string& name : names) {
      if (!name.ends_with("points_lost")) all.push_back(odds.of(name).value);
    }
  }
  return all;
}

int cost_of_red(const Changes& changes) { return support::roster(skirmish(changes), fusillade::red).cost.value_or(-1); }

const std::string carbine = declared("carbine", "like='musket', cost=3, range=24");
const std::string corporal = declared("corporal", "like='sergeant', cost=9, hero_points=1");

}  // namespace

TEST_CASE("a copy of any printed item plays the same games and costs the same, under house rules too") {
  const Changes house{
      "rules={recover_on=8, tough_recover_on=3, tap_load_hits_on=8, range={musket=14, rifle=30, pistol=9}, "
      "ranks={captain={save=6}, line-infantry={fighting=3}}, fighting_save={helmet=3, fencer=4}, "
      "shooting_save={blunderbuss=-3, sharpshooter=-5}, costs={rifle=8, rifle-upgrade=1, fencer=4}}"};
  const std::vector<std::pair<std::string, Changes>> uses{
      {"rank='X', equipment=['rifle'], skills=['fencer']", {"captain", "lieutenant", "sergeant", "line-infantry"}},
      {"equipment=['X']", {"musket", "rifle", "blunderbuss", "pistol", "helmet", "breastplate"}},
      {"rank='sergeant', equipment=['X']", {"musket", "rifle"}},
      {"rank='lieutenant', equipment=['musket'], skills=['X']",
       {"sharpshooter", "tap-load", "fencer", "tough-as-nails"}},
      {"skills=['X']", {"fencer"}}};
  for (const Changes& rules : {Changes{}, house}) {
    for (const auto& [keys, names] : uses) {
      for (const std::string& name : names) {
        const auto with = [&, unit = keys](const std::string& item) {
          const std::string units = "units=[{" + boost::replace_all_copy(unit, "X", item) + "}]";
          return rules +
                 Changes{declared("copy", "like='" + name + "'"), "red." + units, "blue." + units, "field.range=10"};
        };
        INFO(name);
        CHECK(cost_of_red(with("copy")) == cost_of_red(with(name)));
        for (const auto engagement : {shot, fight, skirmish, campaign})
          CHECK(games_of(engagement(with("copy"))) == games_of(engagement(with(name))));
      }
    }
  }
}

TEST_CASE("each effect on a shot has the sign that its help gives") {
  const auto out = [](const std::string& side, const std::string& keys, const Changes& more = {}) {
    const Changes thing{declared("thing", "like='gear', " + keys), side + ".equipment=['thing']"};
    return support::exact(shot(thing + more)).of("out").value;
  };
  // A 7 hits, and a save of 4 or less puts him out.
  CHECK(out("red", "cost=1") == exactly(0.4 * 0.4));
  CHECK(out("red", "shooting=-1") == exactly(0.5 * 0.4));
  CHECK(out("red", "enemy_save=-2") == exactly(0.4 * 0.6));
  CHECK(out("red", "enemy_save=-2, enemy_shooting_save=-1") == exactly(0.4 * 0.7));
  CHECK(out("red", "enemy_fighting_save=-2") == exactly(0.4 * 0.4));
  CHECK(out("red", "enemy_save_on_ten=-3") == exactly(0.3 * 0.4 + 0.1 * 0.7));
  CHECK(out("red", "range=1", {"field.range=49"}) == exactly(0.4 * 0.4));
  CHECK(out("red", "range=-1", {"field.range=48"}) == 0);
  CHECK(out("red", "shooting=-20") == exactly(0.4));
  CHECK(out("red", "shooting=-1, needs_sword=true") == exactly(0.4 * 0.4));
  CHECK(out("red", "shooting=-1, needs_sword=true, sword=true") == exactly(0.5 * 0.4));
  CHECK(out("blue", "save=-1") == exactly(0.4 * 0.3));
  CHECK(out("blue", "shooting_save=2") == exactly(0.4 * 0.2));
  CHECK(out("blue", "fighting_save=2") == exactly(0.4 * 0.4));
  CHECK(out("blue", "hero_points=1", {"blue.heroics=saves"}) == exactly(0.4 * 0.4 * 0.4));
  const Changes firearm{declared("wall-gun", "like='rifle', range=90, enemy_save=-3"), "red.equipment=['wall-gun']"};
  CHECK(support::exact(shot(firearm + Changes{"field.range=90"})).of("out").value == exactly(0.4 * 0.7));
}

TEST_CASE("gear that everybody has plays as the same change to the rules") {
  const std::vector<std::pair<std::string, Changes>> equals{
      {"fighting=2, save=-1", {"rules.ranks.line-infantry={fighting=6, save=6}"}},
      {"recover_on=-3", {"red.skills=['tough-as-nails']", "blue.skills=['tough-as-nails']"}},
      {"tap_load_hits_on=8", {"red.skills=['tap-load']", "blue.skills=['tap-load']", "rules.tap_load_hits_on=8"}},
      {"hero_points=1", {"red.extra_hero_points=1", "blue.extra_hero_points=1"}}};
  for (const auto& [keys, rules] : equals) {
    const std::string effect = keys;  // clang 14 cannot capture a binding
    INFO(effect);
    const Changes duel = pinned + Changes{"red.tactic=charge", "field.range=18"};
    const Changes gear{declared("thing", "like='gear', " + keys), "red.equipment=['thing']",
                       "blue.equipment=['thing']"};
    CHECK(support::exact(skirmish(duel + gear)).of("red").value ==
          exactly(support::exact(skirmish(duel + rules)).of("red").value));
  }
}

TEST_CASE("a copy beside its original adds to it") {
  const Changes both{declared("gorget", "like='helmet'"), "blue.equipment=['helmet', 'gorget']"};
  CHECK(games_of(fight(both)) == games_of(fight({"blue.equipment=['helmet', 'breastplate']"})));
}

TEST_CASE("a new firearm is carried beside a musket, unless it replaces one") {
  const auto hits = [](const Changes& changes) {
    return support::exact(shot(changes + Changes{"field.range=30"})).of("hits").value;
  };
  const Changes beside{carbine, "red.equipment=['carbine']"};
  const Changes instead = beside + Changes{"rules.items.carbine.replaces=musket"};
  CHECK(hits(beside) == exactly(0.4));
  CHECK(cost_of_red(beside) == 7 + 3);
  CHECK(hits(instead) == 0);
  CHECK(cost_of_red(instead) == 7);
  CHECK(cost_of_red(instead + Changes{"rules.costs.carbine=8"}) == 7 + 8 - 5);
  CHECK(cost_of_red(instead + Changes{"rules.costs.carbine-upgrade=2"}) == 7 + 2);
  CHECK(cost_of_red(instead + Changes{"red.rank=sergeant"}) == 10 + 3);
}

TEST_CASE("a new rank comes with its own equipment and skills, which it does not pay for") {
  const Changes dragoon{
      declared("dragoon", "like='line-infantry', cost=9, equipment=['carbine', 'helmet'], skills=['tap-load']"),
      carbine, "red.rank=dragoon", "red.tactic=charge"};
  const Changes by_hand{"rules.range.musket=24", "red.equipment=['helmet']", "red.skills=['tap-load']",
                        "red.tactic=charge"};
  CHECK(games_of(skirmish(dragoon)) == games_of(skirmish(by_hand)));
  CHECK(games_of(skirmish(dragoon + Changes{"red.equipment=['helmet']"})) == games_of(skirmish(by_hand)));
  CHECK(cost_of_red(dragoon + Changes{"red.equipment=['helmet', 'breastplate', 'rifle']"}) == 9 + 1);
}

TEST_CASE("in a legal unit a rank counts as what it is like, and gear moves a soldier's limits") {
  const auto problems = [](const std::string& units) {
    const Changes items{corporal,
                        declared("ensign", "like='lieutenant', hero_points=1"),
                        "rules.budget=500",
                        declared("veteran", "like='line-infantry', hero_points=2"),
                        declared("charm", "like='gear', hero_points=2"),
                        declared("medal", "like='gear', max_hero_points=1")};
    return support::roster(skirmish(items + Changes{"red.units=" + units}), fusillade::red).problems.size();
  };
  CHECK(problems("[{rank='ensign'}, {rank='corporal', count=2}, {count=2}]") == 0);
  CHECK(problems("[{rank='ensign'}, {rank='corporal', count=2}, {rank='sergeant'}]") == 1);
  CHECK(problems("[{rank='ensign'}, {count=3}]") == 1);
  CHECK(problems("[{rank='ensign'}, {rank='veteran'}]") == 0);
  CHECK(problems("[{rank='ensign'}, {rank='veteran', extra_hero_points=1}]") == 1);
  CHECK(problems("[{rank='ensign', equipment=['charm']}, {count=6}]") == 0);
  CHECK(problems("[{rank='ensign'}, {equipment=['charm']}]") == 1);
  CHECK(problems("[{rank='ensign'}, {equipment=['charm', 'medal']}]") == 0);
}

TEST_CASE("a roster remarks on an item that does nothing, or only harm") {
  for (const auto& [keys, remark] : {std::pair("cost=1", "has no effect"),
                                     {"shooting=6", "check the signs"},
                                     {"needs_sword=true, fighting=1", "without a sword"}}) {
    const auto scenario = skirmish({declared("knack", std::string("like='skill', ") + keys), "red.skills=['knack']"});
    CHECK(contains(support::roster(scenario, fusillade::red).remarks.at(0), remark));
  }
}

TEST_CASE("a name is spelt as freely as any other word") {
  const Changes spelt{declared("\"Baker's Rifle\"", "like='Rifle', cost=7"), "red.rank=captain",
                      "red.equipment=[\"baker's_rifle\"]"};
  CHECK(cost_of_red(spelt) == 18 + 7);
  CHECK(cost_of_red(spelt + Changes{"rules.costs.BAKER'S-RIFLE=4"}) == 18 + 4);
}

TEST_CASE("a wrong item gets one message, which shows how to declare it") {
  Changes too_many;
  for (int k = 0; k < 50; ++k) too_many.push_back(declared("item" + std::to_string(k), "like='gear'"));
  const std::vector<std::pair<Changes, std::string>> faults{
      {{"red.rank=corporal"}, "[rules.items.corporal] and under it like = \"sergeant\""},
      {{"red.equipment=['helmet', 'heavy axe']"}, "[rules.items.\"heavy axe\"]"},
      {{"red.skills=['scout']"}, "[rules.items.scout] and under it like = \"skill\""},
      {{"forces.spare.rank=drummer"}, "[rules.items.drummer]"},
      {{"red.equipment=['fencer']"}, "belongs in skills"},
      {{carbine, "red.skills=['carbine']"}, "belongs in equipment"},
      {{declared("horse", "move=6"), "red.equipment=['horse']"}, "like: is missing"},
      {{declared("corporal", "like='sargeant', save=6"), "red.rank=corporal"}, "Did you mean \"sergeant\"?"},
      {{carbine, declared("short-carbine", "like='carbine'")}, "must be the printed item"},
      {{carbine, "rules.items.carbine.shooting=-1"}, "This item is a firearm"},
      {{declared("Musket", "like='musket'")}, "is printed already"},
      {{declared("upgrades", "like='gear'")}, "has a meaning already"},
      {{declared("\"no. 1\"", "like='gear'")}, "with no dots"},
      {{declared("baker", "like='rifle'"), declared("baker-upgrade", "like='gear'")}, "in place of a musket"},
      {{"rules.ranks.corporal.save=6"}, "[rules.items.corporal]"},
      {{"rules.costs.carbine=3"}, "[rules.items.corporal]"},
      {{"items.corporal.like=sergeant"}, "as in rules.items"},
      {{"red.equipment=['sword']"}, "sword = true"},
      {{declared("pirate", "like='captain', equipment=['pistol', 'pistol', 'pistol', 'pistol', 'pistol']")},
       "has 5 firearms"},
      {too_many, "takes 48 items"}};
  for (const auto& [changes, part] : faults) {
    const std::string message = support::refusal(skirmish(changes));
    INFO(message);
    CHECK(contains(message, part));
    CHECK(!contains(message, "\n"));
  }
  CHECK(contains(support::refusal(skirmish({"rules.items=[{name='horse', like='gear'}]"})), "[rules.items.corporal]"));
}

TEST_CASE("a declared item can be varied, is listed with the rules, and is named in a replay") {
  const auto ranks = fusillade::table(fight({corporal}), {{"red.rank", "all"}});
  CHECK(ranks.values(0).back() == "corporal");
  const Changes armed{corporal, carbine, "red.rank=corporal", "red.equipment=['carbine']", "red.heroics=never"};
  const auto ranges = fusillade::table(shot(armed), {{"rules.items.carbine.range", "12..36:12"}});
  CHECK(ranges.of("hits", {0}).value_or(fusillade::Estimate{1, 1, 1}).value == 0);
  CHECK(ranges.of("hits", {1}).value_or(fusillade::Estimate{}).value == exactly(0.4));

  const auto keys = fusillade::reference_for(shot(armed)).keys();
  for (const char* path : {"rules.items.carbine.range", "rules.costs.corporal", "rules.items.RANK.like"})
    CHECK(std::ranges::count(keys, path, &fusillade::Reference::Key::path) == 1);

  const Changes cuirass{declared("cuirass", "like='breastplate', shooting_save=1"), "blue.equipment=['cuirass']"};
  const fusillade::Replay game = support::scripted(shot(armed + cuirass), {7, 6});
  CHECK(game.outcome == "unharmed");
  CHECK(told(game, "Red corporal") > 0);
  CHECK(told(game, "less 1 for the cuirass") == 1);
}

TEST_CASE("a soldier's own cover and higher ground take the place of his side's") {
  CHECK(games_of(shot({"blue.cover=wood", "blue.units=[{cover='stone'}]"})) == games_of(shot({"blue.cover=stone"})));
  CHECK(games_of(fight({"blue.higher_ground=true", "blue.units=[{higher_ground=false}]"})) == games_of(fight()));
  const auto vary_cover = [](const std::string& units) {
    return support::error_of([&] {
      fusillade::table(skirmish({"red.units=" + units}), {{"red.cover", "all"}}, {.trials = 10});
    });
  };
  CHECK(vary_cover("[{cover='stone'}, {}]").empty());
  CHECK(contains(vary_cover("[{cover='stone'}]"), "every unit gives its own"));
}
