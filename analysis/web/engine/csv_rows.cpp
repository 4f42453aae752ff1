// libcsv comes only compiled for the machine, so here JavaScript's csv-parse cuts a sheet into cells.

#include "settings/csv_rows.hpp"

#include <nlohmann/json.hpp>

#include "host.hpp"

namespace fusillade::detail {

CsvRows csv_rows(std::string_view text, char separator) {
  const auto read = nlohmann::json::parse(web::ask_host("csvRows", separator + std::string(text)));
  return {read.at("rows"), read.at("quoteLeftOpen")};
}

}  // namespace fusillade::detail
