#include <fmt/format.h>

#include <algorithm>

#include "fusillade/questions/check.hpp"
#include "fusillade/report/csv.hpp"
#include "fusillade/report/numbers.hpp"
#include "fusillade/report/reports.hpp"
#include "fusillade/report/text.hpp"
#include "fusillade/report/wording.hpp"
#include "json.hpp"

namespace fusillade::detail {
namespace {

constexpr std::size_t most_passes_listed = 40;

std::string_view name_of(Standing standing) {
  return std::array{"pass", "fail", "unclear"}[static_cast<std::size_t>(standing)];
}

std::string wanted_text(const Check& check, int decimals) {
  const bool chance = check.figure.is_chance();
  if (check.recorded) return figure_text(interval_of(*check.recorded), chance, decimals) + " as recorded";
  const auto limit = [&](double value) {
    return chance ? fmt::format("{:.10g}%", 100 * value) : fmt::format("{:.10g}", value);
  };
  if (check.min && check.max) return fmt::format("{} to {}", limit(*check.min), limit(*check.max));
  return check.min ? "at least " + limit(*check.min) : "at most " + limit(check.max.value_or(0));
}

std::string value_text(const Check& check, int decimals) {
  if (!check.value) return "not played";
  const bool chance = check.figure.is_chance();
  const std::string text = figure_text(*check.value, chance, decimals);
  return check.value->low == check.value->high
             ? text
             : fmt::format("{} ({})", text, interval_text(*check.value, chance, decimals));
}

Page check_page(const Checkup& checkup, const Style& style) {
  const std::size_t passed = checkup.count(Standing::pass);
  const std::size_t faults = checkup.suite.faults.size();
  Page page{style.title.value_or("Checks"),
            fmt::format("{} passed, {} failed, {} unclear{}", passed, checkup.count(Standing::fail),
                        checkup.count(Standing::unclear), faults > 0 ? fmt::format(", {} in error", faults) : "")};
  Table table{{{"Status"}, {"Scenario"}, {"Of"}, {"Is", Column::Kind::numbers}, {"Should be", Column::Kind::numbers}}};
  std::vector<Spread> spreads;
  for (const Standing standing : {Standing::fail, Standing::unclear, Standing::pass}) {
    for (const Checkup::Subject& subject : checkup.subjects) {
      if (standing == Standing::fail) spreads.push_back(subject.spread);
      for (const Check& check : subject.checks) {
        if (check.standing != standing || (standing == Standing::pass && passed > most_passes_listed)) continue;
        table.rows.push_back({standing == Standing::fail ? "FAIL" : std::string(name_of(standing)), subject.name,
                              check.figure.name, value_text(check, style.decimals),
                              wanted_text(check, style.decimals)});
      }
    }
  }
  page.table(std::move(table));
  std::vector<std::string> notes;
  for (const std::string& name : checkup.added) notes.push_back("New, and not in the baseline: " + name);
  for (const std::string& name : checkup.gone) notes.push_back("Gone, but still in the baseline: " + name);
  if (!checkup.unchecked.empty())
    notes.push_back("With no [[expect]], and so not checked: " + listed(checkup.unchecked, "and"));
  if (checkup.count(Standing::unclear) > 0)
    notes.emplace_back(
        "Unclear means too near the line to call in the games played. Allow more room, or give more --trials.");
  page.list(std::move(notes));
  if (!spreads.empty())
    page.paragraph(fmt::format("{} scenario{}. {}", spreads.size(), spreads.size() == 1 ? "" : "s",
                               method_text(spreads, checkup.seed, checkup.partial)));
  add_left_out(page, checkup.suite);
  return page;
}

std::string check_json(const Checkup& checkup) {
  Json json{{"format", json_format}};
  if (checkup.partial) json["partial"] = true;
  json["checks"] = Json::array();
  for (const Checkup::Subject& subject : checkup.subjects) {
    for (const Check& check : subject.checks) {
      Json& entry =
          json["checks"].emplace_back(Json{{"scenario", subject.name}, {"of", check.figure.name}, {"value", {}}});
      if (check.value) entry.update(json_of(*check.value, "value"));
      if (check.min) entry["min"] = *check.min;
      if (check.max) entry["max"] = *check.max;
      if (check.recorded) entry["recorded"] = check.recorded->mean;
      entry["status"] = name_of(check.standing);
      if (check.value) add_method(entry, subject.spread.games, checkup.seed);
    }
  }
  json.update(Json{{"new", checkup.added}, {"gone", checkup.gone}, {"errors", json_of(checkup.suite.faults)}});
  return dumped(json) + '\n';
}

std::string check_csv(const Checkup& checkup) {
  Csv csv;
  (csv << "scenario"
       << "of"
       << "value"
       << "low"
       << "high"
       << "min"
       << "max"
       << "recorded"
       << "status"
       << "method"
       << "trials"
       << "partial")
      .end_row();
  for (const Checkup::Subject& subject : checkup.subjects) {
    for (const Check& check : subject.checks) {
      csv << subject.name << check.figure.name << check.value << check.min << check.max;
      csv << (check.recorded ? std::optional(check.recorded->mean) : std::nullopt) << name_of(check.standing);
      csv.end_with_method(subject.spread.games, checkup.partial);
    }
  }
  return csv.text();
}

}  // namespace

Report check_report(const Checkup& checkup, const Style& style) {
  return {.page = [&] { return check_page(checkup, style); },
          .json = [&] { return check_json(checkup); },
          .csv = [&] { return check_csv(checkup); }};
}

std::string as_junit(const Checkup& checkup) {
  std::string cases;
  const auto add = [&](const std::string& scenario, const std::string& name, std::string_view element,
                       const std::string& message) {
    cases += fmt::format(R"(    <testcase classname="{}" name="{}")", xml_escaped(scenario), xml_escaped(name));
    cases += element.empty()
                 ? "/>\n"
                 : fmt::format(">\n      <{} message=\"{}\"/>\n    </testcase>\n", element, xml_escaped(message));
  };
  for (const Checkup::Subject& subject : checkup.subjects) {
    for (const Check& check : subject.checks) {
      add(subject.name, check.figure.name + (check.recorded ? " as recorded" : " " + wanted_text(check, 2)),
          std::array{"", "failure", "skipped"}[static_cast<std::size_t>(check.standing)],
          fmt::format("{}: {} is {}, and should be {}", name_of(check.standing), check.figure.name,
                      value_text(check, 2), wanted_text(check, 2)));
    }
  }
  for (const Suite::Fault& fault : checkup.suite.faults) add(fault.name, "scenario", "error", fault.message);
  for (const std::string& name : checkup.added) add(name, "baseline", "skipped", "new: not in the baseline");
  for (const std::string& name : checkup.gone) add(name, "baseline", "skipped", "gone: only in the baseline");
  const std::size_t failures = checkup.count(Standing::fail);
  const std::size_t errors = checkup.suite.faults.size();
  const std::size_t skipped = checkup.count(Standing::unclear) + checkup.added.size() + checkup.gone.size();
  const std::string totals = fmt::format(R"(tests="{}" failures="{}" errors="{}")",
                                         checkup.count(Standing::pass) + failures + errors + skipped, failures, errors);
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite name=\"fusillade\" {0} "
      "skipped=\"{1}\">\n{2}  </testsuite>\n</testsuites>\n",
      totals, skipped, cases);
}

}  // namespace fusillade::detail
