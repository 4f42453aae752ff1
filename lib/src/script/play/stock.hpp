#pragma once

#include "script/play/game.hpp"

namespace fusillade::detail::script {

/// The game's own types, as a scenario's [types].
Value types_of(const Declarations& declared);

/// Throws Error for any cell of theirs that a unit could not have.
void check_types(const Game& game, const CompiledEngagement& engagement);

/// What an engagement plays when the scenario gives no forces: one of each type that fits in a legal army.
std::string stock_of(const Game& game, const CompiledEngagement& engagement);

}  // namespace fusillade::detail::script
