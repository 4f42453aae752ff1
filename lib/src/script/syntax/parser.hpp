#pragma once

#include "script/syntax/node.hpp"

namespace fusillade::detail::script {

/// A file, as a block. Throws Error with every line that is wrong.
Node parse_file(const Source& source);

/// Throws Mistake.
Node parse_expression(Place start, Place end);
inline Node parse_expression(const Source& source) {
  return parse_expression({&source}, Place{&source}.after(source.text.size()));
}

}  // namespace fusillade::detail::script
