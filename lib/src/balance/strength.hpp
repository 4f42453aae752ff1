#pragma once

#include <Eigen/Cholesky>
#include <map>
#include <utility>
#include <vector>

#include "balance/corrections.hpp"
#include "balance/fit.hpp"
#include "balance/force_sampler.hpp"
#include "fusillade/stats/portable_math.hpp"

namespace fusillade::detail {

/// What is known of how strong forces are against one kind of opponent, as the log-odds of their scores. It is a
/// Bayesian logistic regression on a force's items, on pairs of them in the force, on pairs of them on one unit, and on
/// each set of the items that are known to combine.
class Strength {
 public:
  /// What is known of one force.
  struct Record {
    double scores = 0;     ///< the sum
    double squares = 0;    ///< the sum, of the scores' squares
    double handicaps = 0;  ///< the sum
    int matchups = 0;
    double log_odds = 0;  ///< the regression's guess, drawn toward its own results, and then corrected
    double error = 0;
  };

  /// It starts from what the fit makes of each item. `average` has the counts of an ordinary force.
  Strength(const PricingProblem& problem, const PriceFit& fit, const std::vector<double>& average,
           const std::vector<Combination>& combinations, int threads = 1);

  /// `handicap` is how much stronger than usual the opponent was, in log-odds.
  void add(const Force& force, double score, double handicap);
  /// How much more it scored in one of those match-ups when the plans were searched for.
  void add_gain_by_searching(const Force& force, double gain) { gains_by_searching_[force].push_back(gain); }
  /// Its score for the report, which corrects what the search makes of it and of forces like it.
  void correct(const Force& force, const Estimate& score, double handicap);
  /// Notes a force that has not been played, and so has only the regression's guess.
  void imagine(const Force& force);
  /// Brings the regression and every record up to date.
  void refit();
  const std::map<Force, Record>& records() const { return records_; }

  const Eigen::VectorXd& weights() const { return weights_; }
  /// Weights that the games so far leave plausible, for Thompson sampling.
  Eigen::VectorXd plausible_weights(Rng& rng) const;
  /// Makes any force that has the item outweigh any that has not.
  void insist_on(std::size_t item, Eigen::VectorXd& weights) const {
    weights[1 + items_ + static_cast<Eigen::Index>(item)] += 100;
  }
  double guess(const Force& force, const Eigen::VectorXd& weights) const;

 private:
  /// Calls `use(feature, value)` for those that are not 0, and may give one feature in several parts.
  void each_feature(const Force& force, const auto& use) const;

  /// What some games say of a force.
  struct Reading {
    double log_odds;
    double variance;
  };

  static Reading reading_of(const Record& record);
  void apply_corrections();
  void for_each_record(const std::function<void(const Force&, Record&)>& update);

  const PricingProblem& problem_;
  int threads_;
  std::vector<double> unit_;    ///< of each item's count
  std::vector<int> combining_;  ///< the items of the strongest combinations
  std::vector<double> loads_;   ///< what its combinations add to each set of those, in log-odds
  Eigen::Index items_;
  Eigen::Index paired_;  ///< the number of pairs that are features
  Eigen::VectorXd prior_;
  Eigen::VectorXd prior_precision_;
  Eigen::VectorXd weights_;
  Eigen::LDLT<Eigen::MatrixXd> precision_;
  std::map<Force, Record> records_;
  std::vector<std::pair<Force, Reading>> reported_;
  std::map<Force, std::vector<double>> gains_by_searching_;
  Corrections corrections_;
};

inline double log_odds_of(double score) { return portable_log(score / (1 - score)); }
inline double score_of(double log_odds) { return 1 / (1 + portable_exp(-log_odds)); }

}  // namespace fusillade::detail
