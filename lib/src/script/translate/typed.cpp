#include "script/translate/typed.hpp"

#include <array>

namespace fusillade::detail::script {

bool Typed::is_like(const Typed& other) const {
  return kind == other.kind && words == other.words && adds == other.adds && (word_set < 0) == (other.word_set < 0) &&
         (kind != pool || items[1].is_like(other.items[1]));
}

std::string_view Typed::what() const {
  constexpr std::array<std::string_view, field + 1> names{
      "nothing", "a number",       "true or false",   "a word",          "a unit",
      "a side",  "a pool of dice", "a die",           "a deck",          "a list",
      "a table", "keywords",       "a list of units", "the rules' keys", "the field's keys"};
  return is_symbols() ? "a pool of symbol dice" : names[kind];
}

}  // namespace fusillade::detail::script
