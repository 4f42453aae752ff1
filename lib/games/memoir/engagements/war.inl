struct War {
  const Setup& setup;
  BuildingPhase building{setup};
  int most_listed =
      static_cast<int>(std::max(setup.forces[red].formations.size(), setup.forces[blue].formations.size()));
  int most_slots = setup.rules.building ? most_formations : most_listed;

  static About about() {
    return {.name = "war",
            .summary = "Two armies move and fight on a map of areas until one gives up",
            .measures = {{"red_losses", "Red regiments lost in combat"},
                         {"blue_losses", "Blue regiments lost in combat"},
                         {"red_surrendered", "Red regiments surrendered"},
                         {"blue_surrendered", "Blue regiments surrendered"}},
            .lasts_turns = true,
            .symmetric = true,
            .long_game = true,
            .most_units = most_formations,
            .stock = gondor_and_rohan,
            .counts_points = true};
  }

  using State = WarState;
  std::size_t spare_bytes() const { return (most_formations - most_slots) * sizeof(State::pieces[0]); }

  State start() const {
    State state;
    state.slots = most_listed;
    for (const Side side : {red, blue}) {
      for (int slot = 0; const Formation& formation : setup.forces[side].formations) {
        state.pieces[slot][side] = {.regiments = regiments_of(formation.strength),
                                    .leaders = one_if(formation.leader),
                                    .area = setup.deployments[side].starts[slot],
                                    .serial = slot};
        state.nations[side].raised += formation.strength.size();
        ++slot;
      }
    }
    return state;
  }

  int bound() const {
    int most = 1 << most_fleets;
    for (const Force& army : setup.forces) {
      const Strength bought = army.purchase();
      const int points = only_if(setup.rules.building, setup.turns * setup.rules.building_dice * d6.sides);
      const int regiments = army.total().size() + points / max(bought.cost(setup.rules.costs), 1) * bought.size();
      most = std::max({most, points + only_if(setup.unit_costs.counted(), setup.unit_costs.dearer_total()), regiments});
    }
    // A throw counts no more symbols than are enough, nor than a full area has dice.
    const Rules& rules = setup.rules;
    const int each = std::max({rules.dice.infantry, rules.dice.artillery, rules.dice.tanks});
    const int dice = rules.stacking * (most_regiments * each + rules.leader_dice) + most_fleets * rules.fleet_dice;
    return max(most, min(std::ranges::max(setup.enough), dice));
  }

  void turn(auto& play) const {
    play.step([&](Dice& dice, State& state, bool live) {
      state.mover = RuleBook{setup}.red_goes_first(dice, live) ? red : blue;
    });
    for (const bool first : {true, false}) {
      play.step([&](Dice& dice, State& state, bool /*live*/) { roll_for_moves(dice, state); });
      play.repeat(
          most_slots, [](const State& state) { return state.moves_left > 0; },
          [&] { play.step([&](Dice& dice, State& state, bool /*live*/) { return activate(play, dice, state); }); });
      play.step([&](Dice& /*dice*/, State& state, bool /*live*/) {
        for (int slot = 0; slot < state.slots; ++slot) state.pieces[slot][state.mover].moved = 0;
        state.mover = first ? enemy_of(mover_in(state)) : red;
      });
    }
    for (const Side side : {red, blue}) {
      play.step([&](Dice& dice, State& state, bool /*live*/) { building.play(dice, state, side); });
    }
  }

  std::array<int, 6> measure(const State& state) const {
    const auto& [reds, blues] = state.nations;
    return {
        reds.killed, blues.killed, reds.captured, blues.captured, points_lost(state, red), points_lost(state, blue)};
  }

 private:
  /// In combat or by surrender: all that the side has raised, less what it still has.
  int points_lost(const State& state, Side side) const {
    if (!setup.unit_costs.counted()) return 0;
    const Force& army = setup.forces[side];
    const Costs& costs = setup.rules.costs;
    int lost = army.total().cost(costs) + state.nations[side].built * army.purchase().cost(costs);
    for (int slot = 0; slot < state.slots; ++slot) lost -= RuleBook{setup}.cost_of(state.pieces[slot][side].regiments);
    return lost;
  }

  static Side mover_in(const State& state) { return static_cast<Side>(state.mover); }

  void roll_for_moves(Dice& dice, State& state) const {
    dice.heading(true, "{} to move", setup.forces[state.mover].name);
    int formations = 0;
    for (int slot = 0; slot < state.slots; ++slot)
      formations += one_if(state.pieces[slot][state.mover].area != off_map);
    const Roll roll = dice.roll("formations that may move", Die{setup.rules.activation_die}, true);
    state.moves_left = roll >= formations ? formations : face(roll);
  }

  int activate(auto& play, Dice& dice, State& state) const {
    const Side side = mover_in(state);
    const Board board(setup, state, side);
    const std::optional<Order> chosen = Tactics{setup, state, board, side}.next_order();
    if (!chosen) {
      dice.say(true, "No other move is worth making.");
      state.moves_left = 0;
      return playing;
    }
    const Order& order = *chosen;
    Piece& piece = state.pieces[order.slot][side];
    const std::vector<std::string>& areas = setup.field.map.names;
    dice.say(order.to != piece.area, "{} moves from {} to {}.", title_of(setup, side, piece), areas[piece.area],
             areas[order.to]);
    piece.area = order.to;
    piece.moved = 1;
    --state.moves_left;
    if (order.target == off_map) return playing;
    Assault{setup, dice, state, side, piece, order.target, board.enemy_in(order.target)}.fight(play);
    const bool red_beaten = gives_up(dice, state, red);
    const bool blue_beaten = gives_up(dice, state, blue);
    return verdict(red_beaten, blue_beaten);
  }

  /// Its strength is measured against every regiment that it has raised.
  bool gives_up(Dice& dice, const State& state, Side side) const {
    const Force& army = setup.forces[side];
    const int raised = state.nations[side].raised;
    const int left = raised - state.nations[side].killed - state.nations[side].captured;
    const bool beaten = 100 * left <= army.gives_up_at * raised;
    dice.say(beaten, "{} gives up, with {} of its {} regiments left.", army.name, left, raised);
    return beaten;
  }
};
