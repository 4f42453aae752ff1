#include "balance/strong_forces.hpp"

#include <algorithm>
#include <cmath>

#include "balance/likeness.hpp"
#include "balance/means.hpp"

namespace fusillade::detail {
namespace {

constexpr std::size_t most_kinds = 5;
constexpr std::size_t most_strong = 200;
/// Learnt plans misjudge like forces alike, so those that are scored with searched plans differ by this if they can.
constexpr double far_apart = 0.33;

/// The report quotes the score from a final, which is to be right within about a point under either list.
std::size_t rounds_in_a_final(const Arena& arena) { return 2 * arena.effort.rounds_to_score; }

std::vector<Force> within(double gap, const ForceSearch& search, const ForceSampler& list) {
  std::vector<Force> forces = search.best(list, 1000);
  const double least = score_of(search.log_odds(forces[0])) - gap;
  std::erase_if(forces, [&](const Force& force) { return score_of(search.log_odds(force)) < least; });
  return forces;
}

void count_picks(StrongForces& found, const ForceSearch& search, const ForceSampler& list) {
  const PricingProblem& problem = list.problem();
  const std::vector<Force> strong = unlike(within(strong_within, search, list), 0.04, most_strong, list);
  found.strong = strong.size();
  found.picked.resize(problem.items.size());
  for (int item = 0; item < std::ssize(problem.items); ++item) {
    const auto buys = [&](const Force& force) { return problem.counts_in(force)[problem.original_of(item)] > 0; };
    found.picked[item] = static_cast<double>(std::ranges::count_if(strong, buys)) / static_cast<double>(strong.size());
  }
}

/// Successive halving. `play` gives each force that is left its mean score over its share of `rounds`.
Winner last_left(std::vector<Force> forces, std::size_t rounds, const auto& play) {
  std::map<Force, double> totals;
  double played = 0;
  for (const Force& force : forces) totals[force] = 0;
  forces = mapped(totals, [](const auto& each) { return each.first; });
  while (forces.size() > 1) {
    const std::size_t each = std::max<std::size_t>(4, rounds / forces.size());
    for (std::size_t i = 0; const double score : play(forces, each))
      totals[forces[i++]] += score * static_cast<double>(each);
    played += static_cast<double>(each);
    std::ranges::stable_sort(forces, std::greater(), [&](const Force& force) { return totals[force]; });
    forces.resize((forces.size() + 1) / 2);
  }
  return {forces[0], totals[forces[0]] / std::max(played, 1.0)};
}

/// The one of these that does best against the opponent with learnt plans.
Force winner_among(const Arena& arena, const std::vector<Force>& forces, const Opponent& opponent) {
  const auto play = [&](const std::vector<Force>& left, std::size_t rounds) {
    return mapped(arena.race(left, opponent, rounds), [](const auto& scores) { return mean_of_sample(scores).value; });
  };
  return last_left(forces, arena.effort.rounds_to_score / 3, play).force;
}

std::vector<Force> best_of_each_kind(const Arena& arena, const ForceSearch& search, const ForceSampler& list) {
  std::vector<Force> kinds = unlike(within(strong_within, search, list), far_apart, most_kinds, list);
  std::ranges::copy(within(2 * strong_within, search, list), std::back_inserter(kinds));
  kinds = unlike(kinds, 0.2, most_kinds, list);
  // The regression may be wrong about one more of something, so games decide.
  for (Force& kind : kinds) {
    std::vector<Force> near = search.trades(kind, list, arena.effort.proposals * 2 / 3);
    near.push_back(kind);
    kind = winner_among(arena, near, arena.field_at(list));
  }
  return unlike(kinds, 0.1, most_kinds, list);
}

/// Scores the first few afresh, and puts those in order.
void play_heat(Shortlist& found, std::ptrdiff_t few, std::size_t rounds, ForceSearch& search) {
  const auto begin = found.forces.begin();
  const auto end = begin + std::min(few, std::ssize(found.forces));
  for (auto force = begin; const Estimate& score : search.score({begin, end}, rounds, BriefSearch::rough))
    found.scores[*force++] = score;
  std::ranges::stable_sort(begin, end, std::greater(), [&](const Force& force) { return found.scores[force].value; });
}

/// Scores the leader. If another's score from the heats is then above its interval, that one plays too, and may lead.
void play_final(Shortlist& found, std::size_t rounds, ForceSearch& search) {
  const auto play = [&](const Force& force) {
    found.scores[force] = search.score({force}, rounds, BriefSearch::afresh)[0];
  };
  const auto score = [&](const Force& force) { return found.scores[force].value; };
  Force& leader = found.forces.front();
  play(leader);
  Force& rival = *std::ranges::max_element(found.forces, {}, score);
  if (score(rival) <= found.scores[leader].high) return;
  play(rival);
  if (score(rival) > score(leader)) leader.swap(rival);
}

StrongForces::Entry counter_to(const Force& target, Arena& arena, const ForceSearch& known, const ForceSampler& list) {
  const Opponent opponent = [&] { return target; };
  ForceSearch search(arena, opponent);
  search.adopt(unlike(known.best(list, 1000), 0.1, arena.effort.proposals, list), list);
  search.improve(list, 2);
  std::vector<Force> best = search.best(list, 4);
  if (best.size() > 1) std::erase(best, target);
  const Force counter = winner_among(arena, best, opponent);
  return {counter, list.cost(counter), arena.scores({counter}, opponent, arena.effort.rounds_to_score / 8)[0]};
}

void play_each_other(StrongForces& found, const Arena& arena) {
  const std::vector<Force> forces = mapped(found.kinds, &StrongForces::Entry::force);
  found.head_to_head.assign(forces.size(), std::vector(forces.size(), Estimate{0.5, 0.5, 0.5}));
  for (std::size_t enemy = 1; enemy < forces.size(); ++enemy) {
    const std::vector<Force> others(forces.begin(), forces.begin() + static_cast<std::ptrdiff_t>(enemy));
    const auto scores = arena.scores(
        others, [&] { return forces[enemy]; }, arena.effort.rounds_to_score / 8);
    for (std::size_t own = 0; own < enemy; ++own) {
      const Estimate score = found.head_to_head[own][enemy] = scores[own];
      found.head_to_head[enemy][own] = {1 - score.value, 1 - score.high, 1 - score.low};
    }
  }
}

}  // namespace

Winner strongest_known(Arena& arena, const ForceSearch& search, const ForceSampler& list) {
  const Opponent field = arena.field_at(list);
  std::vector<Force> kinds = within(2 * strong_within, search, list);
  kinds.insert(kinds.begin(), winner_among(arena, search.best(list, 8), field));
  const auto play = [&](const std::vector<Force>& left, std::size_t rounds) {
    return mapped(arena.scores(left, field, rounds, BriefSearch::afresh), &Estimate::value);
  };
  return last_left(unlike(kinds, far_apart, 4, list), arena.effort.rounds_to_score * 2 / 3, play);
}

StrongForces glance(Arena& arena, const ForceSearch& search, const ForceSampler& list) {
  const Force best = strongest_known(arena, search, list).force;
  const Estimate score = arena.scores({best}, arena.field_at(list), rounds_in_a_final(arena), BriefSearch::afresh)[0];
  StrongForces found{
      .budget = list.budget(), .kinds = {{best, list.cost(best), score}}, .forces_tried = search.forces_played()};
  found.counter = counter_to(found.strongest().force, arena, search, list);
  return found;
}

ForceSearch second_search(Arena& arena, const ForceSampler& list) {
  ForceSearch second(arena, arena.field_at(list));
  second.explore(list);
  second.improve(list, 6);
  return second;
}

Shortlist look_again(Arena& arena, ForceSearch& search, const ForceSearch& second, const ForceSampler& list) {
  const Opponent field = arena.field_at(list);
  Shortlist found{
      .finalists = {winner_among(arena, search.best(list, 4), field), winner_among(arena, second.best(list, 4), field)},
      .forces_tried = search.forces_played() + second.forces_played()};
  search.adopt(unlike(second.best(list, 1000), 0.04, arena.effort.proposals, list), list);
  search.adopt(std::vector(8, found.finalists[1]), list);
  search.improve(list, 2);
  found.forces = best_of_each_kind(arena, search, list);
  for (const Force& finalist : found.finalists) add_once(found.forces, finalist);
  play_heat(found, std::ssize(found.forces), arena.effort.rounds_to_score / 4, search);
  play_heat(found, 3, arena.effort.rounds_to_score / 2, search);
  return found;
}

StrongForces survey(Shortlist best, Arena& arena, ForceSearch& search, const ForceSampler& list) {
  // The luckiest of several would be overrated, so the leader's score is from further games.
  play_final(best, rounds_in_a_final(arena), search);
  StrongForces found{.budget = list.budget(),
                     .forces_tried = best.forces_tried,
                     .by_search = mapped(best.finalists, [&](const Force& force) { return best.scores[force].value; })};
  for (const Force& kind : unlike(best.forces, 0.15, most_kinds, list))
    found.kinds.push_back({kind, list.cost(kind), best.scores[kind]});
  std::ranges::stable_sort(std::span(found.kinds).subspan(1), std::greater(),
                           [](const StrongForces::Entry& kind) { return kind.score.value; });
  count_picks(found, search, list);
  found.counter = counter_to(found.strongest().force, arena, search, list);
  play_each_other(found, arena);
  return found;
}

}  // namespace fusillade::detail
