#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace fusillade::detail {

/// A file and line, or an option on the command line.
struct Origin {
  std::shared_ptr<const std::string> source;
  int line = 0;
  bool from_force = false;

  static Origin named(std::string source) { return {std::make_shared<const std::string>(std::move(source))}; }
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

  const Value* find(std::string_view name) const;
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
