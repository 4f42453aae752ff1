// `table`, and `odds`, which is a table of one cell.

#include "commands.hpp"
#include "fusillade/table.hpp"
#include "outputs.hpp"

namespace fusillade::cli {

Status run_odds(Invocation& call) {
  const OddsOptions how{call.arguments.one("--given"), call.style.show};
  Outputs outputs(call);
  outputs.write(table(call.scenario(call.arguments.operands[0]), call.variations(), how, outputs.options()));
  return done;
}

Status run_table(Invocation& call) {
  if (!call.arguments.one("--vary"))
    throw Error("table needs at least one --vary KEY=VALUES, such as --vary turns=1..6");
  return run_odds(call);
}

}  // namespace fusillade::cli
