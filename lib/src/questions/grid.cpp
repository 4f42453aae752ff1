#include "questions/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "fusillade/error.hpp"
#include "play/answer.hpp"
#include "scenario/asking.hpp"
#include "scenario/variants.hpp"

namespace fusillade::detail {
namespace {

/// House rules serve many scenarios, but a force's own keys, and what is typed, were meant for this one.
std::vector<std::string> idle_warnings(const ValidScenario& scenario) {
  std::vector<std::string> warnings;
  for (const Declaration& setting : scenario.settings) {
    const auto& source = setting.value.origin.source;
    const Origin::Kind kind = setting.value.origin.kind;
    const bool label = setting.value.kind == Value::Kind::text && setting.choices.empty();
    if (!source || !setting.is_played() || setting.matters() || label ||
        to_toml(setting.value) == to_toml(setting.usual))
      continue;
    if (setting.role == Role::plain ? kind != Origin::Kind::change : kind == Origin::Kind::stock) continue;
    add_once(warnings, setting.value.origin.prefix() + cannot_matter(general_key(setting), setting.idle));
  }
  return warnings;
}

/// `stock` is read when it is first needed.
std::vector<std::string> roster_warnings(const ValidScenario& scenario, std::optional<ValidScenario>& stock) {
  std::vector<std::string> warnings;
  for (const Side side : {red, blue}) {
    const std::vector<std::string> problems = scenario.roster(side).problems;
    if (problems.empty()) continue;
    if (!stock) stock = stock_scenario(*scenario.ruleset, *scenario.engagement);
    if (problems == stock->roster(side).problems) continue;
    for (const std::string& problem : problems)
      warnings.push_back(fmt::format("{} is not a legal force: {}", side_keys[side], problem));
  }
  return warnings;
}

/// Points lost are measures of every cell or of none.
void settle_points(Grid& grid, const std::vector<std::optional<Match>>& counting) {
  if (!std::ranges::all_of(counting, [](const auto& match) { return match.has_value(); })) return;
  grid.matches = mapped(counting, [](const std::optional<Match>& match) { return match.value_or(Match{}); });
  grid.first.match = grid.matches[0];
}

void refuse_never(const Grid& grid) {
  if (grid.partial || !std::ranges::all_of(grid.cells, &Distribution::never)) return;
  std::uint64_t played = 0;
  for (const Distribution& cell : grid.cells) played += cell.played();
  const std::string& name = grid.given()->name;
  throw OptionError("given", played == 0
                                 ? name + " never happens"
                                 : fmt::format("{} never happened, in the {} games that were played", name, played));
}

/// Where straight lines through one end of the scores first pass a half, between two cells.
double half_way(std::span<const double> values, std::span<const Estimate> scores, double Estimate::*end) {
  std::size_t i = 1;
  while ((scores[i].*end < 0.5) == (scores[0].*end < 0.5)) ++i;
  const double share = (0.5 - scores[i - 1].*end) / (scores[i].*end - scores[i - 1].*end);
  return values[i - 1] + share * (values[i] - values[i - 1]);
}

/// Only between cells that are clearly on opposite sides: in a mirror match the dice alone would cross again and again.
void add_crossings(const Grid& grid, const Statistic& score, std::size_t axis, std::size_t first, std::size_t stride,
                   std::vector<Crossing>& found) {
  std::vector<std::size_t> order(grid.axes[axis].values.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return grid.axes[axis].values[i].number; });
  const auto cell = [&](std::size_t i) { return first + order[i] * stride; };
  const std::vector<double> values = mapped(order, [&](std::size_t i) { return grid.axes[axis].values[i].number; });
  std::vector<Estimate> scores;
  std::size_t clear = 0;
  int leader = 0;
  for (std::size_t i = 0; i < values.size() && !grid.cells[cell(i)].rows.empty(); ++i) {
    const Distribution& distribution = grid.cells[cell(i)];
    scores.push_back(score.in(distribution));
    const Estimate sure = interval_of(score.sample(distribution), 1e-4);
    const int here = sure.low > 0.5 + 1e-9 ? 1 : sure.high < 0.5 - 1e-9 ? -1 : 0;
    if (here == 0) continue;
    if (here == -leader) {
      const auto at = [&](double Estimate::*end) {
        return half_way(std::span(values).subspan(clear), std::span(scores).subspan(clear), end);
      };
      const auto [low, high] = std::minmax({at(&Estimate::low), at(&Estimate::high)});
      found.push_back({axis, cell(clear), cell(i), {at(&Estimate::value), low, high}});
    }
    leader = here;
    clear = i;
  }
}

}  // namespace

const Query::Condition* Grid::given() const {
  const Query* const query = first.match.query.get();
  return query != nullptr && query->given ? &*query->given : nullptr;
}

std::vector<std::string> roster_warnings(const ValidScenario& scenario) {
  std::optional<ValidScenario> stock;
  return roster_warnings(scenario, stock);
}

Grid plan_grid(const Draft& draft, Axes axes, const OddsOptions& how) {
  const std::size_t cells = count_cells(axes, most_cells);
  Grid grid{.first = {}, .axes = std::move(axes)};
  grid.cells.resize(cells);
  grid.warnings = draft.warnings;
  std::vector<std::string> first_illegal;
  std::vector<std::string> idle(grid.axes.size());
  std::size_t illegal = 0;
  Variants variants(draft);
  std::optional<ValidScenario> stock;
  std::vector<std::optional<Match>> counting;
  for (std::size_t cell = 0; cell < cells; ++cell) {
    const std::vector<Override> varied = overrides_at(grid.axes, cell);
    ValidScenario scenario = cell == 0 ? variants.whole(varied) : variants.validate(varied);
    if (grid.axes.empty()) count_points(scenario);
    if (how.given) ask_given(scenario, *how.given);
    ask_to_show(scenario, how.events);
    for (std::size_t i = 0; i < varied.size(); ++i) {
      if (cell == 0 || !idle[i].empty()) idle[i] = scenario.why_idle(varied[i]);
    }
    name_axes(grid.axes, cell, scenario);
    counting.push_back(counting_points(scenario));
    add_assumptions(scenario, grid.assumptions);
    if (!grid.axes.empty()) grid.conditions.add(scenario);
    if (auto warnings = roster_warnings(scenario, stock); !warnings.empty() && illegal++ == 0)
      first_illegal = std::move(warnings);
    if (cell > 0 && !std::ranges::equal(scenario.match.about().measures, grid.about().measures, {}, &TermInfo::name,
                                        &TermInfo::name))
      throw Error("the cells of this table would not all have the same measures");
    grid.matches.push_back(scenario.match);
    if (cell == 0) grid.first = std::move(scenario);
  }
  settle_points(grid, counting);
  for (std::size_t i = 0; i < idle.size(); ++i) {
    if (idle[i].empty()) continue;
    throw Error(fmt::format("{}: {}", grid.axes[i].source, cannot_matter(grid.axes[i].key, idle[i])));
  }
  if (cells > 1 && illegal > 0)
    first_illegal = {
        fmt::format("{} of {} cells have an illegal force. In the first, {}", illegal, cells, first_illegal[0])};
  std::ranges::copy(first_illegal, std::back_inserter(grid.warnings));
  if (grid.axes.empty()) std::ranges::copy(idle_warnings(grid.first), std::back_inserter(grid.warnings));
  return grid;
}

void play_grid(Grid& grid, const Options& options) {
  grid.cells = answer_all(grid.matches, options);
  grid.seed = options.seed;
  const Distribution& only = grid.cells[0];
  const bool solved = grid.cells.size() == 1 && only.played() == 0 && only.is_answered();
  grid.partial = options.stopped() && !solved;
  refuse_never(grid);
}

std::vector<Crossing> crossings(const Grid& grid, const Statistic& chance, std::size_t axis) {
  std::vector<Crossing> found;
  std::size_t stride = 1;
  for (const Axis& later : std::span(grid.axes).subspan(axis + 1)) stride *= later.values.size();
  for (std::size_t cell = 0; cell < grid.cells.size() && grid.axes[axis].is_numeric(); ++cell) {
    if (grid.place(cell)[axis] == 0) add_crossings(grid, chance, axis, cell, stride, found);
  }
  return found;
}

std::vector<Crossing> crossings(const Grid& grid) {
  for (std::size_t axis = grid.axes.size(); grid.about().is_contest() && axis-- > 0;) {
    if (grid.axes[axis].is_numeric() && grid.axes[axis].values.size() > 1)
      return crossings(grid, {Statistic::Kind::score}, axis);
  }
  return {};
}

}  // namespace fusillade::detail
