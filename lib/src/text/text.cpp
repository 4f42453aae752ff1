#include "text/text.hpp"

#include <algorithm>

#include "fusillade/settings/words.hpp"

namespace fusillade::detail {
namespace {

bool among(char32_t letter, std::initializer_list<std::pair<char32_t, char32_t>> ranges) {
  return std::ranges::any_of(ranges,
                             [&](const auto& range) { return letter >= range.first && letter <= range.second; });
}

}  // namespace

std::string printable(std::string_view text) {
  std::u32string letters = letters_of(text);
  for (char32_t& letter : letters) {
    if (among(letter, {{'\t', '\r'}, {0x85, 0x85}, {0x2028, 0x2029}})) letter = ' ';
    if (among(letter, {{0, 0x1F}, {0x7F, 0x9F}, {0x202A, 0x202E}, {0x2066, 0x2069}, {0xFFFE, 0xFFFF}}))
      letter = U'\uFFFD';
  }
  return text_of(letters);
}

int columns_of(char32_t letter) {
  if (letter < 0x300) return 1;
  if (among(letter, {{0x300, 0x36F}, {0x200B, 0x200F}, {0xFE00, 0xFE0F}})) return 0;
  const bool wide = among(letter, {{0x1100, 0x115F},
                                   {0x2E80, 0xA4CF},
                                   {0xAC00, 0xD7A3},
                                   {0xF900, 0xFAFF},
                                   {0xFF00, 0xFF60},
                                   {0x1F300, 0x1FAFF},
                                   {0x20000, 0x3FFFD}});
  return wide ? 2 : 1;
}

std::size_t columns_of(std::string_view text) {
  std::size_t columns = 0;
  for (const char32_t letter : letters_of(text)) columns += columns_of(letter);
  return columns;
}

std::vector<std::string> wrapped(std::string_view text, std::size_t columns) {
  std::vector<std::string> lines(1);
  for (const std::string& word : split(text, ' ')) {
    if (!lines.back().empty() && columns_of(lines.back()) + 1 + columns_of(word) > columns) lines.emplace_back();
    lines.back() += (lines.back().empty() ? "" : " ") + word;
  }
  return lines;
}

std::string xml_escaped(std::string_view text) {
  std::string out;
  for (const char c : printable(text)) {
    out += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '"' ? "&quot;" : std::string(1, c);
  }
  return out;
}

}  // namespace fusillade::detail
