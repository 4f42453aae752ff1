#include "fusillade/tune.hpp"
#include "commands.hpp"
#include "outputs.hpp"

namespace fusillade::cli {

Status run_tune(Invocation& call) {
  TuneOptions how{.targets = call.arguments.all("--target")};
  for (const std::string& text : call.arguments.all("--adjust")) {
    const std::size_t equals = text.find('=');
    how.adjust.push_back(
        {text.substr(0, equals), equals == std::string::npos ? "" : text.substr(equals + 1), "--adjust " + text});
  }
  Outputs outputs(call);
  const TuneResult result = tune(call.scenarios(call.arguments.operands), how, outputs.options());
  if (!result.met() && outputs.drop(Format::house_rules))
    call.console.tell("note", "no house rules are written, since no change met the targets");
  outputs.write(result);
  return result.met() ? done : failed;
}

}  // namespace fusillade::cli
