#include "fusillade/odds.hpp"

#include "api/access.hpp"
#include "report/reports.hpp"

namespace fusillade {

using detail::Access;

Estimate Odds::of(std::string_view what) const {
  const auto& grid = Access::answer<detail::Grid>(*this);
  return detail::Statistic::named(what, grid.about()).in(grid.cells[0]);
}

const std::vector<double>& Odds::distribution(std::string_view measure) const {
  const auto& grid = Access::answer<detail::Grid>(*this);
  const auto statistic = detail::Statistic::named(measure, grid.about());
  if (statistic.is_chance()) throw Error(statistic.name + " is a chance. Only a measure has a distribution.");
  return grid.cells[0].rows[statistic.row];
}

int Odds::lowest(std::string_view measure) const {
  const auto& grid = Access::answer<detail::Grid>(*this);
  return grid.cells[0].value_at(detail::Statistic::named(measure, grid.about()).row, 0);
}

std::vector<std::string> Odds::outcomes() const {
  return names_of(detail::Statistic::outcomes(Access::answer<detail::Grid>(*this).about()));
}

std::vector<std::string> Odds::measures() const {
  return names_of(detail::Statistic::measures(Access::answer<detail::Grid>(*this).about()));
}

std::uint64_t Odds::trials() const { return Access::answer<detail::Grid>(*this).cells[0].played(); }

Estimate Odds::given() const { return detail::chance_of_condition(Access::answer<detail::Grid>(*this).cells[0]); }

Odds odds(const Scenario& scenario, const Options& options) { return odds(scenario, {}, options); }

Odds odds(const Scenario& scenario, const OddsOptions& how, const Options& options) {
  auto result = Access::played<Odds>(detail::plan_grid(scenario.draft(), {}, how), detail::play_grid,
                                     &detail::grid_report, options);
  if (Access::answer<detail::Grid>(result).cells[0].rows.empty()) throw Error("stopped before anything was known");
  return result;
}

}  // namespace fusillade
