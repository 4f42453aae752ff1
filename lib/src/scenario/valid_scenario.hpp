#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "fusillade/settings/reader.hpp"
#include "scenario/draft.hpp"

namespace fusillade::detail {

inline constexpr int scenario_format = 1;

inline constexpr int most_turns = 1000;
inline constexpr std::array<std::string_view, 2> side_keys{"red", "blue"};

/// Whether a key of the whole scenario is [forces] or [types], whose own keys are names.
inline bool is_named_things(std::string_view key) { return same_word(key, "forces") || same_word(key, "types"); }

/// One [[expect]].
struct Expectation {
  std::string of;
  std::optional<double> min;
  std::optional<double> max;
};

/// A scenario that has been checked against its game.
struct ValidScenario {
  const Ruleset* ruleset = nullptr;
  const Engagement* engagement = nullptr;
  Match match;
  std::string title;
  std::array<std::string, 2> side_names;  ///< empty where none was given
  std::deque<Declaration> settings;
  std::vector<Expectation> expectations;
  Value document;  ///< with its overrides, stock and forces in place

  /// Every key that is played, with its value.
  Value resolved() const;
  Roster roster(Side side) const;
  /// Why the override cannot affect this scenario. Empty if it can.
  std::string why_idle(const Override& change) const;
};

inline std::string cannot_matter(const std::string& key, const std::string& why) {
  return key + " cannot affect the result, because " + why;
}

/// Throws Error with all of the scenario's faults.
ValidScenario validate(const Draft& draft);

/// Reads a document that needs nothing laid over it.
ValidScenario validate_document(Value document, const Ruleset& ruleset, const Engagement& engagement);

/// The engagement with nothing given, or with only a table of `rules`.
ValidScenario stock_scenario(const Ruleset& ruleset, const Engagement& engagement, const Value* rules = nullptr);

/// "rules.items.corporal" for a key of an item that a scenario declares, and otherwise nothing.
std::string item_table_of(const std::string& path);

const Ruleset& find_ruleset(const Value& name, const Catalogue& catalogue);
/// The game of a draft, whose `document` may have been changed. A game file is read and compiled.
std::shared_ptr<const Ruleset> ruleset_of(const Value& document, const Draft& draft);
const Engagement& engagement_of(const Value& document, const Ruleset& ruleset);
/// From "ruleset/engagement".
std::pair<const Ruleset*, const Engagement*> find_engagement(std::string_view name, const Catalogue& catalogue);

}  // namespace fusillade::detail
