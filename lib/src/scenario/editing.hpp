#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scenario/draft.hpp"

// Changes one key in a scenario's own text, so that the scenario differs in that key alone.
namespace fusillade::detail {

/// Where a file writes a key. A side that lists no units has one, whose keys stand on the side.
std::vector<std::string> written_path(std::vector<std::string> path, const Value& document);

std::string edited_with(const Draft& draft, std::string_view text, const Override& change);
std::string edited_without(const Draft& draft, std::string_view text, const std::vector<std::string>& path);

}  // namespace fusillade::detail
