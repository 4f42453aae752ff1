#include "balance/playbook.hpp"

#include "balance/matchups.hpp"
#include "play/mixture.hpp"
#include "support.hpp"

TEST_CASE("an attacker with learnt plans does not stall, as he did not while they were learnt") {
  using namespace fusillade;
  using namespace fusillade::detail;
  const std::vector<std::pair<std::string, std::string>> games{{"horse-and-musket/battle", "'heavy'"},
                                                               {"pike-and-musket/battle", "true"}};
  for (const auto& [game, cover] : games) {
    const std::string units = ".units=[{ count = 2, cover = " + cover + " }]";
    const Match match = read_problem(support::scenario(game, {"red" + units, "blue" + units}).draft()).scenario.match;
    // Red and blue are studied by turns, and here only as defenders, so the book prefers to stay in cover.
    std::vector<Situation> situations;
    for (std::uint64_t i = 0; i < 30; ++i) situations.push_back({match, i % 2 == 0 ? blue : red, {}, i});
    const Playbook book(situations, {.threads = 1});
    for (const Side attacker : {red, blue}) {
      const Plan plan = book.plans_for({match, attacker})[attacker];
      INFO(units);
      CHECK(plan == match.game->for_attacker(attacker, plan));
    }
  }
}

TEST_CASE("with learnt plans, a swordsman who has a musket can charge while his men fire") {
  using namespace fusillade;
  using namespace fusillade::detail;
  const std::string swordsman = "{ rank='captain', equipment=['musket', 'helmet', 'breastplate'], skills=['fencer'] }";
  const auto scenario = support::scenario("oxford-front/skirmish",
                                          {"red.units=[" + swordsman + ", { rank='line-infantry', count=2 }]",
                                           "blue.units=[{ rank='lieutenant' }, { rank='line-infantry', count=4 }]",
                                           "field.range=16", "red.cover=stone", "blue.cover=stone"});
  const Match match = validate(scenario.draft()).match;
  std::vector<Situation> situations;
  for (std::uint64_t i = 0; i < 60; ++i) situations.push_back({match, red, {}, i});
  const Plan plan = Playbook(situations, {.threads = 1}).plans_for({match, red})[red];
  const std::string text = plan_text(match.game->offer(red), plan);
  INFO(text);
  CHECK(support::contains(text, "muskets fire, heroes with firearms charge"));
}
