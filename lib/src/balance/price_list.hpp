#pragma once

#include <vector>

#include "balance/force_sampler.hpp"
#include "balance/strength.hpp"

namespace fusillade::detail {

/// The random forces that a price list allows.
struct Field {
  static constexpr int for_a_first_look = 1200;

  /// From a sample of so many.
  Field(const ForceSampler& list, int forces, Rng& rng);

  Eigen::VectorXd mean;        ///< of each item's count, in forces that spend the budget
  Eigen::MatrixXd covariance;  ///< of the counts, in the forces that fairness is measured on
};

/// Weighs price lists: how strong the strongest force is, against how far the list strays from the items' worth. All is
/// in log-odds of that force's score, and less is better.
class PriceLists {
 public:
  /// Prices are whole multiples of `step`.
  PriceLists(const PricingProblem& problem, const PriceFit& fit, const std::vector<double>& average, double step);

  /// The nearest list to the items' worth.
  Prices rounded() const;
  /// The mean distance from even that the list alone gives to random forces of equal cost, in points of score.
  double unfairness(const Prices& prices, const Field& field) const;
  /// The charge for the list's unfairness to random forces, for any change in the average force's price, and for
  /// straying at all.
  double drawbacks(const Prices& prices, const Field& field) const;
  /// How strong the field is.
  double log_odds_of(const Field& field) const { return slope_ * field.mean.dot(worth_); }
  /// The best list near this one, if each known force gains or loses by the fit's slope for every point that it has to
  /// spare or to save. No price moves by more than a step or the share `reach` of itself.
  Prices improved(const ForceSampler& list, const Field& field, const Strength& known, double reach) const;

 private:
  /// The price of an item and its copies.
  void set(Prices& prices, int item, double price) const;

  const PricingProblem& problem_;
  const PriceFit& fit_;
  double step_;
  double slope_;
  Eigen::VectorXd worth_;
  Eigen::VectorXd average_;
  std::vector<int> free_;  ///< the items whose prices may move
};

}  // namespace fusillade::detail
