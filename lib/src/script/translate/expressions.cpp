#include <fmt/format.h>

#include "script/game/literals.hpp"
#include "script/limits.hpp"
#include "script/translate/dice.hpp"
#include "script/translate/translator.hpp"

namespace fusillade::detail::script {
namespace {

std::string subject(const Node& node) {
  const std::string name = name_of(node);
  return name == "this" ? "This" : name;
}

/// A list in a list counts for more the deeper it is, which keeps the depth in hand too.
int size_of(const Typed& value, int depth = 1) {
  int size = 1 + depth / 4;
  for (const Typed& item : value.items) size += size_of(item, depth + 1);
  return size;
}

void refuse_a_span(const Node& entry) {
  const auto is_a_number = [](const Node& each) { return each.kind == Node::number; };
  if (entry.is(Node::binary, "-") && std::ranges::all_of(entry.parts, is_a_number))
    throw Mistake{entry.place,
                  "This subtracts. For a span, list each number, as in `[1, 2, 3]`, or test `1 <= x <= 3`."};
}

Typed collection(Translator& translator, const Node& node, bool of_dice) {
  const bool list = node.kind == Node::list;
  Typed made{list ? Typed::list : Typed::table};
  if (list) made.reg = translator.code.constant(static_cast<int>(node.parts.size()));
  int size = 0;
  for (std::size_t i = 0; i < node.parts.size(); ++i) {
    const Node& part = node.parts[i];
    if (list) refuse_a_span(part);
    if (list || i % 2 == 1) {
      translator.unthrown = of_dice;
      made.items.push_back(translator.value(part));
      if ((size += size_of(made.items.back())) > most_registers)
        throw Mistake{node.start(), fmt::format("A list or a table holds at most {} values in all.", most_registers)};
      continue;
    }
    if (part.kind != Node::string) {
      throw Mistake{part.start(),
                    "Each entry of a table starts with a word in quotes. To look up a number, write "
                    "`nth([5, 4, 3], n)`."};
    }
    const int word = translator.words.number(part.text);
    if (std::ranges::count(made.words, word) > 0) throw Mistake{part.place, "The table has this word already."};
    made.words.push_back(word);
  }
  return made;
}

Typed unary(Translator& translator, const Node& node) {
  Code& code = translator.code;
  const Reg operand = node.text == "not" ? translator.condition(node.parts[0]) : translator.number(node.parts[0]);
  if (node.text == "not") return {Typed::flag, code.negated(operand)};
  return {Typed::number, translator.arithmetic(node, code.constant(0), operand)};
}

Typed binary(Translator& translator, const Node& node) {
  const Node& left = node.parts[0];
  const Node& right = node.parts[1];
  if (node.text == "and" || node.text == "or") {
    return {Typed::flag, translator.short_circuit(translator.condition(left), node.text == "and",
                                                  [&] { return translator.condition(right); })};
  }
  if (node.text == "*" && right.kind == Node::dice && right.text.find_first_of("dD") == 0) {
    throw Mistake{node.place, fmt::format("Write `roll(n, {0})` for n dice, or `n * roll({0})` for one die multiplied.",
                                          right.text)};
  }
  const Reg a = translator.number(left);
  return {Typed::number, translator.arithmetic(node, a, translator.number(right))};
}

}  // namespace

Typed Translator::evaluate(const Node& node) {
  const Meanwhile nested = deeper(node);
  const bool of_dice = std::exchange(unthrown, false);
  switch (node.kind) {
    case Node::number:
      return {Typed::number, code.constant(number_of(node.text, node.place))};
    case Node::truth:
      return {Typed::flag, code.constant(node.text == "True" ? 1 : 0)};
    case Node::string:
      return word(node.text);
    case Node::dice:
      return of_dice ? die_of(*this, dice_of(node)) : thrown_literal(*this, node);
    case Node::name:
      return read(node, of_dice);
    case Node::list:
    case Node::table:
      return collection(*this, node, of_dice);
    case Node::key:
      return read_key(value(node.parts[0]), node, purpose == Purpose::constant);
    case Node::call:
      return call(node, of_dice);
    case Node::index:
      unthrown = of_dice;
      return look_up(value(node.parts[0]), node);
    case Node::unary:
      return unary(*this, node);
    case Node::binary:
      return of_dice && node.parts[0].kind == Node::dice ? die_of(*this, literal_dice(node)) : binary(*this, node);
    case Node::comparison:
      return {Typed::flag, compare(node, 1, value(node.parts[0]))};
    case Node::choice:
      return choose(node, of_dice);
    default:
      throw Mistake{node.place,
                    "`for` can stand here only in `sum`, `any`, `all`, `min`, `max`, `best` and `in_order`."};
  }
}

Typed Translator::value(const Node& node) {
  Typed result = evaluate(node);
  if (result.kind != Typed::nothing) return result;
  throw Mistake{node.start(), fmt::format("`{}` does not always give a value, but one is needed here. A function gives "
                                          "one with `return`, which each way through it must reach.",
                                          node.kind == Node::call ? node.parts[0].text : node.text)};
}

void Translator::expect(const Typed& value, Typed::Kind kind, const Node& node, std::string_view advice) const {
  if (value.kind == kind) return;
  const Typed wanted{.kind = kind, .items = {{}, {}}};
  throw Mistake{node.start(), fmt::format("{} is {}, but must be {}.{}{}", subject(node), value.what(), wanted.what(),
                                          advice.empty() ? "" : " ", advice)};
}

Reg Translator::as_number(const Typed& value, const Node& node) {
  if (value.kind == Typed::pool && value.is_numeric()) return sum_of_pool(*this, value);
  if (value.kind == Typed::flag) return value.reg;
  if (value.kind == Typed::die) {
    std::string name = name_of(node);
    std::erase(name, '`');
    throw Mistake{node.start(), fmt::format("{} is dice that nobody has thrown. Write `roll({})`.", subject(node),
                                            name == "this" ? "..." : name)};
  }
  expect(value, Typed::number, node,
         value.is_symbols()           ? "Count a symbol, as in `count(pool, \"hit\")`."
         : value.kind == Typed::list  ? "Take an entry with `nth(list, 1)`, or add them up with `sum(list)`."
         : value.kind == Typed::table ? "Take an entry, as in `table[\"word\"]`."
         : value.kind == Typed::units ? "Count them with `len(army.units)`, or go through them with `for`."
         : value.kind == Typed::word  ? "Look one up for it, as in `{\"light\": 1, \"heavy\": 2}[word]`."
                                      : "");
  return value.reg;
}

Reg Translator::as_condition(const Typed& value, const Node& node) {
  if (value.kind == Typed::unit) return code.make(Op::at_most, {code.constant(0), value.reg});
  if (value.kind != Typed::flag && value.is_numeric())
    throw Mistake{node.start(),
                  fmt::format("{} is a number, which is never a condition. Compare it, as with `> 0`.", subject(node))};
  expect(value, Typed::flag, node,
         value.kind == Typed::word ? "Compare it with `==`, or test several with `in [\"light\", \"heavy\"]`." : "");
  return value.reg;
}

Reg Translator::arithmetic(const Node& sign, Reg a, Reg b) {
  at(sign);
  const std::string& text = sign.text;
  const Op op = text == "+"   ? Op::add
                : text == "-" ? Op::subtract
                : text == "*" ? Op::multiply
                : text == "%" ? Op::modulo
                              : Op::divide;
  return code.make(op, {a, b});
}

Reg Translator::short_circuit(Reg left, bool both, const std::function<Reg()>& right) {
  Reg second = 0;
  Instructions work = captured([&] { second = right(); });
  if (is_harmless(work)) {
    append(std::move(work));
    return code.make(both ? Op::min : Op::max, {left, second});
  }
  const Reg result = code.variable(left);
  code.add(Op::when, {}, {both ? left : code.negated(left)});
  append(std::move(work));
  code.set(result, second);
  code.add(Op::end);
  return result;
}

}  // namespace fusillade::detail::script
