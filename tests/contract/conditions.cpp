// Conditions, joined events and points lost, in every engagement.

#include <fmt/format.h>

#include <cmath>

#include "contract.hpp"
#include "play/simulate.hpp"
#include "scenario/asking.hpp"

using namespace contract;

namespace {

/// A condition and its opposite share out the games, so their answers add up to the plain one.
void check_halves_add_up(const Scenario& scenario, const Options& options) {
  const Odds plain = odds(scenario, options);
  const std::string outcome =
      std::ranges::max(plain.outcomes(), {}, [&](const std::string& name) { return plain.of(name).value; });
  std::string condition = outcome;
  if (!plain.measures().empty()) {
    const std::string measure = plain.measures().back();
    condition += fmt::format(" and {}>={}", measure, std::floor(plain.of(measure).value));
  }
  const double chance = odds(scenario, {.events = {condition}}, options).of(condition).value;
  INFO(condition);
  std::vector<Odds> halves;
  if (chance > 0) halves.push_back(odds(scenario, {.given = condition}, options));
  if (chance < 1) halves.push_back(odds(scenario, {.given = "not (" + condition + ")"}, options));
  if (chance > 0) CHECK(halves[0].given().value == doctest::Approx(chance).epsilon(1e-11));
  if (chance > 0) CHECK(halves[0].of(outcome).value == 1);
  for (const std::vector<std::string>& names : {plain.outcomes(), plain.measures()}) {
    for (const std::string& name : names) {
      double sum = 0;
      for (const Odds& half : halves) sum += half.given().value * half.of(name).value;
      CHECK_MESSAGE(sum == doctest::Approx(plain.of(name).value).epsilon(1e-11), name);
    }
  }
}

}  // namespace

TEST_CASE("conditional answers add up to the plain ones") {
  for_each_engagement([](const std::string& name, const auto&...) {
    const Scenario scenario = Scenario::load(name);
    const Match match = validate(scenario.draft()).match;
    if (match.about().long_game && match.has_choice()) return;  // the next test has those, with their plans chosen once
    check_halves_add_up(scenario, {.trials = 3000});
    if (!match.about().long_game && odds(scenario, {.method = Method::automatic, .trials = 1}).exact())
      check_halves_add_up(scenario, {.method = Method::exact});
  });
}

TEST_CASE("a condition is the same on any threads, instruction set and lane width") {
  for_each_engagement([](const std::string& name, const auto&...) {
    ValidScenario scenario = validate(Scenario::load(name).draft());
    const std::string first = Statistic::outcomes(scenario.match.about())[0].name;
    count_points(scenario);
    ask_given(scenario, "not " + first);
    ask_for(scenario, first + " or not " + first);
    check_same_everywhere(scenario.match, 700);
  });
}

TEST_CASE("counting points changes no game") {
  int counted = 0;
  for_each_scenario([&](const Scenario& scenario) {
    const ValidScenario valid = validate(scenario.draft());
    const std::optional<Match> counting = counting_points(valid);
    if (!counting) return;
    ++counted;
    const std::vector<Job> jobs{{.match = &valid.match, .trials = 500}, {.match = &*counting, .trials = 500}};
    const std::vector<Tally> tallies = simulate(jobs, {});
    std::vector<std::vector<std::uint64_t>> rows = tallies[1].rows();
    REQUIRE(rows.size() == tallies[0].rows().size() + 2);
    rows.resize(rows.size() - 2);
    const bool same_games = rows == tallies[0].rows();
    CHECK(same_games);
  });
  CHECK(counted > 10);
}
