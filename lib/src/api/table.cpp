#include "fusillade/table.hpp"

#include "api/access.hpp"
#include "report/reports.hpp"

namespace fusillade {

using detail::Access;

std::vector<std::string> OddsTable::values(std::size_t axis) const {
  return values_along(Access::answer<detail::Grid>(*this).axes, axis);
}

std::optional<Estimate> OddsTable::of(std::string_view what, const std::vector<std::size_t>& cell) const {
  const auto& grid = Access::answer<detail::Grid>(*this);
  const detail::Distribution& answer = grid.cells[cell_at(grid.axes, cell)];
  const auto statistic = detail::Statistic::named(what, grid.about());
  return answer.rows.empty() ? std::nullopt : std::optional(statistic.in(answer));
}

OddsTable table(const Scenario& scenario, const std::vector<Variation>& variations, const Options& options) {
  return table(scenario, variations, {}, options);
}

OddsTable table(const Scenario& scenario, const std::vector<Variation>& variations, const OddsOptions& how,
                const Options& options) {
  const detail::Draft& draft = scenario.draft();
  return Access::played<OddsTable>(plan_grid(draft, parse_axes(variations, draft), how), detail::play_grid,
                                   &detail::grid_report, options);
}

}  // namespace fusillade
