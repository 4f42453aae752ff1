#include "questions/sensitivity.hpp"

#include <algorithm>
#include <cmath>

#include "play/answer.hpp"
#include "questions/grid.hpp"
#include "scenario/asking.hpp"
#include "scenario/variants.hpp"

namespace fusillade::detail {
namespace {

bool can_be_stepped(const Declaration& setting) {
  const bool of_ground = is_under(setting.path, "rules") || is_under(setting.path, "field");
  const bool has_steps = setting.value.is_list() ? setting.range && !setting.value.items.empty()
                                                 : setting.range || !setting.choices.empty();
  return of_ground && setting.matters() && has_steps;
}

/// A number moves by 1, a percentage by 5, a list of numbers all together, and a word to the one beside it.
std::optional<Value> stepped(const Declaration& setting, int way, bool percentage, double share) {
  if (!setting.range) {
    const auto now = std::ranges::find(setting.choices, to_toml(setting.value), to_toml) - setting.choices.begin();
    const auto count = std::ssize(setting.choices);
    return now < count && now + way >= 0 && now + way < count ? std::optional(setting.choices[now + way])
                                                              : std::nullopt;
  }
  const Range range = *setting.range;
  const auto moved = [&](const Value& number) {
    const double step = std::max(percentage ? 5.0 : 1.0, std::round(share * std::abs(number.number)));
    return Value::whole(std::clamp(static_cast<int>(number.number + way * step), range.low, range.high));
  };
  const Value value = setting.value.is_list() ? Value::list(mapped(setting.value.items, moved)) : moved(setting.value);
  return to_toml(value) == to_toml(setting.value) ? std::nullopt : std::optional(value);
}

/// Nothing if the value makes no sense beside the other keys.
std::optional<Match> match_with(Variants& variants, const Override& change, const Sensitivity& study) try {
  ValidScenario scenario = variants.validate({&change, 1});
  if (study.is_named) ask_for(scenario, study.statistic.name);
  return scenario.match;
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace

double Sensitivity::Key::largest_change() const {
  double largest = -1;
  for (const std::optional<Step>& step : steps) {
    if (step && step->change) largest = std::max(largest, std::abs(step->change->value));
  }
  return largest;
}

bool Sensitivity::Key::is_clear() const {
  return std::ranges::any_of(steps, [](const std::optional<Step>& step) { return step && step->is_clear; });
}

std::optional<Estimate> Sensitivity::value() const {
  if (distributions.empty() || distributions[0].rows.empty()) return std::nullopt;
  return statistic.in(distributions[0]);
}

Sensitivity plan_sensitivity(const Draft& draft, const SensitivityOptions& how) {
  if (how.step && !(*how.step > 0 && *how.step < 1))
    throw OptionError("step", "a step is a share above 0 and below 1, such as 25%");
  Variants variants(draft);
  Sensitivity study{.scenario = variants.whole({}), .statistic = {}, .is_named = how.of.has_value()};
  study.statistic =
      how.of ? ask_to_show(study.scenario, {*how.of})[0] : usual_statistic(study.scenario.match.about(), {});
  study.matches = {study.scenario.match};
  for (const Declaration& setting : study.scenario.settings) {
    if (!can_be_stepped(setting)) continue;
    Sensitivity::Key key{setting.path, {split(setting.path, '.'), study.scenario}, setting.value};
    for (const std::size_t up : {0, 1}) {
      const auto value = stepped(setting, up == 1 ? 1 : -1, key.label.is_percentage(), how.step.value_or(0));
      const auto match = value ? match_with(variants, Override::of(key.path, *value, key.path), study) : std::nullopt;
      if (!value || !match) continue;
      key.steps[up] = {*value, study.matches.size()};
      study.matches.push_back(*match);
    }
    study.keys.push_back(std::move(key));
  }
  if (study.matches.size() == 1)
    throw Error("no key of [rules] or [field] can affect this scenario, so there is nothing to move");
  add_assumptions(study.scenario, study.assumptions);
  study.warnings = draft.warnings;
  std::ranges::copy(roster_warnings(study.scenario), std::back_inserter(study.warnings));
  return study;
}

void play_sensitivity(Sensitivity& study, const Options& options) {
  // The steps are played on the dice that `diff` would give them.
  study.distributions =
      answer_all(study.matches, options, {.second_dice = [](std::size_t match) { return match > 0; }});
  study.seed = options.seed;
  study.partial = options.stopped();
  if (!study.is_named) study.statistic = usual_statistic(study.scenario.match.about(), study.distributions);
  if (!study.value()) return;

  constexpr double rounding = 1e-10;
  const double shared_risk = 0.05 / static_cast<double>(study.matches.size() - 1);
  const Sample before = study.statistic.sample(study.distributions[0]);
  for (Sensitivity::Key& key : study.keys) {
    for (std::optional<Sensitivity::Step>& step : key.steps) {
      if (!step || study.distributions[step->match].rows.empty()) continue;
      const Sample after = study.statistic.sample(study.distributions[step->match]);
      step->change = difference_of(interval_of(before), interval_of(after));
      const Estimate wide = difference_of(interval_of(before, shared_risk), interval_of(after, shared_risk));
      step->is_clear = wide.low > rounding || wide.high < -rounding;
    }
  }
  std::ranges::stable_sort(study.keys, std::greater(),
                           [](const Sensitivity::Key& key) { return std::round(key.largest_change() / rounding); });
}

}  // namespace fusillade::detail
