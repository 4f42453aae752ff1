#pragma once

#include <functional>

#include "fusillade/dice/scalar.hpp"
#include "script/run/steps.hpp"

namespace fusillade::detail::script {

/// What a unit or a side is called.
using Namer = std::function<std::string(Saying::Kind, int)>;

/// Plays one game with the given dice, and leaves its value for each Row in `rows`. Throws GameFault.
void play_scalar(const Program& program, const Data& data, const Namer& name, scalar::Dice& dice, int turns, bool toss,
                 std::vector<int>& rows);

/// The lines of a program that throws no dice.
std::vector<std::string> lines_said(const Program& program, const Data& data, const Namer& name);

}  // namespace fusillade::detail::script
