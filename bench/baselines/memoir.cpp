#include <algorithm>
#include <boost/random/mersenne_twister.hpp>
#include <boost/random/uniform_int_distribution.hpp>

#include "baseline.hpp"

namespace baseline {
namespace {

struct Formation {
  int infantry, artillery, tanks;

  int size() const { return infantry + artillery + tanks; }
  int dice() const { return infantry + 2 * artillery + 3 * tanks; }
};

int d6(boost::random::mt19937& random) { return boost::random::uniform_int_distribution<int>(0, 5)(random); }

/// True if the target is destroyed or driven back.
bool attack(boost::random::mt19937& random, const Formation& attacker, Formation& target) {
  std::array<int, 6> shown{};  // infantry, infantry, tank, grenade, flag, star
  for (int die = attacker.dice(); die > 0; --die) ++shown[d6(random)];
  const int flags_needed = target.size() == 1 ? 2 : 3;
  target.infantry -= std::min((shown[0] + shown[1]) / 2, target.infantry);
  target.tanks -= std::min(shown[2] / 2, target.tanks);
  target.artillery -= std::min(shown[3] / 2, target.artillery);
  return target.size() == 0 || shown[4] >= flags_needed;
}

int initiative(boost::random::mt19937& random) {
  for (;;) {
    const int red = d6(random);
    const int blue = d6(random);
    if (red != blue) return red > blue ? 0 : 1;
  }
}

}  // namespace

Counts memoir(std::uint64_t games, std::uint32_t seed) {
  constexpr int undecided = 3;
  boost::random::mt19937 random(seed);
  Counts counts;
  for (std::uint64_t game = 0; game < games; ++game) {
    std::array<Formation, 2> sides{{{2, 1, 2}, {3, 1, 0}}};
    int outcome = undecided;
    for (int turn = 0; turn < 100 && outcome == undecided; ++turn) {
      ++counts.turns;
      const int first = initiative(random);
      const int second = 1 - first;
      if (attack(random, sides[first], sides[second])) {
        outcome = first;
      } else if (attack(random, sides[second], sides[first])) {
        outcome = second;
      }
    }
    ++counts.outcomes[outcome];
  }
  return counts;
}

}  // namespace baseline
