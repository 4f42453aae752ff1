// The order of play.

/// Ends the game if a side is beaten.
[[gnu::noinline, gnu::flatten]] void judge(auto& play, const Table& table) {
  play.step([&](Dice& dice, Table::State& state, const Mask& live) {
    const Battlefield field = field_of(table, dice, state, red);
    for (const Unit& unit : {field.own, field.enemy}) {
      dice.say(live && unit.party.can_break && unit.is_beaten(), "{} breaks, with {} of {} out of action.",
               colour_names[unit.party.side], unit.losses(), unit.party.size());
    }
    return verdict(field.own.is_beaten(), field.enemy.is_beaten());
  });
}

/// With nobody to shoot at, some of the volley's soldiers may move. The solver takes the shots one at a time, so that
/// it can merge states between them.
void act_in_volley(auto& play, const Table& table, std::span<const Fighter> men, Side side) {
  const auto has_no_target = [&](const Table::State& state) {
    const auto enemies = [&](Status status) { return Soldiers::load(&state.cells[cell.set(status, enemy_of(side))]); };
    return (enemies(in_action) - enemies(engaged)).empty();
  };
  if (table.lineup.mobile)
    play.repeat(1, has_no_target, [&] {
      for (const Fighter& man : men) {
        if (!man.conduct.may_move) continue;
        play.step([&](Dice& dice, Table::State& state, const Mask& live) {
          tactics::go_to_help(field_of(table, dice, state, side), man, live);
        });
      }
    });
  for (const std::size_t at_once = is_solver ? 1 : men.size(); !men.empty(); men = men.subspan(at_once)) {
    play.step([&](Dice& dice, Table::State& state, const Mask& live) {
      tactics::fire_volley(field_of(table, dice, state, side), men.first(at_once), live);
    });
  }
}

/// The wounded try to recover, and then the soldiers act, one at a time. A side breaks as soon as a shot beats it.
[[gnu::noinline, gnu::flatten]] void act_all(auto& play, const Table& table, Side side) {
  play.step([&](Dice& dice, Table::State& state, const Mask& live) {
    dice.heading(live, "{}'s go", colour_names[side]);
    recover(field_of(table, dice, state, side), live);
  });
  for (std::span<const Fighter> men = table.lineup.of(side); !men.empty();) {
    const Fighter& man = men.front();
    const int in_volley = man.conduct.volley_size;
    if (in_volley > 0) {
      act_in_volley(play, table, men.first(in_volley), side);
    } else if (!man.conduct.idle) {
      play.step([&](Dice& dice, Table::State& state, const Mask& live) {
        tactics::act(field_of(table, dice, state, side), man, live);
      });
    }
    men = men.subspan(max(in_volley, 1));
    if (table.lineup.parties[enemy_of(side)].can_break) judge(play, table);
  }
}

/// After the soldiers have acted, heroes seize the initiative, and then everyone in contact fights at once.
void go(auto& play, const Table& table, Side side) {
  const Lineup& lineup = table.lineup;
  act_all(play, table, side);
  for (const Fighter& man : lineup.of(side)) {
    if (lineup.parties[side].policy.seizing == Seizing::never) break;
    play.step([&](Dice& dice, Table::State& state, const Mask& live) {
      tactics::seize_initiative(field_of(table, dice, state, side), man, live);
    });
    if (lineup.parties[enemy_of(side)].can_break) judge(play, table);
  }
  if (lineup.mobile) fight_all(play, table);
  judge(play, table);
}
