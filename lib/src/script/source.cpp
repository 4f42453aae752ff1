#include "script/source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fusillade/error.hpp"
#include "fusillade/settings/words.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail::script {

int Place::line() const {
  const std::string_view before = std::string_view(source->text).substr(0, offset);
  return 1 + static_cast<int>(std::ranges::count(before, '\n'));
}

std::string located(Place place, std::string_view message) {
  constexpr std::size_t most_before = 70;
  constexpr std::size_t widest = 110;
  const std::string_view text = place.source->text;
  const std::size_t at = std::min<std::size_t>(place.offset, text.size());
  const std::size_t start = text.substr(0, at).rfind('\n') + 1;
  std::u32string line = letters_of(text.substr(start, text.find('\n', at) - start));
  std::ranges::replace(line, U'\t', U' ');
  const std::size_t column = letters_of(text.substr(start, at - start)).size();
  const std::size_t first =
      std::min({std::max(line.find_first_not_of(U' '), column - std::min(column, most_before)), column, line.size()});
  return fmt::format("{}:{}:{}: {}\n    {}\n    {:>{}}", place.source->path, place.line(), column + 1, message,
                     text_of(line.substr(first, widest)), '^', column - first + 1);
}

void Mistakes::add(const Mistake& mistake, const std::string& further_lines) {
  constexpr std::size_t most_shown = 10;
  if (mistake.message.empty() || !places_.insert(mistake.place).second) return;
  if (texts_.size() == most_shown) throw Error(joined(texts_, "\n") + "\nThere is more, but mend these first.");
  texts_.push_back(located(mistake.place, mistake.message) + further_lines);
}

void Mistakes::throw_if_any() const {
  if (!texts_.empty()) throw Error(joined(texts_, "\n"));
}

std::string quoted(std::string_view word) { return fmt::format("\"{}\"", shortened(word)); }

}  // namespace fusillade::detail::script
