#include "balance/price_table.hpp"

#include <algorithm>

namespace fusillade::detail {
namespace {

constexpr std::size_t most_priced_cells = 100;

/// All that the prices rest on.
std::string problem_text(const PricingProblem& problem) {
  const Value* const own = problem.scenario.document.find("balance");
  return to_toml(problem.ground) + to_toml(problem.troop_types) + to_toml(problem.types) +
         (own != nullptr ? to_toml(*own) : "");
}

void require_effect_on_prices(const PriceTable& table, std::size_t which) {
  const Axis& axis = table.axes[which];
  const PricingProblem& first = table.cells[0].problem;
  const Declaration* const setting = declaration_of(axis.at(0).path, first.scenario);
  if (setting != nullptr && setting->elsewhere)
    throw Error(axis.source + ": " + cannot_matter(axis.key, setting->idle));
  std::vector<std::size_t> place(table.axes.size());
  while (++place[which] < axis.values.size()) {
    if (problem_text(table.cells[cell_at(table.axes, place)].problem) != problem_text(first)) return;
  }
  if (axis.values.size() > 1)
    throw Error(axis.source + ": " + cannot_matter(axis.key, "balance draws forces of its own"));
}

}  // namespace

PriceTable plan_price_table(const Draft& draft, Axes axes, const BalanceOptions& how) {
  if (axes.empty()) throw Error("a table of prices needs a setting to vary");
  const std::size_t cells = count_cells(axes, most_priced_cells);
  PriceTable table{std::move(axes)};
  for (std::size_t cell = 0; cell < cells; ++cell) {
    Draft varied = draft;
    std::ranges::copy(overrides_at(table.axes, cell), std::back_inserter(varied.overrides));
    name_axes(table.axes, cell, table.cells.emplace_back(plan_balance(varied, how)).problem.scenario);
  }
  for (std::size_t axis = 0; axis < table.axes.size(); ++axis) require_effect_on_prices(table, axis);
  return table;
}

void run_price_table(PriceTable& table, const BalanceOptions& how, const Options& options) {
  for (Balance& cell : table.cells) {
    if (!options.stopped()) run_balance(cell, how, options);
  }
  table.partial = options.stopped();
}

}  // namespace fusillade::detail
