#include "contract.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "api/access.hpp"
#include "fusillade/lanes/simd.hpp"
#include "matches.hpp"
#include "play/simulate.hpp"
#include "play/solve.hpp"
#include "scenario/documents.hpp"
#include "scenario/statistic.hpp"

namespace contract {
namespace {

Tally tally_of(const Job& job, const Options& options = {}) { return simulate(std::span(&job, 1), options)[0]; }

double chance(const Distribution& distribution, std::size_t row, int value) {
  const int place = value - distribution.value_at(row, 0);
  return place >= 0 && place < std::ssize(distribution.rows[row]) ? distribution.rows[row][place] : 0;
}

/// In the folders of the games in the rule language.
std::set<std::string> script_files(std::string_view ending) {
  std::set<std::string> paths;
  for (const auto& folder : {support::root / "examples/starters", support::root / "tests/cases/scripts"}) {
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
      if (file.path().extension() == ending) paths.insert(file.path().string());
    }
  }
  return paths;
}

void check_replays_of(const Match& match, std::uint64_t first_trial, std::uint64_t last_trial,
                      const std::function<Replay(std::uint64_t)>& replay_of) {
  Tally replayed = tally_of({.match = &match, .trials = first_trial - 1});
  for (std::uint64_t trial = first_trial; trial <= last_trial; ++trial) {
    INFO("trial ", trial);
    const Replay game = replay_of(trial);
    replayed.add(outcome_row, Statistic::named(game.outcome, match.about()).threshold);
    if (!match.about().lasts_turns) replayed.add(turns_row, 1);
    for (const Statistic& measure : Statistic::measures(match.about()))
      replayed.add(measure.row, game.measures.at(measure.name));
  }
  const bool replays_are_the_simulated_games = replayed == tally_of({.match = &match, .trials = last_trial});
  CHECK(replays_are_the_simulated_games);
}

}  // namespace

void for_each_engagement(const std::function<void(const std::string&, const Ruleset&, const Engagement&)>& check) {
  for (const Ruleset* ruleset : games()) {
    for (const Engagement& engagement : ruleset->engagements) {
      const std::string name = std::string(ruleset->game.name) + "/" + std::string(engagement.about.name);
      INFO(name);
      check(name, *ruleset, engagement);
    }
  }
  for (const std::string& path : script_files(".fus")) {
    const ValidScenario first = validate(Scenario::load(path).draft());
    for (const Engagement& engagement : first.ruleset->engagements) {
      const std::string name = path + "/" + engagement.about.name;
      INFO(name);
      check(name, *first.ruleset, engagement);
    }
  }
}

void for_each_scenario(const std::function<void(const Scenario&)>& check) {
  for_each_engagement([&](const std::string& name, const auto&...) { check(Scenario::load(name)); });
  std::set<std::string> paths = script_files(".toml");
  for (const Ruleset* ruleset : games()) {
    for (const auto& folder : {support::root / "examples", support::root / "tests/cases"}) {
      for (const auto& file : std::filesystem::directory_iterator(folder / ruleset->game.name)) {
        if (file.path().extension() == ".toml") paths.insert(file.path().string());
      }
    }
  }
  for (const std::string& path : paths) {
    INFO(path);
    if (load_document(path).find("engagement") != nullptr) check(Scenario::load(path));
  }
}

bool stays_within_limits(const std::function<void()>& check) {
  const std::string error = support::error_of(check);
  const bool past_a_limit = support::contains(error, ".fus:") &&
                            (support::contains(error, "too large") || support::contains(error, "at most 1000 dice"));
  CHECK_MESSAGE((error.empty() || past_a_limit), error);
  return error.empty();
}

void check_sums_to_one(const Distribution& distribution) {
  for (const auto& row : distribution.rows) {
    CHECK(std::accumulate(row.begin(), row.end(), 0.0) == doctest::Approx(1).epsilon(1e-12));
    CHECK(std::ranges::min(row) >= 0);
  }
}

void check_agree(const Distribution& a, const Distribution& b) {
  const auto inverse = [](const Distribution& distribution) {
    return distribution.games == 0 ? 0 : 1.0 / static_cast<double>(distribution.games);
  };
  const double noise = inverse(a) + inverse(b);
  REQUIRE(a.rows.size() == b.rows.size());
  for (std::size_t row = 0; row < a.rows.size(); ++row) {
    double sum_a = 0;
    double sum_b = 0;
    double worst = 0;
    const int end = std::max(a.value_at(row, a.rows[row].size()), b.value_at(row, b.rows[row].size()));
    for (int value = std::min(a.value_at(row, 0), b.value_at(row, 0)); value < end; ++value) {
      sum_a += chance(a, row, value);
      sum_b += chance(b, row, value);
      const double p = std::clamp((sum_a + sum_b) / 2, 0.0, 1.0);
      worst = std::max(worst, std::abs(sum_a - sum_b) / (5 * std::sqrt(p * (1 - p) * noise) + 10 * noise + 1e-9));
    }
    INFO("row ", row, " (0 is the outcome, 1 the turns, and then the measures)");
    CHECK(worst <= 1);
  }
}

bool check_simulation_agrees_with_exact(const Match& match, std::uint64_t trials, std::int64_t work) {
  const auto exact = solve(match, {work, work / 8});
  if (!exact) return false;
  const Distribution simulated = distribution_of(tally_of({.match = &match, .trials = trials}));
  check_sums_to_one(*exact);
  check_sums_to_one(simulated);
  check_agree(*exact, simulated);
  return true;
}

void check_same_everywhere(const Match& match, std::uint64_t trials) {
  const Tally expected = tally_of({.match = &match, .trials = trials}, {.threads = 1});
  CHECK(expected.played() == trials);
  for (int threads = 2; const std::string_view set : instruction_sets()) {
    INFO(std::string(set));
    const Options options{.threads = std::exchange(threads, 7), .simd = std::string(set)};
    CHECK((tally_of({.match = &match, .trials = trials}, options) == expected));
  }
  const bool narrow_lanes_do_not_wrap =
      tally_of({.match = &match, .trials = trials, .numbers = Numbers::wide}) == expected;
  CHECK(narrow_lanes_do_not_wrap);
}

void check_replays(const Scenario& scenario, std::uint64_t first_trial, std::uint64_t last_trial) {
  replay(scenario, 1);  // which chooses its plans
  check_replays_of(Access::chosen(scenario).match, first_trial, last_trial,
                   [&](std::uint64_t trial) { return replay(scenario, trial); });
}

void check_replays(const Match& match, std::uint64_t trials) {
  check_replays_of(match, 1, trials, [&](std::uint64_t trial) { return support::replayed(match, trial); });
}

}  // namespace contract
