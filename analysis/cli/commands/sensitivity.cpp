#include "fusillade/sensitivity.hpp"
#include "commands.hpp"
#include "outputs.hpp"

namespace fusillade::cli {

Status run_sensitivity(Invocation& call) {
  SensitivityOptions how{.step = call.share("--step")};
  if (!call.style.show.empty()) how.of = call.style.show[0];
  Outputs outputs(call);
  outputs.write(sensitivity(call.scenario(call.arguments.operands[0]), how, outputs.options()));
  return done;
}

}  // namespace fusillade::cli
