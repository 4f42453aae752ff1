#include "diff_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "fusillade/error.hpp"
#include "report/change_wording.hpp"
#include "report/wording.hpp"

namespace fusillade::detail {
namespace {

std::string override_line(const Override& change, const Diff& diff, Spelling spelling) {
  if (spelling == Spelling::keys || diff.comparisons.empty())
    return fmt::format("{} = {}", change.key(), to_plain(change.value));
  const KeyLabel label(change.path, diff.comparisons[0].after);
  return in_a_sentence(label.name()) + " " + label.text(change.value);
}

/// Leaves out the overrides that every scenario was given.
std::vector<std::string> own_conditions(const Diff& diff, const Comparison& comparison, Spelling spelling) {
  Conditions all(comparison.before);
  if (diff.tweaks.empty()) all.add(comparison.after);
  Draft draft = std::ranges::find(diff.suite.entries, comparison.name, &Suite::Entry::name)->draft;
  try {
    if (!std::exchange(draft.overrides, {}).empty()) all.add(validate(draft));
  } catch (const Error&) {
    // It is no scenario without them, so they are among its own.
  }
  return conditions(all, comparison.before, spelling);
}

std::vector<std::string> folder_conditions(const Diff& diff, std::size_t most_scenarios, Spelling spelling) {
  std::vector<std::string> shared = mapped(diff.suite.entries[0].draft.overrides, [&](const Override& change) {
    return override_line(change, diff, spelling);
  });
  auto each = mapped(diff.comparisons,
                     [&](const Comparison& comparison) { return own_conditions(diff, comparison, spelling); });
  for (const std::string& line : each.empty() ? std::vector<std::string>() : each[0]) {
    if (!std::ranges::all_of(each, [&](const auto& lines) { return std::ranges::count(lines, line) > 0; })) continue;
    shared.push_back(line);
    for (std::vector<std::string>& lines : each) std::erase(lines, line);
  }
  std::vector<std::string> own;
  for (std::size_t i = 0; i < each.size(); ++i) {
    const Comparison& comparison = diff.comparisons[i];
    const std::string name = spelling == Spelling::keys
                                 ? comparison.name
                                 : "“" + scenario_in_words(comparison.name, comparison.before) + "”";
    if (!each[i].empty()) own.push_back(fmt::format("In {}: {}", name, fmt::join(each[i], ". ")));
  }
  if (own.size() > most_scenarios) {
    own[most_scenarios] = counted(own.size() - most_scenarios, most_scenarios > 0 ? "more scenario" : "scenario") +
                          " with settings that are not the stock game's";
    own.resize(most_scenarios + 1);
  }
  if (!shared.empty()) own.insert(own.begin(), fmt::format("In every scenario: {}", fmt::join(shared, "; ")));
  return own;
}

}  // namespace

std::vector<Change> shown_changes(const Comparison& comparison, const Style& style) {
  std::vector<Change> shown;
  if (style.show.empty()) std::ranges::copy_if(comparison.changes, std::back_inserter(shown), &Change::worth_telling);
  for (const Statistic& statistic : shown_statistics(style, comparison.before.match.about())) {
    if (std::ranges::count(comparison.statistics[0], statistic.name, &Statistic::name) == 0)
      throw OptionError("show", statistic.name + " was not among the events that were compared");
    std::ranges::copy_if(comparison.changes, std::back_inserter(shown), [&](const Change& change) {
      return change.of == statistic.name && change.worth_telling && !change.is_of_roster();
    });
  }
  return shown;
}

std::vector<Change> leading_changes(const Comparison& comparison, const Style& style) {
  std::vector<Change> leading = style.show.empty() ? std::vector<Change>() : shown_changes(comparison, style);
  if (std::ranges::all_of(leading,
                          [&](const Change& each) { return concern_of(each.movement) < comparison.concern(); }))
    leading.push_back(comparison.headline());
  return leading;
}

std::array<bool, 2> undecided_marks(const Change& change, const Comparison& comparison) {
  if (change.is_of_roster()) return {};
  return {rests_on_undecided(change.statistic, comparison.before.match.about(), comparison.distributions[0]),
          rests_on_undecided(change.statistic, comparison.after.match.about(), comparison.distributions[1])};
}

std::string label_of(const Change& change, const Comparison& comparison) {
  const bool same_names = comparison.before.side_names == comparison.after.side_names;
  return label_of(change.statistic, same_names ? comparison.before.side_names : std::array<std::string, 2>());
}

std::string verdict_on(const Change& change, const Comparison& comparison, int decimals) {
  const std::string label = label_of(change, comparison);
  const std::string before = side_text(change, change.before, decimals);
  const std::string after = side_text(change, change.after, decimals);
  if (change.is_of_roster()) return fmt::format("{} goes from {} to {}.", label, before, after);
  const std::string subject = fmt::format("{}: the {}", label,
                                          change.statistic.kind == Statistic::Kind::score ? "score"
                                          : change.statistic.shown_as_percentage()        ? "chance"
                                                                                          : "average");
  if (change.movement == Movement::same)
    return fmt::format("{} stays within the tolerance, at {} before and {} after.", subject, before, after);
  if (change.movement == Movement::unclear)
    return fmt::format("{} goes from {} to {}, which is unclear: too near the tolerance to call in these games.",
                       subject, before, after);
  return fmt::format("{} {} from {} to {}.", subject, change.movement == Movement::higher ? "rises" : "falls", before,
                     after);
}

std::string count_text(const Diff& diff) {
  std::string text = fmt::format("{} of {} moved past the tolerance", diff.count(Concern::moved),
                                 counted(diff.comparisons.size(), "scenario"));
  const auto add = [&](std::size_t count, std::string_view what) {
    if (count > 0) text += fmt::format("; {} {}", count, what);
  };
  add(diff.count(Concern::unclear), "unclear");
  add(diff.gone.size() + diff.added.size(), "unmatched");
  add(diff.suite.faults.size(), "in error");
  return text + ".";
}

std::vector<std::string> change_lines(const Diff& diff, Spelling spelling) {
  if (!diff.suite.one_scenario && !diff.tweaks.empty())
    return mapped(diff.tweaks, [&](const Override& tweak) { return "Tweak: " + override_line(tweak, diff, spelling); });
  std::vector<std::string> lines;
  for (const Comparison& comparison : diff.comparisons) {
    for (const std::string& line : spelling == Spelling::keys ? comparison.keys : comparison.keys_in_words)
      add_once(lines, line);
  }
  if (lines.empty()) lines.emplace_back("Nothing that is played has changed");
  return lines;
}

std::vector<std::string> condition_lines(const Diff& diff, std::size_t most_scenarios, Spelling spelling) {
  if (!diff.suite.one_scenario) return folder_conditions(diff, most_scenarios, spelling);
  Conditions all(diff.comparisons[0].before);
  all.add(diff.comparisons[0].after);
  return conditions(all, diff.comparisons[0].before, spelling);
}

std::vector<Statistic> compared_measures(const Diff& diff, const Style& style) {
  if (!diff.suite.one_scenario) return {};
  const EngagementInfo& about = diff.comparisons[0].before.match.about();
  const std::vector<Statistic> shown = shown_statistics(style, about);
  return wants_distribution(style, shown) ? measures_to_draw(shown, about) : std::vector<Statistic>();
}

std::vector<DistributionSeries> before_and_after(const Diff& diff, const Statistic& measure) {
  const Comparison& only = diff.comparisons[0];
  const auto [before, after] = names_of_both(diff);
  return {{before, measure, only.distributions.data(), Chart::Ink::before},
          {after, Statistic::named(measure.name, only.after.match.about()), &only.distributions[1], Chart::Ink::after}};
}

std::array<std::string, 2> names_of_both(const Diff& diff) {
  const Comparison& first = diff.comparisons[0];
  const bool titled = diff.suite.one_scenario && !first.before.title.empty() && !first.after.title.empty() &&
                      first.before.title != first.after.title;
  return titled ? std::array{first.before.title, first.after.title} : std::array<std::string, 2>{"Before", "After"};
}

Page diff_titles(const Diff& diff, const Style& style) {
  if (diff.suite.one_scenario) return titled_page(diff.comparisons[0].before, style);
  return {style.title.value_or("What the change does"), style.subtitle.value_or("")};
}

std::string diff_method(const Diff& diff) {
  std::vector<Distribution> distributions;
  for (const Comparison& comparison : diff.comparisons)
    distributions.insert(distributions.end(), comparison.distributions.begin(), comparison.distributions.end());
  return method_text(distributions, diff.seed, diff.partial);
}

}  // namespace fusillade::detail
