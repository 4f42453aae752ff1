#pragma once

#include <string>
#include <string_view>

#include "script/syntax/layout.hpp"

namespace fusillade::detail::script {

/// What the author probably meant, where the grammar stopped at `at` and wanted `expected`.
Mistake slip_in(const Line& line, std::size_t at, const std::string& expected);

/// What to write for a word that other languages have. Empty if it is not one of those.
std::string_view instead_of(std::string_view word);

}  // namespace fusillade::detail::script
