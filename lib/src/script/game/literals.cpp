#include "script/game/literals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <set>

#include "script/limits.hpp"
#include "script/syntax/parser.hpp"
#include "script/syntax/slips.hpp"

namespace fusillade::detail::script {
namespace {

/// `steps` are those left, since constants may name each other in a ring, or double at each step.
Value written_out(const Node& node, const Declarations& game, int& steps, int depth) {
  if (--steps < 0 || depth > deepest_expression)
    throw Mistake{node.place, "This value is too large, or rests on itself."};
  const auto part = [&](const Node& inner) { return written_out(inner, game, steps, depth + 1); };
  if (node.kind == Node::number) return Value::whole(number_of(node.text, node.place));
  if (node.kind == Node::truth) return Value::flag(node.text == "True");
  if (node.kind == Node::string) return Value::word(node.text);
  if (node.kind == Node::name && game.constants.contains(node.text)) return part(*game.constants.at(node.text));
  if (node.kind == Node::unary && node.text != "not") {
    const Value value = part(node.parts[0]);
    if (value.is_number()) return Value::whole(static_cast<int>(node.text == "-" ? -value.number : value.number));
  }
  if (node.kind == Node::list) {
    Value list = Value::list();
    for (const Node& entry : node.parts) list.items.push_back(part(entry));
    return list;
  }
  if (node.kind == Node::table) {
    Value table;
    for (std::size_t i = 0; i < node.parts.size(); i += 2) {
      const Node& word = node.parts[i];
      if (word.kind != Node::string || word.text.empty() || word.text.find('.') != std::string::npos ||
          number_in(word.text))
        throw Mistake{word.start(), "Each entry of a table starts with a word in quotes, as in `{\"shaken\": 6}`."};
      if (table.find(word.text) != nullptr) throw Mistake{word.place, "The table has this word already."};
      table.put(word.text, part(node.parts[i + 1]));
    }
    return table;
  }
  if (node.kind == Node::name && !instead_of(node.text).empty())
    throw Mistake{node.place, std::string(instead_of(node.text))};
  throw Mistake{node.start(), "Write this out: a number, True or False, \"text\" in quotes, or a list of them."};
}

std::optional<DiceSum> sum_of(const Node& node) {
  if (node.kind == Node::number) return DiceSum{.plus = number_of(node.text, node.place)};
  if (node.kind == Node::dice) return dice_of(node);
  if (node.is(Node::unary, "-") && node.parts[0].kind == Node::number)
    return DiceSum{.plus = -sum_of(node.parts[0])->plus};
  if (!node.is(Node::binary, "+") && !node.is(Node::binary, "-")) return std::nullopt;
  const bool dice_last = node.text == "+" && node.parts[1].kind == Node::dice;
  const Node& dice = node.parts[dice_last ? 1 : 0];
  const Node& added = node.parts[dice_last ? 0 : 1];
  if (dice.kind != Node::dice || added.kind != Node::number) return std::nullopt;
  DiceSum sum = dice_of(dice);
  sum.plus = number_of(added.text, added.place) * (node.text == "-" ? -1 : 1);
  return sum;
}

std::optional<DiceSum> within_limits(const std::optional<DiceSum>& sum) {
  return sum && std::abs(sum->plus) <= most_dice ? sum : std::nullopt;
}

}  // namespace

Value literal(const Node& node, const Declarations& game) {
  int steps = 2000;
  return written_out(node, game, steps, 0);
}

int literal_number(const Node& node, Range allowed, const Declarations& game) {
  const Value value = literal(node, game);
  if (value.is_number() && value.number >= allowed.low && value.number <= allowed.high)
    return static_cast<int>(value.number);
  throw Mistake{node.start(),
                allowed.high == INT_MAX && allowed.low == -INT_MAX
                    ? "This must be a whole number."
                    : fmt::format("This must be a whole number from {} to {}.", allowed.low, allowed.high)};
}

bool literal_flag(const Node* node, bool usual, const Declarations& game) {
  if (node == nullptr) return usual;
  const Value value = literal(*node, game);
  if (value.kind != Value::Kind::flag) throw Mistake{node->start(), "This must be True or False."};
  return value.number != 0;
}

std::string literal_text(const Node* node, const Declarations& game) {
  if (node == nullptr) return "";
  const Value value = literal(*node, game);
  if (value.kind != Value::Kind::text) throw Mistake{node->start(), "This must be text, in quotes."};
  return value.text;
}

std::vector<std::string> literal_words(const Node& node, std::size_t most, const Declarations& game) {
  const Value list = literal(node, game);
  const auto is_word = [](const Value& entry) { return !folded(entry.text).empty(); };
  if (!list.is_list() || list.items.empty() || !std::ranges::all_of(list.items, is_word))
    throw Mistake{node.start(), R"(This must be a list of words, such as `["none", "light", "heavy"]`.)"};
  if (list.items.size() > most) throw Mistake{node.start(), fmt::format("This list may have at most {} words.", most)};
  std::vector<std::string> words;
  std::set<std::string> seen;
  for (const Value& entry : list.items) {
    if (!seen.insert(folded(entry.text)).second)
      throw Mistake{node.start(), fmt::format("This list has {} twice.", quoted(entry.text))};
    words.push_back(entry.text);
  }
  return words;
}

std::optional<DiceSum> dice_in(const std::string& text) try {
  const Source source{"", text};
  return text.find_first_of("\n#") == std::string::npos ? within_limits(sum_of(parse_expression(source)))
                                                        : std::nullopt;
} catch (const Mistake&) {
  return std::nullopt;
}

std::string dice_text(const DiceSum& dice) {
  if (dice.count == 0) return std::to_string(dice.plus);
  return fmt::format("{}d{}{}", dice.count == 1 ? "" : std::to_string(dice.count), dice.sides,
                     dice.plus == 0 ? "" : fmt::format("{:+}", dice.plus));
}

DiceSum literal_dice(const Node& node) {
  if (const auto sum = node.kind == Node::string ? dice_in(node.text) : within_limits(sum_of(node))) return *sum;
  throw Mistake{node.start(),
                "This must be a number, or dice of one kind and a number, such as `2`, `d6` or `2d6 + 1`."};
}

}  // namespace fusillade::detail::script
