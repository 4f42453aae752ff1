#include "fusillade/balance.hpp"
#include "commands.hpp"
#include "outputs.hpp"

namespace fusillade::cli {

Status run_balance(Invocation& call) {
  using Depth = BalanceOptions::Depth;
  const BalanceOptions how{.depth = call.arguments.one("--prices-only") ? Depth::prices : Depth::proof_and_search,
                           .assumptions = call.arguments.one("--assumptions").has_value()};
  Outputs outputs(call);
  const Scenario scenario = call.scenario(call.arguments.operands[0]);
  if (const std::vector<Variation> variations = call.variations(); variations.empty()) {
    outputs.write(balance(scenario, how, outputs.options()));
  } else {
    outputs.write(balance_table(scenario, variations, how, outputs.options()));
  }
  return done;
}

}  // namespace fusillade::cli
