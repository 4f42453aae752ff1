#include "script/translate/faces.hpp"

#include <fmt/format.h>

#include "script/limits.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail::script {
namespace {

/// The different faces or cards, in rising order, with how many there are of each.
Typed counted_faces(const BuiltinCall& call, Typed::Kind kind, const Typed& list) {
  Translator& translator = call.translator;
  Code& code = call.code;
  std::map<int, Reg> counts;
  const auto add = [&](int face, Reg count) {
    Reg& so_far = counts.try_emplace(face, code.constant(0)).first->second;
    so_far = call.make(Op::add, {so_far, count});
  };
  for (const Typed& entry : list.items) {
    const std::optional<int> face = entry.reg >= 0 ? code.value_of(entry.reg) : std::nullopt;
    if (!face || !code.value_of(list.reg) || entry.kind != list.items[0].kind || entry.kind > Typed::word ||
        !fits<std::int16_t>(*face)) {
      throw Mistake{call.all()[0].start(),
                    "Write these out, as all numbers or all words. For faces that are settings, write "
                    "`nth(faces, roll(die(len(faces))))`."};
    }
    add(*face, code.constant(1));
  }
  for (const Node& named : list.kind == Typed::list ? std::span<const Node>() : call.all()) {
    if (named.kind != Node::named) {
      throw Mistake{named.start(),
                    fmt::format("Write `{0}([1, 2, 2, 3])`, or `{0}(hit=3, blank=5)`.", call.node.parts[0].text)};
    }
    add(translator.words.number(named.text), code.make(Op::max, {translator.number(named.parts[0]), code.constant(0)}));
  }
  if (counts.empty()) throw Mistake{call.node.start(), "This needs at least one face or card."};
  Typed made{kind};
  for (const auto& [face, count] : counts) {
    made.words.push_back(face);
    made.items.push_back({Typed::number, count});
  }
  if (list.items.empty() || list.items[0].kind == Typed::word) made.word_set = translator.words.new_set(made.words);
  return made;
}

Typed only_argument(const BuiltinCall& call) {
  return call.all().size() == 1 && call.all()[0].kind != Node::named ? call.translator.value(call.all()[0]) : Typed{};
}

}  // namespace

Typed make_die(const BuiltinCall& call) {
  if (call.all().size() == 1 && call.all()[0].kind == Node::dice)
    throw Mistake{call.all()[0].place, "Give the number of sides alone, as in `die(6)`."};
  const Typed given = only_argument(call);
  Typed die = given.is_numeric() ? Typed{Typed::die, call.translator.as_number(given, call.all()[0])}
                                 : counted_faces(call, Typed::die, given);
  if (!die.items.empty()) die.reg = call.code.sum_of(mapped(die.items, &Typed::reg));
  const int sides = call.code.value_of(die.reg).value_or(1);
  if (sides < 1 || sides > most_sides || std::ssize(die.items) > most_sides)
    throw Mistake{call.node.start(), fmt::format("A die has 1 to {} sides.", most_sides)};
  return die;
}

Typed make_deck(const BuiltinCall& call) {
  Code& code = call.code;
  if (call.translator.purpose == Translator::Purpose::constant)
    throw Mistake{call.node.start(),
                  "A deck changes, so it cannot be a constant. Make it in the engagement, before its turns."};
  Typed deck = counted_faces(call, Typed::deck, only_argument(call));
  const Reg small_enough =
      call.make(Op::at_most, {code.sum_of(mapped(deck.items, &Typed::reg)), code.constant(most_cards)});
  const std::string limit =
      fmt::format("A deck has at most {} cards, of at most {} kinds.", most_cards, most_kinds_of_card);
  if (code.value_of(small_enough) == 0 || deck.items.size() > most_kinds_of_card)
    throw Mistake{call.node.start(), limit};
  call.translator.check(small_enough, limit);
  for (Typed& cards : deck.items) cards.reg = code.variable(cards.reg);
  return deck;
}

int throw_of(Translator& translator, const Typed& thrown) {
  std::vector<Throw>& throws = translator.code.tables.throws;
  throws.push_back({translator.label, thrown.words, thrown.word_set >= 0, thrown.adds});
  std::ranges::replace(throws.back().label, '_', ' ');
  return static_cast<int>(throws.size()) - 1;
}

}  // namespace fusillade::detail::script
