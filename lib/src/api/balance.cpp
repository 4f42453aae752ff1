#include "fusillade/balance.hpp"

#include "api/access.hpp"
#include "balance/balance.hpp"
#include "report/reports.hpp"

namespace fusillade {

using detail::Access;

std::vector<BalanceResult::Price> BalanceResult::prices() const {
  const auto& found = Access::answer<detail::Balance>(*this);
  std::vector<Price> all;
  for (std::size_t item = 0; item < found.fit.items.size(); ++item) {
    const auto& sold = found.problem.items[item];
    const detail::Fitted worth = found.worth(item);
    all.push_back({sold.name, sold.printed, worth.price, found.suggested[item], worth.note, found.picked(item)});
  }
  return all;
}

std::vector<std::string> BalanceResult::findings() const {
  return detail::findings(Access::answer<detail::Balance>(*this));
}

BalanceResult balance(const Scenario& scenario, const BalanceOptions& how, const Options& options) {
  const auto play = [&](detail::Balance& found, const Options& given) { run_balance(found, how, given); };
  detail::Balance planned{detail::read_problem(scenario.draft())};
  planned.searches = how.depth != BalanceOptions::Depth::prices && planned.problem.most_units() > 1;
  return Access::played<BalanceResult>(std::move(planned), play, &detail::balance_report, options,
                                       scenario.draft().warnings);
}

}  // namespace fusillade
