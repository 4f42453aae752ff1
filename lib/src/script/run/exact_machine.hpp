#pragma once

#include "fusillade/engine/chain.hpp"
#include "script/run/steps.hpp"

namespace fusillade::detail::script {

/// Throws TooLarge, or GameFault.
Endings play_exact(const Program& program, const Data& data, SolverLimit& limit, int turns, bool toss);

}  // namespace fusillade::detail::script
