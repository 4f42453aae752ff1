#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "balance/balance.hpp"
#include "chart/chart.hpp"
#include "report/json.hpp"

namespace fusillade::detail {

Json balance_json(const Balance& balance);
/// A row for each item of each cell of a table. One that has no axes has one cell.
std::string balance_csv(std::span<const Balance> cells, const Axes& axes);
/// The suggested costs, as a file to lay over a scenario.
std::string costs_toml(const Balance& balance);

/// How the prices were fitted, in a sentence.
std::string method_of(const Balance& balance);
/// The picture that the style asks for, and then the others.
std::vector<Chart> balance_charts(const Balance& balance, const Style& style);
bool shows_picks(const Style& style);
/// "captain with fencer and helmet, 3 line-infantry".
std::string force_text(const PricingProblem& problem, const Force& force);
/// "A", "B" and so on.
inline std::string letter_of_force(std::size_t kind) { return {static_cast<char>('A' + kind)}; }

/// The least and the most that an item is worth under any assumption, if they were tried.
std::optional<std::pair<double, double>> price_range(const Balance& balance, std::size_t item);

}  // namespace fusillade::detail
