#include "script/translate/dice.hpp"

#include <fmt/format.h>

#include "script/translate/faces.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail::script {
namespace {

/// Adds an operation on a pool, with the operands that passes/pools.hpp describes.
Reg on_pool(Translator& translator, Op op, const Typed& die, Regs in, const Regs& faces = {}) {
  in.resize(3, translator.code.constant(0));
  in.push_back(die.reg);
  for (const Typed& item : die.items) in.push_back(item.reg);
  in.insert(in.end(), faces.begin(), faces.end());
  return translator.code.make(op, in, throw_of(translator, die));
}

Typed pool_of(Translator& translator, Reg count, const Typed& die, const Node& node) {
  translator.allow(node, "throw dice");
  Code& code = translator.code;
  translator.at(node);
  const Reg size = code.make(Op::max, {count, code.constant(0)});
  return {Typed::pool, on_pool(translator, Op::pool_throw, die, {count}), {{Typed::number, size}, die}};
}

Typed die_from(Translator& translator, const Node& node) {
  translator.unthrown = true;
  Typed die = translator.value(node);
  translator.expect(die, Typed::die, node,
                    die.kind == Typed::pool ? "`d6` is thrown where it stands. To keep a die for later, write `die(6)`."
                    : die.kind == Typed::deck
                        ? "Write `draw(deck)`."
                        : "Write `roll(n, d6)` for n dice, or `roll(die(n))` for a die of n sides.");
  return die;
}

Typed pool_of_numbers(Translator& translator, const Node& node) {
  Typed pool = pool_from(translator, node);
  if (pool.is_symbols())
    throw Mistake{node.start(), "These dice show symbols, which have no order. Use `count(pool, \"word\")`."};
  return pool;
}

Reg face_from(Translator& translator, const Typed& pool, const Typed& face, const Node& node) {
  if (!pool.is_symbols()) return translator.as_number(face, node);
  translator.expect(face, Typed::word, node, "These dice show symbols.");
  translator.words.compare(pool.items[1].word_set, face.word_set, "These dice show",
                           {node.place, translator.code.site.call}, true);
  return face.reg;
}

/// Each face, and whether the list is long enough to have it.
Regs faces_from(Translator& translator, const Typed& pool, const Typed& faces, const Node& node) {
  Code& code = translator.code;
  if (faces.kind != Typed::list) return {face_from(translator, pool, faces, node), code.constant(1)};
  Regs all;
  for (int i = 0; i < std::ssize(faces.items); ++i) {
    all.push_back(face_from(translator, pool, faces.items[i], node.kind == Node::list ? node.parts[i] : node));
    all.push_back(code.make(Op::less, {code.constant(i), faces.reg}));
  }
  return all;
}

/// -1 if there is no limit.
Reg limit_from(Translator& translator, const Node* most) {
  Code& code = translator.code;
  return most != nullptr ? code.make(Op::max, {translator.number(*most), code.constant(0)}) : code.constant(-1);
}

Typed roll(const BuiltinCall& call) {
  Translator& translator = call.translator;
  const bool one = call.all().size() == 1;
  const std::vector<const Node*> given = call.arguments(one ? "die" : "n die");
  const Reg count = one ? call.code.constant(1) : translator.number(*given[0]);
  Typed pool = pool_of(translator, count, die_from(translator, *given.back()), call.node);
  if (!one || !pool.is_symbols()) return pool;
  return {.kind = Typed::word, .reg = sum_of_pool(translator, pool), .word_set = pool.items[1].word_set};
}

Typed successes(const BuiltinCall& call) {
  const std::vector<const Node*> given = call.arguments("pool need");
  const Typed pool = pool_of_numbers(call.translator, *given[0]);
  const Reg need = call.translator.number(*given[1]);
  return {Typed::number, on_pool(call.translator, Op::pool_successes, pool.items[1], {pool.reg, need})};
}

Typed count(const BuiltinCall& call) {
  const std::vector<const Node*> given = call.arguments("pool faces");
  const Typed pool = pool_from(call.translator, *given[0]);
  return {Typed::number, count_in_pool(call.translator, pool, call.translator.value(*given[1]), *given[1])};
}

Typed keep(const BuiltinCall& call, Op op) {
  const std::vector<const Node*> given = call.arguments("n pool");
  const Reg wanted = limit_from(call.translator, given[0]);
  Typed pool = pool_of_numbers(call.translator, *given[1]);
  pool.items[0].reg = call.make(Op::min, {wanted, pool.items[0].reg});
  pool.reg = on_pool(call.translator, op, pool.items[1], {pool.reg, wanted});
  return pool;
}

Typed reroll(const BuiltinCall& call) {
  Translator& translator = call.translator;
  translator.allow(call.node, "throw dice");
  const std::vector<const Node*> given = call.arguments("pool faces most?");
  Typed pool = pool_from(translator, *given[0]);
  const Regs faces = faces_from(translator, pool, translator.value(*given[1]), *given[1]);
  const Reg most = limit_from(translator, given[2]);
  translator.at(call.node);
  pool.reg = on_pool(translator, Op::pool_reroll, pool.items[1], {pool.reg, most}, faces);
  return pool;
}

Typed change(const BuiltinCall& call) {
  Translator& translator = call.translator;
  const std::vector<const Node*> given = call.arguments("pool faces to most?");
  Typed pool = pool_from(translator, *given[0]);
  const Regs faces = faces_from(translator, pool, translator.value(*given[1]), *given[1]);
  const Reg to = face_from(translator, pool, translator.value(*given[2]), *given[2]);
  const Reg most = limit_from(translator, given[3]);
  translator.at(call.node);
  pool.reg = on_pool(translator, Op::pool_change, pool.items[1], {pool.reg, most, to}, faces);
  return pool;
}

/// Each die of a `dice` setting explodes by itself.
Typed explode(const BuiltinCall& call) {
  Translator& translator = call.translator;
  Code& code = call.code;
  const std::vector<const Node*> given = call.arguments("die most?");
  const Typed dice = die_from(translator, *given[0]);
  if (dice.word_set >= 0)
    throw Mistake{given[0]->start(), "Only a die of numbers explodes. For symbols, use a `while` loop."};
  const Typed die = dice.adds ? Typed{Typed::die, dice.reg} : dice;
  const Reg top = die.words.empty() ? die.reg : code.constant(die.words.back());
  const Reg most =
      given[1] != nullptr
          ? translator.number(*given[1])
          : call.make(Op::explosions, {die.words.empty() ? code.constant(1) : die.items.back().reg, die.reg});
  const Reg total = code.variable(dice.adds ? dice.items[1].reg : code.constant(0));
  const auto one_die = [&](Reg passes, int label) {
    const Reg face = sum_of_pool(translator, pool_of(translator, code.constant(1), die, call.node));
    code.set(total, call.make(Op::add, {total, face}));
    code.add(Op::exit, {}, {code.make(Op::less, {face, top})}, label);
    code.add(Op::exit, {}, {code.make(Op::at_most, {most, passes})}, label);
  };
  const auto each_die = [&](Reg done, int label) {
    code.add(Op::exit, {}, {code.make(Op::at_most, {dice.items[0].reg, done})}, label);
    code.loop(one_die);
  };
  dice.adds ? code.loop(each_die) : code.loop(one_die);
  return {Typed::number, total};
}

Typed chance(const BuiltinCall& call) {
  call.translator.allow(call.node, "throw dice");
  const Reg percent = call.translator.number(*call.arguments("percent")[0]);
  return {Typed::flag, call.make(Op::chance, {percent}, throw_of(call.translator, {}))};
}

Typed draw(const BuiltinCall& call) {
  Translator& translator = call.translator;
  Code& code = call.code;
  translator.allow(call.node, "draw a card");
  const Node& node = *call.arguments("deck")[0];
  const Typed deck = translator.value(node);
  translator.expect(deck, Typed::deck, node);
  const Regs cards = mapped(deck.items, &Typed::reg);
  Regs out{code.fresh()};
  out.insert(out.end(), cards.begin(), cards.end());
  translator.at(call.node);
  code.add(Op::draw, out, cards, throw_of(translator, deck));
  Regs kinds{out[0]};
  for (const int kind : deck.words) kinds.push_back(code.constant(kind));
  return {.kind = deck.word_set >= 0 ? Typed::word : Typed::number,
          .reg = code.make(Op::pick, kinds),
          .word_set = deck.word_set};
}

}  // namespace

Typed die_of(Translator& translator, const DiceSum& dice) {
  Code& code = translator.code;
  Typed die{.kind = Typed::die, .reg = code.constant(dice.sides), .adds = dice.count != 1 || dice.plus != 0};
  if (die.adds) die.items = {{Typed::number, code.constant(dice.count)}, {Typed::number, code.constant(dice.plus)}};
  return die;
}

Typed thrown_literal(Translator& translator, const Node& literal) {
  const DiceSum dice = dice_of(literal);
  return pool_of(translator, translator.code.constant(dice.count), die_of(translator, {1, dice.sides}), literal);
}

Typed pool_from(Translator& translator, const Node& node) {
  Typed pool = translator.value(node);
  translator.expect(pool, Typed::pool, node,
                    pool.kind == Typed::die
                        ? "Throw it first, with `roll(n, die)`."
                        : "Write `3d6` or `roll(n, d6)`. Dice that have been added to are only a number.");
  return pool;
}

Reg sum_of_pool(Translator& translator, const Typed& pool) {
  return on_pool(translator, Op::pool_sum, pool.items[1], {pool.reg});
}

Reg count_in_pool(Translator& translator, const Typed& pool, const Typed& faces, const Node& node) {
  return on_pool(translator, Op::pool_count, pool.items[1], {pool.reg}, faces_from(translator, pool, faces, node));
}

Typed nth_die(Translator& translator, const Typed& pool, Reg above, const Node& node) {
  if (pool.is_symbols())
    throw Mistake{node.start(), "These dice show symbols, which have no order. Use `count(pool, \"word\")`."};
  return {Typed::number, on_pool(translator, Op::pool_nth, pool.items[1], {pool.reg, above})};
}

Builtins dice_builtins() {
  return {{"die", make_die},
          {"deck", make_deck},
          {"roll", roll},
          {"successes", successes},
          {"count", count},
          {"highest", [](const BuiltinCall& call) { return keep(call, Op::pool_highest); }},
          {"lowest", [](const BuiltinCall& call) { return keep(call, Op::pool_lowest); }},
          {"reroll", reroll},
          {"change", change},
          {"explode", explode},
          {"chance", chance},
          {"draw", draw}};
}

}  // namespace fusillade::detail::script
