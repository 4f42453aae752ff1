#pragma once

#include "script/play/settings.hpp"

namespace fusillade::detail::script {

/// If every type has a cost, the types and the upgrades are its items, and each type with each set of upgrades that it
/// may take is a recruit. `legal` sees the keys of `side`. Throws Error.
Market market_of(const std::shared_ptr<const Game>& game, const CompiledEngagement& engagement,
                 const std::shared_ptr<const Ground>& ground, const Army& side);

}  // namespace fusillade::detail::script
