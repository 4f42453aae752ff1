#include "fusillade/settings/keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>

#include "fusillade/settings/reader.hpp"
#include "settings/lists.hpp"

namespace fusillade {

using detail::Declaration;
using detail::mapped;
using detail::Role;
using detail::Scope;
using detail::Value;

namespace {

constexpr int longest_text = 500;

/// 24, 24.0 and "24" are all 24, and the text may end in `suffix`.
std::optional<int> whole_number(const Value& value, Range range, std::string_view suffix) {
  std::optional<double> number;
  if (value.is_number()) number = value.number;
  if (value.kind == Value::Kind::text) {
    std::string text(detail::trimmed(value.text));
    if (text.ends_with(suffix)) text.resize(text.size() - suffix.size());
    if (constexpr std::string_view dash = "–"; text.starts_with(dash)) text.replace(0, dash.size(), "-");
    number = detail::number_in(text);
  }
  if (!number || !(*number >= range.low && *number <= range.high) || *number != std::floor(*number))
    return std::nullopt;
  return static_cast<int>(*number);
}

std::optional<bool> truth(const Value& value) {
  if (value.kind == Value::Kind::flag) return value.number != 0;
  const std::string word = detail::folded(value.text);
  if (word == "true" || word == "yes") return true;
  if (word == "false" || word == "no" || word == "none") return false;
  return std::nullopt;
}

std::optional<int> index_in(const Keys::Names& words, const Value& value) {
  const auto found = std::ranges::find_if(words, [&](std::string_view word) { return same_word(word, value.text); });
  if (value.kind != Value::Kind::text || found == words.end()) return std::nullopt;
  return static_cast<int>(found - words.begin());
}

std::optional<std::string> text_of(const Value& value) {
  // In UTF-8, each letter has one byte that does not start with the bits 10.
  const auto letters = std::ranges::count_if(value.text, [](unsigned char byte) { return byte >> 6 != 2; });
  if (value.is_table() || value.is_list() || letters > longest_text) return std::nullopt;
  return to_plain(value);
}

bool is_played(const Scope& scope) { return scope.role != Role::unit_defaults && scope.role != Role::absent; }

std::string span_of(Range range) { return fmt::format("from {} to {}", range.low, range.high); }

std::string one_of(const Keys::Names& words, std::string_view last) {
  return detail::listed(mapped(words, [](std::string_view word) { return fmt::format("\"{}\"", word); }), last);
}

std::string advice_for(const Declaration& setting, const Value& given) {
  if (given.text.find(',') != std::string::npos && setting.choices.empty()) return " A number has no decimal comma.";
  return suggestion(given.text, mapped(setting.choices, detail::to_plain));
}

/// The game's advice on the first of the given words that is none of `words`.
std::string advice_on_words(const Keys::Advice& advice, const Keys::Names& words, const Value* given) {
  if (!advice || given == nullptr) return "";
  for (const Value& item : given->is_list() ? std::span(given->items) : std::span(given, 1)) {
    if (item.kind == Value::Kind::text && !index_in(words, item)) return " " + advice(item.text);
  }
  return "";
}

/// What a setting may be: in words, and as a list if there is one.
struct Allowed {
  std::string words;
  std::vector<Value> choices{};
};

/// Where only values are wanted, each declaration takes the place of the last. Those of a unit's defaults stay, since
/// they tell which keys the game uses.
void declare_in_passing(const Scope& scope, std::string_view key) {
  std::deque<Declaration>& settings = scope.reader.settings;
  if (settings.empty() || settings.back().role == Role::unit_defaults) settings.emplace_back();
  Declaration& setting = settings.back();
  setting.path.assign(scope.path).append(".").append(key);
  setting.role = scope.role;
  setting.of_type = false;
}

/// Declares a setting and reads it. `allowed()` gives its Allowed. `parse` gives nothing for a bad value, and `write`
/// is its inverse. `advice` is asked only about a bad value.
template <class T, class Describe, class Parse, class Write>
Setting<T> read(const Scope& scope, std::string_view key, const T& usual, std::string_view help,
                const Describe& allowed, const Parse& parse, const Write& write,
                const std::function<std::string()>& advice = {}) {
  const Value* const given = scope.find(key);
  const std::optional<T> value = given != nullptr ? parse(*given) : usual;
  if (value && scope.reader.values_only) {
    declare_in_passing(scope, key);
    return {*value, {scope.reader.about, nullptr}};
  }
  Allowed described = allowed();
  Declaration& setting = scope.declare(key, help, std::move(described.words), write(usual));
  setting.choices = std::move(described.choices);
  const detail::Remarks remarks(scope.reader.about, &setting);
  if (given == nullptr) return {usual, remarks};
  if (!value) {
    scope.refuse(setting, *given, advice_for(setting, *given) + (advice ? advice() : ""));
    return {usual, remarks};
  }
  setting.value = write(*value);
  setting.value.origin = given->origin;
  setting.inherited = scope.side != nullptr && scope.side->peek(key) == given;
  return {*value, remarks};
}

/// A lone value stands for a list of one.
template <class T, class Parse>
std::optional<std::vector<T>> each_of(const Value& value, Range length, const Parse& parse) {
  const std::span<const Value> items = value.is_list() ? std::span(value.items) : std::span(&value, 1);
  if (std::ssize(items) < length.low || std::ssize(items) > length.high) return std::nullopt;
  std::vector<T> all;
  for (const Value& item : items) {
    const std::optional<T> one = parse(item);
    if (!one) return std::nullopt;
    all.push_back(*one);
  }
  return all;
}

auto list_writer(auto write) {
  return [write](const auto& all) { return Value::list(mapped(all, write)); };
}

Setting<int> read_number(const Scope& scope, std::string_view key, int usual, Range range, std::string_view help,
                         std::string_view kind, std::string_view suffix) {
  const Setting<int> setting = read<int>(
      scope, key, usual, help, [&] { return Allowed{fmt::format("{} {}", kind, span_of(range))}; },
      [&](const Value& value) { return whole_number(value, range, suffix); }, Value::whole);
  scope.reader.settings.back().range = range;
  return setting;
}

Setting<Keys::Numbers> read_numbers(const Scope& scope, std::string_view key, const Keys::Numbers& usual, Range each,
                                    Range length, std::string_view help, std::string_view suffix) {
  const auto allowed = [&] {
    const auto many =
        length.low == length.high ? std::to_string(length.low) : fmt::format("{} to {}", length.low, length.high);
    return Allowed{fmt::format("a list of {} whole numbers {}", many, span_of(each))};
  };
  const auto parse = [&](const Value& list) {
    return each_of<int>(list, length, [&](const Value& value) { return whole_number(value, each, suffix); });
  };
  auto setting = read<Keys::Numbers>(scope, key, usual, help, allowed, parse, list_writer(Value::whole));
  scope.reader.settings.back().range = each;
  return setting;
}

}  // namespace

Setting<int> Keys::number(std::string_view key, int usual, Range range, std::string_view help) const {
  return read_number(*scope_, key, usual, range, help, "a whole number", "");
}

Setting<int> Keys::roll(std::string_view key, int usual, Range range, std::string_view help) const {
  return read_number(*scope_, key, usual, range, help, "a score", "+");
}

Setting<int> Keys::percent(std::string_view key, int usual, Range range, std::string_view help) const {
  return read_number(*scope_, key, usual, range, help, "a whole percentage", "%");
}

Setting<bool> Keys::flag(std::string_view key, bool usual, std::string_view help) const {
  const auto allowed = [] { return Allowed{"true or false", {Value::flag(false), Value::flag(true)}}; };
  return read<bool>(*scope_, key, usual, help, allowed, truth, Value::flag);
}

Setting<std::string> Keys::text(std::string_view key, std::string_view usual, std::string_view help) const {
  const auto allowed = [] { return Allowed{fmt::format("text of up to {} letters", longest_text)}; };
  return read<std::string>(*scope_, key, std::string(usual), help, allowed, text_of, Value::word);
}

Setting<int> Keys::choice(std::string_view key, int usual, const Names& words, std::string_view help,
                          const Advice& advice) const {
  const auto allowed = [&] { return Allowed{one_of(words, "or"), mapped(words, Value::word)}; };
  return read<int>(
      *scope_, key, usual, help, allowed, [&](const Value& value) { return index_in(words, value); },
      [&](int index) { return Value::word(words[index]); },
      [&] { return advice_on_words(advice, words, scope_->peek(key)); });
}

Setting<Keys::Numbers> Keys::numbers(std::string_view key, const Numbers& usual, Range each, Range length,
                                     std::string_view help) const {
  return read_numbers(*scope_, key, usual, each, length, help, "");
}

Setting<Keys::Numbers> Keys::rolls(std::string_view key, const Numbers& usual, Range each, Range length,
                                   std::string_view help) const {
  return read_numbers(*scope_, key, usual, each, length, help, "+");
}

Setting<Keys::Numbers> Keys::words(std::string_view key, const Names& words, std::string_view help) const {
  return this->words(key, {}, words, help);
}

Setting<Keys::Numbers> Keys::words(std::string_view key, const Numbers& usual, const Names& words,
                                   std::string_view help, const Advice& advice) const {
  const auto parse = [&](const Value& list) {
    return each_of<int>(list, {0, 100}, [&](const Value& value) { return index_in(words, value); });
  };
  const auto write = list_writer([&](int index) { return Value::word(words[index]); });
  const Value* const given = scope_->find(key);
  const auto allowed = [&] { return Allowed{"a list drawn from " + one_of(words, "and"), mapped(words, Value::word)}; };
  auto setting = read<Numbers>(*scope_, key, usual, help, allowed, parse, write,
                               [&] { return advice_on_words(advice, words, given); });
  if (given != nullptr && given->is_list()) {
    for (const Value& item : given->items) {
      if (index_in(words, item)) continue;
      const std::string nearest = suggestion(item.text, std::vector<std::string>(words.begin(), words.end()));
      if (!nearest.empty()) scope_->fault(key, given, fmt::format("there is no {}.{}", to_toml(item), nearest));
    }
  }
  return setting;
}

Setting<std::vector<std::string>> Keys::texts(std::string_view key, std::string_view help) const {
  return read<std::vector<std::string>>(
      *scope_, key, {}, help, [] { return Allowed{"a list of names"}; },
      [](const Value& list) {
        return each_of<std::string>(list, {0, 1000}, text_of);
      },
      list_writer(Value::word));
}

bool Keys::playing(std::initializer_list<std::string_view> engagements) const {
  return std::ranges::find(engagements, scope_->reader.about.name) != engagements.end();
}

bool Keys::given(std::string_view key) const { return scope_->find(key) != nullptr; }

bool Keys::sound() const { return scope_->reader.faults.empty() && !scope_->reader.checking_keys_only; }

int Keys::turns() const {
  scope_->reader.turns_used = true;
  return scope_->reader.turns;
}

void Keys::reject(std::string_view key, std::string_view why) const {
  scope_->find(key);
  scope_->reader.diagnostics().reject(*this, key, why);
}

void Keys::advise(std::string advice) const { scope_->reader.advice[scope_->path] = std::move(advice); }

void Keys::idle(std::string_view key, std::string_view because) const {
  scope_->reader.diagnostics().idle_unless(false, *this, key, because);
}

Setting<bool> Keys::reading(std::string_view name, std::string_view what) const {
  return scope_->reader.diagnostics().reading(name, what).when(is_played(*scope_), "no unit is concerned");
}

Setting<bool> Keys::gap(std::string_view name, std::string_view what) const {
  return scope_->reader.diagnostics().gap(name, what).when(is_played(*scope_), "no unit is concerned");
}

}  // namespace fusillade
