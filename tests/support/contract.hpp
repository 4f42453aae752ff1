#pragma once

#include <functional>
#include <string>

#include "scenario/valid_scenario.hpp"
#include "support.hpp"

// What every engagement promises, whatever its settings.
namespace contract {

using namespace fusillade;
using namespace fusillade::detail;

/// Calls `check` with each engagement's "ruleset/engagement", in the built-in games and in the game files.
void for_each_engagement(const std::function<void(const std::string&, const Ruleset&, const Engagement&)>& check);

/// Calls `check` with every engagement's defaults, every example and every reference case.
void for_each_scenario(const std::function<void(const Scenario&)>& check);

/// Gives false if a game in the rule language stops because its random settings take a number past a limit.
bool stays_within_limits(const std::function<void()>& check);

void check_sums_to_one(const Distribution& distribution);

/// Within five standard errors. A spread with no games is exact.
void check_agree(const Distribution& a, const Distribution& b);

/// False if the scenario is too large to solve in `work`.
bool check_simulation_agrees_with_exact(const Match& match, std::uint64_t trials, std::int64_t work);
void check_same_everywhere(const Match& match, std::uint64_t trials);
void check_replays(const Scenario& scenario, std::uint64_t first_trial, std::uint64_t last_trial);
void check_replays(const Match& match, std::uint64_t trials);

}  // namespace contract
