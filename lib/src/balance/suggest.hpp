#pragma once

#include <vector>

#include "balance/balance.hpp"

namespace fusillade::detail {

/// Makes these the suggested costs. An item with no fitted price keeps its printed cost.
void suggest(Balance& balance, const Prices& prices);

/// Finds the suggested costs and the strongest forces, and tries advice. `average` has the counts of an ordinary force.
Prices search_for_prices(Balance& balance, const std::vector<double>& average, MatchupRunner& runner);

}  // namespace fusillade::detail
