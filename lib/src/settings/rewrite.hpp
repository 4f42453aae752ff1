#pragma once

#include <span>
#include <string>
#include <string_view>

#include "fusillade/settings/value.hpp"

// Changes to the text of a document that leave its comments and its other lines as they are. The text must be one that
// `parse_document` takes. A step of a path is a key, or the number of an entry in a list.
namespace fusillade::detail {

using KeyPath = std::span<const std::string>;

/// Null if there is nothing there.
const Value* value_at(const Value& document, KeyPath path);

/// The number after the last of a list adds an entry. Throws Error if the path leads nowhere.
std::string rewritten_with(std::string_view text, KeyPath path, const Value& value);
std::string rewritten_without(std::string_view text, KeyPath path);

}  // namespace fusillade::detail
