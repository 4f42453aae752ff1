#include <algorithm>
#include <map>

#include "balance/fit.hpp"
#include "logistic.hpp"

namespace fusillade::detail {
namespace {

constexpr std::size_t most_combinations = 12;
constexpr double least_chi_square = 25;  // five standard errors, since about a hundred pairs are tried

/// Takes feature `k` into the model: Gauss-Jordan elimination on the information, with the gradient as its last column.
void take_in(Eigen::MatrixXd& system, Eigen::Index k) {
  system.row(k) /= system(k, k);
  for (Eigen::Index row = 0; row < system.rows(); ++row) {
    const double factor = system(row, k);
    if (row != k) system.row(row) -= factor * system.row(k);
  }
}

}  // namespace

int times_combined(const PricingProblem::Recruit& recruit, int first, int second) {
  const auto has = [&](int item) { return static_cast<int>(std::ranges::count(recruit.items, item)); };
  return has(first) * has(second);
}

double extra_in(const PricingProblem& problem, const Force& force, std::span<const Combination> combinations) {
  double extra = 0;
  for (const Combination& pair : combinations) {
    for (const int number : force)
      extra += pair.extra * times_combined(problem.recruits[number], pair.first, pair.second);
  }
  return extra;
}

std::vector<Combination> find_combinations(const PricingProblem& problem, const Evidence& evidence,
                                           const PriceFit& fit) {
  if (!problem.sells_items) return {};
  // The features are being red, the items, and then each pair that some recruit has.
  const auto items = static_cast<int>(problem.items.size());
  std::map<std::pair<int, int>, int> pairs;
  std::vector<std::vector<int>> features_of;
  for (const PricingProblem::Recruit& recruit : problem.recruits) {
    std::vector<int>& features = features_of.emplace_back();
    for (const int first : recruit.items) {
      features.push_back(1 + first);
      for (const int second : recruit.items) {
        if (first < second)
          features.push_back(pairs.try_emplace({first, second}, 1 + items + pairs.size()).first->second);
      }
    }
  }
  std::vector<Observation> observations;
  for (std::size_t i = 0; i < evidence.matchups.size(); ++i) {
    std::map<int, double> counts{{0, 1}};
    for (const auto& [force, sign] :
         {std::pair(&evidence.matchups[i].first, 1), std::pair(&evidence.matchups[i].second, -1)}) {
      for (const int number : *force) {
        for (const int feature : features_of[number]) counts[feature] += sign;
      }
    }
    observations.push_back({{counts.begin(), counts.end()}, evidence.scores[i]});
  }

  // One Newton step from the prices, taking in pairs one at a time by their score test.
  const auto size = static_cast<Eigen::Index>(1 + items + pairs.size());
  Eigen::VectorXd start = Eigen::VectorXd::Zero(size);
  const Prices prices = fit.prices(problem.first_guess());
  for (int item = 0; item < items; ++item) start[1 + item] = prices[item] * fit.log_odds_per_point;
  const Moments sums = moments_of(observations, start);
  const double dispersion = sums.scatter(0, 0) / sums.information(0, 0);
  Eigen::MatrixXd system(size, size + 1);
  system.leftCols(size) = sums.information;
  system.col(size) = sums.gradient;
  const auto is_new = [&](Eigen::Index k) { return system(k, k) > 1e-6 * sums.information(k, k) + 1e-9; };
  for (Eigen::Index k = 0; k <= items; ++k) {
    if (is_new(k)) take_in(system, k);
  }
  const auto chi_square = [&](const auto& pair) {
    const Eigen::Index k = pair.second;
    return is_new(k) ? system(k, size) * system(k, size) / system(k, k) / dispersion : 0;
  };
  std::vector<std::pair<std::pair<int, int>, int>> taken;
  while (!pairs.empty() && taken.size() < most_combinations) {
    const auto best = std::ranges::max_element(pairs, {}, chi_square);
    if (!(chi_square(*best) > least_chi_square)) break;
    take_in(system, best->second);
    taken.emplace_back(*best);
    pairs.erase(best);
  }
  std::vector<Combination> found;
  for (const auto& [pair, k] : taken)
    found.push_back({pair.first, pair.second, system(k, size) / fit.log_odds_per_point});
  return found;
}

}  // namespace fusillade::detail
