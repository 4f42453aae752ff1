#pragma once

#include "script/syntax/layout.hpp"
#include "script/syntax/node.hpp"

namespace fusillade::detail::script {

/// A statement. One that ends in a colon gets a block, which holds only what follows on the same line. `elif` and
/// `else` are each a branch of their own. Throws Mistake.
Node statement_in(const Line& line);

Node expression_in(const Line& line);

}  // namespace fusillade::detail::script
