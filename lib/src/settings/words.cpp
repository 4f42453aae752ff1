#include "fusillade/settings/words.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <charconv>
#include <cmath>
#include <numeric>
#include <sstream>
#include <utility>

namespace fusillade {
namespace {

/// What comes with pasted text, and what it stands for.
constexpr std::array<std::pair<std::string_view, std::string_view>, 10> look_alikes{{
    {"\u00A0", " "},
    {"\u202F", " "},
    {"\u2007", " "},
    {"\u2009", " "},
    {"\u3000", " "},
    {"\u200B", ""},
    {"\uFEFF", ""},
    {"\u2212", "-"},
    {"\u2010", "-"},
    {"\u2011", "-"},
}};

bool is_ascii(unsigned char c) { return c < 0x80; }

char fold(char c) {
  if (c == ' ' || c == '_') return '-';
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Edits, counting a swap of neighbours as one.
std::size_t distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> edits(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(edits[0].begin(), edits[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    edits[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      edits[i][j] =
          std::min({edits[i - 1][j] + 1, edits[i][j - 1] + 1, edits[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) edits[i][j] = std::min(edits[i][j], edits[i - 2][j - 2] + 1);
    }
  }
  return edits[a.size()][b.size()];
}

#if defined(__cpp_lib_to_chars)

std::optional<double> decimal_in(std::string_view text) {
  double number = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
  return fault == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

#else  // libc++ has no from_chars for a double

std::optional<double> decimal_in(std::string_view text) {
  if (text.starts_with('+') || text.find_first_not_of("0123456789.eE+-") != std::string::npos) return std::nullopt;
  std::istringstream digits{std::string(text)};
  digits.imbue(std::locale::classic());
  double number = 0;
  return digits >> number && digits.eof() ? std::optional(number) : std::nullopt;
}

#endif

}  // namespace

bool same_word(std::string_view a, std::string_view b) {
  // Most pairs are settled by their first letters.
  const auto starts_plainly = [](std::string_view word) { return !word.empty() && word[0] >= 'a' && word[0] <= 'z'; };
  if (starts_plainly(a) && starts_plainly(b) && a[0] != b[0]) return false;
  if (a == b) return true;
  if (!std::ranges::all_of(a, is_ascii) || !std::ranges::all_of(b, is_ascii))
    return detail::folded(a) == detail::folded(b);
  return std::ranges::equal(detail::trimmed(a), detail::trimmed(b), {}, fold, fold);
}

std::string suggestion(std::string_view word, std::span<const std::string> choices) {
  const std::string typed = detail::folded(word.substr(0, 80));
  const std::string* nearest = nullptr;
  std::size_t least = std::max<std::size_t>(2, typed.size() / 3) + 1;
  for (const std::string& choice : choices) {
    const std::string right = detail::folded(choice.substr(0, 80));
    const bool inside = std::min(typed.size(), right.size()) > 3 &&
                        (right.find(typed) != std::string::npos || typed.find(right) != std::string::npos);
    const std::size_t edits = std::min(distance(typed, right), inside ? 2 : least);
    if (edits < least && edits < std::max(typed.size(), right.size())) {
      least = edits;
      nearest = &choice;
    }
  }
  return nearest == nullptr ? "" : " Did you mean \"" + *nearest + "\"?";
}

namespace detail {

std::string without_look_alikes(std::string_view text) {
  std::string plain(text);
  if (std::ranges::all_of(text, is_ascii)) return plain;
  for (const auto& [typed, meant] : look_alikes) boost::replace_all(plain, typed, meant);
  return plain;
}

std::string folded(std::string_view word) {
  std::string spelling = without_look_alikes(trimmed(word));
  std::ranges::transform(spelling, spelling.begin(), fold);
  return spelling;
}

std::string listed(std::span<const std::string> words, std::string_view last) {
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += i + 1 < words.size() ? ", " : " " + std::string(last) + " ";
    text += words[i];
  }
  return text;
}

std::u32string letters_of(std::string_view text) {
  return boost::locale::conv::utf_to_utf<char32_t>(text.data(), text.data() + text.size());
}

std::string text_of(std::u32string_view letters) {
  return boost::locale::conv::utf_to_utf<char>(letters.data(), letters.data() + letters.size());
}

std::string shortened(std::string_view text) {
  constexpr std::size_t longest = 80;
  const std::u32string letters = letters_of(text);
  return text_of(letters.substr(0, longest)) + (letters.size() > longest ? "..." : "");
}

std::string_view trimmed(std::string_view text) {
  for (std::size_t size = 0; std::exchange(size, text.size()) != text.size();) {
    while (text.starts_with(' ') || text.starts_with('\t')) text.remove_prefix(1);
    while (text.ends_with(' ') || text.ends_with('\t')) text.remove_suffix(1);
    if (text.empty() || (is_ascii(text.front()) && is_ascii(text.back()))) break;
    for (const auto& [typed, meant] : look_alikes) {
      if (meant != "-" && text.starts_with(typed)) text.remove_prefix(typed.size());
      if (meant != "-" && text.ends_with(typed)) text.remove_suffix(typed.size());
    }
  }
  return text;
}

std::vector<std::string> split(std::string_view text, char at) {
  std::vector<std::string> pieces;
  boost::split(pieces, text, [at](char c) { return c == at; });
  return pieces;
}

std::optional<double> number_in(std::string_view text) {
  const std::string plain = without_look_alikes(trimmed(text));
  text = plain;
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  const std::optional<double> number = decimal_in(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<double> share_in(std::string_view text) {
  text = trimmed(text);
  if (!text.ends_with('%')) return number_in(text);
  const auto percent = number_in(text.substr(0, text.size() - 1));
  return percent ? std::optional(*percent / 100) : std::nullopt;
}

}  // namespace detail
}  // namespace fusillade
