#pragma once

#include <string>

#include "scenario/draft.hpp"

namespace fusillade::detail {

/// See `form_of`.
std::string form_json(const Draft& draft);

}  // namespace fusillade::detail
