#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fusillade::detail {

/// Where a value was written.
struct Origin {
  enum class Kind { file, stock, change, cell };

  std::shared_ptr<const std::string> source;  ///< a file's name, or how the caller asked for a change
  int line = 0;
  Kind kind = Kind::file;
  std::string override_key{};  ///< the key of the override that brought it, if one did
  bool from_force = false;

  static Origin named(std::string source, Kind kind = Kind::file) {
    return {std::make_shared<const std::string>(std::move(source)), 0, kind};
  }
  /// Whether both values came with one override.
  bool same_override(const Origin& other) const {
    return !override_key.empty() && override_key == other.override_key && *source == *other.source;
  }
  /// "file:line: ", to start a message with.
  std::string prefix() const;
};

/// A piece of a scenario that remembers where it was written. Keys match as `same_word` does.
struct Value {
  enum class Kind { table, list, whole, real, flag, text };

  Kind kind = Kind::table;
  std::string key{};  ///< in its table
  double number = 0;
  std::string text{};
  std::vector<Value> items{};
  Origin origin{};

  static Value whole(std::int64_t number) { return {.kind = Kind::whole, .number = static_cast<double>(number)}; }
  static Value real(double number) { return {.kind = Kind::real, .number = number}; }
  static Value flag(bool on) { return {.kind = Kind::flag, .number = on ? 1.0 : 0.0}; }
  static Value word(std::string_view text) { return {.kind = Kind::text, .text = std::string(text)}; }
  static Value list(std::vector<Value> items = {}) { return {.kind = Kind::list, .items = std::move(items)}; }

  bool is_table() const { return kind == Kind::table; }
  bool is_list() const { return kind == Kind::list; }
  bool is_number() const { return kind == Kind::whole || kind == Kind::real; }

  bool is_list_of_tables() const;

  const Value* find(std::string_view name) const;
  /// Follows keys through tables. Null if one is missing.
  const Value* follow(std::span<const std::string> path) const;
  Value* find(std::string_view name);
  /// Finds it, or adds it as an empty table.
  Value& at(std::string_view name);
  void put(std::string_view name, Value value);
  void erase(std::string_view name);

  /// Tables merge key by key; anything else is replaced whole.
  void override_with(const Value& later);
  void set_origin(const Origin& all);
};

/// On one line, as it would stand after "key = ".
std::string to_toml(const Value& value);
std::string toml_key(std::string_view key);
/// As `to_toml`, but text has no quotes.
std::string to_plain(const Value& value);

}  // namespace fusillade::detail
