#include "balance/proof.hpp"

#include <cmath>
#include <map>
#include <numeric>

namespace fusillade::detail {
namespace {

using Pair = std::pair<Force, Force>;

constexpr std::size_t drawn_for_each_played = 10;

std::vector<Pair> pairs_of_equal_cost(const ForceSampler& sampler, std::size_t to_play, Rng& rng) {
  // Costs in the hundreds are equal if they are within about 1%.
  const double step = std::max(1.0, std::floor(sampler.budget() / 200) * 2);
  std::map<double, Force> waiting;
  std::vector<Pair> pairs;
  for (std::size_t draws = 0; pairs.size() < drawn_for_each_played * to_play && draws < 200 * to_play; ++draws) {
    const Force force = sampler.draw_for_a_game(rng);
    const auto [rival, first_of_its_cost] = waiting.try_emplace(std::floor(sampler.cost(force) / step), force);
    if (first_of_its_cost || rival->second == force) continue;
    pairs.emplace_back(force, rival->second);
    waiting.erase(rival);
  }
  return pairs;
}

}  // namespace

Estimate mean_of_strata(std::span<const double> values, std::size_t drawn) {
  const auto n = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / n;
  if (values.size() == 1) return {mean, 0, 1};
  double overall = 0;
  double within = 0;  // from the differences between neighbours
  for (const double value : values) overall += (value - mean) * (value - mean) / (n - 1);
  for (std::size_t i = 1; i < values.size(); ++i)
    within += (values[i] - values[i - 1]) * (values[i] - values[i - 1]) / (2 * (n - 1));
  const double half = z95() * std::sqrt(within / n + (overall - within) / static_cast<double>(drawn));
  return {mean, std::max(0.0, mean - half), std::min(1.0, mean + half)};
}

Estimate mean_of_sample(std::span<const double> values) { return mean_of_strata(values, values.size()); }

std::optional<Estimate> imbalance(const ForceSampler& sampler, const Prices& worth, bool mirrored, const Effort& effort,
                                  MatchupRunner& runner, Rng& rng) {
  std::vector<Pair> drawn = pairs_of_equal_cost(sampler, effort.proof_pairs, rng);
  if (drawn.empty()) return std::nullopt;
  // An even spread of them, from the most level in worth to the least, says more than as many taken at random.
  std::ranges::stable_sort(drawn, {}, [&](const Pair& pair) {
    return std::abs(sampler.problem().cost(pair.first, worth) - sampler.problem().cost(pair.second, worth));
  });
  const std::size_t pairs = std::min(drawn.size(), effort.proof_pairs);
  std::vector<Matchup> matchups;
  for (std::size_t i = 0; i < pairs; ++i) {
    const auto& [force, rival] = drawn[(i * drawn.size() + rng.below(drawn.size())) / pairs];
    const std::uint64_t first_seed = rng.word();
    for (std::uint64_t seed = first_seed; seed != first_seed + matchups_a_pair / 2; ++seed) {
      for (const bool blue : {false, true}) {
        // The field comes from a seed's low 48 bits, and the dice from all of it.
        matchups.push_back(
            {force, mirrored ? force : rival, blue ? seed ^ (1ULL << 63) : seed, effort.games_a_matchup, blue});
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
