#include "play/solve.hpp"

#include <numeric>
#include <stdexcept>

#include "play/mixture.hpp"

namespace fusillade::detail {
namespace {

void add(Distribution& distribution, std::size_t row, int value, double chance) {
  if (chance == 0) return;
  if (value < 0) throw_past_bound();
  auto& chances = distribution.rows[row];
  if (static_cast<std::size_t>(value) >= chances.size()) chances.resize(value + 1);
  chances[value] += chance;
}

void add(Distribution& distribution, const Endings& endings, const EngagementInfo& about, double share) {
  distribution.cut_off = std::max(distribution.cut_off, endings.cut_off);
  distribution.unexplored = distribution.unexplored || endings.unexplored;
  for (std::size_t i = 0; i < endings.chances.size(); ++i) {
    const std::vector<int>& values = endings.values[i];
    // Rolling ties again has no last roll, so a trace of the chance is always left over.
    if (!about.lasts_turns && values[0] == undecided && endings.chances[i] < 1e-15) continue;
    add(distribution, outcome_row, values[0], share * endings.chances[i]);
    for (std::size_t m = 1; m < values.size(); ++m)
      add(distribution, turns_row + m, values[m], share * endings.chances[i]);
  }
  for (int turn = 0; turn < std::ssize(endings.by_turn); ++turn)
    add(distribution, turns_row, turn, share * endings.by_turn[turn]);
}

}  // namespace

std::optional<Distribution> solve(const Match& match, const SolverLimit& limit) {
  Distribution distribution;
  distribution.rows.resize(first_measure_row + match.about().measures.size());
  const int tosses = match.shape.tosses ? 2 : 1;
  try {
    for (const Mixture::Pairing& pairing : pairings_of(match)) {
      SolverLimit left = limit;
      for (int toss = 0; toss < tosses; ++toss) {
        left.bytes = limit.bytes;  // the first chain is gone before the second is built
        add(distribution, pairing.match.game->solve(left, match.turns, toss == 1), match.about(),
            static_cast<double>(pairing.weight) / Mixture::whole / tosses);
      }
    }
  } catch (const TooLarge&) {
    return std::nullopt;
  }
  for (auto& row : distribution.rows) {
    // Dividing out the rounding makes a certainty exactly 1.
    const double total = std::accumulate(row.begin(), row.end(), 0.0);
    if (std::abs(total - 1) > 1e-9) throw std::logic_error("the chances of this game do not add up to 1");
    for (double& chance : row) chance /= total;
  }
  return distribution;
}

}  // namespace fusillade::detail
