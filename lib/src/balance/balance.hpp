#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "balance/advice.hpp"
#include "balance/fit.hpp"
#include "fusillade/balance.hpp"
#include "scenario/assumptions.hpp"

namespace fusillade::detail {

using Depth = BalanceOptions::Depth;

/// What things should cost, and the evidence for it. Whatever was not reached, or does not apply, is empty.
struct Balance {
  /// How the prices move under one of the problem's assumptions.
  struct Shift {
    std::string name;
    std::vector<std::optional<double>> prices;
    std::string note;  ///< why there are none
  };

  PricingProblem problem;
  bool searches = false;  ///< it will set prices against the strongest forces, unless it is stopped
  PriceFit fit{};
  std::vector<std::optional<int>> suggested{};
  std::vector<Combination> combinations{};
  std::optional<Estimate> printed_imbalance{};
  std::optional<Estimate> suggested_imbalance{};
  std::optional<Estimate> dice_alone{};
  std::optional<StrongForces> printed_strongest{};
  std::optional<StrongForces> suggested_strongest{};
  bool held_down = false;  ///< the suggested costs are set against the strongest forces, and are not just rounded
  std::vector<Advice> advice{};
  std::optional<Cause> cause{};  ///< of a force that no price holds down
  std::vector<Swap> swaps{};
  std::vector<Shift> shifts{};
  std::vector<Assumption> guesses{};

  Effort effort{};
  std::uint64_t seed = 1;
  std::size_t match_ups = 0;  ///< behind the fit
  std::uint64_t trials = 0;
  std::uint64_t search_games = 0;

  bool partial = false;

  /// An item's fitted price as it is told: never below 0.
  Fitted worth(std::size_t item) const;
  /// The share of the strong forces that buy it, at the suggested costs.
  std::optional<double> picked(std::size_t item) const;
  /// The least difference in price that is worth a word.
  double small() const {
    return problem.sells_items ? std::max(1.0, problem.budget / 50) : *problem.items[0].fixed / 10;
  }
  bool keeps_printed_costs() const {
    return std::ranges::equal(suggested, problem.items, [](const auto& price, const PricingProblem::Item& item) {
      return price && price == item.printed;
    });
  }
};

/// No price list should leave a force this strong.
inline constexpr double too_strong = 0.75;

/// Reads and checks the problem, and plays nothing.
Balance plan_balance(const Draft& draft, const BalanceOptions& how);
void run_balance(Balance& balance, const BalanceOptions& how, const Options& options,
                 Planning planning = Planning::learnt);

/// What a designer should know, in plain words.
std::vector<std::string> findings(const Balance& balance);

}  // namespace fusillade::detail
