#pragma once

#include <string_view>

#include "script/game/declarations.hpp"

namespace fusillade::detail::script {

/// Whether this is `number`, `flag` or another of the words that make a setting.
bool makes_a_setting(std::string_view function);

/// From `unit.save = score(...)`, or `unit.hurt = 0`. A bare value for a setting that the game has already
/// is its new default. Throws Mistake.
Key declared_key(Owner owner, const Node& target, const Node& value, const Declarations& game);

}  // namespace fusillade::detail::script
