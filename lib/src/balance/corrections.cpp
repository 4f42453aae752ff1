#include "balance/corrections.hpp"

#include <Eigen/Cholesky>
#include <cmath>
#include <numeric>

#include "fusillade/stats/portable_math.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail {
namespace {

constexpr double usual_error = 0.13;  // about 3 points of score
constexpr double reach = 0.4;         // the difference between two forces at which their errors' correlation is 1/e

}  // namespace

double difference(const std::vector<double>& one, const std::vector<double>& other, const Prices& prices,
                  double budget) {
  double apart = 0;
  for (std::size_t item = 0; item < one.size(); ++item) apart += std::abs(one[item] - other[item]) * prices[item];
  return apart / (2 * budget);
}

Corrections::Corrections(const PricingProblem& problem, Prices worth, const std::vector<double>& average)
    : problem_(problem),
      worth_(std::move(worth)),
      budget_(std::inner_product(average.begin(), average.end(), worth_.begin(), 0.0)) {}

double Corrections::covariance(const std::vector<double>& one, const std::vector<double>& other) const {
  return usual_error * usual_error * portable_exp(-difference(one, other, worth_, budget_) / reach);
}

void Corrections::fit(const std::vector<Measured>& all) {
  if (all.empty()) return;
  counts_ = mapped(all, [&](const Measured& each) { return problem_.counts_in(each.force); });
  Eigen::MatrixXd covariances(all.size(), all.size());
  Eigen::VectorXd errors(all.size());
  for (Eigen::Index i = 0; i < errors.size(); ++i) {
    for (Eigen::Index j = 0; j < errors.size(); ++j) covariances(j, i) = covariance(counts_[i], counts_[j]);
    covariances(i, i) += all[i].variance;
    errors[i] = all[i].by;
  }
  weights_ = covariances.ldlt().solve(errors);
}

double Corrections::of(const Force& force) const {
  if (counts_.empty()) return 0;
  const std::vector<double> counts = problem_.counts_in(force);
  double sum = 0;
  for (Eigen::Index i = 0; i < weights_.size(); ++i) sum += weights_[i] * covariance(counts, counts_[i]);
  return sum;
}

}  // namespace fusillade::detail
