// Random scenarios, made from the games' own declarations, go through all three engines.

#include "matches.hpp"
#include "random_scenario.hpp"

using namespace contract;

TEST_CASE("random scenarios keep the contract") {
  for_each_engagement([&](const std::string& name, const Ruleset&, const Engagement& engagement) {
    const int scenarios = random_scenarios_wanted(engagement.about.long_game ? 15 : 40);
    int whole = 0;
    for (int seed = 1; seed <= scenarios; ++seed) {
      Random random{boost::random::mt19937(seed)};
      ChangedScenario changed{Scenario::load(name)};
      change_settings(changed, random);
      INFO(changed.changes);
      const Match match = support::with_random_plans(support::match_of(changed.scenario), seed);
      whole += stays_within_limits([&] {
        check_same_everywhere(match, 64);
        check_replays(match, 4);
        check_simulation_agrees_with_exact(match, engagement.about.long_game ? 1000 : 4000, 20'000'000);
      });
    }
    CHECK(whole > scenarios / 2);
  });
}
