#include "balance/arena.hpp"

#include "balance/means.hpp"

namespace fusillade::detail {
namespace {

constexpr std::size_t rounds_for_each_searched = 8;

/// Round by round.
std::vector<Matchup> draw_race(const Arena& arena, const std::vector<Force>& forces, const Opponent& opponent,
                               std::size_t rounds) {
  std::vector<Matchup> matchups;
  // The attacker goes by the seed's parity, so from a multiple of 4, every four rounds have each colour in each role.
  const std::uint64_t seed = arena.rng.word() & ~std::uint64_t{3};
  for (std::size_t round = 0; round < rounds; ++round) {
    const Force enemy = opponent();
    for (const Force& force : forces)
      matchups.push_back({force, enemy, seed + round, arena.effort.games_a_matchup, round % 2 == 1});
  }
  return matchups;
}

std::vector<std::vector<double>> by_force(const std::vector<double>& scores, std::size_t forces) {
  std::vector<std::vector<double>> each(forces);
  for (std::size_t i = 0; i < scores.size(); ++i) each[i % forces].push_back(scores[i]);
  return each;
}

}  // namespace

std::vector<std::vector<double>> Arena::race(const std::vector<Force>& forces, const Opponent& opponent,
                                             std::size_t rounds) const {
  return by_force(runner.play(draw_race(*this, forces, opponent, rounds)), forces.size());
}

std::vector<Estimate> Arena::scores(const std::vector<Force>& forces, const Opponent& opponent, std::size_t rounds,
                                    BriefSearch search) const {
  const std::vector<Matchup> matchups = draw_race(*this, forces, opponent, rounds);
  const auto learnt = by_force(runner.play(matchups), forces.size());
  if (!corrects_scores(effort, runner)) return mapped(learnt, mean_of_sample);
  const std::span again = std::span(matchups).first(rounds / rounds_for_each_searched * forces.size());
  const auto searched = by_force(runner.play_with_searched_plans(again, search), forces.size());
  std::vector<Estimate> all;
  for (std::size_t i = 0; i < forces.size(); ++i) all.push_back(mean_by_regression(searched[i], learnt[i]));
  return all;
}

}  // namespace fusillade::detail
