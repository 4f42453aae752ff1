struct Skirmish : Table {
  using Table::Table;

  static About about() {
    return {.name = "skirmish",
            .summary = "Two units move, shoot and fight until one has nobody in action",
            .measures = {{"red_losses", "Red out of action"}, {"blue_losses", "Blue out of action"}},
            .lasts_turns = true,
            .symmetric = true,
            .most_units = most_soldiers,
            .counts_points = true};
  }

  static constexpr bool narrow = true;
  int bound() const { return max(Table::bound(), narrator.setup.unit_costs.dearer_total()); }
  bool tosses() const { return lineup.first == First::random; }

  void turn(auto& play) const {
    const Side first = lineup.first == First::blue || (tosses() && play.toss()) ? blue : red;
    for (const Side side : {first, enemy_of(first)}) {
      if constexpr (bits_a_word == 8) {
        if (small) {
          small_units::go(play, *this, side);
          continue;
        }
      }
      any_units::go(play, *this, side);
    }
  }

  std::array<Int, 4> measure(const State& state) const {
    if (!narrator.setup.unit_costs.counted()) return {losses(red, state), losses(blue, state), 0, 0};
    return {losses(red, state), losses(blue, state), points_lost(red, state), points_lost(blue, state)};
  }

  /// Most soldiers cost the least, and need no looking at.
  Int points_lost(Side side, const State& state) const {
    const std::vector<int>& costs = narrator.setup.unit_costs.of[side];
    const int least = std::ranges::min(costs);
    Int total = losses(side, state) * least;
    for (const Fighter& man : lineup.of(side)) {
      if (costs[man.listed_as] > least) total += only_if(!is(in_action, man, state), costs[man.listed_as] - least);
    }
    return total;
  }
};
