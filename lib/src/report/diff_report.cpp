#include <fmt/format.h>

#include <algorithm>

#include "diff_report.hpp"
#include "report/change_wording.hpp"
#include "report/plan_wording.hpp"
#include "report/reports.hpp"
#include "report/wording.hpp"
#include "text/numbers.hpp"

namespace fusillade::detail {
namespace {

constexpr std::size_t most_lines_told = 12;

/// Before, after, the change and the verdict, following some columns that say of what.
class ChangeTable {
 public:
  ChangeTable(std::vector<Column> first, const Diff& diff, int decimals)
      : table_{std::move(first)}, decimals_(decimals) {
    simulated_ = std::ranges::any_of(diff.comparisons, [](const Comparison& each) {
      return each.distributions[0].games + each.distributions[1].games > 0;
    });
    for (const char* const heading : {"Before", "After", "Change"})
      table_.columns.push_back({heading, Column::numbers});
    if (simulated_) table_.columns.push_back({"95% interval", Column::numbers});
    table_.columns.push_back({"Verdict"});
  }

  void add(std::vector<Cell> row, const Change& change, const Comparison& comparison) {
    const bool legality = change.aspect == Aspect::legality;
    const auto [before_mark, after_mark] = undecided_marks(change, comparison);
    if (before_mark || after_mark) marked_ = &comparison.before.match.about();
    row.insert(row.end(), {side_text(change, change.before, decimals_) + (before_mark ? "*" : ""),
                           side_text(change, change.after, decimals_) + (after_mark ? "*" : ""),
                           legality ? "" : text(change, change.difference.value)});
    if (simulated_) {
      row.emplace_back(change.is_of_roster() ? ""
                                             : fmt::format("{} to {}", text(change, change.difference.low),
                                                           text(change, change.difference.high)));
    }
    row.emplace_back(legality ? "changed" : std::string(name_of(change.movement)));
    table_.rows.push_back(std::move(row));
  }

  void put_on(Page& page) const {
    page.table(table_);
    if (marked_ != nullptr) page.paragraph(fmt::format("{} {}", undecided_note, endings_text(*marked_)));
  }

 private:
  std::string text(const Change& change, double difference) const {
    if (change.is_of_roster()) return fmt::format("{:+.0f}", difference);
    return change_text(difference, change.statistic.shown_as_percentage(), decimals_to_show(change, decimals_));
  }

  Table table_;
  int decimals_;
  bool simulated_;
  const EngagementInfo* marked_ = nullptr;
};

void add_one(Page& page, const Diff& diff, const Style& style) {
  const Comparison& comparison = diff.comparisons[0];
  if (!comparison.is_played()) return;
  for (const Change& change : leading_changes(comparison, style))
    page.paragraph(verdict_on(change, comparison, style.decimals));
  ChangeTable changes({{"Result"}}, diff, style.decimals);
  for (const Change& change : shown_changes(comparison, style))
    changes.add({label_of(change, comparison)}, change, comparison);
  changes.put_on(page);
  page.list(changed_plan_lines(comparison.before.match, comparison.after.match, comparison.after.side_names));
  for (const Statistic& measure : compared_measures(diff, style))
    add_distributions(page, label_of(measure, comparison.before.side_names), style, before_and_after(diff, measure));
}

void add_ranking(Page& page, const Diff& diff, const Style& style) {
  ChangeTable changes({{"Scenario"}, {style.show.empty() ? "Moved most" : "Result"}}, diff, style.decimals);
  for (const Comparison& comparison : diff.comparisons) {
    if (!comparison.is_played()) continue;
    for (const Change& change : leading_changes(comparison, style))
      changes.add({comparison.name, change.statistic.label}, change, comparison);
  }
  page.paragraph(count_text(diff));
  changes.put_on(page);
  if (!diff.gone.empty()) page.paragraph(fmt::format("Only in the first folder: {}.", listed(diff.gone, "and")));
  if (!diff.added.empty()) page.paragraph(fmt::format("Only in the second folder: {}.", listed(diff.added, "and")));
}

Page diff_page(const Diff& diff, const Style& style) {
  Page page = diff_titles(diff, style);
  page.list(cut_short(change_lines(diff), most_lines_told));
  (diff.suite.one_scenario ? add_one : add_ranking)(page, diff, style);
  page.list(condition_lines(diff, most_lines_told));
  page.paragraph(fmt::format(
      "A change of chance is in percentage points. Up to {0:g} is the same, as is {0:g}% of an average. {1}",
      100 * diff.tolerance, diff_method(diff)));
  add_left_out(page, diff.suite);
  add_assumptions(page, diff.assumptions);
  return page;
}

}  // namespace

Report diff_report(const Diff& diff, const Style& style) {
  Report report{.page = [&] { return diff_page(diff, style); },
                .json = [&] { return diff_json(diff); },
                .csv = [&] { return diff_csv(diff, style); },
                .charts = [&] { return diff_charts(diff, style); }};
  if (diff.suite.one_scenario) report.scenario = [&] { return as_toml_file(diff.comparisons[0].after.document); };
  return report;
}

}  // namespace fusillade::detail
