// `diff` for programs: JSON and CSV.

#include <algorithm>

#include "diff_report.hpp"
#include "json.hpp"
#include "report/change_wording.hpp"
#include "report/csv.hpp"
#include "report/plan_wording.hpp"

namespace fusillade::detail {
namespace {

std::uint64_t trials_of(const Comparison& comparison) {
  return std::max(comparison.distributions[0].games, comparison.distributions[1].games);
}

std::optional<double> value_of(const std::optional<Estimate>& estimate) {
  return estimate ? std::optional(estimate->value) : std::nullopt;
}

Json change_json(const Change& change) {
  const auto side = [&](const std::optional<Estimate>& estimate) {
    if (!estimate) return Json();
    return change.aspect == Aspect::legality ? Json(estimate->value > 0) : Json(estimate->value);
  };
  Json json{{"before", side(change.before)}, {"after", side(change.after)}};
  json.update(json_of(change.difference, "change"));
  json["verdict"] = name_of(change.movement);
  if (change.aspect == Aspect::distribution) json["event"] = change.statistic.name;
  return json;
}

Json& place_of(const Change& change, Json& json) {
  if (change.is_of_roster()) return json["rosters"][change.of][std::string(name_of(change.aspect))];
  if (change.aspect == Aspect::distribution) return json["measures"][change.of]["distribution"];
  if (change.statistic.kind == Statistic::Kind::score) return json["score"];
  return json[std::string(change.statistic.kind_name()) + "s"][change.of];
}

Json comparison_json(const Comparison& comparison, std::uint64_t seed) {
  Json json{{"changes", comparison.keys},
            {"verdict", std::array{"same", "unclear", "moved"}[static_cast<std::size_t>(comparison.concern())]}};
  if (!comparison.is_played()) return json;
  add_method(json, trials_of(comparison), seed);
  json["outcomes"] = json["measures"] = Json::object();
  for (const Change& change : comparison.changes) place_of(change, json) = change_json(change);
  for (const std::size_t side : {0, 1}) {
    for (const Statistic& measure : comparison.statistics[side]) {
      if (measure.is_chance()) continue;
      json["distributions"][measure.name][side == 0 ? "before" : "after"] =
          distribution_json(comparison.distributions[side], measure.row);
    }
  }
  for (const auto& [when, scenario] :
       {std::pair("before", &comparison.before), std::pair("after", &comparison.after)}) {
    Json chosen;
    add_plans(chosen, scenario->match);
    if (!chosen.is_null()) json["plans"][when] = chosen["plans"];
  }
  return json;
}

Json folder_json(const Diff& diff) {
  Json json{{"summary",
             {{"moved", diff.count(Concern::moved)},
              {"same", diff.count(Concern::same)},
              {"unclear", diff.count(Concern::unclear)},
              {"unmatched", diff.added.size() + diff.gone.size()}}},
            {"scenarios", Json::array()},
            {"new", diff.added},
            {"gone", diff.gone},
            {"errors", json_of(diff.suite.faults)}};
  for (const Comparison& each : diff.comparisons) {
    Json& entry = json["scenarios"].emplace_back(Json{{"scenario", each.name}});
    entry.update(comparison_json(each, diff.seed));
    entry["scenario_before"] = json_of(each.before.resolved());
    entry["scenario_after"] = json_of(each.after.resolved());
  }
  return json;
}

/// A row for each value, with no verdict of its own.
void add_compared_values(Csv& csv, const Diff& diff, const Statistic& measure, const Style& style) {
  const Comparison& only = diff.comparisons[0];
  const std::vector<DistributionSeries> both = before_and_after(diff, measure);
  for (const int value : only.is_played() ? values_taken(both, 1e-12) : std::vector<int>()) {
    const auto chances = mapped(both, [&](const DistributionSeries& each) {
      return event_drawn(each.measure, value, style).in(*each.distribution);
    });
    csv << only.name << "event" << event_drawn(measure, value, style).name << chances[0].value << chances[1].value;
    (csv << difference_of(chances[0], chances[1]) << "").end_with_method(trials_of(only), diff.partial);
  }
}

}  // namespace

std::string diff_json(const Diff& diff) {
  const bool one = diff.suite.one_scenario;
  Json json = one ? json_heading(diff.comparisons[0].before) : Json{{"format", json_format}};
  if (diff.partial) json["partial"] = true;
  json["tolerance"] = diff.tolerance;
  json["tweaks"] = Json::object();
  for (const Override& tweak : diff.tweaks) json["tweaks"][tweak.key()] = json_of(tweak.value);
  json.update(one ? comparison_json(diff.comparisons[0], diff.seed) : folder_json(diff));
  json["assumptions"] = json_of(diff.assumptions);
  if (one) json["scenario"] = json_of(diff.comparisons[0].before.resolved());
  if (one) json["scenario_after"] = json_of(diff.comparisons[0].after.resolved());
  return dumped(json) + '\n';
}

std::string diff_csv(const Diff& diff, const Style& style) {
  const std::string conditions = joined(condition_lines(diff, 0), ". ");
  Csv csv;
  csv.names({"scenario", "kind", "name", "before", "after", "change", "low", "high", "verdict", "method", "trials",
             "partial"},
            conditions);
  const auto add_unanswered = [&](const std::string& name, std::string_view verdict) {
    const std::optional<Estimate> blanks;
    csv << name << "scenario" << blanks << blanks << verdict << blanks;
    if (!conditions.empty()) csv << conditions;
    csv.end_row();
  };
  for (const Comparison& comparison : diff.comparisons) {
    if (!comparison.is_played()) add_unanswered(comparison.name, "unclear");
    for (const Change& change : comparison.is_played() ? shown_changes(comparison, style) : std::vector<Change>()) {
      csv << comparison.name
          << (change.aspect == Aspect::figure ? change.statistic.kind_name() : name_of(change.aspect))
          << change.statistic.name << value_of(change.before) << value_of(change.after) << change.difference;
      (csv << name_of(change.movement)).end_with_method(trials_of(comparison), diff.partial);
    }
  }
  for (const Statistic& measure :
       asks_for_distribution(style) ? compared_measures(diff, style) : std::vector<Statistic>())
    add_compared_values(csv, diff, measure, style);
  for (const std::string& name : diff.gone) add_unanswered(name, "gone");
  for (const std::string& name : diff.added) add_unanswered(name, "new");
  for (const Suite::Fault& fault : diff.suite.faults) add_unanswered(fault.name, "error");
  return csv.text();
}

}  // namespace fusillade::detail
