#pragma once

#include <string>
#include <vector>

#include "fusillade/check.hpp"
#include "fusillade/table.hpp"

namespace fusillade {

struct TuneOptions {
  std::vector<Variation> adjust{};  ///< the keys that may change. One with no values may take any that it allows
  /// Such as "score=45%..55%", or "turns=..6". With none, each scenario's [[expect]] must be met.
  std::vector<std::string> targets{};
};

/// The smallest change that was found to meet the targets, or else the nearest miss.
class TuneResult : public Result {
 public:
  /// Dice that the search never saw have confirmed every target.
  bool met() const;
  /// The keys that change.
  std::vector<Assignment> changes() const;
  /// The targets, with those changes.
  std::vector<CheckResult::Row> checks() const;

 private:
  friend struct detail::Access;
  explicit TuneResult(Result result) : Result(std::move(result)) {}
};

/// `options` say how to confirm, as for `check`. Throws Error for a bad scenario, a key that cannot matter, or if there
/// is no target.
TuneResult tune(const Scenarios& scenarios, const TuneOptions& how, const Options& options = {});

}  // namespace fusillade
