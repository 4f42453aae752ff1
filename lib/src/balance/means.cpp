#include "balance/means.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fusillade::detail {
namespace {

double mean_of(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double covariance(std::span<const double> xs, std::span<const double> ys) {
  const double x_mean = mean_of(xs);
  const double y_mean = mean_of(ys);
  double sum = 0;
  for (std::size_t i = 0; i < xs.size(); ++i) sum += (xs[i] - x_mean) * (ys[i] - y_mean);
  return sum / static_cast<double>(xs.size() - 1);
}

Estimate with_variance(double mean, double variance) {
  const double half = z95() * std::sqrt(std::max(0.0, variance));
  const auto bounded = [](double value) { return std::clamp(value, 0.0, 1.0); };
  return {bounded(mean), bounded(mean - half), bounded(mean + half)};
}

}  // namespace

Estimate mean_of_strata(std::span<const double> values, std::size_t drawn) {
  if (values.size() == 1) return {values[0], 0, 1};
  const auto n = static_cast<double>(values.size());
  double within = 0;  // from the differences between neighbours
  for (std::size_t i = 1; i < values.size(); ++i)
    within += (values[i] - values[i - 1]) * (values[i] - values[i - 1]) / (2 * (n - 1));
  return with_variance(mean_of(values),
                       within / n + (covariance(values, values) - within) / static_cast<double>(drawn));
}

Estimate mean_of_sample(std::span<const double> values) { return mean_of_strata(values, values.size()); }

Estimate mean_by_regression(std::span<const double> values, std::span<const double> rough) {
  const std::span<const double> paired = rough.first(values.size());
  const auto n = static_cast<double>(values.size());
  const double spread = covariance(paired, paired);
  const double slope = spread > 1e-12 ? covariance(paired, values) / spread : 0;
  const double overall = covariance(values, values);
  const double residual = (overall - slope * slope * spread) * (n - 1) / (n - 2);
  // The last factor is for the error of the slope.
  return with_variance(mean_of(values) + slope * (mean_of(rough) - mean_of(paired)),
                       residual / n * (1 + 1 / n) + (overall - residual) / static_cast<double>(rough.size()));
}

}  // namespace fusillade::detail
