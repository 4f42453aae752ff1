#include "fusillade/balance.hpp"

#include "api/access.hpp"
#include "balance/price_table.hpp"
#include "report/reports.hpp"

namespace fusillade {

using detail::Access;

namespace {

std::vector<BalanceResult::Price> prices_of(const detail::Balance& found) {
  std::vector<BalanceResult::Price> all;
  for (std::size_t item = 0; item < found.fit.items.size(); ++item) {
    const auto& sold = found.problem.items[item];
    const detail::Fitted worth = found.worth(item);
    all.push_back({sold.name, sold.printed, worth.price, found.suggested[item], worth.note, found.picked(item)});
  }
  return all;
}

}  // namespace

std::vector<BalanceResult::Price> BalanceResult::prices() const {
  return prices_of(Access::answer<detail::Balance>(*this));
}

std::vector<std::string> BalanceResult::findings() const {
  return detail::findings(Access::answer<detail::Balance>(*this));
}

BalanceResult balance(const Scenario& scenario, const BalanceOptions& how, const Options& options) {
  const auto play = [&](detail::Balance& found, const Options& given) { run_balance(found, how, given); };
  return Access::played<BalanceResult>(detail::plan_balance(scenario.draft(), how), play, &detail::balance_report,
                                       options, scenario.draft().warnings);
}

std::vector<std::string> BalanceTable::values(std::size_t axis) const {
  return values_along(Access::answer<detail::PriceTable>(*this).axes, axis);
}

std::vector<BalanceResult::Price> BalanceTable::prices(const std::vector<std::size_t>& cell) const {
  const auto& table = Access::answer<detail::PriceTable>(*this);
  return prices_of(table.cells[cell_at(table.axes, cell)]);
}

BalanceTable balance_table(const Scenario& scenario, const std::vector<Variation>& variations,
                           const BalanceOptions& how, const Options& options) {
  const detail::Draft& draft = scenario.draft();
  const auto play = [&](detail::PriceTable& table, const Options& given) { run_price_table(table, how, given); };
  return Access::played<BalanceTable>(plan_price_table(draft, parse_axes(variations, draft), how), play,
                                      &detail::price_table_report, options, draft.warnings);
}

}  // namespace fusillade
