#pragma once

#include "script/game/declarations.hpp"

namespace fusillade::detail::script {

/// Reads the text of `types` or `upgrades` into rows. One with the name of an earlier row changes that.
void add_rows(const Node& text, bool upgrades, Declarations& game, Mistakes& mistakes);

/// A unit takes one upgrade from each slot. One that names no slot has its own.
std::string slot_of(const Row& upgrade);

/// Whether an upgrade's `for` allows a type.
bool is_for(const Row& upgrade, std::string_view type);

}  // namespace fusillade::detail::script
