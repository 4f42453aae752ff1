#pragma once

#include "script/translate/builtins.hpp"

namespace fusillade::detail::script {

/// `die(8)`, `die([2, 3, 3, 4])` or `die(hit=3, blank=5)`.
Typed make_die(const BuiltinCall& call);
/// `deck([1, 2, 2])` or `deck(LOAD=4, FIRE=4)`.
Typed make_deck(const BuiltinCall& call);

/// Adds a Throw for a die or a deck, under the present label.
int throw_of(Translator& translator, const Typed& thrown);

}  // namespace fusillade::detail::script
