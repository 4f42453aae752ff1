#include "script/game/keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "script/game/arguments.hpp"
#include "script/game/literals.hpp"
#include "script/limits.hpp"

namespace fusillade::detail::script {
namespace {

/// In the order of Key::Kind.
const std::vector<std::string> kind_names{"number", "score", "percent", "flag", "word", "keywords", "dice", "plan"};

int entries_in(const Value& value) {
  int entries = value.is_table() || value.is_list() ? 0 : 1;
  for (const Value& item : value.items) entries += entries_in(item);
  return entries;
}

bool is_within(const Value& value, Range range) {
  if (value.is_number()) return value.number >= range.low && value.number <= range.high;
  return !value.items.empty() && std::ranges::all_of(value.items, [&](const Value& item) {
    return (value.is_table() || item.is_number()) && is_within(item, range);
  });
}

void check_name(const Key& key, const Declarations& game) {
  std::string_view taken = "name type count cost upgrades units force notes slot";
  if (key.owner == Owner::field) taken = "attacker";
  if (key.owner == Owner::rules) taken = game.budget ? "costs items budget" : "costs items";
  if (std::ranges::count(split(taken, ' '), folded(key.name)) > 0) {
    throw Mistake{key.place, fmt::format("Every game has `{}` already. Choose another name{}.", key.name,
                                         key.name == "type" ? ", such as `kind`" : "")};
  }
  for (const Key& other : game.keys) {
    const bool same_table =
        other.owner == key.owner || (record_of(other.owner) != of_game && record_of(key.owner) != of_game);
    if (same_table && same_word(other.name, key.name) && (other.owner != key.owner || other.name != key.name)) {
      throw Mistake{key.place, fmt::format("A scenario could not tell this from `{}.{}`. Choose another name.",
                                           owner_names[static_cast<std::size_t>(other.owner)], other.name)};
    }
  }
}

void read_range(Key& key, const std::vector<const Node*>& given, const Declarations& game) {
  key.range.low = literal_number(*given[1], {-INT_MAX, INT_MAX}, game);
  key.range.high = literal_number(*given[2], {key.range.low, INT_MAX}, game);
}

void read_default(Key& key, const Node& value, const Declarations& game) {
  if (key.kind == Key::flag) key.usual = Value::flag(literal_flag(&value, false, game));
  if (key.kind == Key::dice) key.usual = Value::word(dice_text(literal_dice(value)));
  if (!key.is_numeric()) return;
  key.usual = literal(value, game);
  if (is_within(key.usual, key.range)) return;
  throw Mistake{value.start(), fmt::format("The default must be a whole number from {} to {}, or a list or a table "
                                           "of such numbers.",
                                           key.range.low, key.range.high)};
}

void read_setting(Key& key, const Node& call, const Declarations& game) {
  const bool has_words = key.kind == Key::word || key.kind == Key::keywords || key.kind == Key::plan;
  const std::string own = key.is_numeric() ? "default low high" : has_words ? "words" : "default";
  const std::vector<const Node*> given = arguments_of(call, own + " help? gap? reading?");
  const auto texts = std::span(given).last(3);
  key.help = literal_text(texts[0], game);
  key.gap = literal_text(texts[1], game);
  key.reading = literal_text(texts[2], game);
  if (key.is_numeric()) read_range(key, given, game);
  read_default(key, *given[0], game);
  if (has_words) key.words = literal_words(*given[0], most_keywords, game);
  if (key.kind != Key::plan) return;
  if (record_of(key.owner) == of_game)
    throw Mistake{key.place, fmt::format("A plan is a player's choice. Write `side.{} = plan(...)`.", key.name)};
  if (std::ranges::any_of(key.words, [](const std::string& word) { return same_word(word, "auto"); }))
    throw Mistake{given[0]->start(), "Leave out \"auto\": every plan has that already."};
}

Key with_default(Key key, const Node& value, const Declarations& game) {
  if (key.kind == Key::keywords || key.kind == Key::plan)
    throw Mistake{value.start(), fmt::format("This has no default to change. Declare it again, with `{}([...])`.",
                                             kind_names[key.kind])};
  read_default(key, value, game);
  if (key.kind != Key::word) return key;
  const auto word = std::ranges::find(key.words, literal_text(&value, game));
  if (word == key.words.end()) throw Mistake{value.start(), fmt::format("This must be {}.", listed(key.words))};
  std::rotate(key.words.begin(), word, word + 1);
  return key;
}

void read_state(Key& key, const Node& value, const Declarations& game) {
  key.kind = Key::state;
  if (value.calls("deck"))
    throw Mistake{value.start(),
                  "A deck is a variable of the engagement. Make it there, and give it to each function that draws."};
  if (value.kind == Node::call || value.kind == Node::dice) {
    const std::string advice = value.kind == Node::call ? suggestion(value.parts[0].text, kind_names) : "";
    throw Mistake{value.start(), fmt::format("A setting is made by {}.{} For state that is no setting, give its first "
                                             "value, such as 0.",
                                             listed(kind_names), advice)};
  }
  key.usual = literal(value, game);
  if (key.usual.is_list() || key.usual.is_table())
    throw Mistake{value.start(),
                  "State is one number, flag or word. For a list of settings, write `number([1, 2], 0, 9)`."};
  if (key.usual.kind == Value::Kind::text) key.words = {key.usual.text};
  key.range = {static_cast<int>(key.usual.number), static_cast<int>(key.usual.number)};
}

}  // namespace

int Key::columns() const {
  return kind == keywords ? static_cast<int>(words.size()) : kind == dice ? 3 : is_numeric() ? entries_in(usual) : 1;
}

bool makes_a_setting(std::string_view function) { return std::ranges::count(kind_names, function) > 0; }

Key declared_key(Owner owner, const Node& target, const Node& value, const Declarations& game) {
  Key key{owner, target.text, target.place};
  check_name(key, game);
  if (value.kind == Node::call && makes_a_setting(value.parts[0].text)) {
    key.kind = static_cast<Key::Kind>(std::ranges::find(kind_names, value.parts[0].text) - kind_names.begin());
    read_setting(key, value, game);
  } else if (const Key* const known = game.find_key(owner, key.name); known != nullptr && known->kind != Key::state) {
    return with_default(*known, value, game);
  } else {
    read_state(key, value, game);
  }
  return key;
}

}  // namespace fusillade::detail::script
