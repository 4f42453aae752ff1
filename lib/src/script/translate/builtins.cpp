// The built-in functions that throw no dice.

#include "script/translate/builtins.hpp"

#include <fmt/format.h>

#include "script/game/arguments.hpp"
#include "script/translate/dice.hpp"
#include "script/translate/sayings.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail::script {
namespace {

Regs numbers(const BuiltinCall& call, std::string_view signature) {
  return mapped(call.arguments(signature), [&](const Node* node) { return call.translator.number(*node); });
}

Typed extreme(const BuiltinCall& call, Op op) {
  Translator& translator = call.translator;
  Code& code = call.code;
  if (call.all().size() > 1) {
    Reg result = translator.number(call.all()[0]);
    for (const Node& next : call.all().subspan(1)) result = code.make(op, {result, translator.number(next)});
    return {Typed::number, result};
  }
  const Node& values = *call.arguments("values")[0];
  const Reg found = code.variable(code.constant(0));
  const Reg result = code.variable(code.constant(0));
  translator.for_each_value(values, [&](const Typed& value, const Node& node, int /*label*/) {
    const Reg number = translator.as_number(value, node);
    code.set(result, code.make(Op::select, {found, code.make(op, {result, number}), number}));
    code.set(found, code.constant(1));
  });
  translator.at(call.node);
  translator.check(found, "There is nothing here to take the least or the greatest of. Test with `any(...)` first.");
  return {Typed::number, result};
}

Typed sum(const BuiltinCall& call) {
  Translator& translator = call.translator;
  const Node& values = *call.arguments("values")[0];
  if (values.kind != Node::generator && !values.calls("times")) {
    const Typed all = translator.value(values);
    if (all.kind != Typed::list) return {Typed::number, translator.as_number(all, values)};
    Regs entries;
    for (int i = 0; const Typed& entry : all.items) {
      const Reg is_there = call.make(Op::less, {call.code.constant(i++), all.reg});
      entries.push_back(call.code.both(is_there, translator.as_number(entry, values)));
    }
    return {Typed::number, call.code.sum_of(entries)};
  }
  const Reg total = call.code.variable(call.code.constant(0));
  translator.for_each_value(values, [&](const Typed& value, const Node& node, int /*label*/) {
    call.code.set(total, call.make(Op::add, {total, translator.as_number(value, node)}));
  });
  return {Typed::number, total};
}

/// `any` stops at the first that is true, and `all` at the first that is false.
Typed any_that_is(const BuiltinCall& call, bool wanted) {
  Code& code = call.code;
  const Reg result = code.variable(code.constant(wanted ? 0 : 1));
  call.translator.for_each_value(*call.arguments("conditions")[0],
                                 [&](const Typed& value, const Node& node, int label) {
                                   const Reg holds = call.translator.as_condition(value, node);
                                   code.set(result, holds);
                                   code.add(Op::exit, {}, {wanted ? holds : code.negated(holds)}, label);
                                 });
  return {Typed::flag, result};
}

Typed best(const BuiltinCall& call) {
  Translator& translator = call.translator;
  Code& code = call.code;
  const Node& scores = *call.arguments("scores")[0];
  if (scores.kind != Node::generator) throw Mistake{scores.start(), "Write `best(u.cost for u in army.units)`."};
  const Reg unit = code.variable(code.constant(-1));
  const Reg most = code.variable(code.constant(0));
  translator.for_each_value(scores, [&](const Typed& value, const Node& node, int /*label*/) {
    const Typed& each = translator.frame().bound[translator.frame().bound.size() - scores.parts[1].parts.size()].second;
    translator.expect(each, Typed::unit, scores.parts[1].parts[0], "For the greatest number, write `max(...)`.");
    const Reg score = translator.as_number(value, node);
    const Reg better =
        code.make(Op::max, {code.make(Op::less, {unit, code.constant(0)}), code.make(Op::less, {most, score})});
    code.set(unit, code.make(Op::select, {better, each.reg, unit}));
    code.set(most, code.make(Op::select, {better, score, most}));
  });
  return {.kind = Typed::unit, .reg = unit, .maybe_none = true};
}

Typed nth(const BuiltinCall& call) {
  Translator& translator = call.translator;
  Code& code = call.code;
  const std::vector<const Node*> given = call.arguments("list n");
  translator.unthrown = call.of_dice;
  const Typed all = translator.value(*given[0]);
  if (given[1]->is(Node::number, "0"))
    throw Mistake{given[1]->place, "`nth` counts from 1, so the first is `nth(list, 1)`."};
  if (given[1]->is(Node::unary, "-") && given[1]->parts[0].kind == Node::number)
    throw Mistake{given[1]->place, "`nth` counts from the start, so the last is `nth(list, len(list))`."};
  const Reg place = translator.number(*given[1]);
  const auto before = [&](Reg length) {
    return call.make(Op::subtract,
                     {code.make(Op::max, {code.make(Op::min, {place, length}), code.constant(1)}), code.constant(1)});
  };
  if (all.kind == Typed::units) {
    const auto [first, count] = translator.units_of(all.reg);
    return {Typed::unit, code.make(Op::add, {first, before(count)})};
  }
  if (all.kind == Typed::pool) return nth_die(translator, all, before(all.items[0].reg), *given[0]);
  translator.expect(all, Typed::list, *given[0], all.kind == Typed::table ? "Write `table[word]`." : "");
  const bool full = code.value_of(all.reg) == std::ssize(all.items);
  if (!full)
    translator.check(code.make(Op::less, {code.constant(0), all.reg}),
                     "This list is empty, so it has no entry to take.");
  return translator.pick(full ? place : code.make(Op::min, {place, all.reg}), 1, all.items, *given[0]);
}

Typed length(const BuiltinCall& call) {
  const Node& node = *call.arguments("x")[0];
  const Typed all = call.translator.value(node);
  if (all.kind == Typed::pool) return all.items[0];
  if (all.kind == Typed::units) return {Typed::number, call.translator.units_of(all.reg).second};
  if (all.kind == Typed::deck || all.kind == Typed::keywords)
    return {Typed::number, call.code.variable(call.code.sum_of(mapped(all.items, &Typed::reg)))};
  if (all.kind == Typed::table) return {Typed::number, call.code.constant(static_cast<int>(all.items.size()))};
  call.translator.expect(all, Typed::list, node, "`len` also counts a pool, a deck and `army.units`.");
  return {Typed::number, all.reg};
}

Typed start(const BuiltinCall& call) {
  const Node& key = *call.arguments("key")[0];
  if (key.kind != Node::key) throw Mistake{key.start(), "`start` gives a key's first value, as in `start(u.models)`."};
  return call.translator.read_key(call.translator.value(key.parts[0]), key, true);
}

Typed toss(const BuiltinCall& call) {
  Translator& translator = call.translator;
  if (translator.purpose != Translator::Purpose::playing || !std::exchange(translator.may_toss, false)) {
    throw Mistake{call.node.start(),
                  "`toss` is made once, before the turns, and in no loop. To toss again, write "
                  "`first = red if chance(50) else blue`."};
  }
  std::vector<Typed> sides;
  for (const Node* node : call.arguments("a b"))
    translator.expect(sides.emplace_back(translator.value(*node)), Typed::side, *node);
  translator.uses.toss = true;
  const Reg second_starts = call.make(Op::toss, {});
  const auto side = [&](int place) {
    return Typed{Typed::side, call.make(Op::select, {second_starts, sides[1 - place].reg, sides[place].reg})};
  };
  return {Typed::list, call.code.constant(2), {side(0), side(1)}};
}

Typed verdict(const BuiltinCall& call) {
  Translator& translator = call.translator;
  const std::vector<const Node*> given = call.arguments("red_beaten blue_beaten");
  Regs beaten(2);
  for (const std::size_t side : given[0]->place < given[1]->place ? std::array{0, 1} : std::array{1, 0})
    beaten[side] = translator.condition(*given[side]);
  std::vector<int> words;
  for (const Term& term : contest()) words.push_back(translator.words.number(std::string(term.name)));
  const auto either = [&](Verdict if_blue_is, Verdict otherwise) {
    return call.make(Op::select,
                     {beaten[1], call.code.constant(words[if_blue_is]), call.code.constant(words[otherwise])});
  };
  const Regs by_red{beaten[0], either(drawn, blue_wins), either(red_wins, undecided)};
  return {.kind = Typed::word, .reg = call.make(Op::select, by_red), .word_set = translator.words.new_set(words)};
}

Typed only_in_a_loop(const BuiltinCall& call) {
  throw Mistake{call.node.start(),
                fmt::format("`{0}` is for a loop, as in `for x in {0}(...):`.", call.node.parts[0].text)};
}

const Builtins& builtins() {
  static const Builtins all = [] {
    Builtins plain{{"min", [](const BuiltinCall& call) { return extreme(call, Op::min); }},
                   {"max", [](const BuiltinCall& call) { return extreme(call, Op::max); }},
                   {"abs",
                    [](const BuiltinCall& call) {
                      const Reg number = numbers(call, "n")[0];
                      return Typed{
                          Typed::number,
                          call.make(Op::max, {number, call.make(Op::subtract, {call.code.constant(0), number})})};
                    }},
                   {"divide_up",
                    [](const BuiltinCall& call) {
                      const Regs given = numbers(call, "a b");
                      const Reg zero = call.code.constant(0);
                      const Reg below = call.make(Op::divide, {call.make(Op::subtract, {zero, given[0]}), given[1]});
                      return Typed{Typed::number, call.make(Op::subtract, {zero, below})};
                    }},
                   {"percent_of",
                    [](const BuiltinCall& call) {
                      return Typed{Typed::number, call.make(Op::percent_of, numbers(call, "percent n"))};
                    }},
                   {"sum", sum},
                   {"any", [](const BuiltinCall& call) { return any_that_is(call, true); }},
                   {"all", [](const BuiltinCall& call) { return any_that_is(call, false); }},
                   {"best", best},
                   {"nth", nth},
                   {"len", length},
                   {"start", start},
                   {"toss", toss},
                   {"verdict", verdict},
                   {"say", say},
                   {"require", require},
                   {"times", only_in_a_loop},
                   {"pairs", only_in_a_loop},
                   {"alternate", only_in_a_loop},
                   {"in_order", only_in_a_loop},
                   {"turns",
                    [](const BuiltinCall& call) -> Typed {
                      throw Mistake{call.node.start(),
                                    "`for turn in turns():` stands once, in the engagement itself, and inside no "
                                    "`if` or other loop."};
                    }},
                   {"measure", [](const BuiltinCall& call) -> Typed {
                      throw Mistake{call.node.start(),
                                    "`measure` stands once, in the engagement itself, after its turns and inside "
                                    "no `if` or loop. Keep the numbers in variables until then."};
                    }}};
    plain.merge(dice_builtins());
    return plain;
  }();
  return all;
}

}  // namespace

std::vector<const Node*> BuiltinCall::arguments(std::string_view signature) const {
  return arguments_of(node, signature);
}

Reg BuiltinCall::make(Op op, Regs in, int detail) const {
  translator.at(node);
  return code.make(op, std::move(in), detail);
}

bool is_builtin(std::string_view name) { return builtins().contains(name); }

std::vector<std::string> builtin_names() {
  return mapped(builtins(), [](const auto& each) { return each.first; });
}

Typed call_builtin(Translator& translator, const Node& call, bool of_dice) {
  return builtins().at(call.parts[0].text)({translator, call, of_dice});
}

}  // namespace fusillade::detail::script
