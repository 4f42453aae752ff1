#include "settings/statements.hpp"

#include <map>

#include "fusillade/settings/parse.hpp"
#include "fusillade/settings/words.hpp"

namespace fusillade::detail {
namespace {

/// The place after the string that starts at `at`.
std::size_t after_string(std::string_view text, std::size_t at) {
  const std::string three(3, text[at]);
  const std::string quote = text.substr(at).starts_with(three) ? three : three.substr(2);
  for (at += quote.size(); at < text.size() && !text.substr(at).starts_with(quote); ++at) {
    if (text[at] == '\\' && quote[0] == '"') ++at;
  }
  return std::min(text.find_first_not_of(quote[0], at), text.size());
}

/// Finds the places of the statement that starts at `begin`. A line with none gives an empty value.
Statement scanned(std::string_view text, std::size_t begin) {
  Statement found{.begin = begin, .value_begin = begin, .value_end = begin};
  int depth = 0;
  char last = '=';
  std::size_t at = begin;
  while (at < text.size() && (text[at] != '\n' || depth > 0)) {
    const char letter = text[at];
    if (letter == '#') {
      const std::size_t line_end = text.find('\n', at);
      if (depth > 0) found.inner_comments += text.substr(at, line_end + 1 - at);
      at = line_end;
      continue;
    }
    // A word may be typed without quotes, and have an apostrophe in it.
    const bool opens = (letter == '"' || letter == '\'') && std::string_view("=[{,.").find(last) != std::string::npos;
    at = opens ? after_string(text, at) : at + 1;
    if (letter == ' ' || letter == '\t' || letter == '\n') continue;
    if (letter == '[' || letter == '{') ++depth;
    if (letter == ']' || letter == '}') --depth;
    if (letter == '=' && found.value_begin == begin) found.value_begin = at;
    found.value_end = at;
    last = letter;
  }
  found.end = std::min(at + 1, text.size());
  return found;
}

}  // namespace

std::vector<Statement> statements_in(std::string_view text) {
  std::vector<Statement> all;
  std::vector<std::string> heading;
  std::map<std::string, int> entries;  // of each list of tables so far
  for (std::size_t at = 0; at < text.size();) {
    Statement statement = scanned(text, at);
    at = statement.end;
    const bool is_heading = statement.value_begin == statement.begin;
    // The parser says what the keys are, however they were typed.
    const std::size_t keys_end = is_heading ? statement.value_end : statement.value_begin;
    const Value keys = parse_document(
        std::string(text.substr(statement.begin, keys_end - statement.begin)) + (is_heading ? "" : "0"), "");
    if (keys.items.empty()) continue;
    if (!is_heading) statement.path = heading;
    std::string list;
    for (const Value* step = &keys; step->is_table() && !step->items.empty();) {
      step = step->items.data();
      statement.path.push_back(step->key);
      if (!is_heading) continue;
      list += '\n' + folded(step->key);
      if (step->is_list()) ++entries[list];
      if (const auto count = entries.find(list); count != entries.end())
        list += '\n' + statement.path.emplace_back(std::to_string(count->second));
    }
    if (is_heading) heading = statement.path;
    statement.heading_steps = heading.size();
    all.push_back(std::move(statement));
  }
  return all;
}

}  // namespace fusillade::detail
