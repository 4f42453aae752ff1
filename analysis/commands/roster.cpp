#include "commands.hpp"
#include "fusillade/report/reports.hpp"
#include "outputs.hpp"

namespace fusillade::detail {

Status run_roster(Invocation& call) {
  const Reading reading = read(call.scenario(call.arguments.operands[0]).draft());
  Outputs(call, roster_report(reading, call.style)).write();
  return roster_warnings(reading).empty() ? done : failed;
}

}  // namespace fusillade::detail
