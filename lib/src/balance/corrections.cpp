#include "balance/corrections.hpp"

#include <Eigen/Cholesky>
#include <cmath>
#include <numeric>

#include "balance/likeness.hpp"
#include "fusillade/stats/portable_math.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail {
namespace {

// The standard deviations of the parts of a force's error. 0.1 is about 2 points of score.
constexpr double common_to_all = 0.05;
constexpr double common_to_its_size = 0.06;
constexpr double common_to_its_like = 0.08;
constexpr double reach = 0.4;  // the difference between two forces at which the last part's correlation is 1/e

}  // namespace

Corrections::Corrections(const PricingProblem& problem, Prices worth, const std::vector<double>& average)
    : problem_(problem),
      worth_(std::move(worth)),
      budget_(std::inner_product(average.begin(), average.end(), worth_.begin(), 0.0)) {}

double Corrections::covariance(const Makeup& one, const Makeup& other) const {
  const double likeness = portable_exp(-difference(one.counts, other.counts, worth_, budget_) / reach);
  return common_to_all * common_to_all + (one.units == other.units ? common_to_its_size * common_to_its_size : 0) +
         likeness * common_to_its_like * common_to_its_like;
}

void Corrections::fit(const std::vector<Measured>& all) {
  if (all.empty()) return;
  measured_ = mapped(all, [&](const Measured& each) { return makeup_of(each.force); });
  Eigen::MatrixXd covariances(all.size(), all.size());
  Eigen::VectorXd errors(all.size());
  for (Eigen::Index i = 0; i < errors.size(); ++i) {
    for (Eigen::Index j = 0; j < errors.size(); ++j) covariances(j, i) = covariance(measured_[i], measured_[j]);
    covariances(i, i) += all[i].variance;
    errors[i] = all[i].by;
  }
  weights_ = covariances.ldlt().solve(errors);
}

double Corrections::of(const Force& force) const {
  if (measured_.empty()) return 0;
  const Makeup makeup = makeup_of(force);
  double sum = 0;
  for (Eigen::Index i = 0; i < weights_.size(); ++i) sum += weights_[i] * covariance(makeup, measured_[i]);
  return sum;
}

}  // namespace fusillade::detail
