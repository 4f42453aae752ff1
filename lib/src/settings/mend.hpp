#pragma once

#include <string>
#include <string_view>

namespace fusillade::detail {

/// A line that TOML refused, with what has only one meaning put right: curly quotes, no-break spaces, spaces in a key,
/// and words such as 4+ or Line Infantry without their quotes.
std::string mended(std::string_view line);

/// Why a line cannot be read, where we know better than the TOML parser. Otherwise empty.
std::string likely_cause(std::string_view line);

/// Plain spaces and hyphens for the look-alikes that come with pasted text.
std::string with_plain_spaces(std::string_view text);

}  // namespace fusillade::detail
