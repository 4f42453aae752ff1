#include "script/syntax/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>

#include "fusillade/settings/words.hpp"
#include "script/limits.hpp"

namespace fusillade::detail::script {
namespace {

/// What a word processor or a web page may have made of a sign.
std::string plain_sign(char32_t letter) {
  constexpr std::array<std::pair<std::u32string_view, const char*>, 9> look_alikes{
      {{U"“”„«»″", "\""},
       {U"‘’‚′", "'"},
       {U"\u00A0\u2007\u2009\u202F\f", " "},
       {U"‐‑–—−", "-"},
       {U"≥", ">="},
       {U"≤", "<="},
       {U"≠", "!="},
       {U"×", "*"},
       {U"\u00AD\u200B\u2060\uFEFF", ""}}};
  for (const auto& [letters, plain] : look_alikes) {
    if (letters.find(letter) != std::u32string_view::npos) return plain;
  }
  return text_of({&letter, 1});
}

bool is_foreign_letter(char32_t letter) {
  return (letter >= 0xC0 && letter < 0x2000 && letter != U'÷') || (letter >= 0x3040 && letter < 0xD800);
}

class Layout {
 public:
  Layout(Place start, Place end) : text_(std::string_view(start.source->text).substr(0, end.offset)), at_(start) {}

  std::vector<Line> lines() {
    std::vector<Line> all;
    while (!over()) {
      const Place start = at_;
      std::string indent;
      while (sign() == " " || sign() == "\t" || (!over() && sign().empty())) indent += take();
      if (Line line = statement(); !line.text.empty()) {
        check_indent(indent, start);
        line.indent = static_cast<int>(indent.size());
        all.push_back(std::move(line));
      }
    }
    return all;
  }

  /// Reads up to the end of a line that is outside any brackets.
  Line statement() {
    line_ = {};
    std::vector<std::pair<char, Place>> open;
    Place end = at_;
    while (!over() && (sign() != "\n" || !open.empty())) {
      const Place here = at_;
      const char32_t letter = next().first;
      const std::string plain = take();
      if (plain == "#") {
        while (!over() && sign() != "\n") take();
      } else if (plain == " " || plain == "\t" || plain == "\n" || (plain == "\\" && sign() == "\n")) {
        if (plain == "\\") take();
        if (!line_.text.empty()) add(" ", here);
      } else {
        plain == "\"" || plain == "'" ? read_text(plain, letter > 127, here) : read_sign(plain, letter, here, open);
        end = at_;
      }
    }
    if (!open.empty()) throw Mistake{open.back().second, fmt::format("This `{}` is never closed.", open.back().first)};
    take();
    line_.text.resize(line_.text.find_last_not_of(' ') + 1);
    line_.places.resize(line_.text.size());
    line_.places.push_back(end);
    return std::move(line_);
  }

 private:
  bool over() const { return at_.offset >= std::ssize(text_); }

  /// The next letter, and its length in bytes.
  std::pair<char32_t, std::size_t> next() const {
    const char* const start = text_.data() + at_.offset;
    const char* end = start;
    const auto letter = boost::locale::utf::utf_traits<char>::decode(end, text_.data() + text_.size());
    return {boost::locale::utf::is_valid_codepoint(letter) ? letter : 0xFFFD, end - start};
  }

  std::string sign() const {
    if (over()) return "";
    const char byte = text_[at_.offset];
    return byte >= ' ' && byte < 127 ? std::string(1, byte) : plain_sign(next().first);
  }

  std::string take() {
    std::string plain = sign();
    if (!over()) at_ = at_.after(next().second);
    return plain;
  }

  void add(std::string_view bytes, Place from) {
    line_.text += bytes;
    line_.places.resize(line_.text.size(), from);
  }

  void check_indent(const std::string& indent, Place start) {
    if (indents_with_ == 0 && !indent.empty()) indents_with_ = indent[0];
    if (indent.find_first_not_of(indents_with_) != std::string::npos)
      throw Mistake{start, "This file's indents mix tabs and spaces. Use four spaces for each level."};
  }

  void read_sign(const std::string& plain, char32_t letter, Place here, std::vector<std::pair<char, Place>>& open) {
    if (plain.empty()) return;
    if ((plain[0] < ' ' || plain[0] > '~') && !is_foreign_letter(letter)) {
      throw Mistake{here, fmt::format("The character U+{:04X} has no meaning here. Delete it, or put it in quotes.",
                                      static_cast<unsigned>(letter))};
    }
    constexpr std::string_view openers = "([{";
    if (openers.find(plain) != std::string::npos) open.emplace_back(plain[0], here);
    if (open.size() > deepest_brackets)
      throw Mistake{here, fmt::format("Brackets are at most {} deep. Give a part of this a name.", deepest_brackets)};
    if (const std::size_t kind = std::string_view(")]}").find(plain); kind != std::string::npos) {
      if (open.empty()) throw Mistake{here, fmt::format("This `{}` closes no bracket. Delete it.", plain)};
      if (open.back().first != openers[kind])
        throw Mistake{open.back().second, fmt::format("This `{}` is closed by a `{}`.", open.back().first, plain)};
      open.pop_back();
    }
    add(plain, here);
  }

  /// Takes the rest of three quotes, if they are there.
  bool takes_two(const std::string& quote) {
    const Place start = at_;
    if (take() == quote && take() == quote) return true;
    at_ = start;
    return false;
  }

  /// Text that opens with a straight quote keeps any curly ones that it holds.
  void read_text(const std::string& quote, bool curly, Place start) {
    const bool triple = takes_two(quote);
    add({&start_of_text, 1}, start);
    for (;;) {
      const Place here = at_;
      if (over() || (!triple && sign() == "\n")) {
        throw Mistake{start, fmt::format("This text is never closed. End it with a straight {}.",
                                         triple ? quote + quote + quote : quote)};
      }
      const auto [letter, length] = next();
      const bool is_quote = take() == quote && (curly || letter < 127);
      if (is_quote && (!triple || takes_two(quote))) return add({&end_of_text, 1}, here);
      if (letter == '\\' && (sign() == quote || sign() == "\\")) {
        add(take(), here);
      } else {
        add(letter == start_of_text || letter == end_of_text ? " " : text_.substr(here.offset, length), here);
      }
    }
  }

  std::string_view text_;
  Place at_;
  Line line_;
  char indents_with_ = 0;
};

}  // namespace

std::vector<Line> lines_of(const Source& source) {
  const Place start{&source};
  return Layout(start, start.after(source.text.size())).lines();
}

Line line_between(Place start, Place end) { return Layout(start, end).statement(); }

}  // namespace fusillade::detail::script
