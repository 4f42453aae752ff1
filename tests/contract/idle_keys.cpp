// A key that is said to be unable to affect the result must leave every game as it was, die for die.

#include <algorithm>
#include <map>

#include "matches.hpp"
#include "play/simulate.hpp"
#include "random_scenario.hpp"
#include "report/wording.hpp"

using namespace contract;

namespace {

/// Under plans that the seed draws. If every pair of plans plays as it did, the same ones are chosen.
Tally games_of(const Scenario& scenario, std::uint64_t seed) {
  const Match match = support::with_random_plans(support::match_of(scenario), seed);
  const Job job{.match = &match, .trials = match.about().long_game ? 32U : 128U, .replayable = false};
  return simulate(std::span(&job, 1), {.threads = 1})[0];
}

/// Every other word, or both ends of the range and a random value.
std::vector<Value> other_values(const Declaration& setting, Random& random) {
  std::vector<Value> values = setting.choices;
  if (setting.range && !setting.value.is_list())
    values = {Value::whole(setting.range->low), Value::whole(setting.range->high)};
  if (setting.choices.empty()) values.push_back(random_value(setting, random).value_or(Value::word("Another name")));
  std::erase_if(values, [&](const Value& value) { return to_toml(value) == to_toml(setting.value); });
  return values;
}

/// Changes all of a scenario's idle keys together. A claim, which is an engagement's key with the reason given, is also
/// tried alone in the first few scenarios that make it.
class IdleClaims {
 public:
  explicit IdleClaims(int times_alone) : times_alone_(times_alone) {}

  void check(const Scenario& scenario) {
    const ValidScenario valid = validate(scenario.draft());
    const Tally expected = games_of(scenario, ++scenarios_);
    ChangedScenario together{scenario};
    for (const Declaration& setting : valid.settings) {
      if (!setting.is_played() || setting.idle.empty()) continue;
      const std::vector<Value> values = other_values(setting, random_);
      if (values.empty()) continue;
      together.try_set(setting.path, values[random_.next(static_cast<int>(values.size())) - 1]);
      if (++times_made_[{engagement_title(valid), claim_of(setting)}] > times_alone_) continue;
      INFO("it is called idle because ", setting.idle);
      for (const Value& value : values) {
        ChangedScenario alone{scenario};
        if (alone.try_set(setting.path, value)) check_same(alone, expected);
      }
    }
    check_same(together, expected);
  }

 private:
  static std::string claim_of(const Declaration& setting) {
    std::string key = setting.path;
    std::erase_if(key, [](char c) { return c >= '0' && c <= '9'; });  // one unit stands for all
    return key + ": " + setting.idle;
  }

  void check_same(const ChangedScenario& changed, const Tally& expected) const {
    const bool plays_the_same_games = games_of(changed.scenario, scenarios_) == expected;
    CHECK_MESSAGE(plays_the_same_games, "with", changed.changes);
  }

  int times_alone_;
  std::uint64_t scenarios_ = 0;
  Random random_{boost::random::mt19937(1)};
  std::map<std::pair<std::string, std::string>, int> times_made_;
};

bool has_oxford_front() {
  return std::ranges::any_of(games(), [](const Ruleset* ruleset) { return ruleset->game.name == "oxford-front"; });
}

}  // namespace

TEST_CASE("idle keys change nothing in the stock scenarios, the examples and the cases") {
  IdleClaims claims(random_scenarios_wanted(1));
  for_each_scenario([&](const Scenario& scenario) { claims.check(scenario); });
}

TEST_CASE("idle keys change nothing in random scenarios") {
  const int scenarios = random_scenarios_wanted(8);
  IdleClaims claims(scenarios / 8);
  for_each_engagement([&](const std::string& name, const auto&...) {
    for (int seed = 1; seed <= scenarios; ++seed) {
      Random random{boost::random::mt19937(seed)};
      ChangedScenario changed{Scenario::load(name)};
      if (seed % 4 != 0) mix_units(changed, random);
      if (seed % 4 != 1) change_settings(changed, random);
      INFO(changed.changes);
      stays_within_limits([&] { claims.check(changed.scenario); });
    }
  });
}

TEST_CASE("idle keys change nothing among a scenario's own items") {
  if (!has_oxford_front()) return;
  const int scenarios = random_scenarios_wanted(8);
  IdleClaims claims(scenarios / 8);
  for (const std::string engagement : {"shot", "fight", "skirmish", "campaign"}) {
    for (int seed = 1; seed <= scenarios; ++seed) {
      Random random{boost::random::mt19937(seed)};
      ChangedScenario changed{Scenario::parse("engagement = '" + engagement + "'" + R"(
        ruleset = "oxford-front"
        field = { battles = 2, obstacles = 1 }
        [rules.items]
        dragoon = { like = "line-infantry", move = 9, equipment = ["carbine", "horse"], skills = ["veteran"] }
        ensign = { like = "lieutenant", hero_points = 1 }
        carbine = { like = "blunderbuss", range = 24, replaces = "musket" }
        horse = { like = "helmet", move = 3, enemy_save = -1, reroll = 2 }
        veteran = { like = "tough-as-nails", shooting = -1 }
        duellist = { like = "fencer", needs_sword = false }
        quick = { like = "tap-load" }
      )")};
      mix_units(changed, random);
      if (seed % 2 == 0) changed.try_set("field.income", Value::whole(9));
      if (seed % 4 == 1) changed.try_set("rules.obstacles_slow", Value::flag(true));
      change_settings(changed, random);
      INFO(engagement, changed.changes);
      claims.check(changed.scenario);
    }
  }
}

TEST_CASE("idle keys change nothing where soldiers who hold choose their targets by who could close") {
  if (!has_oxford_front()) return;
  IdleClaims(1).check(Scenario::parse(R"(
    ruleset = "oxford-front"
    engagement = "skirmish"
    field.range = 54
    [red]
    tactic = "hold"
    units = [{equipment = ["rifle"], count = 2}]
    [blue]
    tactic = "hold"
    units = [{equipment = ["rifle"], skills = ["tough-as-nails"], rank = "sergeant"}, {wounded = true}]
  )"));
}
