#pragma once

#include <optional>
#include <string>
#include <vector>

#include "balance/matchups.hpp"
#include "fusillade/stats/interval.hpp"

namespace fusillade::detail {

/// Match-ups with their scores. The first force of each is red.
struct Evidence {
  std::vector<Matchup> matchups;
  std::vector<double> scores;
};

struct Fitted {
  std::optional<Estimate> price;
  std::string note;  ///< why there is none, or that it was held
};

struct PriceFit {
  std::vector<Fitted> items;
  double log_odds_per_point = 0;

  /// The fitted prices, none below 0, and `otherwise` where there is none.
  Prices prices(const Prices& otherwise) const;
};

/// Fits the log-odds of the score as linear in the difference of item counts. Prices are scaled so that a force with
/// the `average` counts keeps its printed cost; with no printed costs, so that the first item keeps its price. Throws
/// Error, saying why, if no prices can be fitted.
PriceFit fit_prices(const PricingProblem& problem, const Evidence& evidence, const std::vector<double>& average);

/// Two items that are worth more, or less, on one unit than their prices add up to.
struct Combination {
  int first;
  int second;
  double extra;  ///< in points, against the same items on different units
};

/// The combinations that explain most of what the prices miss, strongest evidence first.
std::vector<Combination> find_combinations(const PricingProblem& problem, const Evidence& evidence,
                                           const PriceFit& fit);

/// How many times over a recruit has a combination.
int times_combined(const PricingProblem::Recruit& recruit, int first, int second);

/// What these combinations add to a force.
double extra_in(const PricingProblem& problem, const Force& force, std::span<const Combination> combinations);

/// How many of each item a force pays for.
std::vector<double> item_counts(const PricingProblem& problem, const Force& force);

}  // namespace fusillade::detail
