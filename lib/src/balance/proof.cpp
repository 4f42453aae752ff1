#include "balance/proof.hpp"

#include <cmath>
#include <map>
#include <numeric>

#include "balance/means.hpp"

namespace fusillade::detail {
namespace {

struct Pair {
  Force force;
  Force rival;
  double gap;  ///< between their worths
};

constexpr std::size_t drawn_for_each_played = 10;

std::vector<Pair> pairs_of_equal_cost(const ForceSampler& sampler, const Prices& worth, std::size_t to_play, Rng& rng) {
  const PricingProblem& problem = sampler.problem();
  // Costs in the hundreds are equal if they are within about 1%.
  const double step = std::max(1.0, std::floor(sampler.budget() / 200) * 2);
  std::map<double, Force> waiting;
  std::vector<Pair> pairs;
  for (std::size_t draws = 0; pairs.size() < drawn_for_each_played * to_play && draws < 200 * to_play; ++draws) {
    const Force force = sampler.draw_for_a_game(rng);
    const auto [rival, first_of_its_cost] = waiting.try_emplace(std::floor(sampler.cost(force) / step), force);
    if (first_of_its_cost || rival->second == force) continue;
    pairs.push_back({force, rival->second, std::abs(problem.cost(force, worth) - problem.cost(rival->second, worth))});
    waiting.erase(rival);
  }
  return pairs;
}

}  // namespace

std::optional<Estimate> imbalance(const ForceSampler& sampler, const Prices& worth, bool mirrored,
                                  std::size_t most_pairs, int games_a_matchup, MatchupRunner& runner, Rng& rng) {
  std::vector<Pair> drawn = pairs_of_equal_cost(sampler, worth, most_pairs, rng);
  if (drawn.empty()) return std::nullopt;
  // An even spread of them, from the most level in worth to the least, says more than as many taken at random.
  std::ranges::stable_sort(drawn, {}, &Pair::gap);
  const std::size_t pairs = std::min(drawn.size(), most_pairs);
  std::vector<Matchup> matchups;
  for (std::size_t i = 0; i < pairs; ++i) {
    const auto& [force, rival, gap] = drawn[(i * drawn.size() + rng.below(drawn.size())) / pairs];
    const std::uint64_t first_seed = rng.word();
    for (std::uint64_t seed = first_seed; seed != first_seed + matchups_a_pair / 2; ++seed) {
      for (const bool blue : {false, true}) {
        // The field comes from a seed's low 48 bits, and the dice from all of it.
        matchups.push_back({force, mirrored ? force : rival, blue ? seed ^ (1ULL << 63) : seed, games_a_matchup, blue});
      }
    }
  }
  const std::vector<double> scores = runner.play(matchups);
  std::vector<double> distances;
  for (auto pair = scores.begin(); pair != scores.end(); pair += matchups_a_pair) {
    distances.push_back(std::abs(std::accumulate(pair, pair + matchups_a_pair, 0.0) / matchups_a_pair - 0.5));
  }
  return mean_of_strata(distances, drawn.size());
}

}  // namespace fusillade::detail
