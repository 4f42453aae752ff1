#include "balance/likeness.hpp"

#include <algorithm>
#include <cmath>

namespace fusillade::detail {

double difference(const std::vector<double>& one, const std::vector<double>& other, const Prices& prices,
                  double budget) {
  double apart = 0;
  for (std::size_t item = 0; item < one.size(); ++item) apart += std::abs(one[item] - other[item]) * prices[item];
  return apart / (2 * budget);
}

std::vector<Force> unlike(const std::vector<Force>& forces, double least, std::size_t most, const ForceSampler& list) {
  std::vector<Force> kept;
  std::vector<std::vector<double>> kept_counts;
  for (const Force& force : forces) {
    if (kept.size() == most) break;
    const std::vector<double> counts = list.problem().counts_in(force);
    const auto is_like = [&](const std::vector<double>& other) {
      return difference(counts, other, list.prices(), list.budget()) <= least;
    };
    if (std::ranges::any_of(kept_counts, is_like)) continue;
    kept.push_back(force);
    kept_counts.push_back(counts);
  }
  return kept;
}

}  // namespace fusillade::detail
