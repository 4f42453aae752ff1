#pragma once

#include <string>
#include <vector>

#include "fusillade/engine/match.hpp"
#include "report/json.hpp"

// What reports say of the plans that were chosen. All of it is empty where there were none.
namespace fusillade::detail {

/// A line for each side that chose, and one about the attacker if that matters.
std::vector<std::string> plan_lines(const Match& match, const std::array<std::string, 2>& side_names);

/// A paragraph for a table, whose cells each have their own plans.
std::string plans_text(std::span<const Match> cells);

/// A line for each side whose likeliest plan is not what it was.
std::vector<std::string> changed_plan_lines(const Match& before, const Match& after,
                                            const std::array<std::string, 2>& side_names);

/// Adds `plans` and `attacker`.
void add_plans(Json& json, const Match& match);

}  // namespace fusillade::detail
