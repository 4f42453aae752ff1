#pragma once

#include "script/play/settings.hpp"
#include "script/run/steps.hpp"

namespace fusillade::detail::script {

using Armies = std::array<const Army*, 2>;

/// The records of a match, with each side's plan in place of its `automatic` ones.
Data data_of(const CompiledEngagement& engagement, const Ground& ground, Armies armies,
             const std::array<Plan, 2>& plans = {});

/// What a unit is called among its side's, such as "spearmen 2".
std::string name_in(const Army& army, std::size_t unit);

/// What the game's `legal` finds wrong with an army.
std::vector<std::string> problems_of(const CompiledEngagement& engagement, const Ground& ground, const Army& army);

Roster roster_of(const SettingsReader& settings, const Ground& ground, const Army& army);

}  // namespace fusillade::detail::script
