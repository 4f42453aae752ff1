#include <fmt/format.h>

#include "script/translate/dice.hpp"
#include "script/translate/translator.hpp"

namespace fusillade::detail::script {
namespace {

/// A value, and where it was written.
struct Operand {
  const Typed& value;
  const Node& node;

  std::string called(std::string_view verb) const {
    const std::string name = node.kind == Node::key ? "`" + node.text + "`" : name_of(node);
    return fmt::format("{} {}", name == "this" ? "The other side" : name, verb);
  }
};

bool is_a_force(const Typed& value) { return value.kind == Typed::unit || value.kind == Typed::side; }

Reg equal(Translator& translator, const Operand& a, const Operand& b) {
  Code& code = translator.code;
  if (a.value.is_numeric() && b.value.is_numeric())
    return code.make(Op::equal, {translator.as_number(a.value, a.node), translator.as_number(b.value, b.node)});
  const bool alike = a.value.kind == b.value.kind || code.most_units == 1;
  if (is_a_force(a.value) && is_a_force(b.value) && alike) return code.make(Op::equal, {a.value.reg, b.value.reg});
  if (a.value.kind == Typed::die) translator.as_number(a.value, a.node);
  if (a.value.kind != Typed::word || b.value.kind != Typed::word) {
    const std::string_view advice = a.value.kind == Typed::keywords ? " Write `\"word\" in u.keywords`."
                                    : a.value.is_symbols()          ? " Write `count(pool, \"word\") > 0`."
                                    : is_a_force(a.value) && b.value.kind == Typed::word
                                        ? " Write `red` or `blue`, with no quotes."
                                        : "";
    throw Mistake{b.node.start(), fmt::format("This is {}, which cannot be compared with {}.{}", b.value.what(),
                                              a.value.what(), advice)};
  }
  const Operand& tested = a.node.kind == Node::string ? b : a;
  const Operand& wanted = a.node.kind == Node::string ? a : b;
  translator.words.compare(tested.value.word_set, wanted.value.word_set, tested.called("is"),
                           {wanted.node.place, code.site.call}, tested.node.kind == Node::key);
  return code.make(Op::equal, {a.value.reg, b.value.reg});
}

/// Among keywords, or the headings of a table.
Reg has_word(Translator& translator, const Operand& word, const Operand& all) {
  Code& code = translator.code;
  translator.expect(word.value, Typed::word, word.node);
  translator.words.compare(translator.words.new_set(all.value.words), word.value.word_set, all.called("may hold"),
                           {word.node.place, code.site.call}, true);
  Reg found = code.constant(0);
  for (std::size_t i = 0; i < all.value.words.size(); ++i) {
    const Reg is_it = code.make(Op::equal, {word.value.reg, code.constant(all.value.words[i])});
    found = code.make(Op::select, {is_it, all.value.kind == Typed::table ? is_it : all.value.items[i].reg, found});
  }
  return found;
}

Reg contains(Translator& translator, const Operand& entry, const Operand& all) {
  Code& code = translator.code;
  if (all.value.kind == Typed::keywords || all.value.kind == Typed::table) return has_word(translator, entry, all);
  if (all.value.kind == Typed::pool)
    return code.make(Op::less, {code.constant(0), count_in_pool(translator, all.value, entry.value, entry.node)});
  if (all.value.kind == Typed::units && entry.value.kind == Typed::unit) {
    const auto [first, count] = translator.units_of(all.value.reg);
    return code.both(code.make(Op::at_most, {first, entry.value.reg}),
                     code.make(Op::less, {entry.value.reg, code.make(Op::add, {first, count})}));
  }
  translator.expect(all.value, Typed::list, all.node, "`in` also looks in keywords, tables and pools.");
  Reg found = code.constant(0);
  for (int i = 0; i < std::ssize(all.value.items); ++i) {
    const Reg is_it =
        equal(translator, entry, {all.value.items[i], all.node.kind == Node::list ? all.node.parts[i] : all.node});
    found = code.either(code.both(code.make(Op::less, {code.constant(i), all.value.reg}), is_it), found);
  }
  return found;
}

Reg compared(Translator& translator, const std::string& sign, const Operand& a, const Operand& b) {
  Code& code = translator.code;
  if (sign == "==") return equal(translator, a, b);
  if (sign == "!=") return code.negated(equal(translator, a, b));
  if (sign == "in") return contains(translator, a, b);
  if (sign.starts_with("not")) return code.negated(contains(translator, a, b));
  Regs operands{translator.as_number(a.value, a.node), translator.as_number(b.value, b.node)};
  if (sign[0] == '>') std::swap(operands[0], operands[1]);
  return code.make(sign.size() == 1 ? Op::less : Op::at_most, operands);
}

}  // namespace

Reg Translator::compare(const Node& comparison, std::size_t sign, const Typed& left) {
  const Meanwhile nested = deeper(comparison);
  const std::vector<Node>& parts = comparison.parts;
  const Typed right = value(parts[sign + 1]);
  at(parts[sign]);
  const Reg holds = compared(*this, parts[sign].text, {left, parts[sign - 1]}, {right, parts[sign + 1]});
  return sign + 2 == parts.size() ? holds
                                  : short_circuit(holds, true, [&] { return compare(comparison, sign + 2, right); });
}

}  // namespace fusillade::detail::script
