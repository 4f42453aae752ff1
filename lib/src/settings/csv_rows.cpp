#include "settings/csv_rows.hpp"

#include "fusillade/error.hpp"

#ifdef FUSILLADE_LIBCSV
#include <csv.h>
#endif

namespace fusillade::detail {

#ifdef FUSILLADE_LIBCSV

CsvRows csv_rows(std::string_view text, char separator) {
  const auto end_cell = [](void* bytes, std::size_t size, void* into) {
    static_cast<CsvRows*>(into)->rows.back().emplace_back(std::string_view(static_cast<const char*>(bytes), size));
  };
  const auto end_row = [](int /*ending*/, void* into) { static_cast<CsvRows*>(into)->rows.emplace_back(); };
  CsvRows read;
  read.rows.emplace_back();
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL | CSV_STRICT_FINI);
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  csv_set_space_func(&parser, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });  // a tab may be the separator
  csv_set_blk_size(&parser, text.size() + 1);
  csv_parse(&parser, text.data(), text.size(), end_cell, end_row, &read);
  // Only the end is strict, since people type 12" for a range.
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  read.quote_left_open = csv_fini(&parser, end_cell, end_row, &read) != 0;
  csv_free(&parser);
  return read;
}

#else

CsvRows csv_rows(std::string_view /*text*/, char /*separator*/) {
  throw Error("this Fusillade was built without libcsv, so it cannot read a sheet. Give the types as [types.NAME].");
}

#endif

}  // namespace fusillade::detail
