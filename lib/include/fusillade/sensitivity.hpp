#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fusillade/error.hpp"
#include "fusillade/options.hpp"
#include "fusillade/result.hpp"
#include "fusillade/scenario.hpp"
#include "fusillade/stats/interval.hpp"

namespace fusillade {

struct SensitivityOptions {
  std::optional<std::string> of{};  ///< the figure to watch, as Odds::of takes it; in a contest, by default the score
  std::optional<double> step{};     ///< move each number by this share of itself, if that is more than its usual step
};

/// How far each key of [rules] and [field] moves one figure.
class SensitivityResult : public Result {
 public:
  struct Step {
    std::string value;               ///< as Scenario::set takes it
    std::optional<Estimate> change;  ///< nothing if the work stopped before it
  };
  struct Key {
    std::string key;
    std::optional<Step> down;  ///< nothing if the game does not allow that step
    std::optional<Step> up;
  };

  /// The largest change first.
  std::vector<Key> keys() const;

 private:
  friend struct detail::Access;
  explicit SensitivityResult(Result result) : Result(std::move(result)) {}
};

/// Throws Error for a bad scenario, or one with no key to move.
SensitivityResult sensitivity(const Scenario& scenario, const SensitivityOptions& how = {},
                              const Options& options = {});

}  // namespace fusillade
