// The table of a battle. It has depth but no flanks: a unit's place is how far it is ahead of its side's front line,
// and there is always room to pass another unit.

struct Battlefield {
  const Setup& setup;
  const RuleBook& book;
  Dice& dice;
  Position& now;
  const Rules& rules = book.rules;

  Regiment& operator[](int unit) const { return now.regiments[unit]; }
  const std::vector<int>& units(Side side) const { return setup.order.places[side]; }
  const std::vector<int>& enemies(int unit) const { return units(enemy_of(side_of(unit))); }
  const std::string& name(int unit) const { return book.name(unit); }
  auto name(const Chosen& chosen) const { return Named{setup.order.names, chosen.unit}; }
  bool is(int unit, Arm arm) const { return setup.unit(unit).arm == arm; }

  /// `value(unit)` for the chosen unit, or 0 for nobody.
  Int of(const Chosen& chosen, const auto& value) const {
    Int found = 0;
    for (const int unit : units(chosen.side)) found = select(chosen.unit == unit, value(unit), found);
    return found;
  }
  /// Calls `act(unit, where)` for each unit that is the chosen one in some game.
  void with(const Chosen& chosen, Mask when, const auto& act) const {
    if (!any(when)) return;
    for (const int unit : units(chosen.side)) {
      if (const Mask where = when && chosen.unit == unit; any(where)) act(unit, where);
    }
  }

  Mask present(int unit) const { return now.regiments[unit].status < gone; }
  Mask is_free(int unit) const { return now.regiments[unit].status == unengaged; }
  bool starts_in_column(int unit) const { return setup.unit(unit).formation == Formation::column; }
  Mask in_column(int unit) const { return starts_in_column(unit) ? now.regiments[unit].closed_up > 0 : false; }
  Mask in_line(int unit) const { return is(unit, Arm::infantry) ? now.regiments[unit].closed_up == 0 : false; }
  Mask in_cover(int unit) const {
    if (setup.unit(unit).cover == Cover::none) return false;
    return now.regiments[unit].ahead == -setup.unit(unit).behind;
  }

  const Int& ahead(int unit) const { return now.regiments[unit].ahead; }
  Int ahead(const Chosen& chosen) const {
    return of(chosen, [&](int unit) -> const Int& { return ahead(unit); });
  }
  /// Less than 0 if the two have passed each other.
  Int ahead_to(int unit, const auto& enemy) const { return setup.field.range - ahead(unit) - ahead(enemy); }
  Int between(int unit, const auto& enemy) const { return abs(ahead_to(unit, enemy)); }

  Int left(int unit) const { return setup.unit(unit).figures - now.regiments[unit].lost; }
  Int cover(int unit) const { return only_if(in_cover(unit), static_cast<int>(setup.unit(unit).cover)); }
  int quality(int unit) const { return static_cast<int>(setup.unit(unit).quality); }

  Troops troops(int unit) const {
    return book.troops(unit, left(unit), now.regiments[unit].level, cover(unit), quality(unit));
  }
  Troops troops(const Chosen& chosen) const {
    const bool sheltered = setup.order.sheltered[chosen.side] > 0;
    return book.troops(chosen.unit, of(chosen, [&](int unit) { return left(unit); }),
                       of(chosen, [&](int unit) -> const Int& { return now.regiments[unit].level; }),
                       sheltered ? of(chosen, [&](int unit) { return cover(unit); }) : 0,
                       rules.saves == Saves::quality ? of(chosen, [&](int unit) { return quality(unit); }) : 0);
  }

  Int full_move(int unit) const {
    const Mask closed_up = now.regiments[unit].closed_up > 0;
    if (is(unit, Arm::cavalry)) return rules.moves.cavalry;
    if (is(unit, Arm::artillery)) return select(closed_up, rules.moves.limbered, rules.moves.artillery);
    return select(closed_up, rules.moves.column, rules.moves.line);
  }

  /// What cavalry or a column adds to a die when it charges.
  Int impetus(int unit, int of_cavalry, int of_column) const {
    if (is(unit, Arm::cavalry)) return of_cavalry;
    return only_if(in_column(unit), of_column);
  }
  Int charge_hit(int unit) const { return impetus(unit, rules.cavalry.charge_hit, rules.column.charge_hit); }
  Int charge_morale(int unit) const { return impetus(unit, rules.cavalry.charge_morale, rules.column.charge_morale); }

  /// Inches ahead to the nearest enemy of that status, or out of sight if there is none.
  Int ahead_to_nearest_of(Status status, int unit) const {
    Int nearest = setup.field.out_of_sight();
    for (const int enemy : enemies(unit)) {
      const Mask nearer = now.regiments[enemy].status == status && between(unit, enemy) < abs(nearest);
      nearest = select(nearer, ahead_to(unit, enemy), nearest);
    }
    return nearest;
  }
  /// Enemies in a melee count only if there are no others.
  [[gnu::noinline, gnu::flatten]] Int ahead_to_nearest(int unit, const Mask& when) const {
    const Int nearest = ahead_to_nearest_of(unengaged, unit);
    const Mask none = when && nearest == setup.field.out_of_sight();
    return any(none) ? select(none, ahead_to_nearest_of(in_melee, unit), nearest) : nearest;
  }
  Int nearest(int unit, const Mask& when) const { return abs(ahead_to_nearest(unit, when)); }

  void set_foe(int unit, Int foe, Status status, Mask when) const {
    now.regiments[unit].foe = select(when, foe, now.regiments[unit].foe);
    now.regiments[unit].status = select(when, status, now.regiments[unit].status);
  }
  void set_pace(int unit, Pace pace, Mask when) const {
    now.regiments[unit].pace = select(when, pace, now.regiments[unit].pace);
  }

  void set_level(int unit) const {
    Regiment& regiment = now.regiments[unit];
    regiment.level = book.level(regiment.lost);
    if (!setup.forces[side_of(unit)].commander) return;
    regiment.level = max(regiment.level - only_if(now.rallied[side_of(unit)] == unit, rules.commander.rally), 0);
  }

  void break_off(int unit, Mask when) const {
    const Mask parting = when && now.regiments[unit].status == in_melee;
    if (!any(parting)) return;
    const Int foe = select(parting, now.regiments[unit].foe, nobody);
    for (const int enemy : enemies(unit)) set_foe(enemy, nobody, unengaged, foe == enemy);
    set_foe(unit, nobody, unengaged, parting);
  }

  /// The unit must still be present `when` it is taken off.
  void take_off(int unit, Mask when) const {
    if (!any(when)) return;
    break_off(unit, when);
    now.regiments[unit].status = select(when, gone, now.regiments[unit].status);
    now.missing[side_of(unit)] += only_if(when, setup.unit(unit).strength());
  }

  [[gnu::noinline, gnu::flatten]] void suffer(int unit, const Int& hits) const {
    book.suffer(dice, unit, now.regiments[unit].lost, hits);
    set_level(unit);
    take_off(unit, present(unit) && book.removed(unit, now.regiments[unit].lost));
  }

  bool abandons_guns(int unit) const { return is(unit, Arm::artillery) && rules.artillery.abandoned; }
  Mask leaves_table(int unit, Int inches) const { return now.regiments[unit].ahead - inches < -setup.field.depth; }

  [[gnu::noinline, gnu::flatten]] void drive_back(int unit, const Int& inches, const Mask& when) const {
    if (!any(when)) return;
    const Mask guns_lost = when && abandons_guns(unit);
    const Mask off_table = when && !guns_lost && leaves_table(unit, inches);
    const Mask stays = when && !guns_lost && !off_table;
    dice.say(guns_lost, "{} abandons its guns.", name(unit));
    dice.say(off_table, "{} is driven off the table.", name(unit));
    dice.say(stays, "{} falls back {}\".", name(unit), inches);
    now.regiments[unit].ahead -= only_if(stays, inches);
    set_pace(unit, spent, when);
    break_off(unit, when);
    take_off(unit, guns_lost || off_table);
  }

  void end_turn() const {
    now.command_left = {0, 0};
    for (const int unit : setup.order.everyone) {
      Regiment& regiment = now.regiments[unit];
      regiment.pace = select(regiment.status == in_melee, spent, stationary);
      regiment.firers = 0;
    }
    for (const Side side : {red, blue}) {
      if (!any(now.rallied[side] > nobody)) continue;
      now.rallied[side] = nobody;
      for (const int unit : units(side)) set_level(unit);
    }
  }

  Mask beaten(Side side, Mask live) const {
    const Int& missing = now.missing[side];
    const int enough = (setup.order.strength[side] * rules.beaten_at + 99) / 100;
    dice.say(live && missing >= enough,
             "{} is beaten: its units that are gone made up {} of its {} figures, and {} is enough.",
             setup.forces[side].name, missing, setup.order.strength[side], enough);
    return missing >= enough;
  }

  Int result(Mask live) const {
    const Mask red_beaten = beaten(red, live);
    return verdict(red_beaten, beaten(blue, live));
  }
};

/// No number of inches is larger, in the settings or worked out from them.
inline int longest_distance(const Setup& setup) {
  const Rules& rules = setup.rules;
  const Moves& moves = rules.moves;
  const int gun_move = max(moves.artillery, moves.limbered);
  const int fall_back = std::max({moves.line, moves.column, moves.cavalry, gun_move, rules.fall_back});
  const bool guns_close = std::ranges::count(setup.order.plans, Conduct::close, &UnitPlan::conduct) > 0;
  const int guns_stop = min(rules.artillery.range, guns_close ? rules.artillery.canister_range : rules.artillery.range);
  const int guns_march = max(setup.field.out_of_sight() - guns_stop, 0) + gun_move + 2;
  return std::max({setup.field.out_of_sight(), setup.field.depth + fall_back, guns_march, moves.firing,
                   rules.musket_range + 1, rules.artillery.range, rules.artillery.canister_range,
                   setup.forces[red].radius, setup.forces[blue].radius});
}
