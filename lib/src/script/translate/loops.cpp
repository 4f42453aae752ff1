// What `for` can run over.

#include <fmt/format.h>

#include "script/game/arguments.hpp"
#include "script/translate/dice.hpp"
#include "script/translate/translator.hpp"

namespace fusillade::detail::script {
namespace {

/// Adds one pass, given its values and the label that ends the loop.
using Visit = std::function<void(std::vector<Typed> values, int break_label)>;

/// Calls `body(passes so far, label)` in a loop that makes `passes` of them.
void counted(Translator& translator, const Node& over, Reg passes, const std::function<void(Reg, int)>& body) {
  Code& code = translator.code;
  translator.at(over);
  code.loop([&](Reg done, int label) {
    code.add(Op::exit, {}, {code.make(Op::at_most, {passes, done})}, label);
    body(done, label);
  });
}

Typed unit_at(Code& code, Reg first, Reg done) {
  return {Typed::unit, code.most_units == 1 ? first : code.make(Op::add, {first, done})};
}

void over_value(Translator& translator, const Typed& all, const Node& over, const Visit& visit) {
  if (all.kind == Typed::units) {
    const auto units = translator.units_of(all.reg);
    return counted(translator, over, units.second,
                   [&](Reg done, int label) { visit({unit_at(translator.code, units.first, done)}, label); });
  }
  if (all.kind == Typed::pool) {
    return counted(translator, over, all.items[0].reg,
                   [&](Reg done, int label) { visit({nth_die(translator, all, done, over)}, label); });
  }
  translator.expect(all, Typed::list, over,
                    all.kind == Typed::side ? "Write `army.units`."
                    : all.is_numeric()      ? "Write `times(n)` to count from 1 to n."
                                            : "");
  counted(translator, over, all.reg,
          [&](Reg done, int label) { visit({translator.pick(done, 0, all.items, over)}, label); });
}

void over_pairs(Translator& translator, const Node& over, const Visit& visit) {
  const std::vector<const Node*> given = arguments_of(over, "a b");
  const std::array pools{pool_from(translator, *given[0]), pool_from(translator, *given[1])};
  counted(
      translator, over, translator.code.make(Op::min, {pools[0].items[0].reg, pools[1].items[0].reg}),
      [&](Reg done, int label) {
        visit({nth_die(translator, pools[0], done, *given[0]), nth_die(translator, pools[1], done, *given[1])}, label);
      });
}

void by_turns(Translator& translator, const Node& over, const Visit& visit) {
  Code& code = translator.code;
  Regs sides;
  for (const Node* node : arguments_of(over, "first second")) {
    const Typed side = translator.value(*node);
    translator.expect(side, Typed::side, *node);
    sides.push_back(side.reg);
  }
  const Reg most = code.make(Op::max, {translator.units_of(sides[0]).second, translator.units_of(sides[1]).second});
  counted(translator, over, most, [&](Reg done, int label) {
    counted(translator, over, code.constant(2), [&](Reg second, int /*label*/) {
      const Reg own = code.make(Op::pick, {second, sides[0], sides[1]});
      const Reg enemy = code.make(Op::pick, {second, sides[1], sides[0]});
      const auto [first, count] = translator.units_of(own);
      code.add(Op::when, {}, {code.make(Op::less, {done, count})});
      visit({unit_at(code, first, done), {Typed::side, own}, {Typed::side, enemy}}, label);
      code.add(Op::end);
    });
  });
}

/// Each pass looks for the unit with the least key, and then the least place, that comes after the last one.
void in_order(Translator& translator, const Node& over, const Visit& visit) {
  Code& code = translator.code;
  const Node& generator = *arguments_of(over, "keys")[0];
  if (generator.kind != Node::generator)
    throw Mistake{generator.start(), "Write `in_order(u.cost for u in army.units)`."};
  const Reg none = code.constant(-1);
  const Reg last = code.variable(none);
  const Reg last_key = code.variable(code.constant(0));
  code.loop([&](Reg /*done*/, int label) {
    const Reg next = code.variable(none);
    const Reg next_key = code.variable(code.constant(0));
    translator.for_each_value(generator, [&](const Typed& value, const Node& node, int /*label*/) {
      const Typed& unit = translator.frame().bound.back().second;
      translator.expect(unit, Typed::unit, generator.parts[1].parts.back());
      const Reg key = translator.as_number(value, node);
      code.site.place = node.start();
      code.add(Op::fixed, {}, {key});
      const Reg later =
          code.make(Op::select, {code.make(Op::equal, {key, last_key}), code.make(Op::less, {last, unit.reg}),
                                 code.make(Op::less, {last_key, key})});
      code.add(Op::when, {},
               {code.both(code.either(code.make(Op::equal, {last, none}), later),
                          code.either(code.make(Op::equal, {next, none}), code.make(Op::less, {key, next_key})))});
      code.set(next, unit.reg);
      code.set(next_key, key);
      code.add(Op::end);
    });
    code.add(Op::exit, {}, {code.make(Op::equal, {next, none})}, label);
    code.set(last, next);
    code.set(last_key, next_key);
    visit({{Typed::unit, next}}, label);
  });
}

void over_anything(Translator& translator, const Node& over, const Visit& visit) {
  Code& code = translator.code;
  const auto is = [&](const std::string& builtin) {
    return over.calls(builtin) && !translator.game.functions.contains(builtin);
  };
  if (is("pairs")) return over_pairs(translator, over, visit);
  if (is("alternate")) return by_turns(translator, over, visit);
  if (is("in_order")) return in_order(translator, over, visit);
  if (!is("times")) return over_value(translator, translator.value(over), over, visit);
  counted(translator, over, translator.number(*arguments_of(over, "n")[0]), [&](Reg done, int label) {
    visit({{Typed::number, code.make(Op::add, {done, code.constant(1)})}}, label);
  });
}

}  // namespace

void Translator::for_each(const Node& names, const Node& over, const Pass& pass) {
  const Meanwhile once_only(may_toss, false);
  over_anything(*this, over, [&](std::vector<Typed> values, int label) {
    const std::size_t wanted = names.parts.size();
    if (wanted > 1 && values.size() == 1 && values[0].kind == Typed::list && code.value_of(values[0].reg))
      values = std::vector(values[0].items);
    if (values.size() != wanted) {
      throw Mistake{names.place,
                    values.size() == 1
                        ? "Each pass of this loop gives one value, so write one name."
                        : fmt::format("Each pass of this loop gives {} values, so write as many "
                                      "names{}.",
                                      values.size(), over.calls("alternate") ? ": `for u, army, enemy in ...`" : "")};
    }
    for (std::size_t i = 0; i < wanted; ++i) frame().bound.emplace_back(names.parts[i].text, values[i]);
    pass(label);
    frame().bound.resize(frame().bound.size() - wanted);
  });
}

void Translator::for_each_value(const Node& values, const std::function<void(const Typed&, const Node&, int)>& use) {
  if (values.kind != Node::generator)
    return over_anything(*this, values, [&](std::vector<Typed> entries, int label) { use(entries[0], values, label); });
  const std::vector<Node>& parts = values.parts;
  for_each(parts[1], parts[2], [&](int label) {
    code.add(Op::when, {}, {parts.size() > 3 ? condition(parts[3]) : code.constant(1)});
    use(value(parts[0]), parts[0], label);
    code.add(Op::end);
  });
}

}  // namespace fusillade::detail::script
