#include <algorithm>
#include <array>
#include <boost/locale/encoding_utf.hpp>

#include "fusillade/error.hpp"
#include "fusillade/settings/parse.hpp"

namespace fusillade::detail {
namespace {

namespace conv = boost::locale::conv;

std::string from_utf16(std::string_view bytes, bool big_endian, const std::string& source) {
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    const auto high = static_cast<unsigned char>(bytes[at + (big_endian ? 0 : 1)]);
    const auto low = static_cast<unsigned char>(bytes[at + (big_endian ? 1 : 0)]);
    units += static_cast<char16_t>(high << 8 | low);
  }
  try {
    if (bytes.size() % 2 == 0) return conv::utf_to_utf<char>(units, conv::stop);
  } catch (const conv::conversion_error&) {  // NOLINT(bugprone-empty-catch): reported below
  }
  throw Error(source + ": this looks like UTF-16 text, but is damaged. Save it again as UTF-8.");
}

std::string from_windows_1252(std::string_view bytes) {
  // It is Latin-1 but for 0x80 to 0x9F.
  constexpr std::u16string_view extras = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  std::u16string units;
  for (const unsigned char byte : bytes) units += byte >= 0x80 && byte < 0xA0 ? extras[byte - 0x80] : char16_t{byte};
  return conv::utf_to_utf<char>(units);
}

std::string as_utf8(std::string_view bytes, const std::string& source) {
  const bool wide = bytes.size() > 1 && (bytes[0] == 0) != (bytes[1] == 0);  // UTF-16 with no mark
  if (wide || bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    return from_utf16(bytes, bytes[0] == 0 || bytes[0] == '\xFE', source);
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  try {
    return conv::utf_to_utf<char>(bytes.data(), bytes.data() + bytes.size(), conv::stop);
  } catch (const conv::conversion_error&) {
    return from_windows_1252(bytes);
  }
}

}  // namespace

std::string decoded(std::string_view bytes, const std::string& source) {
  const std::string utf8 = as_utf8(bytes, source);
  std::string_view rest = utf8;
  while (rest.starts_with("\xEF\xBB\xBF")) rest.remove_prefix(3);
  if (rest.ends_with('\x1A')) rest.remove_suffix(1);  // DOS's end of file
  if (rest.find('\0') != std::string::npos || rest.starts_with("{\\rtf")) {
    throw Error(source + ": this is not plain text. Save it as text (UTF-8), from Notepad or a similar editor.");
  }
  std::string text;
  for (std::size_t at = 0; at < rest.size(); ++at) {
    if (!rest.substr(at).starts_with("\r\n")) text += rest[at] == '\r' ? '\n' : rest[at];
  }
  return text;
}

}  // namespace fusillade::detail
