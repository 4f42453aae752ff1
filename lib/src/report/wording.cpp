#include "report/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "fusillade/error.hpp"
#include "scenario/asking.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

namespace fusillade::detail {
namespace {

void write_table(const Value& table, const std::string& path, std::string& out) {
  const auto nested = [&](const Value& item) { return item.is_table() || item.is_list_of_tables(); };
  for (const Value& item : table.items) {
    if (!nested(item)) out += fmt::format("{} = {}\n", toml_key(item.key), to_toml(item));
  }
  for (const Value& item : table.items) {
    const std::string inner = (path.empty() ? "" : path + ".") + toml_key(item.key);
    if (item.is_table()) {
      if (item.items.empty() || !std::ranges::all_of(item.items, nested)) out += fmt::format("\n[{}]\n", inner);
      write_table(item, inner, out);
    } else if (item.is_list_of_tables()) {
      for (const Value& entry : item.items) {
        out += fmt::format("\n[[{}]]\n", inner);
        write_table(entry, inner, out);
      }
    }
  }
}

std::string span_text(const std::vector<std::uint64_t>& counts) {
  const auto [least, most] = std::ranges::minmax(counts);
  return (least < most ? with_commas(least) + " to " : "") + with_commas(most);
}

}  // namespace

std::string engagement_title(const ValidScenario& scenario) {
  std::string title = scenario.ruleset->game.title;
  // A game with no title goes by its file's name.
  if (title.ends_with(".fus")) title = capitalized(spaced(title.substr(0, title.size() - 4)));
  const std::string& name = scenario.match.about().name;
  return title.ends_with(" " + name) ? title : fmt::format("{}, {}", title, name);
}

Page titled_page(const ValidScenario& scenario, const Style& style) {
  const std::string title = style.title.value_or(scenario.title);
  if (title.empty())
    return {engagement_title(scenario), style.subtitle.value_or(std::string(scenario.match.about().summary))};
  return {title, style.subtitle.value_or(engagement_title(scenario))};
}

std::string label_of(const Statistic& statistic, const std::array<std::string, 2>& side_names) {
  for (const Side side : {red, blue}) {
    const std::string colour = capitalized(side_keys[side]) + " ";
    if (statistic.joined || side_names[side].empty() || !statistic.label.starts_with(colour)) continue;
    const std::string rest = statistic.label.substr(colour.size());
    const std::string name = side_names[red] == side_names[blue]
                                 ? fmt::format("{} ({})", side_names[side], side_keys[side])
                                 : side_names[side];
    return rest == "wins" ? "Win for " + name : fmt::format("{}: {}", name, rest);
  }
  return statistic.label;
}

std::string endings_text(const EngagementInfo& about) {
  return fmt::format("A draw ended with no winner, and an undecided game {}.",
                     about.lasts_turns ? "was still going when the turns ran out" : "came to no result");
}

std::string method_text(std::span<const Distribution> distributions, std::uint64_t seed, bool partial) {
  std::vector<std::uint64_t> games;
  std::vector<std::uint64_t> met;
  std::size_t exact = 0;
  for (const Distribution& distribution : distributions) {
    if (distribution.played() > 0) games.push_back(distribution.played());
    if (distribution.played() > 0 && distribution.query && distribution.query->given) met.push_back(distribution.games);
    if (distribution.played() == 0 && distribution.is_answered()) ++exact;
  }
  std::string text = partial ? "Partial: interrupted before the end. " : "";
  if (games.empty())
    return text + (exact > 0 ? "Exact: worked out from every way that the dice can fall." : "Nothing was known yet.");
  if (exact > 0) text += fmt::format("{} of {} exact. The rest: ", exact, distributions.size());
  text += fmt::format("{} simulated game{}{}, seed {}.", span_text(games), std::ranges::max(games) == 1 ? "" : "s",
                      games.size() > 1 ? " each" : "", seed);
  if (met.empty()) return text;
  constexpr std::uint64_t few = 1000;  // which leaves a chance 3 points either way
  return text + (std::ranges::min(met) < few
                     ? fmt::format(" Only {} of them met the condition, so figures may be rough.", span_text(met))
                     : fmt::format(" Of those, {} met the condition.", span_text(met)));
}

std::string scenario_in_words(const std::string& name, const ValidScenario& scenario) {
  if (!scenario.title.empty()) return scenario.title;
  std::string words = spaced(name.ends_with(".toml") ? name.substr(0, name.size() - 5) : name);
  std::ranges::replace(words, '-', ' ');
  return capitalized(joined(split(words, '/'), ", "));
}

void add_assumptions(Page& page, const std::vector<Assumption>& assumptions) {
  // Red and blue, or the ranks of a table, often rest on the same thing.
  std::vector<std::pair<std::string, std::vector<std::string>>> grouped;
  for (const Assumption& each : assumptions) {
    const std::string words = fmt::format("{}: {}", each.mark == Mark::gap ? "Gap" : "Reading", each.why);
    auto group = std::ranges::find(grouped, words, &decltype(grouped)::value_type::first);
    if (group == grouped.end()) group = grouped.insert(group, {words, {}});
    if (each.key.starts_with("gap.") || each.key.starts_with("reading.")) continue;
    group->second.push_back(each.value.empty() ? each.key : fmt::format("{} = {}", each.key, each.value));
  }
  std::vector<std::string> lines;
  for (const auto& [words, keys] : grouped)
    lines.push_back(keys.empty() ? words : fmt::format("{} ({})", words, fmt::join(keys, ", ")));
  page.section("Our guesses, where the rules are unclear (reading) or silent (gap)", std::move(lines));
}

void add_left_out(Page& page, const Suite& suite) {
  if (!suite.passed_over.empty()) page.paragraph(fmt::format("Passed over: {}.", listed(suite.passed_over, "and")));
  page.section("Errors", suite.fault_lines());
}

std::vector<Statistic> shown_statistics(const Style& style, const EngagementInfo& about) {
  if (style.show.empty() && about.outcomes.size() == 1)
    return Statistic::measures(about);  // that outcome tells nothing
  std::vector<Statistic> statistics;
  for (const std::string& what : style.show) {
    try {
      statistics.push_back(Statistic::named(what, about));
    } catch (const Error& error) {
      throw cannot_show(what, error);
    }
  }
  return statistics;
}

std::string as_toml_file(const Value& document) {
  std::string out;
  write_table(document, "", out);
  return out.starts_with('\n') ? out.substr(1) : out;
}

}  // namespace fusillade::detail
