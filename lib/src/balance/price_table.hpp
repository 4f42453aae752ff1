#pragma once

#include <string>
#include <vector>

#include "balance/balance.hpp"
#include "questions/axis.hpp"

namespace fusillade::detail {

/// `balance` under every combination of some settings.
struct PriceTable {
  Axes axes;
  std::vector<Balance> cells{};
  bool partial = false;
};

/// Reads and checks every cell, and plays nothing.
PriceTable plan_price_table(const Draft& draft, Axes axes, const BalanceOptions& how);
void run_price_table(PriceTable& table, const BalanceOptions& how, const Options& options);

}  // namespace fusillade::detail
