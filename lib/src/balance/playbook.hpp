#pragma once

#include <Eigen/Core>
#include <array>
#include <vector>

#include "fusillade/options.hpp"
#include "play/payoffs.hpp"

namespace fusillade::detail {

/// A match-up, with numbers that describe it from each side's point of view.
struct Situation {
  Match match;
  Side attacker = red;
  std::array<std::vector<double>, 2> features{};
  std::uint64_t seed = 0;  ///< of the dice that its plans are tried on
  std::array<Offer, 2> offers =
      match.game ? std::array{match.game->offer(red), match.game->offer(blue)} : std::array<Offer, 2>{};
};

/// Plans that are learnt, for when there are too many match-ups to search each one's. What each course, and each option
/// of the other decisions, gains over its alternatives is fitted as linear in the features.
class Playbook {
 public:
  /// Studies the situations in batches. Throws Stopped.
  Playbook(std::span<const Situation> situations, const Options& options);

  /// In each situation, red or by turns blue tries all its alternatives against the plan that the book gives its enemy.
  /// Throws Stopped.
  void study(std::span<const Situation> situations, const Options& options);

  Plans plans_for(const Situation& situation) const;

 private:
  /// By part of a plan, and then by alternative.
  template <class Each>
  using ByAlternative = std::vector<std::vector<Each>>;

  /// The normal equations of one part's alternatives.
  struct Regression {
    Eigen::MatrixXd squares{};
    Eigen::MatrixXd products{};

    void add(const std::vector<double>& regressors, const std::vector<double>& worths);
    Eigen::MatrixXd solve() const;
  };

  ByAlternative<double> try_alternatives(const Situation& situation, Side side, const Options& options) const;

  std::vector<Regression> regressions_;
  std::vector<Eigen::MatrixXd> weights_;  ///< by part. A row for each alternative, and a column for each regressor
};

}  // namespace fusillade::detail
