// Six line infantry a side, who hold and shoot at the first wounded enemy, or else at the first.

#include <bit>
#include <boost/random/mersenne_twister.hpp>
#include <boost/random/uniform_int_distribution.hpp>

#include "baseline.hpp"

namespace baseline {
namespace {

constexpr int soldiers = 6;
constexpr int hit_on = 7;
constexpr int save_on = 7;
constexpr int wound_margin = 2;
constexpr int recover_on = 9;
constexpr int most_turns = 100;

/// A bit for each soldier.
struct Unit {
  unsigned in_action = (1U << soldiers) - 1;
  unsigned wounded = 0;
};

unsigned first_of(unsigned men) { return men & (0 - men); }

void go(Unit& own, Unit& enemy, boost::random::mt19937& engine) {
  const boost::random::uniform_int_distribution<int> d10(1, 10);
  for (unsigned left = own.wounded; left != 0; left &= left - 1) {
    if (d10(engine) >= recover_on) own.wounded ^= first_of(left);
  }
  for (int shots = std::popcount(own.in_action); shots > 0 && enemy.in_action != 0; --shots) {
    if (d10(engine) < hit_on) continue;
    const int save = d10(engine);
    if (save >= save_on) continue;
    const unsigned target = first_of(enemy.wounded != 0 ? enemy.wounded : enemy.in_action);
    if (save >= save_on - wound_margin && enemy.wounded == 0) {
      enemy.wounded = target;
    } else {
      enemy.wounded &= ~target;
      enemy.in_action &= ~target;
    }
  }
}

}  // namespace

Counts oxford_front(std::uint64_t games, std::uint32_t seed) {
  boost::random::mt19937 engine(seed);
  Counts counts;
  for (std::uint64_t game = 0; game < games; ++game) {
    std::array<Unit, 2> units;
    const int first = boost::random::uniform_int_distribution<int>(0, 1)(engine);
    int outcome = 3;
    for (int turn = 0; turn < most_turns && outcome == 3; ++turn) {
      ++counts.turns;
      for (const int side : {first, 1 - first}) {
        go(units[side], units[1 - side], engine);
        if (units[1 - side].in_action != 0) continue;
        outcome = side;
        break;
      }
    }
    ++counts.outcomes[outcome];
  }
  return counts;
}

}  // namespace baseline
