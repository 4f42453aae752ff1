/// Red wins with chance 1 / (1 + 0.9^lead), so its log-odds are exactly linear in what the sides own. Each round a coin
/// picks a side, and the weaker side's claim stands only if it passes a 9-in-10 test for each point that it lacks.
struct Duel {
  const Setup& setup;

  static About about() { return {.name = "duel", .summary = "A duel", .lasts_turns = true, .most_units = 40}; }

  struct State {};
  static State start() { return {}; }
  int bound() const { return max(abs(setup.lead), 10); }

  void turn(auto& play) const {
    play.step([&](Dice& dice, State& /*state*/, Mask live) {
      const Mask by_red = dice.roll("claim", Die{2}, live) > 1;
      const Int lacking = max(select(by_red, -setup.lead, setup.lead), 0);
      const Mask stands = dice.successes("tests", d10, lacking, 10, live) == 0;
      return select(stands, select(by_red, red_wins, blue_wins), playing);
    });
  }

  static std::array<Int, 0> measure(const State& /*state*/) { return {}; }
};

/// One throw of any kind, whose two numbers are the measures.
struct OneThrow {
  const Setup& setup;

  static constexpr bool narrow = true;
  static About about() {
    return {
        .name = "throw", .summary = "A throw", .outcomes = {{"done", "Done"}}, .measures = {{"a", "A"}, {"b", "B"}}};
  }

  using State = std::array<Int, 2>;
  static State start() { return {0, 0}; }
  int bound() const { return setup.kind == Throw::total ? setup.count * (setup.sides + 5) + 5 : max(setup.count, 127); }

  void turn(auto& play) const {
    play.step([&](Dice& dice, State& state, Mask live) {
      state = thrown(dice, Die{setup.sides}, live);
      return Int(0);
    });
  }

  State thrown(Dice& dice, Die die, const Mask& live) const {
    if (setup.kind == Throw::successes) return {dice.successes("pool", die, setup.count, setup.need, live), 0};
    if (setup.kind == Throw::total) return {dice.total("total", die, setup.count, setup.need, live), 0};
    if (setup.kind == Throw::highest) return dice.highest<2>("best", die, setup.count, live);
    if (setup.kind == Throw::roll_off) return {one_if(dice.roll_off("off", die, live)), 0};
    if (setup.kind == Throw::hit_and_save) {
      const auto volley = dice.hit_and_save("hit", die, setup.count, setup.need, setup.save, live);
      return {volley.unsaved, volley.hits()};
    }
    const SymbolDie<3> pictures{{"x", "y", "z"}, {1, setup.sides - 2, 1}};
    if (setup.kind == Throw::symbols) {
      const auto shown = dice.symbols("symbols", pictures, setup.count, live);
      return {shown[0], shown[1]};
    }
    if (setup.kind == Throw::draw) {
      std::array<Int, 3> deck{1, setup.sides - 2, 1};
      const Int first = dice.draw("card", deck, pictures.names, live);
      return {first, dice.draw("card", deck, pictures.names, live)};
    }
    if (setup.kind == Throw::deal) {
      std::array<Int, 3> deck{1, setup.sides - 2, 1};
      const Int first = dice.deal("card", deck, setup.sides, pictures.names, live);
      return {first, dice.deal("card", deck, setup.sides - 1, pictures.names, live)};
    }
    const Roll roll = dice.roll("roll", die, live);
    const Mask reached = roll >= setup.need;
    return {face(roll), one_if(reached)};
  }

  static State measure(const State& state) { return state; }
};

/// A matrix game: one roll, at the chance that the two sides' stances give.
struct Standoff {
  const Setup& setup;

  static About about() {
    return {.name = "standoff",
            .summary = "A standoff",
            .measures = {{"red_stance", "Red's stance"}, {"blue_stance", "Blue's stance"}},
            .lasts_turns = true,
            .turns = 2};
  }

  struct State {};
  static State start() { return {}; }
  static int bound() { return 101; }

  void turn(auto& play) const {
    const int chance = setup.chances[3 * setup.stance(red) + setup.stance(blue)];
    if (chance > 100) return;
    play.step([&](Dice& dice, State& /*state*/, Mask live) {
      return select(dice.roll("fortune", d100, live) <= chance, red_wins, blue_wins);
    });
  }

  std::array<Int, 2> measure(const State& /*state*/) const { return {setup.stance(red), setup.stance(blue)}; }
};

using Engagements = List<Duel, OneThrow, Standoff>;
