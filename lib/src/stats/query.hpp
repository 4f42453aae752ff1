#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "fusillade/stats/interval.hpp"
#include "fusillade/stats/tally.hpp"

namespace fusillade::detail {

/// Something that is true or false of one game.
struct Predicate {
  enum class Kind { comparison, all, any, negation };
  enum class Test { equal, unequal, at_least, at_most };

  Kind kind = Kind::comparison;
  std::size_t row = outcome_row;
  Test test = Test::equal;
  int threshold = 0;
  std::optional<std::size_t> other{};  ///< a row whose value is added to the threshold
  std::vector<Predicate> parts{};

  static bool passes(Test test, int value, int threshold);
  /// `game` has a value for each Row.
  bool holds(std::span<const int> game) const;
  /// Those that it looks at.
  std::vector<std::size_t> rows() const;
  bool operator==(const Predicate& that) const;
};

/// What is asked of each game that the separate distributions of its rows cannot tell.
struct Query {
  struct Condition {
    std::string name;
    std::string label;
    Predicate predicate;
  };

  std::optional<Condition> given{};
  std::vector<Predicate> events{};  ///< each gets a row of 0 or 1, after the game's own

  /// Calls add(row, value) for each row of a game, unless it fails the condition. Returns whether it did.
  bool count(std::span<const int> game, const auto& add) const {
    if (given && !given->predicate.holds(game)) return false;
    std::size_t row = 0;
    for (const int value : game) add(row++, value);
    for (const Predicate& event : events) add(row++, event.holds(game) ? 1 : 0);
    return true;
  }
};

inline Estimate chance_of_condition(const Distribution& distribution) {
  return share_of(distribution.given, distribution.played());
}

}  // namespace fusillade::detail
