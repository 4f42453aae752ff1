#pragma once

#include <string>
#include <string_view>

#include "fusillade/settings/words.hpp"

namespace fusillade {

/// Reads words and numbers as the library does, for a program's own options.
namespace strings {

using detail::listed;
using detail::number_in;
using detail::share_in;
using detail::split;
using detail::trimmed;
using fusillade::same_word;
using fusillade::suggestion;

/// On one line, and without anything that a terminal would obey. Always valid UTF-8.
std::string printable(std::string_view text);

/// A file's bytes as UTF-8 with Unix line ends, from any encoding that a scenario may have. Throws Error, starting with
/// `name`, for what is not text.
std::string decoded(std::string_view bytes, const std::string& name);

}  // namespace strings

}  // namespace fusillade
