#pragma once

#include <string>
#include <vector>

#include "script/source.hpp"

namespace fusillade::detail::script {

/// What stands for the quotes around a piece of text, whichever were typed.
inline constexpr char start_of_text = '\x02';
inline constexpr char end_of_text = '\x03';

/// One statement: its lines joined, with no comments, and with plain signs for typographic ones.
struct Line {
  int indent = 0;
  std::string text{};
  std::vector<Place> places{};  ///< of each byte of `text`, and of its end
};

/// Throws Mistake for a quote or a bracket that is not closed, mixed indents, or a sign that has no meaning.
std::vector<Line> lines_of(const Source& source);
/// The same for a stretch of the source that is a single expression.
Line line_between(Place start, Place end);

}  // namespace fusillade::detail::script
