#pragma once

#include <string>
#include <vector>

#include "scenario/valid_scenario.hpp"

namespace fusillade::detail {

inline constexpr std::size_t most_types = 200;

/// Those of `types` that a side's table or its units name.
Value types_named(const Value& side, const Value* types);

/// The game's roster of a side, with the names and costs of the types that its units take.
Roster with_types(Roster roster, const ValidScenario& scenario, Side side);

}  // namespace fusillade::detail
