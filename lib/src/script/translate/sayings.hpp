#pragma once

#include "script/translate/builtins.hpp"

namespace fusillade::detail::script {

/// `say(text)`: a line for the replay.
Typed say(const BuiltinCall& call);
/// `require(flag, why)`: a line for the roster, unless the flag holds.
Typed require(const BuiltinCall& call);

}  // namespace fusillade::detail::script
