#include "scenario/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "fusillade/error.hpp"
#include "fusillade/settings/parse.hpp"
#include "fusillade/settings/words.hpp"
#include "scenario/types.hpp"
#include "settings/csv_rows.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail {
namespace {

using Row = std::vector<std::string>;

constexpr std::size_t most_columns = 200;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view each) { return same_word(word, each); });
}

bool has_heading(const Row& row, std::string_view heading) {
  return std::ranges::any_of(row, [&](const std::string& cell) { return same_word(cell, heading); });
}

/// Without the spaces around it, or the apostrophe that keeps text from being run as a formula.
std::string text_of_cell(const std::string& cell) {
  std::string_view text = cell;
  const auto is_blank = [](std::string_view end) { return trimmed(without_look_alikes(end)).empty(); };
  for (const std::size_t bytes : {1, 2, 3, 1}) {
    while (text.size() >= bytes && is_blank(text.substr(0, bytes))) text.remove_prefix(bytes);
    while (text.size() >= bytes && is_blank(text.substr(text.size() - bytes))) text.remove_suffix(bytes);
  }
  return std::string(text.starts_with('\'') && text.find_first_of("=+-@") == 1 ? text.substr(1) : text);
}

/// A to Z, then AA.
std::string column_letters(std::size_t column) {
  return (column < 26 ? "" : column_letters(column / 26 - 1)) + static_cast<char>('A' + column % 26);
}

/// The cells, and the first row that has a `name` heading.
struct Cells {
  CsvRows read{};
  std::size_t header = 0;

  std::size_t width() const { return header < read.rows.size() ? read.rows[header].size() : 0; }
};

/// The separator is the one that gives the widest header.
Cells cells_of(const std::string& text) {
  Cells best;
  for (const char separator : {',', ';', '\t'}) {
    Cells tried{csv_rows(text, separator)};
    for (Row& row : tried.read.rows) row = mapped(row, text_of_cell);
    const auto& rows = tried.read.rows;
    tried.header = std::ranges::find_if(rows, [](const Row& row) { return has_heading(row, "name"); }) - rows.begin();
    if (separator == ',' || tried.width() > best.width()) best = std::move(tried);
  }
  return best;
}

class SheetReader {
 public:
  SheetReader(const Cells& cells, const std::string& path) : path_(path), rows_(cells.read.rows) {
    sheet_.types.origin = Origin::named(path);
    read_header(cells.header);
    throw_if_any(faults_);
    for (std::size_t row = cells.header + 1; row < rows_.size() && faults_.size() < 100; ++row) read_row(row);
    throw_if_any(faults_);
    if (sheet_.types.items.empty()) throw Error(path + ": has headings, but no row under them");
  }

  Sheet take() { return std::move(sheet_); }

 private:
  enum class Use { name, key, notes, result };

  Origin place(std::size_t row, std::size_t column) const {
    return Origin::named(fmt::format("{}, row {}, column {}", path_, row + 1, column_letters(column)),
                         Origin::Kind::cell);
  }
  void fault(std::size_t row, std::size_t column, std::string_view why) {
    faults_.push_back(fmt::format("{}{}", place(row, column).prefix(), why));
  }

  void read_header(std::size_t row) {
    headings_ = rows_[row];
    while (headings_.back().empty()) headings_.pop_back();
    if (headings_.size() > most_columns) throw Error(fmt::format("{}: has more than {} columns", path_, most_columns));
    const bool priced = has_heading(headings_, "fitted") && has_heading(headings_, "suggested");
    if (priced)
      sheet_.warnings.push_back(path_ + ": the suggested prices are not read. To use them, copy them into `cost`.");
    for (std::size_t column = 0; column < headings_.size(); ++column) {
      const std::string& heading = headings_[column];
      const bool result =
          priced && is_one_of(heading, {"item", "printed", "fitted", "low", "high", "suggested", "picked",
                                        "assumptions_low", "assumptions_high", "note", "partial"});
      const bool notes = heading.starts_with('#') ||
                         is_one_of(heading, {"note", "notes", "comment", "comments", "remarks", "description"});
      uses_.push_back(same_word(heading, "name") ? Use::name : result ? Use::result : notes ? Use::notes : Use::key);
      if (uses_.back() == Use::name) name_column_ = column;
      if (!heading.empty() && has_heading(Row(&headings_[0], &headings_[0] + column), heading))
        fault(row, column, fmt::format("the heading \"{}\" is there twice", shortened(heading)));
    }
  }

  /// A number, a word, or several words with commas between them.
  Value value_of(const std::string& text, std::size_t row, std::size_t column) {
    const bool digits = text.find_first_not_of("0123456789.,") == std::string::npos;
    if (digits && text.size() > 4 && text.find_last_of(".,") == text.size() - 4)
      fault(row, column,
            fmt::format("{} could be thousands or a fraction. Write it with digits alone.", shortened(text)));
    Value value = parse_value(text, place(row, column));
    if (value.kind != Value::Kind::text || digits || text.find_first_of(",;") == std::string::npos) return value;
    std::ranges::replace(value.text, ';', ',');
    Value list =
        Value::list(mapped(split(value.text, ','), [](const std::string& word) { return Value::word(trimmed(word)); }));
    list.set_origin(value.origin);
    return list;
  }

  void read_row(std::size_t row) {
    Row cells = rows_[row];
    if (std::ranges::all_of(cells, &std::string::empty)) return;
    cells.resize(std::max(cells.size(), headings_.size()));
    if (std::ranges::equal(std::span(cells).first(headings_.size()), headings_, same_word)) return;  // printed again
    Value type{.key = cells[name_column_], .origin = place(row, name_column_)};
    Value own{.key = type.key};
    for (std::size_t column = 0; column < cells.size() && faults_.size() < 100; ++column) {
      const std::string& text = cells[column];
      if (column >= headings_.size() || headings_[column].empty()) {
        if (!text.empty()) fault(row, column, fmt::format("has \"{}\", but no heading above it", shortened(text)));
        continue;
      }
      if (uses_[column] != Use::result)
        own.items.push_back({.kind = Value::Kind::text, .key = headings_[column], .text = text});
      if (uses_[column] == Use::key && !text.empty() && without_look_alikes(text) != "-")
        type.put(headings_[column], value_of(text, row, column));
    }
    if (type.key.empty()) {
      if (!type.items.empty()) fault(row, name_column_, "is empty, but each type needs a name");
      return;
    }
    if (const Value* const first = sheet_.types.find(type.key))
      return fault(row, name_column_,
                   fmt::format("\"{}\" is already the name at {}", shortened(type.key), *first->origin.source));
    if (sheet_.types.items.size() == most_types)
      throw Error(fmt::format("{}: has more than {} types", path_, most_types));
    if (std::ranges::all_of(type.items, [](const Value& item) { return same_word(item.key, "cost"); })) {
      sheet_.warnings.push_back(fmt::format("{}\"{}\" gives none of a unit's keys, so it is the game's standard unit",
                                            type.origin.prefix(), shortened(type.key)));
    }
    sheet_.types.items.push_back(std::move(type));
    sheet_.cells.items.push_back(std::move(own));
  }

  const std::string& path_;
  const std::vector<Row>& rows_;
  Row headings_;
  std::vector<Use> uses_;
  std::size_t name_column_ = 0;
  Sheet sheet_;
  std::vector<std::string> faults_;
};

}  // namespace

bool is_spreadsheet(const std::string& path) {
  return is_one_of(std::filesystem::path(path).extension().string(),
                   {".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers"});
}

Sheet read_sheet(std::string_view bytes, const std::string& path) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
    throw Error(path + ": is a spreadsheet program's own file. Open it there, and save it as CSV.");
  const Cells cells = cells_of(decoded(bytes, path));
  const auto& rows = cells.read.rows;
  if (cells.read.quote_left_open) {
    throw Error(fmt::format("{}, row {}, column {}: a quotation mark opens here, and is never closed", path,
                            rows.size(), column_letters(rows.back().size())));
  }
  if (cells.width() == 0) {
    throw Error(path +
                ": no row has the heading `name`. A sheet needs a row of headings, as in name,figures,cost, and "
                "then a row for each type.");
  }
  return SheetReader(cells, path).take();
}

}  // namespace fusillade::detail
