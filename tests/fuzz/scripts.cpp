// Compiles a game file or a question, and plays it a little in all three ways, which must agree.

#include <stdexcept>

#include "fusillade/dice/faces.hpp"
#include "fusillade/dice/scalar.hpp"
#include "fusillade/settings/parse.hpp"
#include "play/simulate.hpp"
#include "play/solve.hpp"
#include "scenario/valid_scenario.hpp"
#include "script/play/game.hpp"

using namespace fusillade;
using namespace fusillade::detail;

void play_script(const std::string& input) {
  const std::string text = decoded(input, "fuzz");
  const auto ruleset = text.starts_with('?')
                           ? script::compile_question(text.substr(1))
                           : script::compile_game("fuzz.fus", {script::parsed_file("fuzz.fus", text)});
  const ValidScenario scenario = stock_scenario(*ruleset, ruleset->engagements.back());
  scenario.roster(red);
  const Match match{scenario.match.game, std::min(scenario.match.turns, 3)};
  const Job job{.match = &match, .trials = 1};
  const Tally tally = simulate({&job, 1}, {.threads = 1})[0];

  std::vector<int> dice = trial_of(job, 0, {}).dice.faces;
  const bool toss = match.shape.tosses && dice[0] == 2;
  ScriptedFaces faces({dice.begin() + (match.shape.tosses ? 1 : 0), dice.end()});
  Story story;
  scalar::Dice given(faces, &story);
  std::vector<int> rows;
  match.game->play(given, match.turns, toss, rows);
  Tally replayed;
  for (std::size_t row = 0; row < rows.size(); ++row) replayed.add(row, rows[row]);
  if (replayed != tally || !faces.used_up()) throw std::logic_error("the replay is not the game that was simulated");

  const std::optional<Distribution> exact = solve(match, {.work = 300'000, .bytes = 1'000'000});
  for (std::size_t row = 0; exact && row < rows.size(); ++row) {
    const int place = rows[row] - exact->value_at(row, 0);
    if (place < 0 || place >= std::ssize(exact->rows[row]) || exact->rows[row][place] == 0)
      throw std::logic_error("the solver rules out a game that was simulated");
  }
}
