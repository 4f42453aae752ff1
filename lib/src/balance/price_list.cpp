#include "balance/price_list.hpp"

#include <algorithm>
#include <cmath>

#include "balance/search.hpp"

namespace fusillade::detail {
namespace {

using Eigen::VectorXd;

constexpr std::size_t most_threats = 400;
constexpr double most_unfairness = 7;  // beyond this, fairness comes first
constexpr double softness = 0.03;      // of the maximum, so that no list is tuned to one force's luck

VectorXd vector_of(const std::vector<double>& values) {
  return Eigen::Map<const VectorXd>(values.data(), std::ssize(values));
}

double soft_maximum(const VectorXd& values) {
  const double most = values.maxCoeff();
  double sum = 0;
  for (const double value : values) sum += value > most - 8 * softness ? portable_exp((value - most) / softness) : 0;
  return most + softness * portable_log(sum);
}

/// The strongest known forces, and how they would fare at other prices.
class Threats {
 public:
  Threats(const ForceSampler& list, const Field& field, const Strength& known, double slope)
      : slope_(slope), field_(field.mean) {
    const std::vector<Threat> all = threats_at(list, known, slope, most_threats);
    counts_.resize(std::ssize(all), field.mean.size());
    log_odds_.resize(counts_.rows());
    excess_.resize(counts_.rows());
    for (Eigen::Index i = 0; const Threat& threat : all) {
      counts_.row(i) = vector_of(list.problem().counts_in(*threat.force));
      excess_[i] = list.cost(*threat.force) - list.budget();
      log_odds_[i++] = threat.log_odds;
    }
  }

  /// A force loses by the slope for each point that it costs more, and gains as the field's points buy less.
  void raise(int item, double by) {
    log_odds_ += by * slope_ * (field_[item] - counts_.col(item).array()).matrix();
    excess_ += by * counts_.col(item);
  }

  /// What it must drop to fit the budget is seldom just the right size, so that costs it more.
  double greatest() const { return soft_maximum(log_odds_ - 2 * slope_ * excess_.cwiseMax(0).cwiseMin(1)); }

 private:
  double slope_;
  const VectorXd& field_;
  Eigen::MatrixXd counts_;
  VectorXd log_odds_;
  VectorXd excess_;
};

}  // namespace

Field::Field(const ForceSampler& list, int forces, Rng& rng)
    : mean(VectorXd::Zero(std::ssize(list.prices()))), covariance(Eigen::MatrixXd::Zero(mean.size(), mean.size())) {
  const auto counts_in = [&](const Force& force) { return vector_of(list.problem().counts_in(force)); };
  VectorXd casual = mean;
  const int rivals = forces / 4;  // each takes several draws
  for (int draw = 0; draw < rivals; ++draw) mean += counts_in(list.draw_rival(rng)) / rivals;
  for (int draw = 0; draw < forces; ++draw) {
    const VectorXd counts = counts_in(list.draw_for_a_game(rng));
    casual += counts / forces;
    for (Eigen::Index i = 0; i < counts.size(); ++i) {
      if (counts[i] > 0) covariance.col(i) += counts[i] / forces * counts;
    }
  }
  covariance -= casual.lazyProduct(casual.transpose());
}

PriceLists::PriceLists(const PricingProblem& problem, const PriceFit& fit, const std::vector<double>& average,
                       double step)
    : problem_(problem),
      fit_(fit),
      step_(step),
      slope_(fit.log_odds_per_point),
      worth_(vector_of(fit.prices(problem.first_guess()))),
      average_(vector_of(average)) {
  for (int item = 0; item < std::ssize(problem.items); ++item) {
    if (fit.items[item].price && !problem.items[item].fixed && !problem.items[item].same_as) free_.push_back(item);
  }
}

void PriceLists::set(Prices& prices, int item, double price) const {
  for (int other = 0; other < std::ssize(prices); ++other) {
    if (other == item || problem_.items[other].same_as == item) prices[other] = price;
  }
}

Prices PriceLists::rounded() const {
  Prices prices = fit_.prices(problem_.first_guess());
  for (const int item : free_) set(prices, item, step_ * std::clamp(std::round(prices[item] / step_), 1.0, 1e9));
  return prices;
}

double PriceLists::unfairness(const Prices& prices, const Field& field) const {
  const VectorXd price = vector_of(prices);
  const VectorXd off = price - worth_;
  // The variance of a random force's worth, among those of one cost.
  const VectorXd with_price = field.covariance.lazyProduct(price);
  const double together = off.dot(with_price);
  const double variance =
      off.dot(field.covariance.lazyProduct(off)) - together * together / (price.dot(with_price) + 1e-9);
  return 28 * slope_ * std::sqrt(std::max(0.0, variance));  // 100 x sqrt(2 / pi) x sqrt(2) / 4
}

double PriceLists::drawbacks(const Prices& prices, const Field& field) const {
  const VectorXd off = vector_of(prices) - worth_;
  const double unfair = unfairness(prices, field);
  const double beyond = std::max(0.0, unfair - most_unfairness);
  double charge = 3e-4 * unfair * unfair + 0.1 * beyond * beyond;
  if (std::ranges::none_of(problem_.items, [](const PricingProblem::Item& item) { return item.fixed > 0; })) {
    const double inflation = off.dot(average_) / worth_.dot(average_);
    charge += 15 * inflation * inflation;
  }
  for (const int item : free_) {
    const double strayed = off[item] / std::max(worth_[item], problem_.budget / 25);
    charge += 0.002 * strayed * strayed;
  }
  return charge;
}

Prices PriceLists::improved(const ForceSampler& list, const Field& field, const Strength& known, double reach) const {
  const Prices& start = list.prices();
  Threats threats(list, field, known, slope_);
  Prices prices = start;
  double least = threats.greatest() + drawbacks(prices, field);
  const auto attempt = [&](std::initializer_list<std::pair<int, double>> moves) {
    Prices moved = prices;
    for (const auto& [item, by] : moves) {
      const double price = moved[item] + by;
      if (price < step_ || std::abs(price - start[item]) > std::max(step_, reach * start[item])) return false;
      set(moved, item, price);
    }
    for (const auto& [item, by] : moves) threats.raise(item, by);
    const double value = threats.greatest() + drawbacks(moved, field);
    if (value > least - 1e-4) {
      for (const auto& [item, by] : moves) threats.raise(item, -by);
      return false;
    }
    least = value;
    prices = moved;
    return true;
  };
  for (bool gained = true; gained;) {
    gained = false;
    for (const int item : free_) {
      for (double by = step_; by <= std::max(step_, start[item] / 8); by *= 4)
        gained = attempt({{item, by}}) || attempt({{item, -by}}) || gained;
    }
    // Where one step is a large part of a price, two prices may have to move at once.
    for (const int item : gained ? std::vector<int>() : free_) {
      for (const int other : free_) {
        if (other >= item || std::max(start[item], start[other]) > 40 * step_ || free_.size() > 40) continue;
        for (const double by : {step_, -step_})
          gained = attempt({{item, by}, {other, -by}}) || attempt({{item, by}, {other, by}}) || gained;
      }
    }
  }
  return prices;
}

}  // namespace fusillade::detail
