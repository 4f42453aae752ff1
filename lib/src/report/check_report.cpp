#include "report/check_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "fusillade/error.hpp"
#include "report/change_wording.hpp"
#include "report/csv.hpp"
#include "report/reports.hpp"
#include "report/wording.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

namespace fusillade::detail {
namespace {

constexpr std::size_t most_drifts_listed = 5;  // for each scenario

/// Enough to show why a check failed: the figure and its interval must be seen to miss the limit.
int decimals_of(const Check& check, int decimals) {
  if (check.drift) return decimals_to_show(*check.drift, decimals);
  if (check.status != CheckStatus::fail || !check.value) return decimals;
  const double gap =
      std::max(check.min.value_or(-HUGE_VAL) - check.value->high, check.value->low - check.max.value_or(HUGE_VAL));
  return decimals_to_show(gap, check.statistic, decimals);
}

/// Expectations come first, then rosters and outcomes. One change moves many figures, so only a few are listed.
void add_checks(Table& table, const CheckRun::Subject& subject, CheckStatus status, int decimals) {
  std::vector<Check> checks = subject.checks;
  std::erase_if(checks, [&](const Check& check) {
    return check.status != status || (check.drift && !check.drift->worth_telling);
  });
  std::ranges::stable_sort(checks, std::greater<>(), [](const Check& check) {
    return check.drift ? std::pair(false, check.drift->importance()) : std::pair(true, Change::Importance{});
  });
  const std::string word = status == CheckStatus::fail ? "FAIL" : "unclear";
  std::size_t drifts = 0;
  for (const Check& check : checks) {
    if (check.drift && ++drifts > most_drifts_listed) continue;
    table.rows.push_back(
        {word, subject.name, check.statistic.name, value_text(check, decimals), wanted_text(check, decimals)});
  }
}

/// Each scenario that is new or gone, with what is said of it.
std::vector<std::pair<std::string, std::string>> unmatched_of(const CheckRun& run) {
  std::vector<std::pair<std::string, std::string>> all;
  for (const std::string& name : run.added) all.emplace_back(name, "new");
  for (const std::string& name : run.request.against ? std::span(run.gone) : std::span<const std::string>())
    all.emplace_back(name, "gone");
  return all;
}

Table trouble_table(const CheckRun& run, int decimals) {
  Table table{{{"Status"}, {"Scenario"}, {"Of"}, {"Is", Column::numbers}, {"Should be", Column::numbers}}};
  for (const CheckRun::Subject& subject : run.subjects) add_checks(table, subject, CheckStatus::fail, decimals);
  for (const auto& [name, state] : unmatched_of(run)) {
    if (run.request.strict)
      table.rows.push_back({"FAIL", name, "baseline", state, state == "new" ? "recorded" : "there"});
  }
  for (const CheckRun::Subject& subject : run.subjects) add_checks(table, subject, CheckStatus::unclear, decimals);
  return table;
}

std::string totals_text(const CheckRun& run) {
  std::vector<std::string> parts;
  const auto add = [&](std::size_t count, std::string_view what) {
    if (count > 0) parts.push_back(fmt::format("{} {}", count, what));
  };
  add(run.count(CheckStatus::fail), "failed");
  add(run.suite.faults.size(), "in error");
  add(run.count(CheckStatus::unclear), "unclear");
  add(run.count(CheckStatus::pass), "passed");
  if (parts.empty()) return counted(run.subjects.size(), "scenario") + " played, with nothing expected";
  return fmt::format("{}, in {}", listed(parts, "and"), counted(run.subjects.size(), "scenario"));
}

std::vector<std::string> check_notes(const CheckRun& run) {
  std::vector<std::string> notes;
  const auto add = [&](std::string_view what, const std::vector<std::string>& names) {
    if (!names.empty()) notes.push_back(fmt::format("{}: {}", what, listed(names, "and")));
  };
  if (!run.request.strict) add("New, and not in the baseline", run.added);
  if (!run.request.strict && run.request.against) add("Gone, but still in the baseline", run.gone);
  if (run.records()) add("Gone, and dropped from the baseline", run.gone);
  if (run.records()) add("Recorded from so few games that a check of as many would be unclear", run.too_few);
  add("With no [[expect]], and so not checked", run.unchecked);
  if (std::ranges::any_of(run.subjects,
                          [](const auto& each) { return each.recorded && each.recorded->forces.empty(); }))
    notes.emplace_back("The baseline lacks distributions, costs and legality. Record it again to guard those too.");
  if (run.count(CheckStatus::unclear) > 0) {
    notes.push_back(
        fmt::format("Unclear means too near the line to call in the games played. Allow more room, or {} more games.",
                    run.request.against ? "record and check with" : "play"));
  }
  return notes;
}

Page check_page(const CheckRun& run, const Style& style) {
  Page page{fmt::format("{}: {}", style.title.value_or("Checks"), totals_text(run))};
  const Table table = trouble_table(run, style.decimals);
  page.table(table);
  if (const std::size_t more = run.count(CheckStatus::fail) + run.count(CheckStatus::unclear) - table.rows.size();
      more > 0)
    page.paragraph(fmt::format("And {} more in the same scenarios, which JSON, CSV and JUnit list.", more));
  add_left_out(page, run.suite);
  page.list(check_notes(run));
  if (table.rows.empty() && !run.partial) return page;
  const std::vector<Distribution> distributions = mapped(run.subjects, &CheckRun::Subject::distribution);
  if (!distributions.empty()) page.paragraph(method_text(distributions, run.seed, run.partial));
  return page;
}

std::optional<double> recorded_value(const Check& check) {
  return check.drift && check.drift->before ? std::optional(check.drift->before->value) : std::nullopt;
}

Json check_entry(const CheckRun::Subject& subject, const Check& check, std::uint64_t seed) {
  Json entry{{"scenario", subject.name}, {"of", check.statistic.name}, {"value", {}}};
  if (check.value) entry.update(json_of(*check.value, "value"));
  if (check.min) entry["min"] = *check.min;
  if (check.max) entry["max"] = *check.max;
  if (check.drift)
    entry.update(Json{{"recorded", or_null(recorded_value(check))}, {"kind", name_of(check.drift->aspect)}});
  entry["status"] = name_of(check.status);
  if (!subject.distribution.rows.empty()) add_method(entry, subject.distribution.games, seed);
  return entry;
}

std::string check_json(const CheckRun& run) {
  Json json{{"format", json_format}};
  if (run.partial) json["partial"] = true;
  json["checks"] = checks_json(run);
  const std::vector<std::string> none;
  json.update(
      Json{{"new", run.added},
           {"gone", run.request.against ? run.gone : none},
           {"dropped", run.records() ? run.gone : none},
           {"errors", json_of(run.suite.faults)},
           {"verdict", std::array{"pass", "fail", "error", "unclear"}[static_cast<std::size_t>(run.verdict())]}});
  return dumped(json) + '\n';
}

std::string check_csv(const CheckRun& run) {
  Csv csv;
  csv.names(
      {"scenario", "of", "value", "low", "high", "min", "max", "recorded", "status", "method", "trials", "partial"});
  for (const CheckRun::Subject& subject : run.subjects) {
    for (const Check& check : subject.checks) {
      csv << subject.name << check.statistic.name << check.value << check.min << check.max << recorded_value(check);
      (csv << name_of(check.status)).end_with_method(subject.distribution.games, run.partial);
    }
  }
  const auto add = [&](const std::string& name, std::string_view of, std::string_view status) {
    const std::optional<Estimate> blanks;
    (csv << name << of << blanks << blanks << status << blanks).end_row();
  };
  for (const auto& [name, state] : unmatched_of(run)) {
    if (run.request.strict) add(name, state, "fail");
  }
  for (const Suite::Fault& fault : run.suite.faults) add(fault.name, "scenario", "error");
  return csv.text();
}

/// It must be the same from run to run, so that a server can follow a test's history.
std::string junit_name(const Check& check) {
  if (!check.drift) return check.statistic.name + " " + wanted_text(check, 2);
  return (check.drift->aspect == Aspect::distribution ? check.drift->of + " distribution" : check.statistic.name) +
         " as recorded";
}

/// Some servers show an element's message, and others its body.
std::string junit_case(const std::string& scenario, const std::string& name, std::string_view element,
                       const std::string& message) {
  const std::string start =
      fmt::format(R"(    <testcase classname="{}" name="{}")", xml_escaped(scenario), xml_escaped(name));
  if (element.empty()) return start + "/>\n";
  return fmt::format("{0}>\n      <{1} message=\"{2}\">{2}</{1}>\n    </testcase>\n", start, element,
                     xml_escaped(message));
}

std::string as_junit(const CheckRun& run) {
  std::string cases;
  for (const CheckRun::Subject& subject : run.subjects) {
    for (const Check& check : subject.checks) {
      cases += junit_case(subject.name, junit_name(check),
                          std::array{"", "failure", "skipped"}[static_cast<std::size_t>(check.status)],
                          fmt::format("{}: {} is {}, and should be {}", name_of(check.status), check.statistic.name,
                                      value_text(check, 2), wanted_text(check, 2)));
    }
  }
  for (const Suite::Fault& fault : run.suite.faults)
    cases += junit_case(fault.name, "scenario", "error", fault.message);
  const auto unmatched = unmatched_of(run);
  for (const auto& [name, state] : unmatched) {
    cases += junit_case(name, "baseline", run.request.strict ? "failure" : "skipped",
                        state + (state == "new" ? ": not in the baseline" : ": only in the baseline"));
  }
  const std::size_t failures = run.count(CheckStatus::fail);
  const std::size_t errors = run.suite.faults.size();
  const std::size_t skipped = run.count(CheckStatus::unclear) + (run.request.strict ? 0 : unmatched.size());
  const std::string totals = fmt::format(R"(tests="{}" failures="{}" errors="{}")",
                                         run.count(CheckStatus::pass) + failures + errors + skipped, failures, errors);
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite name=\"fusillade\" {0} "
      "skipped=\"{1}\">\n{2}  </testsuite>\n</testsuites>\n",
      totals, skipped, cases);
}

}  // namespace

std::string_view name_of(CheckStatus status) {
  return std::array{"pass", "fail", "unclear"}[static_cast<std::size_t>(status)];
}

std::string wanted_text(const Check& check, int decimals) {
  if (check.drift) return side_text(*check.drift, check.drift->before, decimals) + " as recorded";
  const auto limit = [&](double value) {
    return check.statistic.shown_as_percentage() ? fmt::format("{:.12g}%", 100 * value) : fmt::format("{:.12g}", value);
  };
  if (check.min && check.max) return fmt::format("{} to {}", limit(*check.min), limit(*check.max));
  return check.min ? "at least " + limit(*check.min) : "at most " + limit(check.max.value_or(0));
}

std::string value_text(const Check& check, int decimals) {
  if (check.drift && check.drift->is_of_roster()) return side_text(*check.drift, check.value, decimals);
  if (!check.value) return "not played";
  const bool percentage = check.statistic.shown_as_percentage();
  const int shown = decimals_of(check, decimals);
  const std::string text = statistic_text(*check.value, percentage, shown);
  if (check.value->low == check.value->high) return text;
  return fmt::format("{} ({})", text, interval_text(*check.value, percentage, shown));
}

Json checks_json(const CheckRun& run) {
  Json all = Json::array();
  for (const CheckRun::Subject& subject : run.subjects) {
    for (const Check& check : subject.checks) all.push_back(check_entry(subject, check, run.seed));
  }
  return all;
}

Report check_report(const CheckRun& run, const Style& style) {
  return {.page = [&] { return check_page(run, style); },
          .json = [&] { return check_json(run); },
          .csv = [&] { return check_csv(run); },
          .baseline =
              [&] {
                if (!run.records()) throw Error("there is no baseline to write, since this run did not record one");
                return baseline_text(run.baseline());
              },
          .junit = [&] { return as_junit(run); }};
}

}  // namespace fusillade::detail
