struct Battle {
  const Setup& setup;
  RuleBook book{setup};
  Int red_size = setup.strength(red).size();
  Int blue_size = setup.strength(blue).size();

  static constexpr bool narrow = true;

  static About about() {
    return {.name = "battle",
            .summary = "Two formations attack each other until one is destroyed or driven back",
            .measures = {{"red_losses", "Red regiments lost"}, {"blue_losses", "Blue regiments lost"}},
            .lasts_turns = true,
            .symmetric = true,
            .counts_points = true};
  }

  struct State {
    Regiments first, second;  ///< red's and blue's, except while `swapped`
    // Between the two throws of a turn, and otherwise 0.
    Int swapped;
    Int reply_dice;
    Int blue_beaten;
  };
  State start() const { return {regiments_of(setup.strength(red)), regiments_of(setup.strength(blue)), 0, 0, 0}; }
  int bound() const { return max(book.bound(), setup.unit_costs.dearer_total()); }

  [[gnu::flatten]] void turn(auto& play) const {  // see RuleBook
    if (setup.rules.combat == Combat::alternating) {
      take_turns(play);
    } else {
      throw_together(play);
    }
  }

  [[gnu::always_inline]] std::array<Int, 4> measure(const State& state) const {
    const Mask swapped = state.swapped > 0;
    const Int first = size_of(state.first);
    const Int second = size_of(state.second);
    std::array<Int, 4> lost{red_size - select(swapped, second, first), blue_size - select(swapped, first, second), 0,
                            0};
    if (!setup.unit_costs.counted()) return lost;
    lost[2] = setup.unit_costs.of[red][0] - book.cost_of(either(swapped, state.second, state.first));
    lost[3] = setup.unit_costs.of[blue][0] - book.cost_of(either(swapped, state.first, state.second));
    return lost;
  }

 private:
  [[gnu::always_inline]] void take_turns(auto& play) const {
    play.step([&](Dice& dice, State& state, Mask live) {
      const Mask red_first = book.red_goes_first(dice, live);
      swap_unless(red_first, state.first, state.second);
      state.swapped = select(red_first, 0, 1);
      return attack(play, dice, red_first, state.first, state.second, live);
    });
    play.step([&](Dice& dice, State& state, Mask live) {
      const Int outcome = attack(play, dice, state.swapped > 0, state.second, state.first, live);
      swap_unless(state.swapped == 0, state.first, state.second);
      state.swapped = 0;
      return outcome;
    });
  }

  [[gnu::always_inline]] static void swap_unless(const Mask& stay, Regiments& one, Regiments& other) {
    const Regiments was = one;
    one = either(stay, one, other);
    other = either(stay, other, was);
  }

  [[gnu::always_inline]] Int attack(auto& play, Dice& dice, const Mask& by_red, const Regiments& attacker,
                                    Regiments& target, const Mask& live) const {
    book.tell_attack(dice, one_if(!by_red), attacker, live);
    const Blow blow = book.strike(play, dice, by_red, book.combat_dice(attacker), target, live);
    target = less(target, blow.killed);
    return select(blow.destroyed || blow.retreats, select(by_red, red_wins, blue_wins), playing);
  }

  /// Blue's dice are counted before its losses, and nobody has won until both have thrown.
  [[gnu::noinline]] void throw_together(auto& play) const {
    play.step([&](Dice& dice, State& state, Mask live) {
      book.tell_attack(dice, red, state.first, live);
      book.tell_attack(dice, blue, state.second, live);
      dice.say(live, "They throw at once, and their dice are shown in that order.");
      state.reply_dice = book.combat_dice(state.second);
      const Blow blow = book.strike(play, dice, true, book.combat_dice(state.first), state.second, live);
      state.second = less(state.second, blow.killed);
      state.blue_beaten = one_if(blow.destroyed || blow.retreats);
    });
    play.step([&](Dice& dice, State& state, Mask live) {
      const Blow blow = book.strike(play, dice, false, state.reply_dice, state.first, live);
      state.first = less(state.first, blow.killed);
      const Mask blue_beaten = state.blue_beaten > 0;
      state.reply_dice = state.blue_beaten = 0;
      return verdict(blow.destroyed || blow.retreats, blue_beaten);
    });
  }
};
