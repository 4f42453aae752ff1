#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "fusillade/settings/diagnostics.hpp"
#include "fusillade/settings/keys.hpp"
#include "fusillade/settings/value.hpp"

namespace fusillade::detail {

enum class Mark { author, reading, gap };

/// What a table's keys are for.
enum class Role {
  plain,
  side,
  unit,
  unit_defaults,  ///< a unit's keys where they stand on its side
  absent,         ///< a unit with count = 0: checked, but not played
  sample,         ///< a table that a scenario could declare: shown, but not played
  remark          ///< a reading or gap with no key
};

/// One setting, as declared and as read.
struct Declaration {
  std::string path;
  Role role = Role::plain;
  std::string help{};
  std::string allowed{};
  std::vector<Value> choices{};  ///< what `all` stands for
  std::optional<Range> range{};  ///< of a number, or of each in a list
  Value usual{};
  Value value{};
  Mark mark = Mark::author;
  std::string why{};
  std::vector<std::string> engagements{};  ///< empty if it is for all
  bool inherited = false;                  ///< a unit took it from its side
  bool of_type = false;                    ///< it is a unit's `type`, or the `cost` that goes with one
  bool elsewhere = false;                  ///< it is for other engagements than this
  std::string idle{};                      ///< why it cannot affect this scenario, if it cannot

  bool is_played() const { return role == Role::plain || role == Role::side || role == Role::unit; }
  bool matters() const { return idle.empty() && (is_played() || role == Role::remark); }
};

class Reader;

struct Scope {
  Reader& reader;
  std::string path;
  const Value* table;  ///< null if the scenario has none
  Role role = Role::plain;
  const Scope* side = nullptr;  ///< of a unit
  const Value* type = nullptr;  ///< the one of [types] that a unit takes
  std::optional<int> cost{};    ///< that its type gives a unit

  std::string path_to(std::string_view key) const;
  /// Looks in this table, the type that it names, its side's table, and the type that its side names.
  const Value* peek(std::string_view key) const;
  /// The same, and notes that the key is known.
  const Value* find(std::string_view key) const;
  /// The same, for a key whose reader is not Keys.
  const Value* accept(std::string_view key) const;
  Scope& open(std::string inner_path, const Value* inner, Role inner_role, const Scope* of_side = nullptr) const;
  Declaration& declare(std::string_view key, std::string_view help, std::string allowed, Value usual) const;
  Diagnostic fault_at(std::string_view key, const Value* at, std::string_view why) const;
  void fault(std::string_view key, const Value* at, std::string_view why) const;
  /// A fault of the form "is X, but must be Y".
  void refuse(const Declaration& setting, const Value& given, std::string_view advice = {}) const;
};

/// Everything learnt while one document is read.
class Reader {
 public:
  /// Reads a whole scenario, or with a `side`, only that side's table.
  Reader(Value table, const EngagementInfo& engagement, std::string_view side = "");
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;

  Keys root() const { return Keys(scopes.front()); }
  Diagnostics diagnostics() { return {about, &settings, faults}; }
  /// Adds a fault for each key that nothing asked for.
  void find_unknown_keys();

  const Value document;
  const EngagementInfo& about;
  Value types;  ///< those that its units may take
  int turns = 0;
  bool turns_used = false;
  bool checking_keys_only = false;  ///< leaves out faults between settings, and of the number of units
  bool values_only = false;         ///< nobody will ask about the settings, so the sound ones are not described
  std::deque<Scope> scopes;
  std::deque<Declaration> settings;
  std::unordered_set<const Value*> known;
  std::vector<Diagnostic> faults;
  std::map<std::string, std::string> advice;  ///< on unknown keys, by the path of their table
  std::map<std::string, int> lists;           ///< the paths of lists of tables, with the most that each may have
  std::vector<std::string> refused;           ///< the paths of settings whose defaults stand in for bad values

 private:
  std::string advice_on(const Scope& scope, const std::string& key) const;
};

/// Adds a fault unless it is there already.
void add_fault(std::vector<Diagnostic>& faults, Diagnostic fault);
/// Throws one Error for all the faults, if there are any.
void throw_faults(const std::vector<Diagnostic>& faults);

/// What a type, or a force that `balance` prices, may cost.
inline constexpr Range costs_allowed{1, 100'000};

/// True if `path` is `prefix`, or lies under it.
bool is_under(std::string_view path, std::string_view prefix);

}  // namespace fusillade::detail
