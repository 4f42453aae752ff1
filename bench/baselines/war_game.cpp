#include <algorithm>
#include <boost/random/mersenne_twister.hpp>
#include <boost/random/uniform_int_distribution.hpp>

#include "baseline.hpp"

namespace baseline {
namespace {

constexpr int figures = 32;
constexpr int figures_per_die = 4;
constexpr int officers = 5;
constexpr int most_turns = 100;

struct Battalion {
  int lost = 0;
  int officers_lost = 0;
  bool colonel_lost = false;
};

class Firefight {
 public:
  explicit Firefight(std::uint32_t seed) : random_(seed) {}

  void play(Counts& counts) {
    Battalion red;
    Battalion blue;
    for (int turn = 1; turn <= most_turns; ++turn) {
      ++counts.turns;
      const int deduction = turn == 1 ? 2 : 3;
      const int red_roll = d6();
      const int blue_roll = d6();
      int red_losses = 0;
      int blue_losses = 0;
      if (red_roll >= blue_roll) {
        blue_losses = volley(red.lost, deduction, blue);
        red_losses = volley(blue.lost + (red_roll > blue_roll ? blue_losses : 0), deduction, red);
      } else {
        red_losses = volley(blue.lost, deduction, red);
        blue_losses = volley(red.lost + red_losses, deduction, blue);
      }
      const bool red_holds = holds(red, red_losses);
      const bool blue_holds = holds(blue, blue_losses);
      if (red_holds && blue_holds) continue;
      ++counts.outcomes[red_holds ? 0 : blue_holds ? 1 : 2];
      return;
    }
    ++counts.outcomes[3];
  }

 private:
  int d6() { return die_(random_); }

  int volley(int firers_lost, int deduction, const Battalion& target) {
    int hits = 0;
    for (int dice = (figures - firers_lost) / figures_per_die; dice > 0; --dice) hits += std::max(0, d6() - deduction);
    int casualties = 0;
    for (; hits > 0; --hits) casualties += d6() < 5 ? 1 : 0;
    return std::min(casualties, figures - target.lost);
  }

  bool holds(Battalion& unit, int losses) {
    if (losses == 0) return true;
    const int before = 8 * unit.lost / figures;
    unit.lost += losses;
    const int eighths = 8 * unit.lost / figures;
    for (int eighth = before; eighth < eighths && unit.officers_lost < officers; ++eighth) {
      if (d6() < 6) continue;
      ++unit.officers_lost;
      unit.colonel_lost = unit.colonel_lost || unit.officers_lost == officers || d6() == 6;
    }
    return 2 * unit.lost < figures && d6() > eighths + unit.officers_lost + (unit.colonel_lost ? 1 : 0);
  }

  boost::random::mt19937 random_;
  boost::random::uniform_int_distribution<int> die_{1, 6};
};

}  // namespace

Counts war_game(std::uint64_t games, std::uint32_t seed) {
  Counts counts;
  Firefight firefight(seed);
  for (std::uint64_t game = 0; game < games; ++game) firefight.play(counts);
  return counts;
}

}  // namespace baseline
