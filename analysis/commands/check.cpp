#include "fusillade/questions/check.hpp"

#include <fmt/format.h>

#include "commands.hpp"
#include "fusillade/report/reports.hpp"
#include "fusillade/scenario/files.hpp"
#include "outputs.hpp"

namespace fusillade::detail {

Status run_check(Invocation& call) {
  const auto record = call.arguments.one("--record");
  const auto against = call.arguments.one("--against");
  if (record && against) throw Error("give --record or --against, not both");
  if (call.arguments.one("--tolerance") && !record && !against)
    call.warn({"--tolerance is for baselines: an [[expect]] has its own min and max"});
  const auto baseline =
      against ? std::optional(parse_baseline(read_file(*against, largest_baseline), *against)) : std::nullopt;
  Checkup checkup =
      plan_checkup(call.suite(call.arguments.operands), record.has_value(), baseline ? &*baseline : nullptr);
  checkup.tolerance = call.share("--tolerance").value_or(usual_tolerance);
  const Outputs outputs(call, check_report(checkup, call.style));
  const auto record_file = call.out_file("--record");
  const auto junit_file = call.out_file("--junit");
  call.warn(checkup.warnings);

  play_checkup(checkup, call.start_work());
  call.tell_faults(checkup.suite);
  const bool nothing = checkup.subjects.empty() || (against && checkup.added.size() == checkup.suite.entries.size());
  const Status status = nothing || !checkup.suite.faults.empty() ? bad_input
                        : checkup.count(Standing::fail) > 0      ? failed
                        : checkup.count(Standing::unclear) > 0   ? not_decided
                                                                 : done;
  if (call.console.speaks() && junit_file) junit_file->write(as_junit(checkup));
  if (call.console.speaks() && record_file) {
    const bool sound = (status == done || status == not_decided) && !checkup.partial;
    if (sound) record_file->write(baseline_text(checkup.baseline()));
    call.console.tell("note", sound ? fmt::format("recorded {} scenarios in {}", checkup.subjects.size(), *record)
                                    : *record + " is left as it was, since this run did not succeed");
  }
  if (!checkup.subjects.empty() || !checkup.suite.faults.empty() || against) outputs.write();
  if (nothing)
    throw Error(against ? "there is nothing to check: none of these scenarios is in the baseline"
                        : "there is nothing to check: no scenario here has an [[expect]]");
  return status;
}

}  // namespace fusillade::detail
