#include <algorithm>
#include <cmath>
#include <set>

#include "balance/advice.hpp"
#include "balance/means.hpp"

namespace fusillade::detail {
namespace {

constexpr std::size_t most_swaps_tried = 6;
constexpr double harmless_loss = 0.01;  // in score

/// Whether most of those who have `item` could have `other` instead, and never have both: a rank for a rank, say.
bool replaces(int other, int item, const std::set<std::vector<int>>& kits) {
  int have = 0;
  int could = 0;
  for (std::vector<int> kit : kits) {
    const auto place = std::ranges::find(kit, item);
    if (place == kit.end()) continue;
    if (std::ranges::find(kit, other) != kit.end()) return false;
    *place = other;
    std::ranges::sort(kit);
    ++have;
    could += kits.contains(kit) ? 1 : 0;
  }
  return 2 * could > have;
}

/// For each item, the least valuable of those that cost no more and that the fit finds better, or as good and cheaper.
std::vector<Swap> likely_swaps(const Arena& arena, const Prices& costs) {
  std::set<std::vector<int>> kits;
  for (const PricingProblem::Recruit& recruit : arena.problem.recruits) {
    if (recruit.weight > 0) kits.insert(recruit.items);
  }
  const Prices worth = arena.fit.prices(costs);
  const double small = arena.problem.budget / 100;
  const auto original = [&](int item) { return arena.problem.original_of(item); };
  std::vector<Swap> swaps;
  for (int item = 0; item < std::ssize(costs); ++item) {
    std::optional<int> best;
    for (int other = 0; other < std::ssize(costs) && arena.fit.items[item].price; ++other) {
      const bool better = worth[other] > worth[item] + (costs[other] < costs[item] ? -small : small);
      if (original(other) != original(item) && arena.fit.items[other].price && costs[other] <= costs[item] && better &&
          (!best || worth[other] < worth[*best]) && replaces(other, item, kits))
        best = other;
    }
    if (best) swaps.push_back({item, *best, {}});
  }
  std::ranges::stable_sort(swaps, std::greater(),
                           [&](const Swap& swap) { return costs[swap.item] - costs[swap.other]; });
  swaps.resize(std::min(swaps.size(), most_swaps_tried));
  return swaps;
}

/// What forces gain by the swap, or nothing if it is seldom legal. Each is first given so many changes to get more of
/// the item.
std::optional<Estimate> gain_by(const Swap& swap, int changes, Arena& arena, const ForceSampler& list) {
  const auto count_in = [&](const Force& force) { return item_counts(arena.problem, force)[swap.item]; };
  const std::size_t wanted = arena.effort.rounds_to_score / 6;
  std::vector<Matchup> matchups;
  for (std::size_t draws = 0; matchups.size() < 2 * wanted && draws < 20 * wanted; ++draws) {
    const Force force = arena.builder.improved(list.draw_rival(arena.rng), count_in, changes, list);
    const Force swapped = arena.builder.with_swap(force, swap.item, swap.other);
    if (swapped == force) continue;
    const Matchup before{force, list.draw_rival(arena.rng), arena.rng.word(), arena.effort.games_a_matchup,
                         draws % 2 == 1};
    matchups.insert(matchups.end(), 2, before);
    matchups.back().first = swapped;
  }
  if (matchups.size() < 2 * wanted) return std::nullopt;
  const std::vector<double> scores = arena.runner.play(matchups);
  std::vector<double> shares;  // a gain from -1 to 1, as a share
  for (std::size_t i = 0; i < scores.size(); i += 2) shares.push_back((1 + scores[i + 1] - scores[i]) / 2);
  const Estimate mean = mean_of_sample(shares);
  return Estimate{2 * mean.value - 1, 2 * mean.low - 1, 2 * mean.high - 1};
}

}  // namespace

std::vector<Swap> harmless_swaps(Arena& arena, const ForceSampler& list) {
  std::vector<Swap> harmless;
  for (Swap swap : likely_swaps(arena, list.prices())) {
    const auto is_harmless = [&](int changes) {
      const std::optional<Estimate> gain = gain_by(swap, changes, arena, list);
      swap.gain = gain.value_or(Estimate{});
      return gain && gain->low > -harmless_loss;
    };
    if (is_harmless(40) && is_harmless(0)) harmless.push_back(swap);
  }
  return harmless;
}

}  // namespace fusillade::detail
