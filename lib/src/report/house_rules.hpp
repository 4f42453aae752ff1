#pragma once

#include <string>
#include <string_view>

#include "fusillade/settings/value.hpp"

namespace fusillade::detail {

struct Tuning;

/// What `tune` found, as a file to lay over a scenario. Throws Error unless it met its targets.
std::string house_rules_file(const Tuning& tuning);

/// Whether `tune` wrote the file, and nobody has added a key to it since.
bool is_house_rules_file(std::string_view bytes, const Value& document);

}  // namespace fusillade::detail
