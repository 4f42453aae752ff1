#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fusillade::detail {

/// A heading, or a key with its value, in the text of a document. Its places count bytes.
struct Statement {
  std::vector<std::string> path{};  ///< from the top of the document, with the number of each entry of a list
  std::size_t heading_steps = 0;    ///< how many of those its heading gives
  std::size_t begin = 0;            ///< of its first line
  std::size_t value_begin = 0;
  std::size_t value_end = 0;
  std::size_t end = 0;           ///< after its last line
  std::string inner_comments{};  ///< the lines' comments, within a value that takes several

  bool is_heading() const { return heading_steps == path.size(); }
};

/// The text must end in a line end, and be one that `parse_document` takes.
std::vector<Statement> statements_in(std::string_view text);

}  // namespace fusillade::detail
