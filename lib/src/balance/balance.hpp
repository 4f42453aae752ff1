#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "balance/fit.hpp"
#include "balance/search.hpp"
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
  PriceFit fit{};
  std::vector<std::optional<int>> suggested{};
  std::vector<Combination> combinations{};
  std::optional<Estimate> printed_imbalance{};
  std::optional<Estimate> suggested_imbalance{};
  std::optional<Estimate> dice_alone{};
  std::optional<StrongestForce> printed_strongest{};
  std::optional<StrongestForce> suggested_strongest{};
  std::vector<Shift> shifts{};
  std::vector<Assumption> guesses{};

  Effort effort{};
  std::uint64_t seed = 1;
  std::size_t match_ups = 0;  ///< behind the fit
  std::uint64_t trials = 0;

  bool partial = false;

  bool keeps_printed_costs() const {
    return std::ranges::equal(suggested, problem.items, [](const auto& price, const PricingProblem::Item& item) {
      return price && price == item.printed;
    });
  }
};

/// `options.trials` is the number of games behind the fit, and the rest of the work is in proportion.
void run_balance(Balance& balance, Depth depth, const Options& options, Planning planning = Planning::learnt);

/// What a designer should know, in plain words.
std::vector<std::string> findings(const Balance& balance);

}  // namespace fusillade::detail
