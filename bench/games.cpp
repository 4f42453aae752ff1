// Each game on one core: its plain loop, its rule on plain numbers, and its rule on each instruction set.

#include <cmath>

#include "baselines/baseline.hpp"
#include "fusillade/fusillade.hpp"
#include "fusillade/lanes/simd.hpp"
#include "raw_dice/setup.hpp"
#include "support.hpp"

namespace bench {
namespace {

using namespace fusillade;

using Baseline = baseline::Counts (*)(std::uint64_t, std::uint32_t);

constexpr std::uint64_t plain_games = 20'000;
constexpr std::uint64_t lane_games = 64 * detail::chunk_size;

/// A ratio means nothing unless both play the same game.
bool agrees(Baseline loop, const Scenario& scenario) {
  constexpr std::uint64_t games = 200'000;
  const baseline::Counts counts = loop(games, 1);
  const Odds right = odds(scenario, {.trials = games});
  const auto near = [&](const char* what, std::uint64_t total) {
    const Estimate estimate = right.of(what);
    return std::abs(static_cast<double>(total) / games - estimate.value) <= 2 * (estimate.high - estimate.low);
  };
  return near("red", counts.outcomes[0]) && near("blue", counts.outcomes[1]) && near("draw", counts.outcomes[2]) &&
         near("turns", counts.turns);
}

double dice_a_game(const Scenario& scenario) {
  constexpr int games = 2000;
  double dice = 0;
  for (int trial = 1; trial <= games; ++trial) {
    for (const Event& event : replay(scenario, trial).story) dice += static_cast<double>(event.faces.size());
  }
  return dice / games;
}

void add_game(const std::string& game, Baseline loop) {
  const Scenario scenario = scenario_of(game);
  const bool same_odds = agrees(loop, scenario);
  add("game/" + game + "/baseline", [=, dice = dice_a_game(scenario)](benchmark::State& state) {
    if (!same_odds) state.SkipWithError("the baseline gives other odds than the game");
    state.counters["dice_a_game"] = dice;
    benchmark::DoNotOptimize(loop(plain_games, 1));
    return plain_games;
  });
  add_games("game/" + game + "/plain", scenario, plain_games, {.threads = 1}, detail::Numbers::plain);
  for (const std::string_view set : detail::instruction_sets()) {
    add_games("game/" + game + "/" + std::string(set), scenario, lane_games, {.threads = 1, .simd = std::string(set)});
  }
}

}  // namespace

void add_games_beside_baselines() {
  add_game("oxford_standing", baseline::oxford_standing);
  add_game("oxford_moving", baseline::oxford_moving);
  add_game("horse_and_musket", baseline::horse_and_musket);
  add_game("war_game", baseline::war_game);
  add_game("memoir", baseline::memoir);
  add_game("pike_and_musket", baseline::pike_and_musket);
  for (const std::string_view set : detail::instruction_sets()) {
    add("dice/" + std::string(set), [set](benchmark::State& /*state*/) {
      const Options options{.trials = 4 * detail::chunk_size, .threads = 1, .simd = std::string(set)};
      return odds(Scenario::load("raw-dice/throw", bench_games()), options).trials() * raw_dice::dice_a_game;
    });
  }
}

}  // namespace bench
