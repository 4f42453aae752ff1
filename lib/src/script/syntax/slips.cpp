#include "script/syntax/slips.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "fusillade/settings/words.hpp"
#include "script/syntax/node.hpp"

namespace fusillade::detail::script {
namespace {

/// Words or signs with spaces between them, and the advice for any of them.
using Advice = std::pair<std::string_view, std::string_view>;

constexpr std::array<Advice, 20> foreign_words{{
    {"import from include require_once",
     "A game file imports nothing. To build on another, write `extends(\"game.fus\")`."},
    {"class struct",
     "There are no classes. Give units their keys, as in `unit.wounds = number(1, 1, 9, \"Its wounds\")`."},
    {"lambda", "There is no `lambda`. Write a `def`, or pick a unit with `best(u.cost for u in army.units)`."},
    {"range", "Write `times(3)`, which counts from 1, or test a span with `2 <= x <= 7`."},
    {"print output", "Write `say(\"{u} fires.\")` for a line in the replay, or `measure(hits=hits)` for a result."},
    {"function func fn", "A function starts with `def`, as in `def volley(firer, target):`."},
    {"var let local const global nonlocal",
     "A variable needs no declaring: write `hits = 0`. What functions share is a key, such as `field.round = 0`."},
    {"try except finally raise assert with yield del",
     "The rule language does not have this part of Python. Use `if`."},
    {"elseif elsif", "Write `elif`."},
    {"end endif then do", "A block starts with a colon, and ends where its indent does."},
    {"true TRUE", "Write `True`, with a capital."},
    {"false FALSE", "Write `False`, with a capital."},
    {"None null nil", "There is no `None`. Use 0, `False`, or a word such as \"none\"."},
    {"is", "Use `==` to compare."},
    {"AND OR NOT If Else Elif For While Def Return", "Write this word in small letters."},
    {"random randint rand", "Throw dice, as in `d6` or `roll(3, d6)`, or write `chance(40)` for 40%."},
    {"sorted sort", "Write `highest(2, pool)` for dice, or `in_order(u.cost for u in army.units)` for units."},
    {"int round floor ceil math float", "Numbers are whole. `a // 2` rounds down, and `divide_up(a, 2)` up."},
    {"zip enumerate", "Write `pairs(a, b)` for two pools, or `alternate(red, blue)` for two armies."},
    {"append", "A list never changes. Keep a count instead, such as `hits += 1`."},
}};

/// The longer signs come first.
constexpr std::array<Advice, 11> foreign_signs{{
    {"=> =<", "Write `>=` for at least, and `<=` for at most."},
    {"&& &", "Write `and`."},
    {"|| |", "Write `or`."},
    {"** ^", "There are no powers. Multiply, as in `a * a`."},
    {"//", "A comment starts with `#`."},
    {"/ ÷", "Numbers are whole. `a // 2` rounds down, and `divide_up(a, 2)` up."},
    {"!", "Write `not`, or `!=` for unequal. For dice that explode, write `explode(d6)`."},
    {";", "Put each statement on a line of its own."},
    {"?", "Write `a if condition else b`."},
    {"{", "A block starts with a colon, and is indented."},
    {"=", "Use `==` to compare."},
}};

bool is_digit(char sign) { return sign >= '0' && sign <= '9'; }

std::string_view word_at(std::string_view text) {
  const auto end = std::ranges::find_if_not(text, is_in_a_name);
  return {text.begin(), end};
}

std::string advice_on(std::string_view before, std::string_view rest, const std::string& expected) {
  const std::string_view word = word_at(rest);
  const bool after_number = before.size() > 1 && is_digit(before[before.size() - 2]);
  if (after_number && expected == "a value" && before.ends_with('+'))
    return "Write a score without its plus, as in `successes(pool, 4)` or `d6 >= 4`.";
  if (after_number && expected == "a value" && before.ends_with('%'))
    return "Write a percentage without its sign, as in `chance(40)`.";
  if (before.ends_with("++") || before.ends_with("--")) return "Write `+= 1` or `-= 1`.";
  if (rest.starts_with("..") || (before.ends_with('.') && rest.starts_with('.')))
    return "Test a span with `2 <= x <= 7`, or list its numbers, as in `[1, 2, 3]`.";
  if (before.ends_with("d%")) return "Write `d100`.";
  if (word.ends_with("dF")) return "For Fudge dice, write `roll(4, die([-1, 0, 1]))`.";
  if (rest.size() > 1 && rest[0] == '.' && is_digit(rest[1]))
    return "Numbers are whole. `a // 2` rounds down, `divide_up(a, 2)` up, and `percent_of(75, a)` takes a share.";
  if (before == "else" && word == "if") return "Write `elif`.";
  if (before.ends_with('=') && (rest.starts_with('>') || rest.starts_with('<')))
    return std::string(foreign_signs[0].second);
  if (word == "for")
    return "A list cannot be built by a loop. Use `sum`, `any`, `all` or `best`, with no square brackets, as in "
           "`sum(u.cost for u in army.units)`.";
  if (word.size() > 1 && word.find_first_of("dD") < word.find_last_of("0123456789") &&
      (is_digit(word[0]) || is_digit(word[1])))
    return expected == "a name"
               ? "This is a throw of dice, so it cannot be a name."
               : "Dice are written like `3d6`. Write `roll(n, d6)` for n dice, or `highest(3, 4d6)` to keep some.";
  if (const std::string_view advice = instead_of(word); !advice.empty()) return std::string(advice);
  for (const auto& [signs, advice] : foreign_signs) {
    if (std::ranges::any_of(split(signs, ' '), [&](const std::string& sign) { return rest.starts_with(sign); }))
      return std::string(advice);
  }
  if (expected == "':'" && rest.empty()) return "This line needs a colon at its end.";
  if (rest.empty()) return fmt::format("The line ends, but {} should follow.", expected);
  if (expected == "')'" || expected == "']'" || expected == "'}'")
    return fmt::format("A comma or {} should come here.", expected);
  if (expected == "the end of the line")
    return "The statement was complete before this. Is a sign or a bracket missing?";
  return fmt::format("There should be {} here.", expected);
}

}  // namespace

std::string_view instead_of(std::string_view word) {
  const std::size_t letter = word.find_last_not_of("0123456789");
  if (letter == 1 && word.size() > 2 && word[1] == 'd' && std::string_view("nxN").find(word[0]) != std::string::npos)
    return "Write `roll(n, d6)` for n dice.";
  for (const auto& [words, advice] : foreign_words) {
    if (std::ranges::count(split(words, ' '), word) > 0) return advice;
  }
  return "";
}

Mistake slip_in(const Line& line, std::size_t at, const std::string& expected) {
  const std::string_view text = line.text;
  at = std::min(text.find_first_not_of(' ', at), text.size());
  const std::string_view before = trimmed(text.substr(0, at));
  // A foreign word reads as a name, so the grammar stops only after it.
  const std::size_t last_word = before.find_last_of(" (,=") + 1;
  const bool alone = last_word == 0 || before.substr(last_word) == "lambda";
  if (const std::string_view advice = instead_of(before.substr(last_word)); alone && !advice.empty())
    return {line.places[last_word], std::string(advice)};
  std::string advice = advice_on(before, text.substr(at), expected);
  std::ranges::replace(advice, '\'', '`');
  return {line.places[at], advice};
}

}  // namespace fusillade::detail::script
