#include "balance/proof.hpp"

#include <cmath>
#include <map>
#include <numeric>

namespace fusillade::detail {

Estimate mean_of_sample(std::span<const double> values) {
  const auto n = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / n;
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  const double half = n > 1 ? z95() * std::sqrt(squares / (n - 1) / n) : 1;
  return {mean, std::max(0.0, mean - half), std::min(1.0, mean + half)};
}

std::optional<Estimate> imbalance(const ForceSampler& sampler, bool mirrored, const Effort& effort,
                                  MatchupRunner& runner, Rng& rng) {
  // Costs in the hundreds are equal if they are within about 1%.
  const double step = std::max(1.0, std::floor(sampler.budget() / 200) * 2);
  std::map<double, Force> waiting;
  std::vector<Matchup> matchups;
  for (std::size_t draws = 0;
       matchups.size() < effort.proof_pairs * matchups_a_pair && draws < 200 * effort.proof_pairs; ++draws) {
    const Force force = sampler.draw_for_a_game(rng);
    const auto [rival, first_of_its_cost] = waiting.try_emplace(std::floor(sampler.cost(force) / step), force);
    if (first_of_its_cost || rival->second == force) continue;
    const std::uint64_t first_seed = rng.word();
    for (std::uint64_t seed = first_seed; seed != first_seed + matchups_a_pair / 2; ++seed) {
      for (const bool blue : {false, true}) {
        // The field comes from a seed's low 48 bits, and the dice from all of it.
        matchups.push_back(
            {force, mirrored ? force : rival->second, blue ? seed ^ (1ULL << 63) : seed, effort.games_a_matchup, blue});
      }
    }
    waiting.erase(rival);
  }
  if (matchups.empty()) return std::nullopt;
  const std::vector<double> scores = runner.play(matchups);
  std::vector<double> distances;
  for (auto pair = scores.begin(); pair != scores.end(); pair += matchups_a_pair) {
    distances.push_back(std::abs(std::accumulate(pair, pair + matchups_a_pair, 0.0) / matchups_a_pair - 0.5));
  }
  return mean_of_sample(distances);
}

}  // namespace fusillade::detail
