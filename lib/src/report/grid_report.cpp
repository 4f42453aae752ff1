// The report of `odds` and `table`, with its JSON and CSV.

#include "grid_report.hpp"

#include <cmath>

#include "json.hpp"
#include "report/csv.hpp"
#include "report/distributions.hpp"
#include "report/plan_wording.hpp"
#include "report/reports.hpp"
#include "report/wording.hpp"
#include "text/numbers.hpp"

namespace fusillade::detail {
namespace {

void add_answer(Json& json, const Grid& grid, std::size_t cell, const Style& style,
                const std::vector<Statistic>& shown) {
  const Distribution& distribution = grid.cells[cell];
  add_method(json, distribution.played(), grid.seed);
  if (const Query::Condition* const given = grid.given()) {
    json["given"]["of"] = given->name;
    json["given"].update(json_of(chance_of_condition(distribution), "p"));
    if (distribution.played() > 0) json["given"]["games"] = distribution.games;
  }
  if (distribution.never()) return;
  for (const Statistic& outcome : Statistic::outcomes(grid.about()))
    json["outcomes"][outcome.name] = json_of(outcome.in(distribution), "p");
  if (grid.about().is_contest()) json["score"] = json_of(Statistic{Statistic::Kind::score}.in(distribution), "mean");
  json["measures"] = Json::object();
  for (const Statistic& measure : Statistic::measures(grid.about())) {
    json["measures"][measure.name] = json_of(measure.in(distribution), "mean");
    json["measures"][measure.name]["sd"] = std::sqrt(measure.sample(distribution).variance);
    json["measures"][measure.name]["median"] = distribution.quantile(measure.row, 0.5);
    json["measures"][measure.name]["distribution"] = distribution_json(distribution, measure.row);
  }
  for (std::size_t i = 0; i < style.show.size(); ++i) {
    if (shown[i].kind != Statistic::Kind::event) continue;
    for (const std::string& name : {shown[i].name, style.show[i]})
      json["events"][name] = json_of(shown[i].in(distribution), "p");
  }
  add_plans(json, grid.matches[cell]);
}

Json crossings_of(const Grid& grid) {
  Json all = Json::array();
  for (const Crossing& crossing : crossings(grid)) {
    const std::string& key = grid.axes[crossing.axis].key;
    Json& json = all.emplace_back(Json{{"key", key}});
    json.update(json_of(crossing.at, "value"));
    json["between"] = {json_of(grid.axes, crossing.before)[key], json_of(grid.axes, crossing.after)[key]};
    json["at"] = json_of(grid.axes, crossing.before);
    json["at"].erase(key);
  }
  return all;
}

std::string grid_json(const Grid& grid, const Style& style, const std::vector<Statistic>& shown) {
  Json json = json_heading(grid.first);
  if (grid.partial) json["partial"] = true;
  if (grid.axes.empty() && !grid.cells[0].rows.empty()) add_answer(json, grid, 0, style, shown);
  json["assumptions"] = json_of(grid.assumptions);
  json["scenario"] = json_of(grid.first.resolved());
  if (grid.axes.empty()) return dumped(json) + '\n';
  json["conditions"] = conditions(grid.conditions, grid.first);

  // A cell to a line, written as it is made: a tree of 10,000 cells' distributions would take a gigabyte.
  json["crossings"] = crossings_of(grid);
  std::string out = dumped(json);
  out.resize(out.size() - 2);
  out += ",\n  \"cells\": [";
  for (std::size_t cell = 0; cell < grid.cells.size(); ++cell) {
    if (!grid.cells[cell].is_answered()) continue;
    Json entry{{"at", json_of(grid.axes, cell)}};
    add_answer(entry, grid, cell, style, shown);
    out += (out.back() == '[' ? "\n    " : ",\n    ") + dumped(entry, -1);
  }
  return out + "\n  ]\n}\n";
}

std::string grid_csv(const Grid& grid, const Style& style, std::vector<Statistic> shown) {
  const bool with_values = asks_for_distribution(style) || (grid.axes.empty() && !shown.empty());
  if (asks_for_distribution(style)) shown = measures_to_draw(shown, grid.about());
  Csv csv;
  for (const Axis& axis : grid.axes) csv << axis.key;
  const std::string assumed =
      grid.axes.empty() ? "" : subtitle_with("", conditions(grid.conditions, grid.first), SIZE_MAX);
  csv.names({"kind", "name", "value", "low", "high", "method", "trials", "partial"}, assumed);
  for (std::size_t cell = 0; cell < grid.cells.size(); ++cell) {
    const Distribution& distribution = grid.cells[cell];
    const auto write_row = [&](std::string_view kind, const std::string& name, const Estimate& value,
                               std::uint64_t games) {
      for (std::size_t axis = 0; axis < grid.axes.size(); ++axis) csv << grid.value(cell, axis);
      (csv << kind << name << value).end_with_method(games, grid.partial);
    };
    const auto write = [&](const Statistic& statistic) {
      write_row(statistic.kind_name(), statistic.name, statistic.in(distribution), distribution.games);
    };
    if (grid.given() != nullptr && distribution.is_answered())
      write_row("given", grid.given()->name, chance_of_condition(distribution), distribution.played());
    if (distribution.rows.empty()) continue;
    for (const Statistic& statistic : shown.empty() ? Statistic::all(grid.about()) : shown) {
      write(statistic);
      for (std::size_t value = 0;
           with_values && !statistic.is_chance() && value < distribution.rows[statistic.row].size(); ++value)
        write(event_drawn(statistic, distribution.value_at(statistic.row, value), style));
    }
  }
  return csv.text();
}

}  // namespace

std::string given_text(const Grid& grid, int decimals) {
  if (grid.given() == nullptr) return "";
  const bool one_chance = grid.axes.empty() && grid.cells[0].is_answered();
  return fmt::format(
      "Only the games with this result{}: {}",
      one_chance ? fmt::format(" ({} of all)", percent(chance_of_condition(grid.cells[0]), decimals)) : "",
      grid.given()->label);
}

Report grid_report(const Grid& grid, const Style& style) {
  const std::vector<Statistic> shown = shown_statistics(style, grid.about());
  return {.page = [&] { return grid.axes.empty() ? odds_page(grid, style) : table_page(grid, style); },
          .json = [&, shown] { return grid_json(grid, style, shown); },
          .csv = [&, shown] { return grid_csv(grid, style, shown); },
          .charts = [&] { return grid_charts(grid, style); },
          .scenario = [&] { return as_toml_file(grid.first.document); }};
}

}  // namespace fusillade::detail
