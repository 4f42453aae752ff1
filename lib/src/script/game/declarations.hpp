#pragma once

#include <array>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "fusillade/settings/keys.hpp"
#include "fusillade/settings/value.hpp"
#include "script/syntax/node.hpp"

namespace fusillade::detail::script {

/// Whose key it is. `question` is for the unknown names of a dice question, which stand under no heading.
enum class Owner { rules, field, side, unit, question };
inline constexpr std::array<std::string_view, 4> owner_names{"rules", "field", "side", "unit"};

/// The numbers that rules read are kept in records: one for the game, one for each side and one for each unit.
enum Record { of_game, of_side, of_unit };
constexpr Record record_of(Owner owner) {
  return owner == Owner::unit ? of_unit : owner == Owner::side ? of_side : of_game;
}

/// The columns that every record of its kind starts with.
enum SideColumn { first_unit_column, units_column, army_cost_column, side_columns };
enum UnitColumn { cost_column, count_column, unit_columns };

/// A setting, or some state.
struct Key {
  enum Kind { number, score, percent, flag, word, keywords, dice, plan, state };

  Owner owner = Owner::rules;
  std::string name{};
  Place place{};
  Kind kind = number;
  Value usual{};
  Range range{0, 1};
  std::vector<std::string> words{};
  std::string help{};
  std::string gap{};
  std::string reading{};
  int column = 0;  ///< its first, in its record

  bool is_numeric() const { return kind <= percent; }
  /// What may stand before its dot in a rule.
  std::string_view holder() const {
    return record_of(owner) != of_game ? "red" : owner == Owner::field ? "field" : "rules";
  }
  /// A number has one column, a list or a table one for each entry, keywords one each, and dice three.
  int columns() const;
};

/// A line of `types` or `upgrades`.
struct Row {
  Value cells;  ///< under the row's name
  Place place;
  std::map<std::string, Place> places{};
};

struct Function {
  const Node* node = nullptr;
  const Node* engagement = nullptr;    ///< its decorator, if it is one
  const Function* original = nullptr;  ///< the one that it replaces
  bool house_rule = false;

  const std::string& name() const { return node->text; }
  const Node& body() const { return node->parts.back(); }
};

/// A reading or a gap that no setting can change.
struct Remark {
  bool gap;
  std::string text;
};

/// What a game's files declare. It points into their trees.
struct Declarations {
  std::string title{};
  std::string author{};
  std::string source{};
  std::optional<int> budget{};
  bool stacks = false;

  std::vector<Key> keys{};
  std::array<int, 3> widths{};  ///< of each Record
  std::vector<Remark> remarks{};
  std::vector<Row> types{};
  std::vector<Row> upgrades{};

  std::map<std::string, const Node*> constants{};
  std::deque<Function> definitions{};                  ///< with those that were replaced
  std::map<std::string, const Function*> functions{};  ///< the last of each name
  std::vector<std::string> engagements{};

  const Key* find_key(Owner owner, std::string_view name) const;
  /// Gives each key its columns.
  void lay_out();
};

/// Adds what a file declares. In house rules it may replace what is there.
void declare(const Node& file, bool house_rules, Declarations& game, Mistakes& mistakes);

/// The name in a file's `extends`, if it has one. Throws Error.
const Node* extended_by(const Node& file);

}  // namespace fusillade::detail::script
