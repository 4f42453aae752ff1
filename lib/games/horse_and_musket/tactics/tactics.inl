// How the players choose where to go, and what the commander does. None of this is the author's.

/// How long the players will go on waiting for each other.
struct Patience {
  Int turns;        ///< of lull left before nobody waits
  Int stirred;      ///< somebody has advanced, fired a musket or charged this turn
  Int bombardment;  ///< turns left for which a side that waits will leave the work to its guns
  Int deadline;     ///< turns left for the bombardment, however long they go on doing harm
};

/// The decisions that the rules ask for.
struct Tactics {
  const Battlefield& field;
  Patience& patience;
  const Rules& rules = field.rules;

  void notice_action(Mask when) const { patience.stirred = max(patience.stirred, one_if(when)); }
  /// A bombardment goes on while guns in good order do harm. Weaker ones would take too long.
  void notice_gunfire(int unit, Int hits) const {
    if (!field.is(unit, Arm::artillery)) return;
    const Mask goes_on = hits > 0 && field[unit].level == 0 && patience.bombardment > 0;
    patience.bombardment = select(goes_on, bombardment_turns + 1, patience.bombardment);
  }
  void end_turn() const {
    patience.turns =
        select(patience.stirred > 0 && patience.turns > 0, field.setup.field.patience, max(patience.turns - 1, 0));
    patience.stirred = 0;
    patience.bombardment = only_if(patience.deadline > 1, max(patience.bombardment - 1, 0));
    patience.deadline = only_if(patience.bombardment > 0, patience.deadline - 1);
  }

  /// Whether it might do anything with its move. A unit that holds can only form line or unlimber.
  bool stirs(int unit) const {
    return conduct(unit) != Conduct::hold || field.setup.unit(unit).formation != Formation::line;
  }

  /// Whether it will charge whatever it expects to gain. Cavalry cannot answer fire, so they do not stand under it.
  Mask charges_at_any_odds(int unit, Int nearest) const {
    const Zeal zeal = field.setup.order.plans[unit].zeal;
    if (conduct(unit) == Conduct::charge) return true;
    if (!field.is(unit, Arm::cavalry) || zeal == Zeal::wary) return false;
    if (zeal == Zeal::keen) return true;
    return nearest <= rules.musket_range || (conduct(unit) != Conduct::defend && patience.turns == 0);
  }

  /// How many inches the unit would like to go, in any number of turns, toward an enemy `ahead_to` inches ahead. Less
  /// than 0 if it would draw back.
  Int ground_wanted(int unit, Int ahead_to) const {
    const Unit& listed = field.setup.unit(unit);
    if (conduct(unit) == Conduct::hold) return 0;
    const Int ahead = field[unit].ahead;
    Int wanted = max(abs(ahead_to) - fighting_distance(unit), 0);
    if (keeps_ground(unit)) {
      // Cover in the rear is given up for a place in the front line, once that is under musket fire.
      const Int post =
          listed.cover != Cover::none && listed.behind > 0 ? only_if(!within_musket_shot(), -listed.behind) : 0;
      const Int to_post = max(select(ahead_to > 0, post - ahead, ahead - post), 0);
      return select(is_waiting(unit), min(wanted, to_post), wanted);
    }
    if (conduct(unit) == Conduct::advance || conduct(unit) == Conduct::charge) return wanted;
    // Cavalry, guns or a column that went ahead of the lines would be shot down alone.
    const Front lines = front(side_of(unit), true);
    const Mask follows = lines.held && ahead_to > 0 && !field.in_line(unit);
    const Int to_station = conduct(unit) == Conduct::reserve
                               ? max(lines.ahead - setback(unit), -field.setup.field.depth) - ahead
                               : max(lines.ahead - ahead, 0);
    return select(follows, min(wanted, to_station), wanted);
  }

  /// Guns unlimber where they mean to stay, and limber up when that saves time. A column that does not charge forms
  /// line where it means to stay, or once it has come within reach of the enemy.
  Mask changes_formation(int unit, Int nearest, Int wanted, Mask able) const {
    const Moves& moves = rules.moves;
    const Mask closed_up = field[unit].closed_up > 0;
    const Mask deploys = able && closed_up && wanted == 0;
    if (field.is(unit, Arm::artillery)) {
      const auto turns_at = [&](int move) { return (max(wanted, 0) + (move - 1)) / move; };
      return deploys || (able && !closed_up && turns_at(moves.limbered) + 2 < turns_at(moves.artillery));
    }
    if (!field.starts_in_column(unit) || conduct(unit) == Conduct::charge) return false;
    return deploys && (keeps_ground(unit) || nearest <= max(moves.column, rules.musket_range));
  }

  /// How much of the `most` inches it marches. A line that would come into range too fast to fire stops just short.
  Int march(int unit, Int ahead_to, Int most) const {
    if (!field.is(unit, Arm::infantry) || rules.moves.firing == 0) return most;
    const Mask hasty = field.in_line(unit) && most > rules.moves.firing;
    return most - one_if(hasty && abs(ahead_to) - most == rules.musket_range);
  }

  /// Whether the commander will use this power at all. He takes the first chance that comes.
  bool spends_command(Side side, Command power) const {
    return (field.setup.order.powers[side] & power_of(power)) != 0;
  }

  /// He rallies a unit that has lost a stand, if the enemy is close.
  Mask rallies(int unit, const Mask& able) const {
    const Mask wavers = able && field[unit].level > 0;
    return any(wavers) ? wavers && field.nearest(unit, wavers) <= rules.musket_range : false;
  }

  /// Guns fire first but throw few dice, so he saves himself for the muskets.
  Mask re_rolls_fire(int unit) const {
    if (!field.is(unit, Arm::artillery)) return true;
    return !(within_musket_shot() && front(side_of(unit), true).held);
  }

  /// What a commander sees when he looks for a unit to give an extra move to.
  struct Spur {
    Mask wanted;
    Int front;
  };

  /// If he has other powers to use, he saves himself once muskets are in range.
  Spur spur(Side side) const {
    const bool has_others = field.setup.order.powers[side] != power_of(Command::move);
    return {has_others ? !within_musket_shot() : true, front(side, false).ahead};
  }

  /// The inches of an extra move, which stops outside musket range. It takes no unit ahead of its friends unless that
  /// unit has orders of its own.
  Int extra_move(const Spur& spur, int unit, Mask able) const {
    if (conduct(unit) == Conduct::hold) return 0;
    const Int room =
        field.setup.unit(unit).orders == Orders::automatic ? spur.front - field[unit].ahead : field.full_move(unit);
    able = able && room > 0;
    if (!any(able)) return 0;
    const Int ahead_to = field.ahead_to_nearest(unit, able);
    return min(min(ground_wanted(unit, ahead_to), max(ahead_to, 0) - (rules.musket_range + 1)), room);
  }

 private:
  Conduct conduct(int unit) const { return field.setup.order.plans[unit].conduct; }
  bool keeps_ground(int unit) const { return conduct(unit) == Conduct::wait || conduct(unit) == Conduct::defend; }

  /// For a unit that `keeps_ground`. One that only waits does so while the enemy is active, or its guns are at work.
  Mask is_waiting(int unit) const {
    if (conduct(unit) == Conduct::defend) return true;
    Mask waits = patience.turns > 0;
    for (const int other : field.units(side_of(unit))) {
      if (field.is(other, Arm::artillery)) waits = waits || (field.present(other) && patience.bombardment > 0);
    }
    return waits;
  }

  /// How far behind the lines a reserve keeps: cavalry where they can still charge those who fire at the lines.
  int setback(int unit) const {
    return field.is(unit, Arm::cavalry) ? max(rules.moves.cavalry - rules.musket_range, 1) : rules.moves.artillery;
  }

  /// The distance from the enemy at which a unit can do its work.
  Int fighting_distance(int unit) const {
    if (field.is(unit, Arm::artillery))
      return conduct(unit) == Conduct::close ? min(rules.artillery.canister_range, rules.artillery.range)
                                             : rules.artillery.range;
    if (conduct(unit) == Conduct::charge || field.is(unit, Arm::cavalry)) return field.full_move(unit);
    return select(field.in_line(unit), rules.musket_range, field.full_move(unit));
  }

  struct Front {
    Int ahead;
    Mask held;
  };

  /// How far ahead a side's foremost unit is, counting all or only the battalions in line.
  Front front(Side side, bool of_lines) const {
    const int edge = -field.setup.field.depth;
    Front found{edge, false};
    for (const int unit : field.units(side)) {
      if (of_lines && !field.is(unit, Arm::infantry)) continue;
      const Mask counts = of_lines ? field.present(unit) && field.in_line(unit) : field.present(unit);
      found.ahead = max(found.ahead, select(counts, field[unit].ahead, edge));
      found.held = found.held || counts;
    }
    return found;
  }
  Mask within_musket_shot() const {
    return field.setup.field.range - front(red, false).ahead - front(blue, false).ahead <= rules.musket_range;
  }
};
