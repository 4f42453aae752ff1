#include <algorithm>
#include <boost/random/mersenne_twister.hpp>
#include <boost/random/uniform_int_distribution.hpp>

#include "baseline.hpp"

namespace baseline {
namespace {

constexpr int figures = 16;
constexpr int stand = 4;
constexpr int removed_at = 4;
constexpr int figures_per_die = 2;
constexpr int most_turns = 100;

/// To hit and to save alike.
int score_needed(int lost) { return 4 + std::min(lost / stand, 2); }

int successes(boost::random::mt19937& random, int dice, int need) {
  boost::random::uniform_int_distribution<int> d6(1, 6);
  int passed = 0;
  for (int die = 0; die < dice; ++die) passed += d6(random) >= need ? 1 : 0;
  return passed;
}

int volley(boost::random::mt19937& random, int firer_lost, int target_lost) {
  const int hits = successes(random, (figures - firer_lost) / figures_per_die, score_needed(firer_lost));
  return hits - successes(random, hits, score_needed(target_lost));
}

}  // namespace

Counts horse_and_musket(std::uint64_t games, std::uint32_t seed) {
  boost::random::mt19937 random(seed);
  Counts counts;
  for (std::uint64_t game = 0; game < games; ++game) {
    int red_lost = 0;
    int blue_lost = 0;
    bool red_removed = false;
    bool blue_removed = false;
    for (int turn = 1; turn <= most_turns && !red_removed && !blue_removed; ++turn) {
      ++counts.turns;
      const int on_blue = volley(random, red_lost, blue_lost);
      red_lost += volley(random, blue_lost, red_lost);
      blue_lost += on_blue;
      red_removed = figures - red_lost <= removed_at;
      blue_removed = figures - blue_lost <= removed_at;
    }
    ++counts.outcomes[red_removed ? (blue_removed ? 2 : 1) : (blue_removed ? 0 : 3)];
  }
  return counts;
}

}  // namespace baseline
