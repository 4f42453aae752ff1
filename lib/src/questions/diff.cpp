#include "questions/diff.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "fusillade/error.hpp"
#include "fusillade/settings/parse.hpp"
#include "play/answer.hpp"
#include "questions/grid.hpp"
#include "scenario/asking.hpp"
#include "scenario/documents.hpp"
#include "scenario/game_files.hpp"

namespace fusillade::detail {
namespace {

void add_leaves(const Value& table, std::vector<std::string>& path, std::vector<Override>& leaves) {
  for (const Value& item : table.items) {
    path.push_back(item.key);
    if (item.is_table()) {
      add_leaves(item, path, leaves);
    } else {
      Origin origin = item.origin;
      origin.override_key = Override{path, {}}.key();
      leaves.emplace_back(Override{path, item}).value.set_origin(origin);
    }
    path.pop_back();
  }
}

/// Each key that is played differently. It is enough that the key matters on one side, or may have changed a price.
void list_changed_keys(Comparison& comparison) {
  struct Sides {
    std::array<std::string, 2> values{"nothing", "nothing"};
    std::array<const Value*, 2> given{};
    bool matters = false;
  };
  std::map<std::string, Sides> keys;
  for (const int side : {0, 1}) {
    for (const Declaration& setting : (side == 0 ? comparison.before : comparison.after).settings) {
      if (!setting.is_played()) continue;
      keys[setting.path].values[side] = to_toml(setting.value);
      keys[setting.path].given[side] = &setting.value;
      keys[setting.path].matters |= setting.matters();
    }
  }
  const bool repriced = forces_of(comparison.before) != forces_of(comparison.after);
  for (const auto& [path, key] : keys) {
    if (key.values[0] == key.values[1]) continue;
    if (key.matters) comparison.plays_alike = false;
    if (!key.matters && (!repriced || path == "title" || path.ends_with(".name"))) continue;
    comparison.keys.push_back(fmt::format("{}: from {} to {}", path, key.values[0], key.values[1]));
    const KeyLabel label(split(path, '.'), key.given[1] != nullptr ? comparison.after : comparison.before);
    const auto text = [&](const Value* value) { return value != nullptr ? label.text(*value) : "nothing"; };
    comparison.keys_in_words.push_back(
        fmt::format("{} from {} to {}", label.name(), text(key.given[0]), text(key.given[1])));
  }
  if (comparison.before.engagement->fingerprint != comparison.after.engagement->fingerprint &&
      std::exchange(comparison.plays_alike, false)) {
    comparison.keys.emplace_back("the text of the game's file");
    comparison.keys_in_words.emplace_back("The rules are rewritten");
  }
}

/// Returns whether every change is decided.
bool judge_changes(Comparison& comparison, const Distribution& before, const Distribution& after, const Judge& judge,
                   bool last) {
  const std::uint64_t budget = std::min(games_budget(comparison.before.match), games_budget(comparison.after.match));
  comparison.changes =
      compare(summarize(comparison.statistics[0], forces_of(comparison.before), before),
              summarize(comparison.statistics[1], forces_of(comparison.after), after), judge, budget, last);
  // No key that is played differs, so nothing can move. The dice were the same, and would show if that were untrue.
  if (comparison.plays_alike && !before.rows.empty() && before.rows == after.rows) {
    for (Change& change : comparison.changes) {
      if (change.is_of_roster()) continue;
      change.difference = {};
      change.movement = Movement::same;
      change.worth_telling = change.aspect == Aspect::figure;
    }
  }
  return std::ranges::count(comparison.changes, Movement::unclear, &Change::movement) == 0;
}

void add_comparison(Diff& diff, const std::string& name, ValidScenario before, ValidScenario after,
                    const std::vector<std::string>& events) {
  for (ValidScenario* const scenario : {&before, &after}) {
    for (const std::string& event : events) ask_for(*scenario, event);
  }
  const EngagementInfo& first = before.match.about();
  const EngagementInfo& second = after.match.about();
  if (!std::ranges::equal(first.outcomes, second.outcomes, {}, &TermInfo::name, &TermInfo::name)) {
    throw Error(fmt::format("{}: {} and {} have different outcomes, so they cannot be compared", name, first.name,
                            second.name));
  }
  Comparison comparison{name, std::move(before), std::move(after)};
  const auto add = [&](const Statistic& statistic) {
    if (std::ranges::count(comparison.statistics[0], statistic.name, &Statistic::name) > 0) return;
    comparison.statistics[0].push_back(statistic);
    comparison.statistics[1].push_back(Statistic::named(statistic.name, second));
  };
  const std::vector<Statistic> later = Statistic::all(second);
  for (const Statistic& statistic : Statistic::all(first)) {
    if (std::ranges::count(later, statistic.name, &Statistic::name) > 0) add(statistic);
  }
  for (const std::string& event : events) add(Statistic::named(event, first));
  list_changed_keys(comparison);
  judge_changes(comparison, {}, {}, Judge(1, 0, {}), false);  // lists them, so that a report has its shape
  for (const ValidScenario* scenario : {&comparison.before, &comparison.after})
    add_assumptions(*scenario, diff.assumptions);
  for (const std::string& warning : roster_warnings(comparison.after))
    diff.warnings.push_back(fmt::format("{}: {}", name, warning));
  diff.comparisons.push_back(std::move(comparison));
}

ValidScenario tweaked(Draft draft, const std::vector<Override>& tweaks, const Override* left_out = nullptr) {
  for (const Override& tweak : tweaks) {
    if (&tweak != left_out) draft.overrides.push_back(tweak);
  }
  return validate(draft);
}

/// Why one of the tweaks can change neither the games nor the rosters of any scenario. Empty if it can.
std::string why_idle_everywhere(const Diff& diff, const Override& tweak) {
  for (const Comparison& comparison : diff.comparisons) {
    if (comparison.after.why_idle(tweak).empty()) return "";
    if (forces_of(comparison.before) == forces_of(comparison.after)) continue;
    const Draft& draft = std::ranges::find(diff.suite.entries, comparison.name, &Suite::Entry::name)->draft;
    try {
      if (forces_of(tweaked(draft, diff.tweaks, &tweak)) != forces_of(comparison.after)) return "";
    } catch (const Error&) {
      return "";  // the other tweaks need it
    }
  }
  const Comparison& first = diff.comparisons[0];
  return tweak.value.origin.prefix() + cannot_matter(tweak.key(), first.after.why_idle(tweak)) +
         (diff.suite.one_scenario ? "" : fmt::format(" (in {}), and it reaches no other scenario here", first.name));
}

/// "No change" from a tweak that cannot matter would reassure falsely. A file of house rules may hold some such keys.
void refuse_idle(Diff& diff, std::size_t from_files) {
  std::vector<std::string> idle;
  for (std::size_t i = 0; i < diff.tweaks.size(); ++i) {
    const std::string why = why_idle_everywhere(diff, diff.tweaks[i]);
    if (!why.empty() && i >= from_files) throw Error(why);
    if (!why.empty()) idle.push_back(why);
  }
  if (idle.size() == from_files) throw_if_any(idle);
  diff.warnings.insert(diff.warnings.end(), idle.begin(), idle.end());
}

void require_ruleset(const std::string& wanted, const Suite::Entry& entry, const ValidScenario& scenario) {
  if (wanted.empty()) return;
  const std::string& name = scenario.ruleset->game.name;
  const bool is_it = is_game_file(wanted) ? std::filesystem::path(path_beside("", wanted)).filename() == name
                                          : find_ruleset(Value::word(wanted), entry.draft.catalogue).game.name == name;
  if (!is_it) throw OtherGame(fmt::format("the tweak is for {}, but {} is of {}", wanted, entry.name, name));
}

void require_comparisons(const Diff& diff) {
  if (!diff.comparisons.empty()) return;
  std::string message;
  for (const std::string& line : diff.suite.fault_lines()) message += line + '\n';
  throw Error(message + "there is nothing to compare" +
              (diff.gone.empty() && diff.added.empty() ? "" : ": no scenario has the same name in both folders"));
}

}  // namespace

const Change& Comparison::headline() const { return *std::ranges::max_element(changes, {}, &Change::importance); }

std::size_t Diff::count(Concern concern) const {
  return std::ranges::count(comparisons, concern, &Comparison::concern);
}

void TweakList::add_file(const std::string& path, const Files& files) {
  Value document = load_layer(path, files).document;
  if (const Value* const named = document.find("ruleset")) {
    if (!ruleset.empty() && !same_word(ruleset, to_plain(*named)))
      throw Error(fmt::format("{}ruleset: another tweak file is for {}", named->origin.prefix(), ruleset));
    ruleset = to_plain(*named);
  }
  // A format that this version cannot read is kept, for the scenario's reader to refuse.
  if (const Value* const format = document.find("format");
      format != nullptr && to_toml(*format) == std::to_string(scenario_format))
    document.erase("format");
  for (const std::string_view key : {"ruleset", "title", "expect", "balance"}) document.erase(key);
  const std::size_t known = from_files.size();
  std::vector<std::string> root;
  add_leaves(document, root, from_files);
  if (from_files.size() == known) throw Error(path + ": has no keys that change anything");
}

Diff plan_diff(Suite suite, const TweakList& tweaks, const std::vector<std::string>& events) {
  Diff diff{.suite = std::move(suite), .tweaks = tweaks.from_files};
  diff.tweaks.insert(diff.tweaks.end(), tweaks.typed.begin(), tweaks.typed.end());
  for (const Suite::Entry& entry : diff.suite.entries) {
    diff.suite.attempt(entry.name, [&] {
      ValidScenario before = validate(entry.draft);
      try {
        require_ruleset(tweaks.ruleset, entry, before);
        add_comparison(diff, entry.name, std::move(before), tweaked(entry.draft, diff.tweaks), events);
      } catch (const OtherGame&) {
        if (diff.suite.one_scenario) throw;
        diff.suite.passed_over.push_back(entry.name);
      }
    });
  }
  require_comparisons(diff);
  refuse_idle(diff, tweaks.from_files.size());
  return diff;
}

Diff plan_diff(Suite before, const Suite& after, const std::vector<std::string>& events) {
  if (before.one_scenario != after.one_scenario)
    throw Error("diff compares two scenarios or two folders, and not one of each");
  Diff diff{std::move(before)};
  for (const Suite::Entry& entry : after.entries) {
    if (!after.one_scenario && !diff.suite.has(entry.name)) diff.added.push_back(entry.name);
  }
  diff.suite.faults.insert(diff.suite.faults.end(), after.faults.begin(), after.faults.end());
  for (const Suite::Entry& entry : diff.suite.entries) {
    const auto twin =
        after.one_scenario ? after.entries.begin() : std::ranges::find(after.entries, entry.name, &Suite::Entry::name);
    if (twin == after.entries.end()) {
      if (!after.has(entry.name)) diff.gone.push_back(entry.name);
      continue;
    }
    diff.suite.attempt(entry.name, [&] {
      ValidScenario first = validate(entry.draft);
      add_comparison(diff, entry.name, std::move(first), validate(twin->draft), events);
    });
  }
  require_comparisons(diff);
  return diff;
}

void play_diff(Diff& diff, const Options& options) {
  std::vector<Match> matches;
  std::size_t questions = 0;
  for (const Comparison& comparison : diff.comparisons) {
    matches.insert(matches.end(), {comparison.before.match, comparison.after.match});
    questions += comparison.changes.size();
  }
  const Judge judge(questions, diff.tolerance, options);
  std::set<std::string> refused;
  const auto enough = [&](std::size_t match, const std::vector<Distribution>& so_far) {
    const std::size_t first = match - match % 2;
    return so_far[match].games >= games_budget(matches[match]) ||
           judge_changes(diff.comparisons[match / 2], so_far[first], so_far[first + 1], judge, false);
  };
  const auto refuse = [&](std::size_t match, const std::string& why) {
    const std::string& name = diff.comparisons[match / 2].name;
    if (refused.insert(name).second) diff.suite.attempt(name, [&] { throw Error(why); });
  };
  // The intervals are for independent games. Shared dice would make them too narrow where a tweak mirrors the game.
  const auto second_dice = [&](std::size_t match) {
    return match % 2 == 1 && !diff.comparisons[match / 2].plays_alike;
  };
  const std::vector<Distribution> distributions = answer_all(matches, options, {enough, refuse, second_dice});
  for (std::size_t i = 0; Comparison & comparison : diff.comparisons) {
    comparison.before.match = matches[i];
    comparison.after.match = matches[i + 1];
    comparison.distributions = {distributions[i], distributions[i + 1]};
    judge_changes(comparison, distributions[i], distributions[i + 1], judge, !options.stopped());
    i += 2;
  }
  std::erase_if(diff.comparisons, [&](const Comparison& each) { return refused.contains(each.name); });
  std::ranges::stable_sort(diff.comparisons, std::greater<>(),
                           [](const Comparison& each) { return each.headline().importance(); });
  diff.seed = options.seed;
  diff.partial = options.stopped();
}

}  // namespace fusillade::detail
