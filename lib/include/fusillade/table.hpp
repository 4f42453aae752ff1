#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fusillade/error.hpp"
#include "fusillade/odds.hpp"
#include "fusillade/options.hpp"
#include "fusillade/result.hpp"
#include "fusillade/scenario.hpp"
#include "fusillade/stats/interval.hpp"

namespace fusillade {

/// A key and its values: "a,b,c", "1..6", "8..32:4", or "all" for every choice of a word or a force.
struct Variation {
  std::string key;
  std::string values;
  std::string source{};  ///< what messages call it; by default KEY=VALUES
};

/// The odds under every combination of some settings.
class OddsTable : public Result {
 public:
  /// The values along one axis, as the game spells them.
  std::vector<std::string> values(std::size_t axis) const;
  /// What Odds::of takes, in the cell with these places along the axes. Nothing if the work stopped before it, or
  /// if none of its games met the condition.
  std::optional<Estimate> of(std::string_view what, const std::vector<std::size_t>& cell) const;

 private:
  friend struct detail::Access;
  explicit OddsTable(Result result) : Result(std::move(result)) {}
};

/// Each variation is an axis; with none there is one cell. Throws Error for a bad cell, or a key that cannot matter.
OddsTable table(const Scenario& scenario, const std::vector<Variation>& variations, const Options& options = {});
OddsTable table(const Scenario& scenario, const std::vector<Variation>& variations, const OddsOptions& how,
                const Options& options);

}  // namespace fusillade
