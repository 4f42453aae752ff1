#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "fusillade/settings/value.hpp"

namespace fusillade::detail {

inline constexpr std::size_t largest_scenario = 1 << 20;

/// UTF-8 with Unix line ends, from UTF-8, UTF-16 or Windows-1252. Throws Error for what is not text.
std::string decoded(std::string_view bytes, const std::string& source);

/// Reads TOML as people type it. Throws Error, naming every line that it cannot make sense of.
Value parse_document(std::string_view bytes, const std::string& source);

/// A value from the command line: TOML, or failing that a bare word.
Value parse_value(std::string_view text, const Origin& origin);

/// Throws one Error for all the faults, if there are any.
void throw_if_any(const std::vector<std::string>& faults);

}  // namespace fusillade::detail
