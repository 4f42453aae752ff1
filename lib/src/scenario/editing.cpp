#include "scenario/editing.hpp"

#include <algorithm>

#include "fusillade/settings/parse.hpp"
#include "scenario/assembler.hpp"
#include "settings/rewrite.hpp"

namespace fusillade::detail {
namespace {

bool is_side(const std::string& key) { return same_word(key, "red") || same_word(key, "blue"); }

/// A side loses its stock force, and the field its attacker, as soon as the file says anything of its units.
std::string with_stock_written_out(std::string text, const std::string& side, const Value& whole) {
  std::vector<std::vector<std::string>> paths{{"field", "attacker"}};
  if (const Value* const table = whole.find(side)) {
    for (const Value& item : table->items) paths.push_back({side, item.key});
  }
  for (const auto& path : paths) {
    const Value* const value = whole.follow(path);
    if (value != nullptr && value->origin.kind == Origin::Kind::stock) text = rewritten_with(text, path, *value);
  }
  return text;
}

/// A list is overridden whole, so the text needs its own copy of any that the path goes through.
std::string ready_to_change(std::string text, KeyPath path, const Value& whole) {
  if (is_side(path[0])) text = with_stock_written_out(std::move(text), path[0], whole);
  for (std::size_t step = 1; step < path.size() && !same_word(path[0], "types"); ++step) {
    const KeyPath list = path.first(step);
    const Value* const played = value_at(whole, list);
    if (!number_in(path[step]) || (played != nullptr && played->is_table() && !same_word(list.back(), "units")))
      continue;
    const Value own = parse_document(text, "");
    if (const Value* const written = value_at(own, list); written != nullptr && written->is_list()) continue;
    const Value lone = same_word(list.back(), "units") ? Value::list({Value{}}) : Value::list();
    text = rewritten_with(text, list, played == nullptr ? lone : played->is_list() ? *played : Value::list({*played}));
  }
  return text;
}

}  // namespace

std::vector<std::string> written_path(std::vector<std::string> path, const Value& document) {
  const bool of_first_unit = path.size() > 3 && is_side(path[0]) && same_word(path[1], "units") && path[2] == "1";
  if (of_first_unit && !same_word(path[3], "name") && document.follow(std::span(path).first(2)) == nullptr)
    path.erase(path.begin() + 1, path.begin() + 3);
  return path;
}

std::string edited_with(const Draft& draft, std::string_view text, const Override& change) {
  const Value whole = Assembler(draft).whole();
  const std::vector<std::string> path = written_path(change.path, whole);
  return rewritten_with(ready_to_change(std::string(text), path, whole), path, change.value);
}

std::string edited_without(const Draft& draft, std::string_view text, const std::vector<std::string>& path) {
  const Value whole = Assembler(draft).whole();
  const std::vector<std::string> written = written_path(path, whole);
  return rewritten_without(ready_to_change(std::string(text), written, whole), written);
}

}  // namespace fusillade::detail
