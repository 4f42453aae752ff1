#include "fusillade/questions/check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fusillade/error.hpp"
#include "fusillade/questions/answer.hpp"
#include "fusillade/questions/grid.hpp"

namespace fusillade::detail {
namespace {

/// The score follows from the outcomes, so it would only fail twice.
std::vector<Figure> recorded_figures(const About& about) {
  std::vector<Figure> figures = Figure::all(about);
  std::erase_if(figures, [](const Figure& figure) { return figure.kind == Figure::Kind::score; });
  return figures;
}

void add_recorded(Checkup::Subject& subject, const Baseline::Entry& entry) {
  if (entry.engagement != subject.engagement) {
    throw Error(fmt::format("{}: was recorded as {}, but is now {}. Record the baseline again.", subject.name,
                            entry.engagement, subject.engagement));
  }
  for (const auto& [name, sample] : entry.figures) {
    try {
      subject.checks.push_back({.figure = Figure::named(name, subject.match.about()), .recorded = sample});
    } catch (const Error& error) {
      throw Error(fmt::format("{}: the baseline does not fit it: {}", subject.name, error.what()));
    }
  }
}

/// Returns whether every check is decided.
bool judge_checks(Checkup::Subject& subject, const Spread& spread, const Judge& judge, bool last) {
  for (Check& check : subject.checks) {
    const Sample sample = check.figure.sample(spread);
    check.value = judge.estimate(sample);
    if (!check.recorded) {
      check.standing = judge.within(sample, check.min, check.max);
      continue;
    }
    // Past twice the baseline's games, more would add little to what is known of the change.
    const bool worn_out = check.recorded->games > 0 && spread.games >= 2 * check.recorded->games;
    const Movement movement = judge.moved(*check.recorded, sample, check.figure.is_chance(), last || worn_out);
    // The same seed has given the same games, which settles what no interval could.
    const bool repeated = sample.games == check.recorded->games && sample.games > 0 && subject.repeats_baseline(spread);
    check.standing = movement == Movement::same || repeated ? Standing::pass
                     : movement == Movement::unclear        ? Standing::unclear
                                                            : Standing::fail;
  }
  return std::ranges::none_of(subject.checks, [](const Check& check) { return check.standing == Standing::unclear; });
}

bool is_sharp(const Checkup::Subject& subject, const Spread& spread, const Judge& judge) {
  constexpr std::uint64_t fewest = 100'000;  // so that what was never seen is known to be rare
  return spread.games >= games_budget(subject.match) / 2 ||
         (spread.games >= fewest &&
          std::ranges::all_of(recorded_figures(subject.match.about()), [&](const Figure& figure) {
            return judge.is_sharp(figure.sample(spread), figure.is_chance());
          }));
}

}  // namespace

bool Checkup::Subject::repeats_baseline(const Spread& played) const {
  return std::ranges::all_of(checks, [&](const Check& check) {
    return !check.recorded ||
           std::abs(check.figure.sample(played).mean - check.recorded->mean) <= 1e-11 * check.recorded->mean;
  });
}

std::size_t Checkup::count(Standing standing) const {
  std::size_t checks = 0;
  for (const Subject& subject : subjects) checks += std::ranges::count(subject.checks, standing, &Check::standing);
  return checks;
}

Baseline Checkup::baseline() const {
  Baseline made;
  for (const Subject& subject : subjects) {
    Baseline::Entry& entry =
        made.scenarios[subject.name] = {.engagement = subject.engagement, .games = subject.spread.games, .seed = seed};
    for (const Figure& figure : recorded_figures(subject.match.about()))
      entry.figures.emplace_back(figure.name, figure.sample(subject.spread));
  }
  return made;
}

Checkup plan_checkup(Suite suite, bool recording, const Baseline* against) {
  Checkup checkup{.suite = std::move(suite), .recording = recording};
  for (const Suite::Entry& entry : checkup.suite.entries) {
    checkup.suite.attempt(entry.name, [&] {
      const Reading reading = read(entry.draft);
      Checkup::Subject subject{entry.name, fmt::format("{}/{}", reading.ruleset->game.name, reading.match.about().name),
                               reading.match};
      for (const Expectation& expect : reading.expectations)
        subject.checks.push_back({Figure::named(expect.of, reading.match.about()), expect.min, expect.max});
      if (against != nullptr && against->scenarios.contains(entry.name)) {
        add_recorded(subject, against->scenarios.at(entry.name));
      } else if (against != nullptr) {
        checkup.added.push_back(entry.name);
      } else if (subject.checks.empty() && !recording) {
        checkup.unchecked.push_back(entry.name);
      }
      for (const std::string& warning : roster_warnings(reading))
        checkup.warnings.push_back(fmt::format("{}: {}", entry.name, warning));
      if (recording || !subject.checks.empty()) checkup.subjects.push_back(std::move(subject));
    });
  }
  if (against == nullptr) return checkup;
  for (const auto& recorded : against->scenarios) {
    const auto has_it = [&](const auto& list) {
      return std::ranges::any_of(list, [&](const auto& each) { return each.name == recorded.first; });
    };
    if (!has_it(checkup.suite.entries) && !has_it(checkup.suite.faults)) checkup.gone.push_back(recorded.first);
  }
  return checkup;
}

void play_checkup(Checkup& checkup, const Options& options) {
  std::vector<Match> matches;
  std::vector<Checkup::Subject> playable;
  std::size_t questions = 0;
  for (Checkup::Subject& subject : checkup.subjects) {
    checkup.suite.attempt(subject.name, [&] {
      if (!checkup.suite.one_scenario) require_solvable(std::span(&subject.match, 1), options);
      matches.push_back(subject.match);
      questions += subject.checks.size();
      playable.push_back(std::move(subject));
    });
  }
  checkup.subjects = std::move(playable);
  const Judge judge(questions, checkup.tolerance, options);
  const std::vector<Spread> spreads =
      answer_all(matches, options, [&](std::size_t i, const std::vector<Spread>& so_far) {
        Checkup::Subject& subject = checkup.subjects[i];
        return so_far[i].games >= games_budget(subject.match) ||
               (judge_checks(subject, so_far[i], judge, false) &&
                (!checkup.recording || is_sharp(subject, so_far[i], judge)));
      });
  for (std::size_t i = 0; i < spreads.size(); ++i) {
    checkup.subjects[i].spread = spreads[i];
    if (!spreads[i].rows.empty()) judge_checks(checkup.subjects[i], spreads[i], judge, !options.stopped());
  }
  checkup.seed = options.seed;
  checkup.partial = options.stopped();
}

}  // namespace fusillade::detail
