#pragma once

#include <string_view>
#include <vector>

#include "script/code.hpp"

namespace fusillade::detail::script {

/// What an expression gives. Its registers keep their values, but for a deck's. The comments say what `reg`, `items`
/// and `words` hold.
struct Typed {
  enum Kind {
    nothing,
    number,
    flag,
    word,
    unit,      ///< its place among all the units, red's first; -1 for none
    side,      ///< 0 or 1, which with one unit a side is also that unit
    pool,      ///< the pool; its number of dice, and its die
    die,       ///< its sides; the weight of each face, or if it `adds`, how many dice and what is added; its faces
    deck,      ///< none; the cards left of each kind; the kinds
    list,      ///< its length; its entries, with room for the longest that it may be
    table,     ///< none; its entries; their words
    keywords,  ///< none; a flag for each; the keywords
    units,     ///< their side
    rules,
    field
  };

  Kind kind = nothing;
  Reg reg = -1;
  std::vector<Typed> items{};
  std::vector<int> words{};
  int word_set = -1;        ///< of a word, or of a die or deck of words
  bool maybe_none = false;  ///< of a unit
  bool adds = false;        ///< of a die

  bool is_symbols() const { return kind == pool && items[1].word_set >= 0; }
  bool is_numeric() const { return kind == number || kind == flag || (kind == pool && !is_symbols()); }
  /// Whether one could take the other's place, if their registers were copied.
  bool is_like(const Typed& other) const;
  /// As in "this is a number".
  std::string_view what() const;
};

}  // namespace fusillade::detail::script
