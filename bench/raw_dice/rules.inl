struct Throw {
  const Setup& setup;

  static constexpr bool narrow = true;
  static About about() { return {.name = "throw", .summary = "Many d6", .measures = {{"check", "The faces, xored"}}}; }

  struct State {
    Int check;
  };
  static State start() { return {0}; }
  static int bound() { return 7; }

  static void turn(auto& play) {
    play.step([&](Dice& dice, State& state, Mask live) {
      Int check = 0;
      for (int die = 0; die < dice_a_game; ++die) check = check ^ face(dice.roll("d6", d6, live));
      state.check = check;
      return Int(drawn);
    });
  }

  static std::array<Int, 1> measure(const State& state) { return {state.check}; }
};

using Engagements = List<Throw>;
