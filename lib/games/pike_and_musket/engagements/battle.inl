// The author lists the defenders. Red's six "similar" divisions are the same four, with the last two repeated.
inline constexpr std::string_view attack_on_the_town = R"(title = "The attack on the town"
field.attacker = "red"

[red]
name = "Attackers"
units = [
  { division = 1, count = 2 },
  { division = 1, kind = "artillery" },
  { division = 2, count = 3 },
  { division = 2, kind = "artillery" },
  { division = 3, count = 2 },
  { division = 4, count = 2, kind = "cavalry" },
  { division = 5, count = 2 },
  { division = 6, count = 2, kind = "cavalry" },
]

[blue]
name = "Garrison"
cover = true
units = [
  { division = 1, count = 2 },
  { division = 1, kind = "artillery" },
  { division = 2, count = 3 },
  { division = 2, kind = "artillery" },
  { division = 3, count = 2 },
  { division = 4, count = 2, kind = "cavalry", behind = 6 },
]
)";

struct Battle {
  const Setup& setup;
  const Rules& rules = setup.rules;
  const RuleBook book{setup};

  static About about() {
    return {.name = "battle",
            .summary = "Divisions of foot, guns and cavalry fight until one side breaks",
            .measures = {{"red_units_lost", "Red units lost"},
                         {"blue_units_lost", "Blue units lost"},
                         {"red_loss_points", "Red Loss Points"},
                         {"blue_loss_points", "Blue Loss Points"}},
            .lasts_turns = true,
            .symmetric = true,
            .long_game = true,
            .most_units = most_units,
            .stock = attack_on_the_town,
            .counts_points = true};
  }

  using State = Position;
  State start() const {
    State state{};
    state.turns_left = setup.turns_to_take_town;
    state.clock.wind(rules);
    for (const Side side : {red, blue}) {
      for (int i = setup.first_place(side); const Unit& unit : setup.forces[side].units) {
        state.pieces[i++] = {RuleBook::at_start(unit), unit.post(), 0, 0};
      }
    }
    return state;
  }
  std::size_t spare_bytes() const { return (most_places - setup.names.size()) * sizeof(Piece); }
  bool tosses() const { return setup.field.first == First::random; }

  int bound() const {
    const int distances =
        MoveTactics::urgent(setup.field) + max(rules.musket_range, rules.artillery_range) + rules.retreat;
    return std::max({casualty_bound(red), casualty_bound(blue), distances,
                     MoveTactics::urgent(setup.field) + rules.support_range, setup.turns_to_take_town,
                     rules.storm_turns, most_cards, FireTactics::bound(rules), FireCards::bound(rules),
                     TurnClock::bound(rules), setup.unit_costs.dearer_total()});
  }

  void turn(auto& play) const {
    const auto turn_goes_on = [&](const State& state) {
      return state.clock.running() && cards_left(state.clock.deck, rules.turn_deck) > 0;
    };
    play.repeat(rules.most_cycles + 1, turn_goes_on, [&] { cycle(play); });  // a game may sit out the first
    play.step([&](Dice& dice, State& state, Mask live) {
      dice.heading(live, "The turn ends");
      state.clock.wind(rules);
      if (rules.division_shuffle == Shuffle::each_turn) state.division_deck.fill(0);
    });
    for (int place = 0; place < std::ssize(setup.names); ++place) {
      play.step([&](Dice& dice, State& state, Mask live) {
        Piece& piece = state.pieces[place];
        book.convert_markers(dice, place, piece.casualties, live);
        piece.forward = select(book.eliminated(piece.casualties), off_the_table, piece.forward);
      });
    }
    play.step([&](Dice& dice, State& state, Mask live) { return Victory{book, state}.judge(dice, live); });
  }

  void cycle(auto& play) const {
    // Games that are played side by side must have the same side active. So those in which it is blue wait while any
    // has red, which can only be in a turn's first cycle.
    const int first = setup.field.first_active(play.toss());
    const auto step = [&](const auto& act) {
      play.step([&](Dice& dice, State& state, Mask live) {
        const Int active = state.swapped ^ first;
        const Side side = any(live && active == red) ? red : blue;
        act(dice, Army{book, state, side}, live && active == side);
      });
    };
    step([&](Dice& dice, const Army& active, Mask when) {
      active.now.clock.begin_cycle(dice, rules, active.side, when);
      move_divisions(dice, active, draw_division_card(dice, setup, active.now.division_deck, when), when);
    });
    step([&](Dice& dice, const Army& active, Mask when) { fire_phase(play, dice, active.enemy(), when); });
    step([&](Dice& dice, const Army& active, Mask when) {
      // The free shots are simultaneous: a side's own markers affect neither its aim nor its fire.
      for (const Side side : {red, blue}) take_free_shot(dice, Army{book, active.now, side}, when);
      move_cavalry(dice, active.enemy(), when);
    });
    step([&](Dice& dice, const Army& active, Mask when) {
      fight_charges(play, dice, active);
      active.now.swapped = active.now.swapped ^ one_if(when);
    });
  }

  std::array<Int, 6> measure(const State& state) const {
    return {units_lost(book, state, red), units_lost(book, state, blue), loss_points(state, red),
            loss_points(state, blue),     points_lost(state, red),       points_lost(state, blue)};
  }

  Int points_lost(const State& state, Side side) const {
    Int total = 0;
    if (!setup.unit_costs.counted()) return total;
    const auto pieces = pieces_of(setup, state, side);
    for (std::size_t i = 0; const Unit& unit : setup.forces[side].units)
      total += only_if(book.eliminated(pieces[i++].casualties), setup.unit_costs.of[side][unit.listed_as]);
    return total;
  }

  Int loss_points(const State& state, Side side) const {
    Int total = 0;
    for (const Piece& piece : pieces_of(setup, state, side)) total += piece.casualties.loss_points;
    return total;
  }

  /// The larger of a side's total of Loss Points and the score against it in a melee.
  int casualty_bound(Side side) const {
    const Force& force = setup.forces[side];
    const int enemies = setup.forces[enemy_of(side)].size();
    const int from_volleys = (rules.most_cycles + 1) / 2 * min(enemies, rules.most_firers) * rules.most_volleys();
    const int in_a_turn = from_volleys + rules.most_cycles * (1 + most_melee_markers(rules, enemies));
    int total = 0;
    int most_markers = 0;
    for (const Unit& unit : force.units) {
      total += rules.eliminated_at + most_points_a_marker * (unit.markers + in_a_turn);
      most_markers = max(most_markers, unit.markers + in_a_turn);
    }
    const int engaged = min(force.size(), 1 + max(rules.pre_melee.attacker_support, rules.pre_melee.defender_support));
    return max(total, d10.sides * (enemies + engaged * most_markers));
  }
};
