#include <iostream>

#include "play/choose.hpp"
#include "scenario/valid_scenario.hpp"
#include "support.hpp"

namespace bench {

using namespace fusillade;

void add(const std::string& name, const std::function<std::uint64_t(benchmark::State&)>& work) {
  const auto timed = [work](benchmark::State& state) {
    std::uint64_t done = 0;
    while (state.KeepRunning()) done += work(state);
    state.SetItemsProcessed(static_cast<std::int64_t>(done));
  };
  benchmark::RegisterBenchmark(name.c_str(), timed)->UseRealTime()->Unit(benchmark::kMillisecond);
}

void add_games(const std::string& name, const Scenario& scenario, std::uint64_t games, const Options& options,
               detail::Numbers numbers) {
  detail::Match match = detail::validate(scenario.draft()).match;
  detail::choose_plans({&match, 1}, {});
  add(name, [=](benchmark::State& /*state*/) {
    const detail::Job job{.match = &match, .trials = games, .numbers = numbers};
    return detail::simulate(std::span(&job, 1), options)[0].games();
  });
}

Scenario scenario_of(const std::string& game) { return Scenario::load(FUSILLADE_SCENARIOS "/" + game + ".toml"); }

}  // namespace bench

int main(int argc, char** argv) try {
  bench::add_games_beside_baselines();
  bench::add_larger_jobs();
  bench::add_scripts();
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
