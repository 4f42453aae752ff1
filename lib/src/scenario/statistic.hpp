#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fusillade/settings/about.hpp"
#include "fusillade/stats/interval.hpp"
#include "fusillade/stats/tally.hpp"
#include "settings/lists.hpp"
#include "stats/query.hpp"

namespace fusillade::detail {

/// One number that an answer holds, as Style::show and [[expect]] name it. Each is the mean, over games, of a function
/// of one row. An event that joins several has a row of its own, if it was asked for before the games were played.
struct Statistic {
  enum class Kind { outcome, score, measure, event };
  using Test = Predicate::Test;

  Kind kind = Kind::outcome;
  std::string name{};
  std::string label{};
  std::size_t row = outcome_row;
  Test test = Test::equal;
  int threshold = 0;
  bool yes_or_no = false;  ///< a measure that is 0 or 1
  std::optional<Predicate> joined{};

  /// Throws Error, saying what is allowed.
  static Statistic named(std::string_view text, const EngagementInfo& about);
  static std::vector<Statistic> outcomes(const EngagementInfo& about);
  static std::vector<Statistic> measures(const EngagementInfo& about);
  /// The outcomes, the score if it is a contest, and the measures.
  static std::vector<Statistic> all(const EngagementInfo& about);

  std::string_view kind_name() const {
    return std::array{"outcome", "score", "measure", "event"}[static_cast<std::size_t>(kind)];
  }
  bool is_chance() const { return kind != Kind::measure; }
  bool shown_as_percentage() const { return is_chance() || yes_or_no; }
  /// Throws Error unless it is true or false of each game.
  Predicate predicate() const;
  /// The event that this measure passes a test.
  Statistic compared(Test how, int with) const;
  /// What one game counts for, if its row has this value.
  double worth(int number) const;
  Sample sample(const Distribution& distribution) const;
  /// With its 95% interval.
  Estimate in(const Distribution& distribution) const;
};

/// Red's score in a contest, and otherwise the first figure that differs between some answers.
Statistic usual_statistic(const EngagementInfo& about, std::span<const Distribution> answers);

/// "turns at most 3", to stand inside a sentence.
std::string as_clause(const Statistic& statistic);

std::vector<std::string> names_of(const std::vector<Statistic>& statistics);

/// Whether so many games were undecided that a figure taken from them may mislead.
bool rests_on_undecided(const Statistic& statistic, const EngagementInfo& about, const Distribution& distribution);

}  // namespace fusillade::detail
