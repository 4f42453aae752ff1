#pragma once

#include <span>
#include <string>
#include <vector>

#include "script/syntax/node.hpp"

namespace fusillade::detail::script {

/// A call's argument for each parameter, or null where it has none. The first `needed` must be given. Throws Mistake.
std::vector<const Node*> arguments_of(const Node& call, std::span<const std::string> parameters, std::size_t needed);

/// The same, from a signature such as "pool faces most?", where a question mark allows one to be left out.
std::vector<const Node*> arguments_of(const Node& call, std::string_view signature);

}  // namespace fusillade::detail::script
