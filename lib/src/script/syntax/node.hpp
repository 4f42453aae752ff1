#pragma once

#include <map>
#include <string>
#include <vector>

#include "script/source.hpp"

namespace fusillade::detail::script {

/// A piece of a game file. The comments say what `text` and `parts` hold.
struct Node {
  enum Kind {
    number,      ///< its digits
    dice,        ///< as in "3d6"
    truth,       ///< "True" or "False"
    string,      ///< its letters
    name,        ///< the name
    sign,        ///< of a comparison
    list,        ///< the entries, whether in brackets or only between commas
    table,       ///< each word, and then its entry
    key,         ///< the key's name; its owner
    call,        ///< the function, and then the arguments
    named,       ///< the name of an argument or a parameter; its value, if it has one
    generator,   ///< the expression, a list of names, what they run over, and perhaps a condition
    index,       ///< the table and the word
    unary,       ///< "-", "+" or "not"; the operand
    binary,      ///< the sign, or "and" or "or"; both operands
    comparison,  ///< operands, with a sign between each two
    choice,      ///< a, c and b of `a if c else b`
    assignment,  ///< the targets, and then the value
    update,      ///< the sign of `+=`; the target and the value
    jump,        ///< "return", "break", "continue" or "pass"; what is returned
    block,       ///< statements
    branch,      ///< "if"; each condition and its block, and last any block for `else`
    while_loop,  ///< the condition and the block
    for_loop,    ///< a list of names, what they run over, and the block
    function,    ///< its name; its parameters, and last its block
    decorator    ///< what follows `@`
  };

  Kind kind = block;
  std::string text{};
  Place place{};
  std::vector<Node> parts{};
  int depth = 1;

  bool is(Kind wanted, std::string_view words) const { return kind == wanted && text == words; }
  bool calls(std::string_view function) const { return kind == call && parts[0].is(name, function); }
  /// Whether it is, or holds, that statement.
  bool has_jump(std::string_view word) const;
  /// Of the first thing that is written in it.
  Place start() const;
};

/// A name, or a name with keys after it, as it was written. Anything else is "this".
std::string name_of(const Node& node);

/// A number as it is written, which has 32 bits. Throws Mistake if it has more.
int number_of(std::string_view digits, Place place);

/// So many dice of so many sides, and something added.
struct DiceSum {
  int count = 0;
  int sides = 1;
  int plus = 0;
};

/// Of a `dice` node. Throws Mistake if it is past a limit.
DiceSum dice_of(const Node& literal);

/// Whether a name may hold this byte.
bool is_in_a_name(unsigned char sign);

/// How often each `name` or `.key` stands in some code, or in a text with braces, which `say` may fill in.
using Mentions = std::map<std::string, int>;
void count_mentions(const Node& node, Mentions& mentions);

}  // namespace fusillade::detail::script
