// Reading and setting the keys of the rules, the field, a side or a unit.

#include <fmt/format.h>

#include <climits>

#include "fusillade/settings/words.hpp"
#include "script/limits.hpp"
#include "script/translate/translator.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail::script {
namespace {

constexpr int most_in_a_stack = 200'000;
constexpr int dearest_unit = 100'000'000;

Mistake no_such_key(const Typed& owner, const Node& key, const Declarations& game, bool one_unit) {
  const bool of_a_force = owner.kind == Typed::side || owner.kind == Typed::unit;
  const Owner own = owner.kind == Typed::rules               ? Owner::rules
                    : owner.kind == Typed::field             ? Owner::field
                    : owner.kind == Typed::side && !one_unit ? Owner::side
                                                             : Owner::unit;
  std::vector<std::string> known;
  if (of_a_force) known = {"cost", own == Owner::side ? "units" : "count"};
  for (const Key& each : game.keys) {
    if (each.owner == own || (one_unit && of_a_force && each.owner == Owner::side)) known.push_back(each.name);
    if (each.name != key.text) continue;
    if (each.owner == Owner::unit && own == Owner::side) {
      return {key.place, fmt::format("`{0}` is a unit's key, and a side has several units here. Go through them, as in "
                                     "`sum(u.{0} for u in red.units)`.",
                                     key.text)};
    }
    return {key.place, fmt::format("`{0}` is declared as `{1}.{0}`. Write `{2}.{0}`.", key.text,
                                   owner_names[static_cast<std::size_t>(each.owner)],
                                   each.owner == Owner::side && own == Owner::unit ? "u.side" : each.holder())};
  }
  if (key.text == "type" || key.text == "name")
    return {key.place,
            "Rules go by a unit's keys and keywords, and not by its name or type. Declare one, such as `unit.kind = "
            "word([\"foot\", \"horse\"])`, and give it a column in `types`. In `say`, `{u}` is the name."};
  const std::string advice = suggestion(key.text, known);
  return {key.place,
          fmt::format(
              "There is no key `{}`.{}", shortened(key.text),
              !advice.empty()
                  ? advice
                  : fmt::format(" Declare it at the left margin, as in `{}.{} = number(1, 0, 10, \"What it means\")`.",
                                owner_names[static_cast<std::size_t>(own)], shortened(key.text)))};
}

Typed::Kind kind_of(const Key& key) {
  if (key.kind == Key::word || key.kind == Key::plan || key.usual.kind == Value::Kind::text) return Typed::word;
  return key.usual.kind == Value::Kind::flag ? Typed::flag : Typed::number;
}

/// A number, or the list or table of them that the default has.
Typed numbers_like(const Value& usual, Translator& translator, const std::function<Reg()>& next) {
  if (usual.is_number()) return {Typed::number, next()};
  Typed all{usual.is_list() ? Typed::list : Typed::table};
  if (usual.is_list()) all.reg = translator.code.constant(static_cast<int>(usual.items.size()));
  for (const Value& item : usual.items) {
    if (usual.is_table()) all.words.push_back(translator.words.number(item.key));
    all.items.push_back(numbers_like(item, translator, next));
  }
  return all;
}

}  // namespace

int Translator::column_of(Record record, int offset, Range range) {
  const auto [known, fresh] = columns_.try_emplace({record, offset}, static_cast<int>(code.tables.columns.size()));
  if (fresh) code.tables.columns.push_back({record, offset, range});
  return known->second;
}

int Translator::word_set_of(const Key& key) {
  const auto [known, fresh] = word_sets_.try_emplace(&key);
  if (fresh)
    known->second = words.new_set(mapped(key.words, [&](const std::string& word) { return words.number(word); }));
  return known->second;
}

std::pair<Reg, Reg> Translator::units_of(Reg side) {
  if (code.most_units == 1) return {side, code.constant(1)};
  return {code.make(Op::setting, {side}, column_of(of_side, first_unit_column, {0, code.most_units})),
          code.make(Op::setting, {side}, column_of(of_side, units_column, {1, code.most_units}))};
}

void Translator::require_a_unit(const Typed& owner, const Node& key) {
  at(key);
  if (!owner.maybe_none) return;
  check(code.make(Op::at_most, {code.constant(0), owner.reg}),
        "There is no unit here, since `best` found none. Test for one first, as in `if target:`.");
}

Translator::Found Translator::find_key(const Typed& owner, const Node& key) {
  const bool one_unit = code.most_units == 1;
  const bool is_side = owner.kind == Typed::side || (one_unit && owner.kind == Typed::unit);
  const bool is_unit = owner.kind == Typed::unit || (one_unit && owner.kind == Typed::side);
  if (!is_side && !is_unit && owner.kind != Typed::rules && owner.kind != Typed::field) {
    throw Mistake{key.place,
                  fmt::format("What comes before this is {}, which has no keys.{}", owner.what(),
                              owner.kind == Typed::units ? " Go through them with `for u in army.units:`." : "")};
  }
  require_a_unit(owner, key);
  const Key* found = game.find_key(is_unit                      ? Owner::unit
                                   : owner.kind == Typed::rules ? Owner::rules
                                   : is_side                    ? Owner::side
                                                                : Owner::field,
                                   key.text);
  if (found == nullptr && is_side) found = game.find_key(Owner::side, key.text);
  if (found != nullptr) return {found, 0, owner.reg >= 0 ? owner.reg : code.constant(0)};
  if (key.text == "count" && is_unit)
    return {nullptr, column_of(of_unit, count_column, {1, game.stacks ? most_in_a_stack : 1}), owner.reg};
  if (key.text != "cost" || (!is_side && !is_unit)) throw no_such_key(owner, key, game, one_unit);
  uses.costs = true;
  const Range range{0, owner.kind == Typed::side ? INT_MAX : dearest_unit};
  return {
      nullptr,
      owner.kind == Typed::side ? column_of(of_side, army_cost_column, range) : column_of(of_unit, cost_column, range),
      owner.reg};
}

Typed Translator::read_key(const Key& key, Reg index, bool at_start) {
  uses.keys.insert(&key);
  int offset = key.column;
  const auto next = [&](Range range) {
    return code.make(at_start ? Op::setting : Op::load, {index}, column_of(record_of(key.owner), offset++, range));
  };
  if (key.is_numeric()) return numbers_like(key.usual, *this, [&] { return next(key.range); });
  if (key.kind == Key::dice) {
    Typed die{.kind = Typed::die, .reg = next({1, most_sides}), .adds = true};
    die.items = {{Typed::number, next({0, most_dice})}, {Typed::number, next({-most_dice, most_dice})}};
    return die;
  }
  if (key.kind == Key::keywords) {
    Typed all{Typed::keywords};
    for (const std::string& word : key.words) {
      all.words.push_back(words.number(word));
      all.items.push_back({Typed::flag, next(key.range)});
    }
    return all;
  }
  if (kind_of(key) != Typed::word) return {kind_of(key), next(key.range)};
  const int set = word_set_of(key);
  return {.kind = Typed::word, .reg = next({*words.own(set).begin(), *words.own(set).rbegin()}), .word_set = set};
}

Typed Translator::read_key(const Typed& owner, const Node& key, bool at_start) {
  const bool may_be_side =
      key.text == "side" && !game.find_key(Owner::unit, "side") && !game.find_key(Owner::side, "side");
  if (owner.kind == Typed::side && key.text == "units") return {Typed::units, owner.reg};
  if (may_be_side && owner.kind == Typed::side && code.most_units == 1) return owner;
  if (may_be_side && owner.kind == Typed::unit) {
    require_a_unit(owner, key);
    const Reg reds = units_of(code.constant(0)).second;  // red's units come first
    return {Typed::side, code.make(Op::at_most, {reds, owner.reg})};
  }
  const Found found = find_key(owner, key);
  if (found.key != nullptr) return read_key(*found.key, found.index, at_start);
  return {Typed::number, code.make(at_start ? Op::setting : Op::load, {found.index}, found.column)};
}

void Translator::set_key(const Typed& owner, const Node& key, const Typed& value, const Node& from) {
  allow(key, "change a key");
  auto [found, column, index] = find_key(owner, key);
  if (found == nullptr && (key.text != "count" || !game.stacks)) {
    throw Mistake{key.place,
                  key.text == "cost"
                      ? "A cost never changes. Keep a key of your own, such as `side.points = 0`."
                      : "`count` can change only in a game of stacks. Write `game(\"Its title\", stacks=True)`."};
  }
  const Typed now = found != nullptr ? read_key(*found, index, true) : Typed{Typed::number};
  if (now.kind > Typed::word || (found != nullptr && found->kind == Key::plan)) {
    throw Mistake{key.place, fmt::format("`{}` cannot change. Keep a number, a flag or a word of your own, such as "
                                         "`unit.shaken = False`.",
                                         key.text)};
  }
  if (now.kind != Typed::number) expect(value, now.kind, from, fmt::format("`{}` is declared so.", key.text));
  if (found != nullptr && found->kind == Key::word && from.kind == Node::string &&
      std::ranges::count(found->words, from.text) == 0) {
    // Any other word is a state that no game starts in.
    if (const std::string advice = suggestion(from.text, found->words); !advice.empty())
      throw Mistake{from.place,
                    fmt::format("This is not among the words of `{}`.{} If not, add it to them.", key.text, advice)};
  }
  if (now.kind == Typed::word) words.flow(value.word_set, now.word_set);
  if (found != nullptr) column = columns_.at({record_of(found->owner), found->column});
  const Reg stored = now.kind == Typed::number ? as_number(value, from) : value.reg;
  code.tables.columns[column].changes = true;
  at(key);
  code.add(Op::store, {}, {index, stored}, column);
}

}  // namespace fusillade::detail::script
