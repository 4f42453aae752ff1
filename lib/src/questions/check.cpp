#include "questions/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "fusillade/error.hpp"
#include "play/answer.hpp"
#include "questions/grid.hpp"
#include "scenario/asking.hpp"

namespace fusillade::detail {
namespace {

using Subject = CheckRun::Subject;

/// What a baseline holds. The score follows from the outcomes, so it would only fail twice. Points lost are
/// counted only for as long as something is expected of them.
Summary summary_to_record(const Subject& subject, const Distribution& distribution) {
  const Match& match = subject.match;
  std::vector<Statistic> statistics = Statistic::all(match.uncounted ? match.uncounted->about() : match.about());
  std::erase_if(statistics, [](const Statistic& statistic) { return statistic.kind == Statistic::Kind::score; });
  return summarize(statistics, subject.forces, distribution);
}

Summary fitted_summary(const Subject& subject, const Baseline::Entry& entry) {
  if (entry.engagement != subject.engagement) {
    throw Error(fmt::format("{}: was recorded as {}, but is now {}. Record the baseline again.", subject.name,
                            entry.engagement, subject.engagement));
  }
  Summary summary = entry.summary;
  try {
    for (Summary::Figure& figure : summary.figures)
      figure.statistic = Statistic::named(figure.statistic.name, subject.match.about());
  } catch (const Error& error) {
    throw Error(fmt::format("{}: the baseline does not fit it: {}", subject.name, error.what()));
  }
  return summary;
}

/// A baseline with no rosters was made to be checked by playing its very games again, however few they were.
bool replays_baseline(const Subject& subject, const Options& options) {
  return subject.recorded && subject.recorded->forces.empty() && options.trials == subject.recorded->games &&
         options.seed == subject.recorded_seed;
}

void pass_if_repeated(Subject& subject) {
  const bool repeated = std::ranges::all_of(subject.checks, [](const Check& check) {
    return !check.drift ||
           (check.drift->after && std::abs(check.drift->difference.value) <= 1e-11 * check.drift->after->value);
  });
  for (Check& check : subject.checks) {
    if (repeated && check.drift) check.status = CheckStatus::pass;
  }
}

/// Returns whether every check is decided.
bool judge_checks(Subject& subject, const Distribution& distribution, const Judge& judge, bool last) {
  std::erase_if(subject.checks, [](const Check& check) { return check.drift.has_value(); });
  for (Check& check : distribution.rows.empty() ? std::span<Check>() : subject.checks) {
    check.value = check.statistic.in(distribution);
    check.status = judge.within(check.statistic.sample(distribution), check.min, check.max);
  }
  if (subject.recorded) {
    const Summary& recorded = *subject.recorded;
    const std::vector<Statistic> statistics = mapped(recorded.figures, &Summary::Figure::statistic);
    // Past twice the baseline's games, more would add little to what is known of the change.
    const bool worn_out = recorded.games > 0 && distribution.games >= 2 * recorded.games;
    for (const Change& change : compare(recorded, summarize(statistics, subject.forces, distribution), judge,
                                        games_budget(subject.match), last || worn_out)) {
      constexpr std::array statuses{CheckStatus::pass, CheckStatus::unclear, CheckStatus::fail};
      subject.checks.push_back({.statistic = change.statistic,
                                .drift = change,
                                .value = change.after,
                                .status = statuses[static_cast<std::size_t>(concern_of(change.movement))]});
    }
  }
  return std::ranges::count(subject.checks, CheckStatus::unclear, &Check::status) == 0;
}

bool is_ready_to_record(const Subject& subject, const Distribution& distribution, const Judge& judge) {
  constexpr std::uint64_t fewest = 100'000;  // so that what was never seen is known to be rare
  return distribution.games >= games_budget(subject.match) / 2 ||
         (distribution.games >= fewest && is_sharp(summary_to_record(subject, distribution), judge));
}

/// Whether even the very same figures would be unclear against it.
bool has_too_few_games(const Subject& subject, const Judge& judge) {
  const Summary summary = summary_to_record(subject, subject.distribution);
  return std::ranges::count(compare(summary, summary, judge, games_budget(subject.match), true), Movement::unclear,
                            &Change::movement) > 0;
}

void add_subject(CheckRun& run, const Suite::Entry& entry) {
  ValidScenario scenario = validate(entry.draft);
  const auto check_of = [&](const Expectation& expect) {
    return Check{ask_for(scenario, expect.of), expect.min, expect.max};
  };
  const std::vector<Check> expected =
      mapped(run.request.targets.empty() ? scenario.expectations : run.request.targets, check_of);
  const std::optional<Baseline>& against = run.request.against;
  Subject subject{entry.name, fmt::format("{}/{}", scenario.ruleset->game.name, scenario.match.about().name),
                  scenario.match, forces_of(scenario)};
  subject.checks = expected;
  if (against && against->scenarios.contains(entry.name)) {
    subject.recorded = fitted_summary(subject, against->scenarios.at(entry.name));
    subject.recorded_seed = against->scenarios.at(entry.name).seed;
    judge_checks(subject, {}, Judge(1, 0, {}), false);  // lists them
  } else if (against) {
    run.added.push_back(entry.name);
  } else if (subject.checks.empty() && !run.request.record) {
    run.unchecked.push_back(entry.name);
  }
  for (const std::string& warning : roster_warnings(scenario))
    run.warnings.push_back(fmt::format("{}: {}", entry.name, warning));
  if (run.request.record || !subject.checks.empty()) run.subjects.push_back(std::move(subject));
}

/// Finds the recorded scenarios that are gone, or whose files no longer hold a scenario.
void find_missing(CheckRun& run, Baseline& baseline, bool recording) {
  run.gone = match_names(run.suite, baseline, recording);
  for (const std::string& name : std::exchange(run.suite.passed_over, {})) {
    if (!baseline.scenarios.contains(name)) {
      run.suite.passed_over.push_back(name);
    } else if (recording) {
      run.gone.push_back(name);
    } else {
      run.suite.faults.push_back({name, name + ": was recorded as a scenario, but no longer names an engagement"});
    }
  }
}

}  // namespace

std::size_t CheckRun::count(CheckStatus status) const {
  std::size_t checks = request.strict && status == CheckStatus::fail ? added.size() + gone.size() : 0;
  for (const Subject& subject : subjects) checks += std::ranges::count(subject.checks, status, &Check::status);
  return checks;
}

std::string CheckRun::why_nothing() const {
  const bool something = request.against
                             ? added.size() < suite.entries.size() || (request.strict && count(CheckStatus::fail) > 0)
                             : !subjects.empty();
  if (something || !suite.faults.empty()) return "";
  return std::string("there is nothing to check: ") + (suite.entries.empty() ? "there is no scenario here"
                                                       : request.against ? "none of these scenarios is in the baseline"
                                                                         : "no scenario here has an [[expect]]");
}

CheckVerdict CheckRun::verdict() const {
  if (!suite.faults.empty() || !why_nothing().empty()) return CheckVerdict::error;
  if (count(CheckStatus::fail) > 0) return CheckVerdict::failed;
  return count(CheckStatus::unclear) > 0 ? CheckVerdict::unclear : CheckVerdict::passed;
}

bool CheckRun::records() const {
  return request.record && !partial && (verdict() == CheckVerdict::passed || verdict() == CheckVerdict::unclear);
}

Baseline CheckRun::baseline() const {
  Baseline made = request.record.value_or(Baseline{});
  for (const std::string& name : gone) made.scenarios.erase(name);
  for (const Subject& subject : subjects)
    made.scenarios[subject.name] = {subject.engagement, summary_to_record(subject, subject.distribution), seed};
  return made;
}

CheckRun plan_check(Suite suite, CheckRequest request) {
  request.strict = request.strict && request.against;
  CheckRun run{std::move(suite), std::move(request)};
  if (run.request.record) find_missing(run, *run.request.record, true);
  if (run.request.against) find_missing(run, *run.request.against, false);
  for (const Suite::Entry& entry : run.suite.entries) run.suite.attempt(entry.name, [&] { add_subject(run, entry); });
  return run;
}

void play_check(CheckRun& run, const Options& options) {
  std::vector<Match> matches = mapped(run.subjects, &Subject::match);
  std::size_t questions = 0;
  for (const Subject& subject : run.subjects) questions += subject.checks.size();
  const Judge judge(questions, run.request.tolerance, options);
  const auto enough = [&](std::size_t i, const std::vector<Distribution>& so_far) {
    Subject& subject = run.subjects[i];
    return so_far[i].games >= games_budget(subject.match) ||
           (judge_checks(subject, so_far[i], judge, false) &&
            (!run.request.record || is_ready_to_record(subject, so_far[i], judge)));
  };
  const auto refuse = [&](std::size_t i, const std::string& why) {
    run.suite.attempt(run.subjects[i].name, [&] { throw Error(why); });
  };
  // A baseline is recorded on the first set of dice, so these games are independent of it even with its own seed.
  const auto second_dice = [&](std::size_t i) {
    const std::optional<Summary>& recorded = run.subjects[i].recorded;
    return recorded && recorded->games > 0 && !replays_baseline(run.subjects[i], options);
  };
  const std::vector<Distribution> distributions = answer_all(matches, options, {enough, refuse, second_dice});
  run.seed = options.seed;
  run.partial = options.stopped();
  for (std::size_t i = 0; Subject & subject : run.subjects) {
    subject.distribution = distributions[i++];
    judge_checks(subject, subject.distribution, judge, !run.partial);
    if (replays_baseline(subject, options)) pass_if_repeated(subject);
    if (run.request.record && subject.distribution.games > 0 && has_too_few_games(subject, judge))
      run.too_few.push_back(subject.name);
  }
  if (!run.partial)
    std::erase_if(run.subjects, [](const Subject& subject) { return subject.distribution.rows.empty(); });
}

}  // namespace fusillade::detail
