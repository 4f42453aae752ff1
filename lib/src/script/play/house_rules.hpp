#pragma once

#include "script/play/game.hpp"

namespace fusillade::detail::script {

/// Reports what house rules add that replaces nothing and that nothing uses. A misspelt name would otherwise change
/// nothing, in silence.
void check_house_rules(const Game& game, const std::set<const Function*>& called, Mistakes& mistakes);

}  // namespace fusillade::detail::script
