// Puts statements into blocks by their indents.

#include "script/syntax/parser.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fusillade/error.hpp"
#include "script/limits.hpp"
#include "script/syntax/grammar.hpp"

namespace fusillade::detail::script {
namespace {

/// A later version may have syntax that this one cannot read, so its number is looked at before any other line.
void check_version(const Line& line) {
  if (!line.text.starts_with("language(") && !line.text.starts_with("language (")) return;
  const Node call = statement_in(line);
  if (call.kind != Node::call || call.parts.size() != 2 || call.parts[1].kind != Node::number)
    throw Mistake{line.places[0], fmt::format("Write `language({})`.", language_version)};
  const Node& version = call.parts[1];
  if (number_of(version.text, version.place) == language_version) return;
  throw Error(located(version.place, fmt::format("This file is in version {} of the rule language, but this program "
                                                 "reads version {}. Get a newer Fusillade.",
                                                 version.text, language_version)));
}

class Blocks {
 public:
  Blocks(std::vector<Line> lines, Mistakes& mistakes) : lines_(std::move(lines)), mistakes_(mistakes) {}

  /// Reads the lines that are indented by more than `outer`.
  void fill(Node& block, int outer, std::size_t depth) {
    const int indent = outer < 0 ? 0 : lines_[next_].indent;
    bool after_mistake = false;
    while (next_ < lines_.size() && lines_[next_].indent > outer) {
      const Line& line = lines_[next_++];
      after_mistake = !mistakes_.attempt([&] {
        if (line.indent != indent) {
          throw Mistake{line.places[0],
                        line.indent > indent && lines_[std::max<std::size_t>(next_, 2) - 2].indent <= indent
                            ? "This line is indented, but the one before it does not end in a colon."
                            : "This line's indent matches no line above it."};
        }
        add(statement(line, depth), block, after_mistake);
      });
      while (after_mistake && next_ < lines_.size() && lines_[next_].indent > indent) {
        const Line& inner = lines_[next_++];
        mistakes_.attempt([&] { statement_in(inner); });
      }
    }
  }

 private:
  Node statement(const Line& line, std::size_t depth) {
    Node node = statement_in(line);
    if (node.parts.empty() || node.parts.back().kind != Node::block || !node.parts.back().parts.empty()) return node;
    Node& body = node.parts.back();
    if (next_ == lines_.size() || lines_[next_].indent <= line.indent) {
      throw Mistake{body.place,
                    "The lines after this colon must be indented, by four more spaces. Pasting may have lost them."};
    }
    if (depth == deepest_brackets)
      throw Mistake{body.place, fmt::format("Blocks are at most {} deep. Move a part into a `def`.", deepest_brackets)};
    fill(body, line.indent, depth + 1);
    return node;
  }

  /// `elif` and `else` become further parts of their `if`.
  static void add(Node node, Node& block, bool after_mistake) {
    if (node.kind != Node::branch || node.text == "if") return block.parts.push_back(std::move(node));
    Node* const last = block.parts.empty() ? nullptr : &block.parts.back();
    if (last != nullptr && last->kind == Node::branch && last->parts.size() % 2 == 0) {
      std::ranges::move(node.parts, std::back_inserter(last->parts));
      return;
    }
    if (after_mistake) throw Mistake{};
    throw Mistake{node.place, fmt::format("This `{}` follows no `if` with the same indent.", node.text)};
  }

  std::vector<Line> lines_;
  std::size_t next_ = 0;
  Mistakes& mistakes_;
};

}  // namespace

Node parse_file(const Source& source) {
  Mistakes mistakes;
  Node file{.place = {&source}};
  mistakes.attempt([&] {
    std::vector<Line> lines = lines_of(source);
    std::ranges::for_each(lines, check_version);
    Blocks(std::move(lines), mistakes).fill(file, -1, 0);
  });
  mistakes.throw_if_any();
  return file;
}

Node parse_expression(Place start, Place end) { return expression_in(line_between(start, end)); }

}  // namespace fusillade::detail::script
