#pragma once

#include "fusillade/render.hpp"
#include "workspace.hpp"

// A `Question` and a `Look`, as ../src/page/work.ts has them, put to the library.
namespace fusillade::web {

Result answer(const Json& setup, const Json& question);
Style style_of(const Json& question, const Json& look);

}  // namespace fusillade::web
