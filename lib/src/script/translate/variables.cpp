#include <fmt/format.h>

#include "fusillade/settings/roster.hpp"
#include "fusillade/settings/words.hpp"
#include "script/syntax/slips.hpp"
#include "script/translate/builtins.hpp"
#include "script/translate/translator.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail::script {
namespace {

const std::vector<std::string> always_known{"red", "blue", "rules", "field"};

/// A value of the same shape, with registers of its own that are not set yet.
Typed fresh_like(Typed value, Translator& translator) {
  if (value.reg >= 0) value.reg = translator.code.fresh();
  if (value.word_set >= 0) value.word_set = translator.words.new_set();
  value.maybe_none = value.kind == Typed::unit;
  for (Typed& item : value.items) item = fresh_like(item, translator);
  return value;
}

/// A variable's value as it is now, which later assignments leave alone.
Typed snapshot(Typed value, Code& code) {
  if (value.kind == Typed::deck) return value;
  if (value.reg >= 0) value.reg = code.make(value.kind == Typed::pool ? Op::pool_copy : Op::copy, {value.reg});
  for (Typed& item : value.items) item = snapshot(item, code);
  return value;
}

void clear(const Typed& home, Code& code) {
  if (home.reg >= 0 && home.kind != Typed::pool) code.set(home.reg, code.constant(0));
  for (const Typed& item : home.items) clear(item, code);
}

/// Gives false if the value does not fit.
bool copy_into(const Typed& home, Typed value, const Node& from, Translator& translator) {
  Code& code = translator.code;
  if (home.kind == Typed::number && value.is_numeric()) value = {Typed::number, translator.as_number(value, from)};
  const auto is_a_force = [](const Typed& each) { return each.kind == Typed::side || each.kind == Typed::unit; };
  if (code.most_units == 1 && is_a_force(home) && is_a_force(value) && (home.maybe_none || !value.maybe_none))
    value.kind = home.kind;
  if (!home.is_like(value) || value.items.size() > home.items.size()) return false;
  if (home.reg >= 0) code.add(home.kind == Typed::pool ? Op::pool_copy : Op::copy, {home.reg}, {value.reg});
  if (home.word_set >= 0) translator.words.flow(value.word_set, home.word_set);
  for (std::size_t i = 0; i < home.items.size(); ++i) {
    if (i >= value.items.size()) {
      clear(home.items[i], code);
    } else if (!copy_into(home.items[i], value.items[i], from, translator)) {
      return false;
    }
  }
  return true;
}

/// A shape that can hold both, if there is one.
std::optional<Typed> shape_for(const Typed& home, const Typed& value) {
  if (home.is_numeric() && value.is_numeric()) return home.is_like(value) ? home : Typed{Typed::number, 0};
  if (!home.is_like(value)) return std::nullopt;
  Typed shape = value.items.size() > home.items.size() ? value : home;
  for (std::size_t i = 0; i < std::min(home.items.size(), value.items.size()); ++i) {
    const std::optional<Typed> item = shape_for(home.items[i], value.items[i]);
    if (!item) return std::nullopt;
    shape.items[i] = *item;
  }
  return shape;
}

Mistake unknown(const Node& name, const Frame& frame, const Declarations& game) {
  const std::string& text = name.text;
  const auto mistake = [&](const std::string& message) { return Mistake{name.place, message}; };
  if (game.functions.contains(text) || is_builtin(text))
    return mistake(fmt::format("`{0}` is a function. Call it, as in `{0}(...)`.", text));
  if (!instead_of(text).empty()) return mistake(std::string(instead_of(text)));
  if (text == "unit" || text == "side")
    return mistake(
        fmt::format("`{0}` only declares keys. Say which {0} is meant: `red`, `blue`, or a variable.", text));
  if (text == "turn")
    return mistake(
        "Only the engagement knows `turn`, from `for turn in turns():`. Give it to this function as an argument.");
  std::vector<std::string> known = always_known;
  for (const Key& key : game.keys) {
    if (key.name == text) {
      return mistake(fmt::format("`{0}` is a key. Say whose, as in `{1}.{0}`.", text, key.holder()));
    }
    if (std::ranges::count(key.words, text) > 0)
      return mistake(fmt::format("A word goes in quotes: write {}.", quoted(text)));
  }
  for (const auto& [constant, value] : game.constants) known.push_back(constant);
  for (const auto& [variable, value] : frame.bound) known.push_back(variable);
  if (frame.outline != nullptr) {
    for (const auto& [variable, facts] : frame.outline->names) known.push_back(variable);
  }
  const std::string advice = suggestion(text, known);
  return mistake(fmt::format("Nothing is called `{}` here.{}", shortened(text),
                             advice.empty() ? " Give it a value first, or put it in quotes if it is a word." : advice));
}

}  // namespace

Typed Translator::read(const Node& name, bool of_dice) {
  const std::string& text = name.text;
  const auto& bound = frame().bound;
  const auto innermost =
      std::find_if(bound.rbegin(), bound.rend(), [&](const auto& each) { return each.first == text; });
  if (innermost != bound.rend()) return innermost->second;
  if (const Outline::Name* const local = frame().find(text)) {
    const Variable& variable = frame().variables[local->number];
    if (variable.spoilt) throw Mistake{};
    if (frame().flow.assigned[local->number])
      return local->assignments > 1 ? snapshot(variable.value, code) : variable.value;
    throw Mistake{
        name.place,
        local->assignments == 0 ? fmt::format("`{}` has a value only inside its loop.", text)
        : !variable.why_unset.empty()
            ? fmt::format("`{0}` has no value {1}. Give it one first, as in `{0} = 0`.", text, variable.why_unset)
        : game.constants.contains(text)
            ? fmt::format("`{0}` is a constant, which no rule can change. Declare it as `field.{0}`.", text)
            : fmt::format("`{0}` has no value yet. Give it one first, as in `{0} = 0`.", text)};
  }
  if (text == "red" || text == "blue") return {Typed::side, code.constant(text == "red" ? red : blue)};
  if (text == "rules" || text == "field") return {text == "rules" ? Typed::rules : Typed::field};
  if (const Key* const key = game.find_key(Owner::question, text)) return read_key(*key, code.constant(0), true);
  const auto constant = game.constants.find(text);
  if (constant == game.constants.end()) throw unknown(name, frame(), game);
  if (std::ranges::count(constants_in_use_, text) > 0)
    throw Mistake{name.place, fmt::format("`{}` rests on itself.", text)};
  std::vector<std::string> in_use = constants_in_use_;
  in_use.push_back(text);
  const Meanwhile using_it(constants_in_use_, in_use);
  const Meanwhile only_settings(purpose, Purpose::constant);
  Typed result;
  enter(nullptr, text, name, [&] {
    unthrown = of_dice;
    result = value(*constant->second);
  });
  return result;
}

void Translator::set_variable(const std::string& name, Place place, Typed value, const Node& from) {
  const Outline::Name& local = *frame().find(name);
  Variable& variable = frame().variables[local.number];
  const bool first = variable.value.kind == Typed::nothing;
  frame().flow.assigned.set(local.number);
  if (first) variable.first = place;
  // A deck that was passed in is the caller's own.
  const bool is_parameter = first && value.kind == Typed::deck && from.kind == Node::named;
  if (local.assignments <= 1 || is_parameter) {
    variable.value = std::move(value);
    return;
  }
  if (value.kind == Typed::deck && from.kind == Node::name && name != result_name)
    throw Mistake{from.place, "A deck cannot be copied. Use it by its own name, or make a new one with `deck(...)`."};
  if (value.kind == Typed::deck) allow(from, "change a deck");
  const std::pair key(frame().function, name);
  if (first) {
    const auto learnt = shapes_.find(key);
    variable.value =
        fresh_like((learnt != shapes_.end() ? shape_for(learnt->second, value) : value).value_or(value), *this);
  }
  if (copy_into(variable.value, value, from, *this)) return;
  if (const std::optional<Typed> shape = shape_for(variable.value, value)) {
    variable.value = fresh_like(shapes_[key] = *shape, *this);
    learnt_shapes = true;
    return;
  }
  const std::string who = name == result_name ? "This function gives" : fmt::format("`{}` is", name);
  throw Mistake{from.start(), variable.value.kind == value.kind
                                  ? fmt::format("{} {} with other faces or entries on line {}. They must be the same.",
                                                who, value.what(), variable.first.line())
                                  : fmt::format("{} {} on line {}, but this is {}. It must keep to one kind.", who,
                                                variable.value.what(), variable.first.line(), value.what())};
}

void Translator::assign(const Node& target, const Typed& value, const Node& from) {
  if (target.kind == Node::key) return set_key(this->value(target.parts[0]), target, value, from);
  if (target.kind == Node::name) {
    if (std::ranges::count(always_known, target.text) > 0)
      throw Mistake{target.place, fmt::format("`{}` has a meaning already. Choose another name.", target.text)};
    return set_variable(target.text, target.place, value, from);
  }
  if (target.kind != Node::list) {
    throw Mistake{target.start(), target.kind == Node::index || target.calls("nth")
                                      ? "A list or a table never changes. Use a variable, or a key."
                                      : "Only a variable or a key can be given a value. To compare, write `==`."};
  }
  if (value.kind != Typed::list || value.items.size() != target.parts.size())
    throw Mistake{from.start(), fmt::format("This must be {} values, one for each name.", target.parts.size())};
  check(code.make(Op::equal, {value.reg, code.constant(static_cast<int>(value.items.size()))}),
        "This list is too short for the names.");
  for (std::size_t i = 0; i < value.items.size(); ++i) assign(target.parts[i], value.items[i], from);
}

void Translator::spoil(const Node& statement) {
  const auto spoil_name = [&](const std::string& name) {
    if (const Outline::Name* const local = frame().find(name)) frame().variables[local->number].spoilt = true;
  };
  if (statement.is(Node::jump, "return")) spoil_name(result_name);
  if (statement.kind == Node::name) spoil_name(statement.text);
  for (const Node& part : statement.parts) {
    const bool is_target =
        statement.kind == Node::list || (statement.kind == Node::assignment && &part != &statement.parts.back());
    if (is_target || statement.kind == Node::block || part.kind == Node::block) spoil(part);
  }
}

}  // namespace fusillade::detail::script
