#include "fusillade/check.hpp"

#include <fmt/format.h>

#include "api/access.hpp"
#include "api/check_rows.hpp"
#include "report/change_wording.hpp"
#include "report/reports.hpp"
#include "scenario/documents.hpp"

namespace fusillade {

using detail::Access;

CheckResult::Status CheckResult::status() const { return Access::answer<detail::CheckRun>(*this).verdict(); }

std::string CheckResult::why_nothing() const { return Access::answer<detail::CheckRun>(*this).why_nothing(); }

std::vector<CheckResult::Row> CheckResult::rows() const { return rows_of(Access::answer<detail::CheckRun>(*this)); }

std::vector<CheckResult::Row> detail::rows_of(const CheckRun& run) {
  constexpr std::array statuses{CheckVerdict::passed, CheckVerdict::failed, CheckVerdict::unclear};
  std::vector<CheckResult::Row> all;
  for (const auto& subject : run.subjects) {
    for (const Check& each : subject.checks) {
      const bool of_roster = each.drift && each.drift->is_of_roster();
      all.push_back(
          {subject.name,
           of_roster ? fmt::format("{} {}", each.drift->of, name_of(each.drift->aspect)) : each.statistic.name,
           each.value, statuses[static_cast<std::size_t>(each.status)]});
    }
  }
  return all;
}

std::optional<std::string> CheckResult::recorded() const {
  const auto& run = Access::answer<detail::CheckRun>(*this);
  if (!run.records()) return std::nullopt;
  const detail::Baseline baseline = run.baseline();
  const std::size_t kept = baseline.scenarios.size() - run.subjects.size();
  return fmt::format("recorded {} in {}{}{}", detail::counted(run.subjects.size(), "scenario"), baseline.path,
                     kept > 0 ? ", and kept " + detail::counted(kept, "other") : "",
                     run.gone.empty() ? "" : ". Dropped as gone: " + detail::listed(run.gone, "and"));
}

CheckResult check(const Scenarios& scenarios, const CheckOptions& how, const Options& options) {
  if (how.against && how.record) throw Error("a check can compare with a baseline or record one, but not both");
  const detail::Suite& suite = Access::suite(scenarios);
  const auto bytes_of = [&](const std::string& path) {
    return detail::read_file(*suite.files, path, detail::largest_baseline);
  };
  detail::CheckRequest request{.strict = how.strict, .tolerance = detail::checked_tolerance(how.tolerance)};
  if (how.against) request.against = detail::parse_baseline(bytes_of(*how.against), *how.against);
  if (how.record) {
    // Whatever is there already must be a baseline, since its other scenarios are kept.
    const std::string old = suite.files->kind(*how.record) == Files::Kind::file ? bytes_of(*how.record) : "";
    request.record = old.empty() ? detail::Baseline{*how.record} : detail::parse_baseline(old, *how.record);
  }
  return Access::played<CheckResult>(plan_check(suite, std::move(request)), detail::play_check, &detail::check_report,
                                     options, suite.warnings());
}

}  // namespace fusillade
