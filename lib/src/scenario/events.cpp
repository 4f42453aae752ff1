// Reads the name of a figure: an outcome, a measure, or an event such as "red and not (turns>3 or red_losses>=2)".

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <cctype>
#include <cmath>

#include "fusillade/error.hpp"
#include "fusillade/settings/words.hpp"
#include "scenario/labels.hpp"
#include "scenario/statistic.hpp"

namespace fusillade::detail {
namespace {

constexpr std::size_t longest_event = 500;

struct Sign {
  std::string_view text;
  std::string_view turned;  ///< with its sides exchanged
  Predicate::Test test;
  int step;  ///< a > b is a >= b + 1
  std::string_view words;
};

constexpr std::array comparison_signs{
    Sign{">=", "<=", Predicate::Test::at_least, 0, "at least"}, Sign{">", "<", Predicate::Test::at_least, 1, "above"},
    Sign{"<=", ">=", Predicate::Test::at_most, 0, "at most"},   Sign{"<", ">", Predicate::Test::at_most, -1, "below"},
    Sign{"=", "=", Predicate::Test::equal, 0, "equal to"},      Sign{"==", "==", Predicate::Test::equal, 0, "equal to"},
    Sign{"!=", "!=", Predicate::Test::unequal, 0, "other than"}};

bool has_word_at(std::string_view text, std::size_t at, std::string_view word) {
  const auto is_gap = [&](std::size_t i) {
    return i >= text.size() || text[i] == ' ' || text[i] == '(' || text[i] == ')';
  };
  return is_gap(at - 1) && boost::istarts_with(text.substr(at), word) && is_gap(at + word.size());
}

/// Splits at a word, where it stands outside all brackets.
std::vector<std::string_view> split_at_word(std::string_view text, std::string_view word) {
  std::vector<std::string_view> parts;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t at = 0; at < text.size() && depth >= 0; ++at) {
    depth += text[at] == '(' ? 1 : text[at] == ')' ? -1 : 0;
    if (depth > 0 || !has_word_at(text, at, word)) continue;
    parts.push_back(text.substr(start, at - start));
    start = at + word.size();
  }
  if (depth != 0) throw Error("its brackets do not pair up");
  parts.push_back(text.substr(start));
  return parts;
}

class EventReader {
 public:
  explicit EventReader(const EngagementInfo& about) : about_(about) {}

  /// "or" binds least, then "and", then "not".
  Statistic read(std::string_view typed) const {
    const std::string_view text = trimmed(typed);
    // A game's own name for something may have one of those words in it.
    const std::string_view name = text.substr(0, text.find_first_of("<>=!"));
    const bool known = std::ranges::any_of(all_, [&](const Statistic& each) { return same_word(each.name, name); });
    if (known && (name == text || number_in(text.substr(text.find_last_of("<>=!") + 1))) &&
        text.find(' ', text.find_first_not_of("<>=! ", name.size())) == std::string_view::npos)
      return single(text);
    for (const auto& [word, kind] : {std::pair("or", Predicate::Kind::any), std::pair("and", Predicate::Kind::all)}) {
      if (const auto parts = split_at_word(text, word); parts.size() > 1) return join(text, word, kind, parts);
    }
    if (has_word_at(text, 0, "not")) return join(text, "not", Predicate::Kind::negation, {text.substr(3)});
    if (text.starts_with('(') && text.ends_with(')')) return read(text.substr(1, text.size() - 2));
    if (text.find_first_of("&|") != std::string_view::npos) throw Error("join events with the words and, or and not");
    return single(text);
  }

 private:
  Statistic join(std::string_view text, const std::string& word, Predicate::Kind kind,
                 const std::vector<std::string_view>& parts) const {
    Predicate whole{kind};
    std::vector<std::string> labels;
    for (const std::string_view each : parts) {
      if (trimmed(each).empty()) throw Error(fmt::format("something is missing beside \"{}\"", word));
      const Statistic part = read(each);
      const Predicate::Kind inner = whole.parts.emplace_back(part.predicate()).kind;
      const bool bracketed =
          kind == Predicate::Kind::negation || inner == Predicate::Kind::all || inner == Predicate::Kind::any;
      labels.push_back(bracketed ? "(" + as_clause(part) + ")" : as_clause(part));
    }
    const std::string label = parts.size() == 1 ? "not " + labels[0] : joined(labels, " " + word + " ");
    return {.kind = Statistic::Kind::event, .name = std::string(text), .label = capitalized(label), .joined = whole};
  }

  const Statistic& find(std::string_view name, const std::vector<Statistic>& among) const {
    const auto found = std::ranges::find_if(among, [&](const Statistic& each) { return same_word(each.name, name); });
    if (found != among.end()) return *found;
    const std::vector<std::string> names = names_of(among);
    const std::string events =
        among.empty() || among.back().is_chance() ? "" : fmt::format("; an event looks like {}>=2", names.back());
    throw Error(fmt::format("{} has no \"{}\". It has {}{}.{}", about_.name, trimmed(name), listed(names, "and"),
                            events, suggestion(name, names)));
  }

  Statistic single(std::string_view text) const {
    const std::size_t at = text.find_first_of("<>=!");
    if (at == std::string_view::npos) return find(text, all_);
    const std::size_t end = std::min(text.find_first_not_of("<>=!", at), text.size());
    if (text.find_first_of("<>=!", end) != std::string_view::npos)
      throw Error("two comparisons need \"and\" or \"or\" between them, as in turns>1 and turns<4");
    std::string_view left = text.substr(0, at);
    std::string_view right = trimmed(text.substr(end));
    auto sign = std::ranges::find(comparison_signs, text.substr(at, end - at), &Sign::text);
    if (number_in(left) && sign != comparison_signs.end()) {
      std::swap(left, right);
      sign = std::ranges::find(comparison_signs, sign->turned, &Sign::text);
    }
    const Statistic& measure = find(left, measures_);
    const bool of_two = !right.empty() && std::isalpha(static_cast<unsigned char>(right[0])) != 0;
    const double number = of_two ? 0 : number_in(right).value_or(0.5);
    if (sign == comparison_signs.end() || std::abs(number) > 1e6 || number != std::floor(number)) {
      throw Error(fmt::format(
          "an event is a measure, then one of >= > <= < = !=, then a whole number or another measure, as in {}>=4",
          measure.name));
    }
    Statistic event = measure.compared(sign->test, static_cast<int>(number) + sign->step);
    event.name = fmt::format("{}{}{}", measure.name, sign->text, static_cast<int>(number));
    if (!of_two) return event;
    const Statistic& other = find(right, measures_);
    return {.kind = Statistic::Kind::event,
            .name = std::string(text),
            .label = fmt::format("{} {} {}", measure.label, sign->words, in_a_sentence(other.label)),
            .joined = Predicate{.row = measure.row, .test = sign->test, .threshold = sign->step, .other = other.row}};
  }

  const EngagementInfo& about_;
  std::vector<Statistic> all_ = Statistic::all(about_);
  std::vector<Statistic> measures_ = Statistic::measures(about_);
};

}  // namespace

Statistic Statistic::named(std::string_view text, const EngagementInfo& about) {
  if (text.size() > longest_event) throw Error(fmt::format("an event has at most {} letters", longest_event));
  std::string plain = without_look_alikes(text);
  for (const auto& [sign, typed] : {std::pair("≥", ">="), std::pair("≤", "<="), std::pair("≠", "!=")})
    boost::replace_all(plain, sign, typed);
  Statistic statistic = EventReader(about).read(plain);
  if (statistic.joined) statistic.name = trimmed(text);
  return statistic;
}

std::string as_clause(const Statistic& statistic) {
  std::string label = in_a_sentence(statistic.label);
  if (statistic.kind == Statistic::Kind::event && !statistic.joined) label.erase(label.rfind(", "), 1);
  return label;
}

}  // namespace fusillade::detail
