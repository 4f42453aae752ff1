#include <array>
#include <boost/random/mersenne_twister.hpp>
#include <boost/random/uniform_int_distribution.hpp>

#include "baseline.hpp"

namespace baseline {
namespace {

constexpr int turn_length = 14;
constexpr int fire_time = 14;
constexpr int hit_chance = 45;
constexpr int eliminated_at = 20;
constexpr int most_turns = 100;

using Random = boost::random::mt19937;

int roll(Random& random, int sides) { return boost::random::uniform_int_distribution<int>(1, sides)(random); }

int shot(Random& random) { return roll(random, 100) <= hit_chance ? 1 : 0; }

int fire_phase(Random& random) {
  int volleys = 0;
  int loads = 4;
  bool loaded = false;
  for (int cards = 8, time = 0; cards > 0 && time < fire_time; --cards, time += roll(random, 10)) {
    const bool load = roll(random, cards) <= loads;
    loads -= load ? 1 : 0;
    volleys += loaded && !load ? 1 : 0;
    loaded = load;
  }
  int hits = 0;
  for (; volleys > 0; --volleys) hits += shot(random);
  return hits;
}

int convert(Random& random, int markers) {
  if (markers == 0) return 0;
  const int band = roll(random, 100);
  return markers * (1 + (band > 33 ? 1 : 0) + (band > 66 ? 1 : 0));
}

}  // namespace

Counts pike_and_musket(std::uint64_t games, std::uint32_t seed) {
  Random random(seed);
  Counts counts;
  for (std::uint64_t game = 0; game < games; ++game) {
    std::array<int, 2> loss_points{};
    int active = roll(random, 2) - 1;
    int outcome = 3;
    for (int turn = 0; turn < most_turns && outcome == 3; ++turn) {
      ++counts.turns;
      std::array<int, 6> deck{1, 2, 3, 4, 5, 6};
      std::array<int, 2> markers{};
      for (int cards = 6, total = 0; cards > 0 && total < turn_length; active ^= 1) {
        int& card = deck[roll(random, cards) - 1];
        total += card;
        card = deck[--cards];
        markers[active] += fire_phase(random);
        for (int& taken : markers) taken += shot(random);
      }
      for (int side = 0; side < 2; ++side) loss_points[side] += convert(random, markers[side]);
      const bool red_gone = loss_points[0] >= eliminated_at;
      const bool blue_gone = loss_points[1] >= eliminated_at;
      if (red_gone || blue_gone) outcome = !red_gone ? 0 : !blue_gone ? 1 : 2;
    }
    ++counts.outcomes[outcome];
  }
  return counts;
}

}  // namespace baseline
