#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fusillade/error.hpp"
#include "fusillade/options.hpp"
#include "fusillade/result.hpp"
#include "fusillade/scenario.hpp"
#include "fusillade/stats/interval.hpp"
#include "fusillade/table.hpp"

namespace fusillade {

struct BalanceOptions {
  /// How much of the work to do. Each includes those before it.
  enum class Depth { prices, proof_and_search, assumptions };
  Depth depth = Depth::proof_and_search;
  bool assumptions = false;  ///< try them, whatever the depth
};

/// What things should cost.
class BalanceResult : public Result {
 public:
  struct Price {
    std::string item;
    std::optional<double> printed;
    std::optional<Estimate> fitted;  ///< what it is worth in the average force
    std::optional<int>
        suggested;     ///< the price that holds the strongest forces down, or with no search, `fitted` rounded
    std::string note;  ///< why it has no price, or that its price was held
    std::optional<double> picked{};  ///< the share of the strong forces that buy it, at the suggested costs
  };

  std::vector<Price> prices() const;
  /// What a designer should know, in plain words.
  std::vector<std::string> findings() const;

 private:
  friend struct detail::Access;
  explicit BalanceResult(Result result) : Result(std::move(result)) {}
};

/// `options.trials` is the number of games behind the prices. Throws Error, saying why, if none can be fitted.
BalanceResult balance(const Scenario& scenario, const BalanceOptions& how = {}, const Options& options = {});

/// What things should cost under every combination of some settings.
class BalanceTable : public Result {
 public:
  /// The values along one axis, as the game spells them.
  std::vector<std::string> values(std::size_t axis) const;
  /// In the cell with these places along the axes. None if the work stopped before it.
  std::vector<BalanceResult::Price> prices(const std::vector<std::size_t>& cell) const;

 private:
  friend struct detail::Access;
  explicit BalanceTable(Result result) : Result(std::move(result)) {}
};

/// Each cell is what `balance` gives with those settings. Throws Error for over 100 cells, or a key that cannot matter.
BalanceTable balance_table(const Scenario& scenario, const std::vector<Variation>& variations,
                           const BalanceOptions& how = {}, const Options& options = {});

}  // namespace fusillade
