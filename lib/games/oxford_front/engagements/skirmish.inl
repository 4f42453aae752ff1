struct Skirmish : Table {
  using Table::Table;

  static About about() {
    return {.name = "skirmish",
            .summary = "Two units move, shoot and fight until one has nobody in action",
            .measures = {{"red_losses", "Red out of action"}, {"blue_losses", "Blue out of action"}},
            .lasts_turns = true,
            .symmetric = true,
            .most_units = most_soldiers};
  }

  static constexpr bool narrow = true;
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

  std::array<Int, 2> measure(const State& state) const { return {losses(red, state), losses(blue, state)}; }
};
