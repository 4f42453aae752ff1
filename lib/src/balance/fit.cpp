#include "balance/fit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "fusillade/error.hpp"
#include "logistic.hpp"

namespace fusillade::detail {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

/// The features are the items, then the log of a yardstick's size, then being red.
std::vector<Observation> observe(const PricingProblem& problem, const Evidence& evidence) {
  const auto items = static_cast<int>(problem.items.size());
  const auto log_size = [&](const Force& force) {
    const double size = problem.recruit(force[0]).yardstick;
    return size > 0 ? portable_log(size / problem.yardsticks[0].yardstick) : 0;
  };
  std::vector<Observation> observations;
  for (std::size_t i = 0; i < evidence.matchups.size(); ++i) {
    const Matchup& matchup = evidence.matchups[i];
    const std::vector<double> first = problem.counts_in(matchup.first);
    const std::vector<double> second = problem.counts_in(matchup.second);
    Observation& seen = observations.emplace_back(Observation{{{items + 1, 1}}, evidence.scores[i]});
    if (problem.needs_yardsticks())
      seen.features.emplace_back(items, log_size(matchup.first) - log_size(matchup.second));
    for (int item = 0; item < items; ++item) {
      if (first[item] != second[item]) seen.features.emplace_back(item, first[item] - second[item]);
    }
  }
  return observations;
}

std::string why_unpriced(const PricingProblem& problem, const Logistic& fit, int item) {
  constexpr double noticeable = 1e-6;
  if (!problem.items[item].no_price.empty()) return problem.items[item].no_price;
  if (const auto original = problem.items[item].same_as) return why_unpriced(problem, fit, *original);
  if (fit.runaway(item, item) > noticeable) return "it decides every game that it is in, so no price fits it";
  if (fit.blind(item, item) < noticeable) return "";
  std::vector<std::string> partners;
  for (int other = 0; other < std::ssize(problem.items); ++other) {
    if (other != item && std::abs(fit.blind(item, other)) > noticeable) partners.push_back(problem.items[other].name);
  }
  return partners.empty() ? "the legal forces never differ in how many they have"
                          : fmt::format("it always comes together with {}, so their prices cannot be told apart",
                                        listed(partners, "and"));
}

/// Weights on the coefficients that add up to the log-odds of one point. For yardsticks, of one unit of log price.
VectorXd scale_of(const PricingProblem& problem, const std::vector<Fitted>& items, const std::vector<double>& average) {
  VectorXd scale = VectorXd::Zero(std::ssize(items) + 2);
  if (problem.needs_yardsticks()) {
    scale[std::ssize(items)] = 1;
    return scale;
  }
  if (!problem.sells_items) {
    if (!items[0].note.empty())
      throw Error(
          fmt::format("no prices can be fitted: {} sets the scale, but {}", problem.items[0].name, items[0].note));
    scale[0] = 1 / *problem.items[0].fixed;
    return scale;
  }
  double free_points = 0;
  for (int item = 0; item < std::ssize(items); ++item) {
    if (!items[item].note.empty()) continue;
    free_points += average[item] * (*problem.items[item].printed - problem.items[item].fixed.value_or(0));
    if (!problem.items[item].fixed) scale[problem.original_of(static_cast<int>(item))] += average[item];
  }
  if (scale.isZero()) {
    const auto open = std::ranges::find_if(items, [&](const Fitted& each) {
      return !each.note.empty() && problem.items[&each - items.data()].no_price.empty();
    });
    throw Error(
        open == items.end()
            ? "no prices can be fitted: every price is held fixed"
            : fmt::format(
                  "no prices can be fitted: there are too few legal forces, or they are too alike. Take {}: {}.",
                  problem.items[open - items.begin()].name, open->note));
  }
  if (free_points <= 0)
    throw Error("no prices can be fitted: the fixed prices leave nothing of the average force's cost for the rest");
  return scale / free_points;
}

/// Ties each fixed item's coefficient to the scale, by passing its count on to the features that make up the scale.
void hold_fixed(const PricingProblem& problem, const std::vector<Fitted>& items, const VectorXd& scale,
                std::vector<Observation>& observations) {
  for (Observation& seen : observations) {
    VectorXd features = VectorXd::Zero(scale.size());
    for (const auto& [feature, value] : seen.features) {
      const bool held = feature < std::ssize(items) && problem.items[feature].fixed && items[feature].note.empty() &&
                        scale[feature] == 0;
      if (held) {
        features += value * *problem.items[feature].fixed * scale;
      } else {
        features[feature] += value;
      }
    }
    seen.features.clear();
    for (int feature = 0; feature < features.size(); ++feature) {
      if (features[feature] != 0) seen.features.emplace_back(feature, features[feature]);
    }
  }
}

double deviation(const Logistic& fit, const VectorXd& weights) {
  return std::sqrt(std::max(0.0, weights.dot(fit.covariance.lazyProduct(weights))));
}

/// The ratio of two sums of coefficients, with its interval by the delta method.
Estimate ratio_of(const Logistic& fit, const VectorXd& above, const VectorXd& below) {
  const double divisor = below.dot(fit.coefficients);
  const double ratio = above.dot(fit.coefficients) / divisor;
  const double half = z95() * deviation(fit, (above - ratio * below) / divisor);
  return {ratio, ratio - half, ratio + half};
}

void refuse_foregone(const Evidence& evidence) {
  const auto [least, most] = std::ranges::minmax(evidence.scores);
  if (least == 0.5 && most == 0.5)
    throw Error("no prices can be fitted: neither side ever wins. Check the turns, the range and the rules.");
  if (least > 0.5 || most < 0.5)
    throw Error(
        fmt::format("no prices can be fitted: {} always wins, whatever the forces", least > 0.5 ? "red" : "blue"));
}

}  // namespace

std::vector<double> item_counts(const PricingProblem& problem, const Force& force) {
  std::vector<double> counts(problem.items.size());
  for (const int number : force) {
    for (const int item : problem.recruit(number).items) ++counts[item];
  }
  return counts;
}

Prices PriceFit::prices(const Prices& otherwise) const {
  Prices all = otherwise;
  for (std::size_t item = 0; item < all.size(); ++item) {
    if (items[item].price) all[item] = std::max(0.0, items[item].price->value);
  }
  return all;
}

PriceFit fit_prices(const PricingProblem& problem, const Evidence& evidence, const std::vector<double>& average) {
  refuse_foregone(evidence);
  const auto items = static_cast<int>(problem.items.size());
  std::vector<Observation> observations = observe(problem, evidence);
  Logistic fit = fit_logistic(observations, items + 2);
  PriceFit result;
  for (int item = 0; item < items; ++item) result.items.push_back({std::nullopt, why_unpriced(problem, fit, item)});
  const VectorXd scale = scale_of(problem, result.items, average);
  const bool any_held = std::ranges::any_of(std::span(problem.items).subspan(problem.sells_items ? 0 : 1),
                                            [](const PricingProblem::Item& item) { return item.fixed.has_value(); });
  if (any_held && !problem.needs_yardsticks()) {
    hold_fixed(problem, result.items, scale, observations);
    fit = fit_logistic(observations, items + 2);
  }

  // Dividing by a scale that may be 0 would give a confident number that means nothing.
  result.log_odds_per_point = scale.dot(fit.coefficients);
  const bool runs_away = scale.dot(fit.runaway.lazyProduct(scale)) > 1e-6 * scale.squaredNorm();
  if (runs_away || (problem.needs_yardsticks() && !result.items[0].note.empty())) {
    throw Error("no prices can be fitted: the stronger side always wins, so nothing tells by how much it is stronger");
  }
  if (!(result.log_odds_per_point > 4 * deviation(fit, scale))) {
    throw Error(
        "no prices can be fitted: larger forces do not clearly win more often. Play more trials, or check that the "
        "forces decide the game and not the field.");
  }

  for (int item = 0; item < items; ++item) {
    Fitted& fitted = result.items[item];
    VectorXd own = VectorXd::Unit(items + 2, item);
    if (const auto fixed = problem.items[item].fixed; fixed && problem.items[item].no_price.empty()) {
      fitted = {Estimate{*fixed, *fixed, *fixed}, problem.items[item].no_effect       ? "it has no effect"
                                                  : item == 0 && !problem.sells_items ? "it sets the scale"
                                                                                      : "its price is held fixed"};
    } else if (const auto original = problem.items[item].same_as; original && fitted.note.empty()) {
      fitted = {result.items[*original].price, "it plays just as " + problem.items[*original].name + " does"};
    } else if (fitted.note.empty() && problem.needs_yardsticks()) {
      own[0] = -1;
      const Estimate log = ratio_of(fit, own, scale);
      const auto price = [&](double x) { return *problem.items[0].fixed * portable_exp(x); };
      fitted.price = {price(log.value), price(log.low), price(log.high)};
    } else if (fitted.note.empty()) {
      fitted.price = ratio_of(fit, own, scale);
    }
  }
  return result;
}

}  // namespace fusillade::detail
