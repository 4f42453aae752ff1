#include "script/syntax/node.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <functional>

#include "fusillade/settings/words.hpp"
#include "script/limits.hpp"

namespace fusillade::detail::script {

bool Node::has_jump(std::string_view word) const {
  return is(jump, word) || std::ranges::any_of(parts, [&](const Node& part) { return part.has_jump(word); });
}

Place Node::start() const { return !parts.empty() && parts[0].place.offset < place.offset ? parts[0].start() : place; }

std::string name_of(const Node& node) {
  const Node* owner = &node;
  std::string keys;
  for (; owner->kind == Node::key; owner = owner->parts.data()) keys.insert(0, "." + owner->text);
  return owner->kind == Node::name ? fmt::format("`{}{}`", owner->text, keys) : "this";
}

void count_mentions(const Node& node, Mentions& mentions) {
  if (node.kind == Node::name) ++mentions[node.text];
  if (node.kind == Node::key) ++mentions["." + node.text];
  if (node.kind == Node::string && node.text.find('{') != std::string::npos) {
    std::string words = node.text;
    std::ranges::replace_if(words, std::not_fn(is_in_a_name), ' ');
    for (const std::string& word : split(words, ' ')) {
      ++mentions[word];
      ++mentions["." + word];
    }
  }
  for (const Node& part : node.parts) count_mentions(part, mentions);
}

bool is_in_a_name(unsigned char sign) { return std::isalnum(sign) != 0 || sign == '_' || sign > 127; }

int number_of(std::string_view digits, Place place) {
  int number = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc())
    throw Mistake{place, "This number is too large. The largest is 2147483647."};
  return number;
}

DiceSum dice_of(const Node& literal) {
  const std::size_t letter = literal.text.find_first_of("dD");
  const DiceSum dice{letter == 0 ? 1 : number_of(literal.text.substr(0, letter), literal.place),
                     number_of(literal.text.substr(letter + 1), literal.place)};
  if (dice.sides == 66) {
    throw Mistake{
        literal.place,
        "`d66` may mean two things. Write `d6 * 10 + d6` for tens and units, or `roll(die(66))` for 66 sides."};
  }
  if (dice.sides < 1 || dice.sides > most_sides)
    throw Mistake{literal.place, fmt::format("A die has 1 to {} sides.", most_sides)};
  if (dice.count > most_dice) throw Mistake{literal.place, fmt::format("A pool has at most {} dice.", most_dice)};
  return dice;
}

}  // namespace fusillade::detail::script
