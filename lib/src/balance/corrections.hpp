#pragma once

#include <Eigen/Core>
#include <vector>

#include "balance/problem.hpp"

namespace fusillade::detail {

/// How far learnt plans misjudge each force, in log-odds, from the few forces for which that has been measured. It is a
/// Gaussian process regression, in which like forces are misjudged alike.
class Corrections {
 public:
  struct Measured {
    Force force;
    double by;  ///< how much stronger it is with searched plans
    double variance;
  };

  /// `worth` says how much each item counts in telling forces apart, and `average` has the counts of an ordinary force.
  Corrections(const PricingProblem& problem, Prices worth, const std::vector<double>& average);

  void fit(const std::vector<Measured>& all);
  double of(const Force& force) const;

 private:
  struct Makeup {
    std::size_t units;
    std::vector<double> counts;
  };

  Makeup makeup_of(const Force& force) const { return {force.size(), problem_.counts_in(force)}; }
  double covariance(const Makeup& one, const Makeup& other) const;

  const PricingProblem& problem_;
  Prices worth_;
  double budget_;
  std::vector<Makeup> measured_;
  Eigen::VectorXd weights_;
};

}  // namespace fusillade::detail
