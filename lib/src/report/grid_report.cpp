// The report of `odds` and `table`, with its JSON and CSV.

#include "grid_report.hpp"

#include <cmath>

#include "json.hpp"
#include "report/csv.hpp"
#include "report/plan_wording.hpp"
#include "report/reports.hpp"
#include "report/wording.hpp"

namespace fusillade::detail {
namespace {

Json distribution_json(const std::vector<double>& chances) {
  Json points = Json::array();
  for (std::size_t value = 0; value < chances.size(); ++value) {
    if (chances[value] > 0) points.push_back({{"value", value}, {"p", chances[value]}});
  }
  return points;
}

void add_answer(Json& json, const Grid& grid, std::size_t cell, const std::vector<Statistic>& shown) {
  const Distribution& distribution = grid.cells[cell];
  add_method(json, distribution.games, grid.seed);
  for (const Statistic& outcome : Statistic::outcomes(grid.about()))
    json["outcomes"][outcome.name] = json_of(outcome.in(distribution), "p");
  if (grid.about().is_contest()) json["score"] = json_of(Statistic{Statistic::Kind::score}.in(distribution), "mean");
  json["measures"] = Json::object();
  for (const Statistic& measure : Statistic::measures(grid.about())) {
    json["measures"][measure.name] = json_of(measure.in(distribution), "mean");
    json["measures"][measure.name]["sd"] = std::sqrt(measure.sample(distribution).variance);
    json["measures"][measure.name]["distribution"] = distribution_json(distribution.rows[measure.row]);
  }
  for (const Statistic& statistic : shown) {
    if (statistic.kind == Statistic::Kind::event)
      json["events"][statistic.name] = json_of(statistic.in(distribution), "p");
  }
  add_plans(json, grid.matches[cell]);
}

Json place_of(const Grid& grid, std::size_t cell) {
  Json at = Json::object();
  for (std::size_t axis = 0; axis < grid.axes.size(); ++axis) at[grid.axes[axis].key] = json_of(grid.value(cell, axis));
  return at;
}

Json crossings_of(const Grid& grid) {
  Json all = Json::array();
  for (const Crossing& crossing : crossings(grid)) {
    const std::string& key = grid.axes[crossing.axis].key;
    Json& json = all.emplace_back(Json{{"key", key}});
    json.update(json_of(crossing.at, "value"));
    json["between"] = {place_of(grid, crossing.before)[key], place_of(grid, crossing.after)[key]};
    json["at"] = place_of(grid, crossing.before);
    json["at"].erase(key);
  }
  return all;
}

std::string grid_json(const Grid& grid, const std::vector<Statistic>& shown) {
  Json json = json_heading(grid.first);
  if (grid.partial) json["partial"] = true;
  if (grid.axes.empty() && !grid.cells[0].rows.empty()) add_answer(json, grid, 0, shown);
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
    if (grid.cells[cell].rows.empty()) continue;
    Json entry{{"at", place_of(grid, cell)}};
    add_answer(entry, grid, cell, shown);
    out += (out.back() == '[' ? "\n    " : ",\n    ") + dumped(entry, -1);
  }
  return out + "\n  ]\n}\n";
}

std::string grid_csv(const Grid& grid, const std::vector<Statistic>& shown, bool with_values) {
  Csv csv;
  for (const Axis& axis : grid.axes) csv << axis.key;
  const std::string assumed =
      grid.axes.empty() ? "" : subtitle_with("", conditions(grid.conditions, grid.first), SIZE_MAX);
  csv.names({"kind", "name", "value", "low", "high", "method", "trials", "partial"}, assumed);
  for (std::size_t cell = 0; cell < grid.cells.size(); ++cell) {
    const Distribution& distribution = grid.cells[cell];
    if (distribution.rows.empty()) continue;
    const auto write = [&](const Statistic& statistic) {
      for (std::size_t axis = 0; axis < grid.axes.size(); ++axis) csv << grid.value(cell, axis);
      (csv << statistic.kind_name() << statistic.name << statistic.in(distribution))
          .end_with_method(distribution.games, grid.partial);
    };
    for (const Statistic& statistic : shown.empty() ? Statistic::all(grid.about()) : shown) {
      write(statistic);
      for (std::size_t value = 0;
           with_values && !statistic.is_chance() && value < distribution.rows[statistic.row].size(); ++value) {
        write(Statistic::named(statistic.name + "=" + std::to_string(value), grid.about()));
      }
    }
  }
  return csv.text();
}

}  // namespace

Report grid_report(const Grid& grid, const Style& style) {
  const std::vector<Statistic> shown = shown_statistics(style, grid.about());
  return {.page = [&] { return grid.axes.empty() ? odds_page(grid, style) : table_page(grid, style); },
          .json = [&grid, shown] { return grid_json(grid, shown); },
          .csv = [&grid, shown] { return grid_csv(grid, shown, grid.axes.empty() && !shown.empty()); },
          .charts = [&] { return grid_charts(grid, style); },
          .scenario = [&] { return as_toml_file(grid.first.document); }};
}

}  // namespace fusillade::detail
