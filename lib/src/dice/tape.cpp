#include "fusillade/dice/tape.hpp"

namespace fusillade::detail {

void Tape::add(int face) { faces.push_back(face); }

void Tape::split_hits_and_saves(std::size_t start, Die die, int ways_to_hit) {
  // Hits come first among the results, and among the hits the worst saves come first.
  for (std::size_t i = start, end = faces.size(); i < end; ++i) {
    const int result = faces[i] - 1;
    const bool hit = result < ways_to_hit * die.sides;
    faces[i] = die.sides - (hit ? result % ways_to_hit : result / die.sides);
    if (hit) faces.push_back(result / ways_to_hit + 1);
  }
}

void Tape::turn_over(std::size_t start, Die die) {
  for (std::size_t i = start; i < faces.size(); ++i) faces[i] = die.sides + 1 - faces[i];
}

}  // namespace fusillade::detail
