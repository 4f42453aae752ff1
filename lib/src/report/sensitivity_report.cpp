#include <fmt/format.h>

#include <algorithm>

#include "json.hpp"
#include "questions/sensitivity.hpp"
#include "report/change_wording.hpp"
#include "report/csv.hpp"
#include "report/plan_wording.hpp"
#include "report/reports.hpp"
#include "report/wording.hpp"
#include "text/numbers.hpp"

namespace fusillade::detail {
namespace {

constexpr std::array step_names{"down", "up"};

std::string watched_label(const Sensitivity& study) { return label_of(study.statistic, study.scenario.side_names); }

/// "Red score is 49.0%".
std::string standing_text(const Sensitivity& study, int decimals) {
  const auto value = study.value();
  if (!value) return watched_label(study) + " is not known yet";
  const bool chance = study.statistic.shown_as_percentage();
  const bool marked = rests_on_undecided(study.statistic, study.scenario.match.about(), study.distributions[0]);
  return fmt::format("{}: {}{}{} as it stands", watched_label(study), statistic_text(*value, chance, decimals),
                     marked ? " (with undecided games)" : "", chance ? "" : " on average");
}

std::string step_change(const Sensitivity& study, const Sensitivity::Step& step, int decimals) {
  return step.change ? change_text(step.change->value, study.statistic.shown_as_percentage(), decimals) : "not played";
}

std::string noise_text(const Sensitivity& study, int decimals) {
  double widest = 0;
  for (const Sensitivity::Key& key : study.keys) {
    for (const auto& step : key.steps) {
      if (step && step->change) widest = std::max(widest, step->change->high - step->change->value);
    }
  }
  std::string text = study.statistic.shown_as_percentage() ? "A change is in percentage points. " : "";
  text += method_text(study.distributions, study.seed, study.partial);
  if (widest > 0) {
    text += fmt::format(" The 95% interval of each change is up to {} either way.",
                        change_text(widest, study.statistic.shown_as_percentage(), decimals + 1).substr(1));
  }
  if (std::ranges::any_of(study.matches, [](const Match& match) { return match.mixture != nullptr; }))
    text += " The sides choose their plans afresh at each step, which can add a point or so that no interval covers.";
  return text;
}

Page sensitivity_page(const Sensitivity& study, const Style& style) {
  Page page = titled_page(study.scenario, style);
  page.list(force_lines(study.scenario));
  page.paragraph(standing_text(study, style.decimals) + ".");
  Table table{{{"Key"}, {"Now", Column::numbers}}};
  for (const char* const way : {"Down to", "Up to"})
    table.columns.insert(table.columns.end(), {{way, Column::numbers}, {"Change", Column::numbers}});
  std::vector<std::string> quiet;
  for (const Sensitivity::Key& key : study.keys) {
    if (!key.is_clear()) {
      if (key.largest_change() >= 0) quiet.push_back(key.path);
      continue;
    }
    auto& row = table.rows.emplace_back(std::vector<Cell>{key.path, to_plain(key.value)});
    for (const auto& step : key.steps)
      row.insert(row.end(),
                 {step ? to_plain(step->value) : "-", step ? step_change(study, *step, style.decimals) : "-"});
  }
  const bool nothing_moves = table.rows.empty() && !quiet.empty();
  page.table(std::move(table));
  if (!quiet.empty()) page.paragraph(fmt::format("No clear effect from one step: {}.", listed(quiet, "and")));
  if (nothing_moves && study.statistic.row == outcome_row)
    page.paragraph("Between like sides a rule helps both alike. Make the sides differ, or show a measure instead.");
  page.paragraph(noise_text(study, style.decimals));
  add_assumptions(page, study.assumptions);
  return page;
}

std::string sensitivity_json(const Sensitivity& study) {
  Json json = json_heading(study.scenario);
  if (study.partial) json["partial"] = true;
  json.update(Json{{"of", study.statistic.name}, {"value", {}}});
  if (const auto value = study.value()) {
    json.update(json_of(*value, "value"));
    add_method(json, study.distributions[0].games, study.seed);
    add_plans(json, study.matches[0]);
  }
  json["keys"] = Json::array();
  for (const Sensitivity::Key& key : study.keys) {
    Json& entry = json["keys"].emplace_back(Json{{"key", key.path}, {"value", json_of(key.value)}});
    for (std::size_t way = 0; const auto& step : key.steps) {
      Json& side = entry[step_names[way++]];
      if (step) side = {{"value", json_of(step->value)}, {"change", {}}};
      if (!step || !step->change) continue;
      side.update(json_of(*step->change, "change"));
      side["clear"] = step->is_clear;
      add_method(side, study.distributions[step->match].games, study.seed);
    }
  }
  json["assumptions"] = json_of(study.assumptions);
  json["scenario"] = json_of(study.scenario.resolved());
  return dumped(json) + '\n';
}

std::string sensitivity_csv(const Sensitivity& study) {
  Csv csv;
  csv.names({"key", "now", "step", "to", "of", "before", "change", "low", "high", "method", "trials", "partial"});
  const double before = study.value().value_or(Estimate{}).value;
  for (const Sensitivity::Key& key : study.keys) {
    for (std::size_t way = 0; const auto& step : key.steps) {
      const std::string_view name = step_names[way++];
      if (!step || !step->change) continue;
      csv << key.path << key.value << name << step->value << study.statistic.name << before << *step->change;
      csv.end_with_method(std::max(study.distributions[0].games, study.distributions[step->match].games),
                          study.partial);
    }
  }
  return csv.text();
}

Chart tornado_chart(const Sensitivity& study, const Style& style) {
  constexpr std::size_t most_keys = 12;
  const bool chance = study.statistic.shown_as_percentage();
  const Page titles = titled_page(study.scenario, style);
  Chart chart{
      .title = titles.title,
      .subtitle = subtitle_with(subtitle_with(titles.subtitle, {standing_text(study, style.decimals)}, SIZE_MAX),
                                conditions(Conditions(study.scenario), study.scenario, Spelling::words)),
      .footer = method_text(study.distributions, study.seed, study.partial),
      .value_label =
          fmt::format("Change in {}{}", in_a_sentence(watched_label(study)), chance ? " (percentage points)" : ""),
      .chances = false,
      .series = {{"A step down"}, {"A step up"}}};
  const bool any_clear = std::ranges::any_of(study.keys, &Sensitivity::Key::is_clear);
  double left_out = -1;
  for (const Sensitivity::Key& key : study.keys) {
    if (chart.categories.size() == most_keys || (any_clear && !key.is_clear())) {
      left_out = std::max(left_out, key.largest_change());
      continue;
    }
    chart.categories.push_back(fmt::format("{} (now {})", key.label.name(), key.label.text(key.value)));
    for (std::size_t way = 0; const auto& step : key.steps) {
      auto& bar = chart.series[way++].values.emplace_back();
      if (!step || !step->change) continue;
      const double scale = chance ? 100 : 1;
      bar = Estimate{scale * step->change->value, scale * step->change->low, scale * step->change->high};
      bar->text = fmt::format("{} at {}", step_change(study, *step, style.decimals), key.label.tick(step->value));
    }
  }
  if (left_out >= 0) {
    const std::string most = change_text(left_out, chance, style.decimals);
    chart.footer = fmt::format("Not drawn: {} with a change of at most {}. {}",
                               counted(study.keys.size() - chart.categories.size(), "more setting"),
                               most.substr(most.starts_with('+') ? 1 : 0), chart.footer);
  }
  return chart;
}

}  // namespace

Report sensitivity_report(const Sensitivity& study, const Style& style) {
  if (style.chart.value_or(Chart::Kind::bars) != Chart::Kind::bars)
    throw OptionError("chart", "sensitivity is drawn as a tornado of bars", "bars");
  for (const Statistic& shown :
       style.show.empty() ? std::vector<Statistic>() : shown_statistics(style, study.scenario.match.about())) {
    if (shown.name != study.statistic.name)
      throw OptionError("show", "sensitivity ranks the keys by one figure, which here is " + study.statistic.name);
  }
  return {.page = [&] { return sensitivity_page(study, style); },
          .json = [&] { return sensitivity_json(study); },
          .csv = [&] { return sensitivity_csv(study); },
          .charts = [&] { return std::vector{tornado_chart(study, style)}; },
          .scenario = [&] { return as_toml_file(study.scenario.document); }};
}

}  // namespace fusillade::detail
