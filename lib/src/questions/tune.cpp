#include "questions/tune.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "questions/tune_search.hpp"
#include "scenario/asking.hpp"
#include "scenario/variants.hpp"

namespace fusillade::detail {
namespace {

void ask_for_targets(ValidScenario& scenario, const std::vector<Expectation>& targets) {
  for (const Expectation& target : targets) {
    try {
      const bool chance = ask_for(scenario, target.of).shown_as_percentage();
      if (chance && (target.min.value_or(0) < 0 || std::max(target.min.value_or(0), target.max.value_or(0)) > 1))
        throw Error("a chance is from 0 to 1: write 0.45 or 45%");
    } catch (const Error& error) {
      throw OptionError("target", error.what());
    }
  }
}

/// Leaves out the scenarios that expect nothing. One that is bad cannot be promised anything, so it stops the work.
void read_scenarios(Tuning& tuning) {
  std::vector<Suite::Entry> kept;
  for (const Suite::Entry& entry : tuning.suite.entries) {
    tuning.suite.attempt(entry.name, [&] {
      ValidScenario scenario = validate(entry.draft);
      ask_for_targets(scenario, tuning.targets);
      if (!tuning.targets.empty()) scenario.expectations = tuning.targets;
      for (const Expectation& expect : scenario.expectations) ask_for(scenario, expect.of);
      if (scenario.expectations.empty()) return tuning.suite.passed_over.push_back(entry.name);
      tuning.scenarios.push_back(std::move(scenario));
      kept.push_back(entry);
    });
  }
  if (!tuning.suite.faults.empty()) throw Error(joined(tuning.suite.fault_lines(), "\n"));
  if (tuning.suite.entries.empty()) throw Error("there is no scenario here to tune");
  if (kept.empty())
    throw OptionError("target",
                      "there is nothing to aim at: no target was given, and no scenario here has an [[expect]].",
                      "'score=45%..55%'");
  tuning.suite.entries = std::move(kept);
}

/// A key must be able to take some value, and to matter somewhere: by itself, or once the others have changed too.
void require_effect(const Tuning& tuning, std::size_t which) {
  constexpr std::size_t values_tried = 6;
  const TunedKey& key = tuning.keys[which];
  std::vector<int> places(key.values.size());
  std::iota(places.begin(), places.end(), 0);
  std::ranges::stable_sort(places, {}, [&](int place) { return key.distance_to(place); });
  places.resize(std::min(places.size(), values_tried + 1));
  const Candidate all_moved =
      mapped(tuning.keys, [](const TunedKey& each) { return each.start > 0 ? each.start - 1 : 1; });
  std::string refusal;
  std::string idle;
  for (std::size_t i = 0; i < tuning.scenarios.size(); ++i) {
    if (!key.is_in[i]) continue;
    Variants variants(tuning.suite.entries[i].draft);
    for (Candidate candidate : {tuning.as_it_stands(), all_moved}) {
      for (const int place : std::span(places).subspan(1)) {
        candidate[which] = place;
        try {
          ValidScenario scenario = variants.validate(changes_at(tuning.keys, candidate, i));
          for (const Expectation& expect : tuning.scenarios[i].expectations) ask_for(scenario, expect.of);
          const std::string why = scenario.why_idle(key.at(place));
          if (why.empty()) return;
          if (idle.empty()) idle = why;
        } catch (const Error& error) {
          if (refusal.empty()) refusal = error.what();
        }
      }
    }
  }
  throw Error(idle.empty() ? refusal : key.source + ": " + cannot_matter(key.key, idle));
}

}  // namespace

std::vector<std::size_t> Tuning::changed_keys() const {
  std::vector<std::size_t> changed;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (found[i] != keys[i].start) changed.push_back(i);
  }
  return changed;
}

CheckRun Tuning::checks_at(const Candidate& candidate) const {
  Suite changed = suite;
  for (std::size_t i = 0; Suite::Entry & entry : changed.entries)
    std::ranges::copy(changes_at(keys, candidate, i++), std::back_inserter(entry.draft.overrides));
  return plan_check(std::move(changed), {.targets = targets});
}

Expectation parse_target(const std::string& text) {
  const std::size_t equals = text.rfind('=');
  const std::size_t dots = text.find("..", equals);
  const auto refuse = [&] {
    return OptionError("target",
                       shortened(text) + ": must be WHAT=LOW..HIGH, as in score=45%..55%, red=60%.. or turns=..6");
  };
  if (dots == std::string::npos) throw refuse();
  const auto limit = [&](std::string_view part) {
    const std::optional<double> number = share_in(trimmed(part));
    if (!number && !trimmed(part).empty()) throw refuse();
    return number;
  };
  const std::string low = text.substr(equals + 1, dots - equals - 1);
  const std::string high = text.substr(dots + 2);
  // In 45..55% the sign is for both.
  const bool shared_sign = trimmed(high).ends_with('%') && number_in(low).value_or(0) >= 1;
  Expectation target{text.substr(0, equals), limit(shared_sign ? low + "%" : low), limit(high)};
  if ((!target.min && !target.max) || target.min.value_or(-HUGE_VAL) > target.max.value_or(HUGE_VAL)) throw refuse();
  return target;
}

Tuning plan_tuning(Suite suite, const TuneOptions& how) {
  if (how.adjust.empty() || how.adjust.size() > most_tuned_keys)
    throw OptionError("adjust",
                      fmt::format("name from 1 to {} keys that may change, such as red.figures", most_tuned_keys));
  Tuning tuning{.suite = std::move(suite), .targets = mapped(how.targets, parse_target)};
  read_scenarios(tuning);
  for (const Variation& adjustment : how.adjust) {
    TunedKey key = TunedKey::of(adjustment, tuning.suite, tuning.scenarios);
    if (std::ranges::any_of(tuning.keys, [&](const TunedKey& other) { return same_word(other.key, key.key); }))
      throw Error(fmt::format("{}: {} is adjusted twice", key.source, key.key));
    tuning.keys.push_back(std::move(key));
  }
  for (std::size_t i = 0; i < tuning.keys.size(); ++i) require_effect(tuning, i);
  tuning.found = tuning.as_it_stands();
  tuning.after = tuning.before = tuning.checks_at(tuning.found);
  return tuning;
}

void play_tuning(Tuning& tuning, const Options& options) {
  play_check(tuning.before, options);
  tuning.after = tuning.before;
  tuning.tried_all = tuning.met();
  if (!tuning.met() && !options.stopped()) search_for_change(tuning, options);
  tuning.partial = options.stopped();
}

}  // namespace fusillade::detail
