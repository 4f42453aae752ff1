#include "script/translate/translator.hpp"

#include <fmt/format.h>

#include "script/limits.hpp"

namespace fusillade::detail::script {

Translator::Translator(const Declarations& declared, const std::vector<std::string>& outcomes, int most_units,
                       Shapes& known_shapes, Mistakes& found)
    : game(declared), words(outcomes, declared), mistakes(found), shapes_(known_shapes) {
  code.most_units = most_units;
}

Instructions Translator::captured(const std::function<void()>& work) {
  const Meanwhile aside(code.instructions, {});
  work();
  return std::move(code.instructions);
}

void Translator::append(Instructions instructions) {
  std::ranges::move(instructions, std::back_inserter(code.instructions));
}

void Translator::allow(const Node& node, std::string_view action) const {
  if (purpose == Purpose::playing) return;
  if (purpose == Purpose::constant) {
    throw Mistake{node.start(), fmt::format("A constant cannot {}. Do that inside a `def`, or write `die(6)` for a die "
                                            "that `roll` throws later.",
                                            action)};
  }
  throw Mistake{node.start(), purpose == Purpose::legality
                                  ? fmt::format("`legal` cannot {}, since no game is played for it.", action)
                                  : fmt::format("`say` cannot {}. Do that on a line before it.", action)};
}

void Translator::check(Reg flag, const std::string& complaint) {
  if (code.value_of(flag) == 1) return;
  std::vector<std::string>& complaints = code.tables.complaints;
  if (complaints.empty() || complaints.back() != complaint) complaints.push_back(complaint);
  code.add(Op::check, {}, {flag}, static_cast<int>(complaints.size()) - 1);
}

Typed Translator::word(const std::string& text) {
  const int number = words.number(text);
  if (!fits<std::int16_t>(number)) throw TooLong{code.site, "These rules have more than 32767 words."};
  return {.kind = Typed::word, .reg = code.constant(number), .word_set = words.new_set({number})};
}

Meanwhile<int> Translator::deeper(const Node& node) {
  constexpr int most_steps = 10 * most_instructions;
  at(node);
  if (depth_ == deepest_nesting)
    throw TooLong{code.site, fmt::format("Calls, blocks and expressions are more than {} deep here.", deepest_nesting)};
  if (++steps_ > most_steps) throw TooLong{code.site, "With each call written out, these rules are too long."};
  return {depth_, depth_ + 1};
}

}  // namespace fusillade::detail::script
