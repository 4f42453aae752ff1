#pragma once

#include <span>
#include <string_view>

namespace fusillade::detail::script {

struct Starter {
  std::string_view name;  ///< of its file
  std::string_view text;
};

/// The game files of examples/starters, which are compiled in.
std::span<const Starter> starters();

}  // namespace fusillade::detail::script
