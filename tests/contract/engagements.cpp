#include <boost/algorithm/string/replace.hpp>
#include <map>

#include "contract.hpp"
#include "play/answer.hpp"
#include "play/simulate.hpp"
#include "play/solve.hpp"
#include "report/reports.hpp"
#include "report/wording.hpp"

using namespace contract;

namespace {

std::string other_colour(std::string text) {
  if (text.starts_with("red")) return text.replace(0, 3, "blue");
  return text.starts_with("blue") ? text.replace(0, 4, "red") : text;
}

/// Swaps the two sides, and every word that names one.
void swap_sides(Value& value) {
  if (value.key == "red" || value.key == "blue") value.key = other_colour(value.key);
  if (value.text == "red" || value.text == "blue") value.text = other_colour(value.text);
  for (Value& item : value.items) swap_sides(item);
}

}  // namespace

TEST_CASE("probabilities sum to one, and simulation agrees with the exact answer") {
  std::map<std::string, int> solved;
  for_each_scenario([&](const Scenario& scenario) {
    const ValidScenario valid = validate(scenario.draft());
    solved[engagement_title(valid)] +=
        check_simulation_agrees_with_exact(valid.match, valid.match.about().long_game ? 20'000 : 200'000, 600'000'000)
            ? 1
            : 0;
  });
  for (const auto& entry : solved)
    CHECK_MESSAGE(entry.second > 0, entry.first, " needs an example that is small enough to solve");
}

TEST_CASE("lanes agree with the same rule on Boost.Random's dice") {
  for_each_engagement([](const std::string& name, const auto&...) {
    const Match match = validate(Scenario::load(name).draft()).match;
    const std::vector<Job> jobs{{.match = &match, .trials = 20'000, .seed = 2},
                                {.match = &match, .trials = 10'000, .numbers = Numbers::plain}};
    const auto tallies = simulate(jobs, {});
    check_agree(distribution_of(tallies[0]), distribution_of(tallies[1]));
  });
}

TEST_CASE("results do not depend on threads, instruction set or lane width") {
  for_each_engagement([](const std::string& name, const auto&...) {
    check_same_everywhere(validate(Scenario::load(name).draft()).match, chunk_size + 301);
  });
  for_each_scenario([](const Scenario& scenario) { check_same_everywhere(validate(scenario.draft()).match, 500); });
}

TEST_CASE("a replay is the game that was simulated") {
  for_each_scenario([](const Scenario& scenario) { check_replays(scenario, 120, 150); });
  for_each_engagement(
      [](const std::string& name, const auto&...) { check_replays(Scenario::load(name), chunk_size, chunk_size + 1); });
}

TEST_CASE("where neither side is the attacker, swapping them swaps the odds") {
  for_each_scenario([](const Scenario& scenario) {
    const ValidScenario valid = validate(scenario.draft());
    const EngagementInfo& about = valid.match.about();
    if (!about.symmetric) return;
    Value swapped = valid.resolved();
    swap_sides(swapped);
    std::vector<Match> matches{valid.match, validate_document(swapped, *valid.ruleset, *valid.engagement).match};
    const auto distributions = answer_all(matches, {.method = Method::automatic, .trials = 20'000});
    Distribution mirrored = distributions[1];
    mirrored.rows[outcome_row].resize(about.outcomes.size());
    std::swap(mirrored.rows[outcome_row][red_wins], mirrored.rows[outcome_row][blue_wins]);
    for (const Statistic& measure : Statistic::measures(about)) {
      mirrored.rows[measure.row] = distributions[1].rows[Statistic::named(other_colour(measure.name), about).row];
    }
    check_agree(distributions[0], mirrored);
  });
}

TEST_CASE("a starter scenario, and a resolved one, play the same games as the defaults") {
  for_each_engagement([](const std::string& name, const auto&...) {
    const ValidScenario defaults = validate(Scenario::load(name).draft());
    const std::string resolved = as_toml_file(defaults.resolved());
    const auto resolve = [&](const std::string& text) {
      return as_toml_file(
          validate(Scenario::parse(text, name.substr(0, name.rfind('/')) + ".toml").draft()).resolved());
    };
    CHECK(resolve(resolved) == resolved);
    CHECK(resolve(fusillade::starter_scenario(name)) == resolved);
  });
}

TEST_CASE("the transcripts are current") {
  for_each_engagement([](const std::string& name, const Ruleset& ruleset, const Engagement& engagement) {
    support::check_current(support::root / "tests/transcripts" / ruleset.game.name / (engagement.about.name + ".txt"),
                           render(transcript(Scenario::load(name), 1), Format::text));
  });
}

TEST_CASE("the reference pages are current") {
  for (const Ruleset* ruleset : games()) {
    const auto path = support::root / "docs/games" / (std::string(ruleset->game.name) + ".md");
    const std::string marker = "<!-- The rest is generated from the game's declarations: see CONTRIBUTING.md. -->\n";
    const std::string page = support::read(path);
    Page reference = rules_report(*ruleset).page();
    reference.title = "Reference";
    reference.subtitle.clear();
    support::check_current(path, page.substr(0, page.find(marker)) + marker + "\n" + as_markdown(reference));
  }
}
