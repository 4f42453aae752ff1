#include "balance/means.hpp"
#include "balance/search.hpp"
#include "skirmish.hpp"

using namespace fusillade;
using namespace fusillade::detail;

namespace {

/// As if each item were worth its printed cost.
struct PricedSkirmish : Skirmish {
  PricedSkirmish() : Skirmish(Purpose::searching) {}

  PriceFit fit{.items = std::vector<Fitted>(problem.items.size()), .log_odds_per_point = 0.09};
  std::vector<double> average = problem.counts_in(list.draw_rival(rng));
  std::vector<Combination> combinations;
};

}  // namespace

TEST_CASE_FIXTURE(PricedSkirmish, "a reported score is that of searched plans, however badly plans were learnt") {
  const Options options;
  const Effort effort{.games_a_matchup = 112, .full_search = true};
  const std::vector<Force> forces{with_most("fencer")};
  const Force muskets = with_most("line-infantry");
  const Opponent enemy = [&] { return muskets; };

  MatchupRunner ignorant(problem, options, Planning::learnt);
  ignorant.study(std::vector{Matchup{muskets, muskets, 1, 112}});
  MatchupRunner thorough(problem, options, Planning::searched);
  const Arena arena{problem, fit, average, combinations, effort, ignorant, rng};
  const double truth = mean_of_sample(arena.with(thorough).race(forces, enemy, 48)[0]).value;
  const double learnt = mean_of_sample(arena.race(forces, enemy, 768)[0]).value;
  REQUIRE(std::abs(learnt - truth) > 0.04);
  CHECK(std::abs(arena.scores(forces, enemy, 768)[0].value - truth) < std::abs(learnt - truth) / 2);
}

TEST_CASE_FIXTURE(PricedSkirmish,
                  "a score with searched plans corrects a force and those like it, and outlasts more games") {
  const Force muskets = with_most("line-infantry");
  const Force pistols = with_most("pistol");
  Force like = muskets;
  like.erase(std::ranges::min_element(like, {}, [&](int number) { return list.cost_of(number); }));
  Strength known(problem, fit, average, combinations);
  const auto play = [&] {
    for (int i = 0; i < 200; ++i) {
      for (const Force& force : {muskets, like, pistols}) known.add(force, 0.7, 0);
    }
    known.refit();
  };
  play();
  known.correct(muskets, {0.65, 0.64, 0.66}, 0);
  play();
  const auto score = [&](const Force& force) { return score_of(known.records().at(force).log_odds); };
  CHECK(std::abs(score(muskets) - 0.65) < 0.005);
  CHECK(score(like) > score(muskets));
  CHECK(score(like) < 0.675);
  CHECK(score(pistols) > score(like) + 0.01);
}

TEST_CASE_FIXTURE(PricedSkirmish, "what searched plans gain in a few match-ups corrects the score from many") {
  const Force muskets = with_most("line-infantry");
  const Force pistols = with_most("pistol");
  Strength known(problem, fit, average, combinations);
  for (int i = 0; i < 2000; ++i) {
    for (const Force& force : {muskets, pistols}) known.add(force, 0.7, 0);
  }
  const auto after = [&](int matchups) {
    for (int i = 0; i < matchups; ++i) {
      known.add_gain_by_searching(muskets, 0);
      known.add_gain_by_searching(pistols, -0.05);
    }
    known.refit();
    return score_of(known.records().at(pistols).log_odds);
  };
  const double hinted = after(5);
  CHECK(hinted < 0.695);
  CHECK(hinted > 0.67);
  CHECK(std::abs(after(1000) - 0.65) < 0.005);
  CHECK(std::abs(score_of(known.records().at(muskets).log_odds) - 0.7) < 0.005);
}
