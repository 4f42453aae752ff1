#include "script/game/rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "fusillade/settings/reader.hpp"
#include "script/limits.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail::script {
namespace {

struct Cell {
  std::string text;
  Place place;
};

/// None for an empty line, a comment, or the dashes under a heading.
std::vector<Cell> cells_of(const std::string& line, Place start) {
  const std::size_t first = line.find_first_not_of(" \t");
  if (line.find_first_not_of(" \t|-:") == std::string::npos || line[first] == '#') return {};
  const char between = line.find('|') != std::string::npos ? '|' : '\t';
  std::vector<Cell> cells;
  std::size_t at = first + (line[first] == '|' ? 1 : 0);
  for (const std::string& cell : split(line.substr(at), between)) {
    const std::size_t blank = std::min(cell.find_first_not_of(" \t"), cell.size());
    cells.push_back({std::string(trimmed(without_look_alikes(cell))), start.after(at + blank)});
    at += cell.size() + 1;
  }
  while (!cells.empty() && cells.back().text.empty()) cells.pop_back();
  return cells;
}

Value list_in(const std::string& text) {
  return Value::list(mapped(split(text, ','), [](const std::string& word) { return Value::word(trimmed(word)); }));
}

void check_among(const Value& list, const std::vector<std::string>& words, Place place) {
  for (const Value& word : list.items) {
    if (std::ranges::any_of(words, [&](const std::string& right) { return same_word(right, word.text); })) continue;
    throw Mistake{place, fmt::format("There is no {}. It may be {}.{}", quoted(word.text), listed(words),
                                     suggestion(word.text, words))};
  }
}

class RowReader {
 public:
  RowReader(bool upgrades, Declarations& game) : upgrades_(upgrades), game_(game) {}

  void read_headings(const std::vector<Cell>& cells) {
    std::vector<std::string> allowed{"cost", "notes"};
    if (upgrades_) allowed.insert(allowed.end(), {"for", "slot"});
    for (const Key& key : game_.keys) {
      if (key.owner == Owner::unit && key.kind != Key::state) allowed.push_back(key.name);
    }
    for (const Cell& cell : std::span(cells).subspan(1)) {
      const auto found =
          std::ranges::find_if(allowed, [&](const std::string& key) { return same_word(key, cell.text); });
      if (found == allowed.end()) {
        throw Mistake{cell.place, fmt::format("No unit has the key {}.{} The columns may be {}.", quoted(cell.text),
                                              suggestion(cell.text, allowed), listed(allowed, "and"))};
      }
      if (std::ranges::count(headings_, *found) > 0) throw Mistake{cell.place, "The table has this column already."};
      headings_.push_back(*found);
    }
    if (headings_.empty()) throw Mistake{cells[0].place, "Put `|` or a tab between the columns, as in `type | cost`."};
  }

  void read_row(const std::vector<Cell>& cells, int line) {
    if (cells.size() > headings_.size() + 1)
      throw Mistake{cells[headings_.size() + 1].place, "This row has more cells than the table has columns."};
    Origin origin = Origin::named(cells[0].place.source->path);
    origin.line = line;
    Row& row = row_named(cells[0], origin);
    for (std::size_t i = 1; i < cells.size(); ++i) {
      if (cells[i].text.empty()) continue;
      Value value = value_in(cells[i], headings_[i - 1]);
      value.set_origin(origin);
      row.cells.put(headings_[i - 1], std::move(value));
      row.places[headings_[i - 1]] = cells[i].place;
    }
  }

 private:
  Row& row_named(const Cell& name, const Origin& origin) {
    std::vector<Row>& rows = upgrades_ ? game_.upgrades : game_.types;
    const auto is_it = [&](const Row& row) { return same_word(row.cells.key, name.text); };
    if (name.text.empty() || name.text.find_first_of(".,") != std::string::npos || number_in(name.text))
      throw Mistake{name.place, "A row starts with a name, which has no full stop or comma, and is not a number."};
    if (!seen_.insert(folded(name.text)).second || std::ranges::any_of(upgrades_ ? game_.types : game_.upgrades, is_it))
      throw Mistake{name.place, "A type or an upgrade has this name already."};
    if (const auto known = std::ranges::find_if(rows, is_it); known != rows.end()) return *known;
    if (rows.size() == most_rows) throw Mistake{name.place, fmt::format("A table has at most {} rows.", most_rows)};
    return rows.emplace_back(Row{{.key = name.text, .origin = origin}, name.place});
  }

  /// A type's cells are checked later, as a scenario's keys are.
  Value value_in(const Cell& cell, const std::string& heading) const {
    const Key* const key = game_.find_key(Owner::unit, heading);
    const std::optional<double> number = number_in(cell.text.starts_with('+') ? cell.text.substr(1) : cell.text);
    const bool whole = number && std::abs(*number) <= costs_allowed.high && *number == static_cast<int>(*number);
    const bool many = heading == "for" || (key != nullptr && (key->kind == Key::keywords || key->usual.is_list()));
    Value value = many ? list_in(cell.text) : whole ? Value::whole(static_cast<int>(*number)) : Value::word(cell.text);
    if (!upgrades_) return value;
    if (heading == "for")
      check_among(value, mapped(game_.types, [](const Row& type) { return type.cells.key; }), cell.place);
    if (heading == "cost" && (!whole || *number < 0))
      throw Mistake{cell.place, "A cost is a whole number from 0 to 100000."};
    if (key == nullptr) return value;
    if (key->is_numeric() && (!whole || key->columns() > 1))
      throw Mistake{cell.place, "An upgrade adds to a unit's number. Write how much, such as 1 or -1."};
    if (key->kind == Key::dice && !whole)
      throw Mistake{cell.place, "An upgrade adds to a unit's dice. Write how much, such as 1."};
    if (key->kind == Key::flag) check_among(Value::list({value}), {"yes", "no", "true", "false"}, cell.place);
    if (!key->words.empty()) check_among(many ? value : Value::list({Value::word(cell.text)}), key->words, cell.place);
    return value;
  }

  bool upgrades_;
  Declarations& game_;
  std::vector<std::string> headings_;
  std::set<std::string> seen_;
};

}  // namespace

void add_rows(const Node& text, bool upgrades, Declarations& game, Mistakes& mistakes) {
  if (text.kind != Node::string) throw Mistake{text.start(), R"(Write the table here, between """ and """.)"};
  RowReader reader(upgrades, game);
  bool headed = false;
  Place start = text.place;
  for (int number = start.line(); const std::string& line : split(text.text, '\n')) {
    const std::vector<Cell> cells = cells_of(line, start);
    if (!cells.empty() && headed) mistakes.attempt([&] { reader.read_row(cells, number); });
    if (!cells.empty() && !std::exchange(headed, true)) reader.read_headings(cells);
    start = start.after(line.size() + 1);
    ++number;
  }
}

std::string slot_of(const Row& upgrade) {
  const Value* const slot = upgrade.cells.find("slot");
  return slot != nullptr ? folded(to_plain(*slot)) : "." + upgrade.cells.key;
}

bool is_for(const Row& upgrade, std::string_view type) {
  const Value* const types = upgrade.cells.find("for");
  return types == nullptr ||
         std::ranges::any_of(types->items, [&](const Value& each) { return same_word(each.text, type); });
}

}  // namespace fusillade::detail::script
