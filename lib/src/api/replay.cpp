#include "fusillade/replay.hpp"

#include <stdexcept>

#include "api/access.hpp"
#include "fusillade/dice/scalar.hpp"
#include "play/choose.hpp"
#include "play/simulate.hpp"
#include "report/reports.hpp"
#include "scenario/statistic.hpp"
#include "scenario/valid_scenario.hpp"

namespace fusillade {
namespace {

/// The choice is kept with the scenario, since a program may replay many of its games.
detail::Match chosen_match(const Scenario& scenario, const Options& options) {
  detail::ChosenMatch& kept = detail::Access::chosen(scenario);
  const std::lock_guard lock(kept.mutex);
  if (!kept.match.game) kept.match = detail::validate(scenario.draft()).match;
  detail::choose_plans({&kept.match, 1}, {.threads = options.threads, .simd = options.simd});
  return kept.match;
}

/// What led up to a fault.
std::string last_lines(const Story& story) {
  constexpr std::size_t most_shown = 30;
  std::string lines = story.size() > most_shown ? "The game ended like this:\n"
                      : story.empty()           ? ""
                                                : "The game went like this:\n";
  for (const Event& event : std::span(story).last(std::min(story.size(), most_shown)))
    lines += "  " + event.text + (event.kind == Event::Kind::roll ? ": " + detail::shortened(event.shows) : "") + "\n";
  return lines;
}

Replay play_pairing(const detail::Mixture::Pairing& pairing, Faces& faces) {
  const detail::Match& match = pairing.match;
  Replay game;
  for (const Side side : {red, blue}) {
    if (!pairing.plans[side].empty())
      game.story.push_back(
          {Event::Kind::action, (side == red ? "Red" : "Blue") + ("'s plan: " + pairing.plans[side]) + "."});
  }
  detail::scalar::Dice dice(faces, &game.story);
  const bool toss = match.shape.tosses && dice.roll("coin toss", Die{2}, true) == 2;
  std::vector<int> rows;
  try {
    match.game->play(dice, match.turns, toss, rows);
  } catch (const detail::GameFault& fault) {
    throw Error(last_lines(game.story) + fault.what());
  }
  game.outcome = match.about().outcomes.at(rows[detail::outcome_row]).name;
  for (const auto& measure : detail::Statistic::measures(match.about()))
    game.measures[measure.name] = rows[measure.row];
  return game;
}

}  // namespace

Replay replay(const Scenario& scenario, std::uint64_t trial, const Options& options) {
  if (trial < 1 || trial > most_trials) throw Error("a trial's number is from 1 to 1e12");
  const detail::Match match = chosen_match(scenario, options);
  const detail::Trial drawn = detail::trial_of({.match = &match, .seed = options.seed}, trial - 1, options);
  ScriptedFaces faces(drawn.dice.faces);
  Replay game = play_pairing(pairings_of(match)[drawn.pairing], faces);
  if (!faces.used_up()) throw std::logic_error("the replay left some of the simulated game's dice unused");
  return game;
}

Result transcript(const Scenario& scenario, std::uint64_t trial, const Options& options) {
  using Game = std::pair<detail::ValidScenario, Replay>;
  Game game{detail::validate(scenario.draft()), replay(scenario, trial, options)};
  std::vector<std::string> warnings = scenario.draft().warnings;
  std::ranges::copy(roster_warnings(game.first), std::back_inserter(warnings));
  const auto report = [trial, seed = options.seed](const Game& kept, const Style& style) {
    return replay_report(kept.first, kept.second, trial, seed, style);
  };
  return detail::Access::result<Result>(std::move(game), report, std::move(warnings));
}

Replay play(const Scenario& scenario, Faces& faces) {
  return play_pairing(pairings_of(chosen_match(scenario, {})).front(), faces);
}

}  // namespace fusillade
