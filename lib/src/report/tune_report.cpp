#include <fmt/format.h>

#include <algorithm>

#include "questions/tune.hpp"
#include "report/change_wording.hpp"
#include "report/check_report.hpp"
#include "report/csv.hpp"
#include "report/house_rules.hpp"
#include "report/reports.hpp"
#include "report/wording.hpp"
#include "text/numbers.hpp"

namespace fusillade::detail {
namespace {

/// One target, as the scenario stood and with the change.
struct TunedCheck {
  const ValidScenario& scenario;
  const CheckRun::Subject& subject;
  const Check& before;
  const Check& after;
};

std::vector<TunedCheck> tuned_checks(const Tuning& tuning) {
  std::vector<TunedCheck> all;
  for (std::size_t i = 0; const CheckRun::Subject& subject : tuning.after.subjects) {
    for (std::size_t j = 0; const Check& check : subject.checks)
      all.push_back({tuning.scenarios[i], subject, tuning.before.subjects[i].checks[j++], check});
    ++i;
  }
  return all;
}

std::vector<std::string> tuned_lines(const Tuning& tuning, Spelling spelling) {
  return mapped(tuning.changed_keys(), [&](std::size_t i) {
    const TunedKey& key = tuning.keys[i];
    const auto text = [&](int place) {
      return spelling == Spelling::keys ? to_toml(key.values[place]) : key.label.text(key.values[place]);
    };
    return fmt::format("{} from {} to {}", spelling == Spelling::keys ? key.key + ":" : in_a_sentence(key.label.name()),
                       key.differs ? "each scenario's own" : text(key.start), text(tuning.found[i]));
  });
}

/// What the lines of changes are.
std::string tune_verdict(const Tuning& tuning) {
  const bool changes = !tuning.changed_keys().empty();
  const std::string_view targets = tuned_checks(tuning).size() == 1 ? "the target" : "every target";
  if (tuning.met() && !changes) return fmt::format("No change is needed to meet {}.", targets);
  if (tuning.met())
    return fmt::format(
        "The smallest change {} {}:", tuning.tried_all && !tuning.partial ? "that meets" : "found to meet", targets);
  if (tuning.partial) return fmt::format("No change had been found to meet {}.", targets);
  const bool too_close = tuning.after.verdict() == CheckVerdict::unclear;
  return fmt::format("No change was {} to meet {}. The nearest {}", too_close ? "confirmed" : "found", targets,
                     changes ? "miss:" : "is to change nothing.");
}

std::string tune_method(const Tuning& tuning) {
  const auto distributions = mapped(tuning.after.subjects, &CheckRun::Subject::distribution);
  const bool simulated = std::ranges::any_of(distributions, [](const Distribution& each) { return each.games > 0; });
  return method_text(distributions, tuning.after.seed, tuning.partial) +
         (simulated && tuning.tried > 0 ? " The search used other dice." : "");
}

std::string search_text(const Tuning& tuning) {
  if (tuning.tried == 0) return "";
  const std::string_view which = !tuning.tried_all ? ", the most promising first, and left others untried"
                                 : tuning.met()    ? ", and every smaller change is among them"
                                                   : ", which is all of them";
  return fmt::format("It tried {}{}. The size of a change is how far its numbers move, added up. ",
                     counted(tuning.tried, "combination"), which);
}

Page tune_titles(const Tuning& tuning, const Style& style) {
  if (tuning.suite.one_scenario) return titled_page(tuning.scenarios[0], style);
  return {style.title.value_or("Tuning " + counted(tuning.scenarios.size(), "scenario")), style.subtitle.value_or("")};
}

Page tune_page(const Tuning& tuning, const Style& style) {
  Page page = tune_titles(tuning, style);
  const bool one = tuning.suite.one_scenario;
  if (one) page.list(conditions(Conditions(tuning.scenarios[0]), tuning.scenarios[0]));
  page.paragraph(tune_verdict(tuning));
  page.list(tuned_lines(tuning, Spelling::keys));
  Table table{
      {{"Of"}, {"Should be", Column::numbers}, {"Before", Column::numbers}, {"After", Column::numbers}, {"Status"}}};
  if (!one) table.columns.insert(table.columns.begin(), {"Scenario"});
  for (const TunedCheck& each : tuned_checks(tuning)) {
    auto& row = table.rows.emplace_back(std::vector<Cell>{
        each.after.statistic.name, wanted_text(each.after, style.decimals), value_text(each.before, style.decimals),
        value_text(each.after, style.decimals), std::string(name_of(each.after.status))});
    if (!one) row.insert(row.begin(), each.subject.name);
  }
  page.table(std::move(table));
  if (!tuning.partial && tuning.after.count(CheckStatus::unclear) > 0)
    page.paragraph("Unclear means too near the line to call in the games played. Allow more room, or play more games.");
  page.list(tuning.after.warnings);
  page.paragraph(search_text(tuning) + tune_method(tuning));
  add_left_out(page, tuning.suite);
  return page;
}

std::string tune_json(const Tuning& tuning) {
  Json json{{"format", json_format}};
  if (tuning.partial) json["partial"] = true;
  json.update(Json{{"met", tuning.met()}, {"set", Json::object()}, {"was", Json::object()}});
  for (const std::size_t i : tuning.changed_keys()) {
    const TunedKey& key = tuning.keys[i];
    json["set"][key.key] = json_of(key.values[tuning.found[i]]);
    json["was"][key.key] = key.differs ? Json() : json_of(key.values[key.start]);
  }
  json["checks"] = checks_json(tuning.after);
  json["before"] = checks_json(tuning.before);
  json["search"] = {{"tried", tuning.tried}, {"complete", tuning.tried_all}};
  return dumped(json) + '\n';
}

std::string tune_csv(const Tuning& tuning) {
  Csv csv;
  csv.names({"kind", "scenario", "name", "before", "after", "low", "high", "min", "max", "status", "method", "trials",
             "partial"});
  const std::optional<Estimate> blanks;
  for (const std::size_t i : tuning.changed_keys()) {
    const TunedKey& key = tuning.keys[i];
    csv << "key"
        << "" << key.key << (key.differs ? Value::word("") : key.values[key.start]) << key.values[tuning.found[i]];
    (csv << blanks << "" << (tuning.met() ? "met" : "nearest miss") << blanks).end_row();
  }
  for (const TunedCheck& each : tuned_checks(tuning)) {
    const auto before = each.before.value ? std::optional(each.before.value->value) : std::nullopt;
    csv << "check" << each.subject.name << each.after.statistic.name << before << each.after.value << each.after.min;
    (csv << each.after.max << name_of(each.after.status))
        .end_with_method(each.subject.distribution.games, tuning.partial);
  }
  return csv.text();
}

std::vector<Chart> tune_charts(const Tuning& tuning, const Style& style) {
  const Page titles = tune_titles(tuning, style);
  const bool one = tuning.suite.one_scenario;
  std::string said = tune_verdict(tuning) + " " + joined(tuned_lines(tuning, Spelling::words), "; ");
  said.erase(said.find_last_not_of(". ") + 1);
  std::string subtitle = subtitle_with(titles.subtitle, {said}, SIZE_MAX);
  if (one)
    subtitle =
        subtitle_with(subtitle, conditions(Conditions(tuning.scenarios[0]), tuning.scenarios[0], Spelling::words));
  std::vector<Chart> charts;
  for (const bool chances : {true, false}) {
    Chart chart{.title = titles.title,
                .subtitle = subtitle,
                .footer = tune_method(tuning),
                .value_label = chances ? "Chance" : "Average",
                .chances = chances,
                .decimals = style.decimals,
                .series = {{.name = "Before", .ink = Chart::Ink::before}, {.name = "After", .ink = Chart::Ink::after}}};
    for (const TunedCheck& each : tuned_checks(tuning)) {
      if (each.after.statistic.shown_as_percentage() != chances) continue;
      chart.categories.push_back(fmt::format(
          "{}{} (aim: {})", one ? "" : scenario_in_words(each.subject.name, each.scenario) + ": ",
          label_of(each.after.statistic, each.scenario.side_names), wanted_text(each.after, style.decimals)));
      chart.series[0].values.emplace_back(each.before.value);
      chart.series[1].values.emplace_back(each.after.value);
    }
    if (!chart.categories.empty()) charts.push_back(std::move(chart));
  }
  return charts;
}

}  // namespace

Report tune_report(const Tuning& tuning, const Style& style) {
  return {.page = [&] { return tune_page(tuning, style); },
          .json = [&] { return tune_json(tuning); },
          .csv = [&] { return tune_csv(tuning); },
          .charts = [&] { return tune_charts(tuning, style); },
          .house_rules = [&] { return house_rules_file(tuning); }};
}

}  // namespace fusillade::detail
