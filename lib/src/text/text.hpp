#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace fusillade::detail {

/// Without anything that a terminal would obey or that reorders text, and on one line. Always valid UTF-8.
std::string printable(std::string_view text);

/// 0 for an accent that joins the letter before it, 2 for East Asian letters and emoji, and otherwise 1.
int columns_of(char32_t letter);
std::size_t columns_of(std::string_view text);

/// Breaks at spaces. A longer word gets a line to itself.
std::vector<std::string> wrapped(std::string_view text, std::size_t columns);

/// For HTML, SVG and XML, in text and in attributes.
std::string xml_escaped(std::string_view text);

}  // namespace fusillade::detail
