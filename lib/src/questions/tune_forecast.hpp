#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "questions/tune_readings.hpp"

namespace fusillade::detail {

/// Guesses every target under any candidate, by adding up what each key does alone near one candidate. It only decides
/// what to try first.
class Forecast {
 public:
  /// Plays every scenario at the `probes` of the centre.
  Forecast(std::span<const TunedKey> keys, const std::vector<std::vector<Aim>>& aims, const Candidate& centre,
           Readings& readings);

  /// The centre with one key moved: a number a little each way, and a word to each other word.
  static std::vector<Candidate> probes(std::span<const TunedKey> keys, const Candidate& centre);
  /// The sum of every target's Aim::miss.
  double miss(const Candidate& candidate) const;

 private:
  std::vector<Aim> aims_;
  Eigen::VectorXd at_centre_;
  std::vector<Eigen::MatrixXd> effects_;  ///< for each key, with a column for each of its places
};

}  // namespace fusillade::detail
