// Compiled before each game's rules, in the same namespaces.

/// A contest's outcome, or `playing`, given who has lost.
inline Int verdict(const Mask& red_beaten, const Mask& blue_beaten) {
  return select(red_beaten, select(blue_beaten, drawn, blue_wins), select(blue_beaten, red_wins, playing));
}
