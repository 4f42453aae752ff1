#include "matches.hpp"

#include <boost/random/mersenne_twister.hpp>

#include "fusillade/dice/scalar.hpp"
#include "play/simulate.hpp"
#include "scenario/statistic.hpp"

namespace support {

using namespace fusillade;
using namespace fusillade::detail;

Match match_of(const Scenario& scenario) { return validate(scenario.draft()).match; }

Match planned(const Scenario& scenario, const std::vector<std::string>& reds, const std::vector<std::string>& blues) {
  const Match match = match_of(scenario);
  std::array<Plan, 2> plans{};
  for (const Side side : {red, blue}) {
    const std::vector<Decision> decisions = match.game->offer(side).decisions;
    for (const std::string& words : side == red ? reds : blues) {
      int found = 0;
      for (std::size_t i = 0; i < decisions.size(); ++i) {
        for (std::size_t option = 0; option < decisions[i].options.size(); ++option) {
          if (trimmed(decisions[i].name + " " + decisions[i].options[option]) != words) continue;
          plans[side][i] = static_cast<std::uint8_t>(option);
          ++found;
        }
      }
      REQUIRE_MESSAGE(found == 1, "the side is not offered: ", words);
    }
  }
  return match.with_plans(plans);
}

Match with_random_plans(const Match& match, std::uint64_t seed) {
  if (!match.has_choice()) return match;
  std::array<Plan, 2> plans{};
  boost::random::mt19937_64 random(seed);
  for (const Side side : {red, blue}) {
    const std::vector<Decision> decisions = match.game->offer(side).decisions;
    for (std::size_t i = 0; i < plans[side].size(); ++i) {
      const std::uint64_t lot = random();
      if (i < decisions.size() && !decisions[i].options.empty())
        plans[side][i] = static_cast<std::uint8_t>(lot % decisions[i].options.size());
    }
  }
  return match.with_plans(plans);
}

Replay scripted(const Match& match, std::vector<int> faces) {
  Replay game;
  ScriptedFaces given(std::move(faces));
  scalar::Dice dice(given, &game.story);
  const bool toss = match.shape.tosses && dice.roll("coin toss", Die{2}, true) == 2;
  std::vector<int> rows;
  match.game->play(dice, match.turns, toss, rows);
  CHECK(given.used_up());
  game.outcome = match.about().outcomes.at(rows[outcome_row]).name;
  for (const Statistic& measure : Statistic::measures(match.about())) game.measures[measure.name] = rows[measure.row];
  return game;
}

Replay replayed(const Match& match, std::uint64_t trial) {
  return scripted(match, trial_of({.match = &match}, trial - 1, {}).dice.faces);
}

bool same_games(const Match& one, const Match& other) {
  const auto games = [](const Match& match) {
    const Job job{.match = &match, .trials = 64, .replayable = false};
    return simulate(std::span(&job, 1), {.threads = 1})[0];
  };
  return games(one) == games(other);
}

}  // namespace support
