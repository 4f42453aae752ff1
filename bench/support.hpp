#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <string>

#include "fusillade/scenario.hpp"
#include "play/simulate.hpp"

namespace fusillade {
const Catalogue& bench_games();
}

namespace bench {

/// Times `work`, which returns how many things it did.
void add(const std::string& name, const std::function<std::uint64_t(benchmark::State&)>& work);

/// Times `games` games of a scenario.
void add_games(const std::string& name, const fusillade::Scenario& scenario, std::uint64_t games,
               const fusillade::Options& options,
               fusillade::detail::Numbers numbers = fusillade::detail::Numbers::narrowest);

fusillade::Scenario scenario_of(const std::string& game);

void add_games_beside_baselines();
void add_larger_jobs();
void add_scripts();

}  // namespace bench
