#pragma once

#include <string>
#include <vector>

#include "script/game/declarations.hpp"

namespace fusillade::detail::script {

/// Where an instruction came from.
struct Site {
  Place place{};
  int call = -1;  ///< the one that it is in, if any
};

struct Call {
  std::string function;
  Site site;
};

/// A number in each record of one kind.
struct Column {
  Record record;
  int offset;
  Range range;
  bool changes = false;  ///< a rule assigns it, so it is state
};

/// How dice are thrown and shown.
struct Throw {
  std::string label{};
  /// The numbers or words on a die that is not simply numbered from 1, in rising order; or the kinds of a deck's cards.
  std::vector<int> faces{};
  bool of_words = false;
  bool adds = false;  ///< each die is a `dice` setting, such as 2d6 + 1

  std::string second_label{};   ///< of `in_series`, or of a reroll
  bool gives_failures = false;  ///< `in_series` counts the second dice that fail
  bool keeps_lowest = false;    ///< of `ordered`

  // After its count and sides, `faces` has a weight for each of `faces`; if it `rerolls`, a flag for each face; and
  // then any cuts. If it is `lumped`, the rules tell two faces apart only if a cut is above one and at most the other.
  bool rerolls = false;
  bool lumped = false;
};

/// A line for a replay, or for a roster.
struct Saying {
  enum Kind { number, flag, word, unit, side };

  std::vector<std::string> texts;  ///< before, between and after the values
  std::vector<Kind> kinds;
};

/// What instructions refer to by number.
struct Tables {
  std::vector<Call> calls;
  std::vector<Column> columns;
  std::vector<Throw> throws;
  std::vector<Saying> sayings;
  std::vector<std::string> complaints;
  std::vector<std::string> words;

  /// A line for each call that led to a site.
  std::string calls_to(Site site) const;
};

}  // namespace fusillade::detail::script
