#include "balance/effort.hpp"

#include <algorithm>

#include "fusillade/error.hpp"

namespace fusillade::detail {
namespace {

constexpr std::uint64_t fewest_trials = 2000;
constexpr std::uint64_t most_fit_matchups = 1'000'000;

}  // namespace

Effort effort_for(const PricingProblem& problem, const Options& options) {
  const Match& match = problem.scenario.match;
  const bool slow = match.about().long_game || !match.shape.on_lanes;
  // A match-up fills the lanes whatever its games, but many match-ups tell more than many games of each.
  std::uint64_t games = !match.shape.on_lanes ? 16 : match.shape.tosses ? 112 : 64;
  const auto full_games = static_cast<int>(games);
  std::uint64_t matchups = slow ? 6000 : 24'000;
  if (const auto trials = options.trials) {
    if (*trials < fewest_trials || *trials > 1000 * most_fit_matchups)
      throw OptionError("trials", "balance takes from 2,000 to 1e9 trials");
    games = std::max(std::clamp<std::uint64_t>(*trials / 4000, 8, games), *trials / most_fit_matchups);
    matchups = (*trials + games - 1) / games;
  }
  const auto share = [&](std::uint64_t divisor, std::uint64_t least, std::uint64_t most) {
    return static_cast<std::size_t>(std::clamp(matchups / divisor, least, most));
  };
  const std::size_t pairs = share(25, 30, 4000);
  const double search =
      std::min(1.0, static_cast<double>(options.trials.value_or(trials_for_a_full_search)) / trials_for_a_full_search);
  const auto part = [&](double full, double least) { return static_cast<std::size_t>(std::max(least, full * search)); };
  return {.games_a_matchup = full_games,
          .games_a_fit_matchup = static_cast<int>(games),
          .fit_matchups = static_cast<std::size_t>(matchups),
          .pairs = {.suggested = pairs, .printed = (pairs + 2) / 3, .dice_alone = (pairs + 8) / 9},
          .proposals = part(slow ? 24 : 36, 3),
          .rounds_to_score = part(slow ? 600 : 1200, 96),
          .full_search = search == 1,
          .assumption_matchups = share(3, 200, most_fit_matchups)};
}

}  // namespace fusillade::detail
