#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "fusillade/settings/value.hpp"

namespace fusillade::detail {

/// A spreadsheet of unit types, a row for each.
struct Sheet {
  Value types;
  Value cells;  ///< for each type, the text of every column under its heading, notes and empty cells too
  std::vector<std::string> warnings;
};

/// By its name: a CSV file, or one that should have been saved as such.
bool is_spreadsheet(const std::string& path);

/// Throws Error, naming the row and column of each fault. Whether the keys suit a game is checked later.
Sheet read_sheet(std::string_view bytes, const std::string& path);

}  // namespace fusillade::detail
