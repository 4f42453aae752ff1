#include "commands.hpp"
#include "fusillade/report/reports.hpp"
#include "outputs.hpp"

namespace fusillade::detail {

Status run_replay(Invocation& call) {
  const Scenario scenario = call.scenario(call.arguments.operands[0]);
  const Reading reading = read(scenario.draft());
  const std::uint64_t trial = call.count("--trial", 1, call.options.trials.value_or(most_trials)).value_or(1);
  call.warn(roster_warnings(reading));
  const Replay game = replay(scenario, trial, call.options);
  Outputs(call, replay_report(reading, game, trial, call.options.seed, call.style)).write();
  return done;
}

}  // namespace fusillade::detail
