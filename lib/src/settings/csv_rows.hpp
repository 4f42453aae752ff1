#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fusillade::detail {

struct CsvRows {
  std::vector<std::vector<std::string>> rows{};  ///< empty ones too, so that they count as a spreadsheet's do
  bool quote_left_open = false;                  ///< in the cell that follows them, or would end the last
};

/// Throws Error if this build has no libcsv.
CsvRows csv_rows(std::string_view text, char separator);

}  // namespace fusillade::detail
