// Games in the rule language on one core, beside the same rules compiled; and how long they take to compile and solve.

#include "fusillade/fusillade.hpp"
#include "fusillade/lanes/simd.hpp"
#include "support.hpp"

namespace bench {
namespace {

using namespace fusillade;

Scenario from_root(const std::string& path) { return Scenario::load(FUSILLADE_SCENARIOS "/../../" + path); }

void add_pair(const std::string& game, const Scenario& script, const Scenario& compiled) {
  if (std::abs(odds(script).of("red").value - odds(compiled).of("red").value) > 1e-9)
    throw std::logic_error(game + " is not the same game in the rule language");
  for (const std::string_view set : detail::instruction_sets()) {
    const Options options{.threads = 1, .simd = std::string(set)};
    add_games("script/" + game + "/" + options.simd, script, 64 * detail::chunk_size, options);
    add_games("compiled/" + game + "/" + options.simd, compiled, 64 * detail::chunk_size, options);
  }
}

void add_solving(const std::string& name, const Scenario& scenario) {
  add("job/" + name + ", compiled and solved exactly", [=](benchmark::State& /*state*/) {
    return odds(scenario, {.method = Method::exact, .threads = 1}).outcomes().size();
  });
}

}  // namespace

void add_scripts() {
  add_pair("horse_and_musket", from_root("tests/cases/scripts/musket.fus"), scenario_of("horse_and_musket"));
  add_pair("risk", from_root("examples/starters/risk.fus"), Scenario::load("risk/battle", bench_games()));
  add_solving("forty attacks in grimdark.fus", from_root("tests/cases/scripts/grimdark-forty-attacks.toml"));
  add_solving("ten units a side in land-battle.fus", from_root("examples/starters/land-battle-ten-a-side.toml"));
  add("job/compiling skirmish.fus, and listing its keys", [](benchmark::State& /*state*/) {
    return reference_for(from_root("examples/starters/skirmish.fus")).engagements().size();
  });
}

}  // namespace bench
