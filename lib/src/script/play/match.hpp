#pragma once

#include "script/play/game.hpp"

namespace fusillade::detail::script {

/// A scenario's settings for one engagement of a game, from which matches are prepared.
std::shared_ptr<const Settings> read_match(std::shared_ptr<const Game> game, const CompiledEngagement& engagement,
                                           const Keys& scenario);

}  // namespace fusillade::detail::script
