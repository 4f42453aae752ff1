#include "guard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>

#include "fusillade/error.hpp"

namespace fusillade::cli {
namespace {

constexpr std::array kinds{FileKind{Format::text, ".txt", "text"},
                           FileKind{Format::json, ".json", "an answer in JSON"},
                           FileKind{Format::csv_file, ".csv", "CSV"},
                           FileKind{Format::markdown, ".md", "Markdown"},
                           FileKind{Format::html_report, ".html", "an HTML page"},
                           FileKind{Format::svg, ".svg", "an SVG picture"},
                           FileKind{Format::png, ".png", "a PNG picture"},
                           FileKind{Format::costs, ".toml", "a file of costs alone"},
                           FileKind{Format::house_rules, ".toml", "a file that tune alone has written"},
                           FileKind{Format::baseline, ".json", "a baseline"},
                           FileKind{Format::junit, ".xml", "a JUnit report"}};

/// By its bytes where they tell, and otherwise by the ending of its name, which a link may hide.
bool is_of_kind(const std::filesystem::path& file, const FileKind& kind) {
  constexpr std::size_t enough = 33 << 20;  // for the largest baseline
  const std::string bytes = Files().read(file.string(), enough);
  if (bytes.find_first_not_of(" \t\r\n") == std::string::npos) return true;
  if (const auto format = format_of(bytes)) return *format == kind.format;
  const std::string ending = ending_of(file);
  if (kind.ending == ".toml") return false;
  if (kind.format == Format::junit) return ending == kind.ending && !bytes.starts_with('<');
  if (kind.format == Format::baseline) return ending == kind.ending;  // reading it will say how it is damaged
  return ending == kind.ending || std::ranges::count(kinds, ending, &FileKind::ending) == 0;
}

}  // namespace

std::span<const FileKind> file_kinds() { return kinds; }

std::string ending_of(const std::filesystem::path& path) { return boost::to_lower_copy(path.extension().string()); }

std::string Guard::read(const std::string& path, std::size_t most) const {
  note_read(path);
  return Files::read(path, most);
}

void Guard::claim(const OutFile& file, Format format) {
  if (!file.is_replaced()) return;
  if (std::ranges::any_of(claimed_, [&](const auto& other) { return other.first.target() == file.target(); }))
    throw Error(file.path() + ": is named twice, and writing one output would lose the other");
  claimed_.emplace_back(file, format);
  const FileKind& wanted = *std::ranges::find(kinds, format, &FileKind::format);
  if (kind(file.path()) == Kind::file && !is_of_kind(file.target(), wanted)) {
    throw Error(fmt::format("{}: is not {}, and writing it would lose what it holds. Choose another name.", file.path(),
                            wanted.what));
  }
}

void Guard::refuse_inputs() const {
  for (const auto& [file, format] : claimed_) {
    const auto is_it = [&, &target = file.target()](const std::string& path) {
      std::error_code ignored;
      return std::filesystem::equivalent(path, target, ignored);
    };
    if (format != Format::costs && format != Format::baseline && std::ranges::any_of(read_, is_it))
      throw Error(file.path() + ": is read by this command, and writing it would lose what it holds");
  }
}

}  // namespace fusillade::cli
