#pragma once

#include "script/translate/builtins.hpp"

namespace fusillade::detail::script {

Typed die_of(Translator& translator, const DiceSum& dice);
/// The pool of a literal such as `3d6`.
Typed thrown_literal(Translator& translator, const Node& literal);
/// Throws Mistake unless the expression gives a pool.
Typed pool_from(Translator& translator, const Node& node);

Reg sum_of_pool(Translator& translator, const Typed& pool);
/// `faces` is one face, or a list of them.
Reg count_in_pool(Translator& translator, const Typed& pool, const Typed& faces, const Node& node);
/// The die that has so many others above it.
Typed nth_die(Translator& translator, const Typed& pool, Reg above, const Node& node);

/// Those that make or throw dice and cards, or look at pools.
Builtins dice_builtins();

}  // namespace fusillade::detail::script
