// The initiative, and each unit's move: a charge, a change of formation, or an advance.

inline void advance(const Battlefield& field, const Tactics& tactics, int unit, Int inches, Mask forward) {
  field[unit].ahead += select(forward, inches, -inches);
  field.dice.say(inches > 0 && forward, "{} advances {}\", to {}\" from the enemy.", field.name(unit), inches,
                 field.nearest(unit, true));
  field.dice.say(inches > 0 && !forward, "{} moves {}\" toward the enemy in its rear.", field.name(unit), inches);
  tactics.notice_action(inches > 0);
}

/// A change of formation takes the whole turn, and a unit that moves too far does not fire.
[[gnu::noinline, gnu::flatten]] inline void manoeuvre(const Battlefield& field, const Tactics& tactics, int unit,
                                                      Int ahead_to, Mask able) {
  static constexpr std::array<std::string_view, 3> changes_to{"forms line", "unlimbers", "limbers up"};
  Regiment& mover = field[unit];
  const Int wanted = tactics.ground_wanted(unit, ahead_to);
  const Mask changes = tactics.changes_formation(unit, abs(ahead_to), wanted, able);
  mover.closed_up = mover.closed_up ^ one_if(changes);
  field.dice.say(changes, "{} {}.", field.name(unit),
                 Named{changes_to, mover.closed_up + (field.is(unit, Arm::artillery) ? 1 : 0)});
  const Int inches = tactics.march(unit, ahead_to, only_if(able && !changes, min(abs(wanted), field.full_move(unit))));
  advance(field, tactics, unit, only_if(wanted > 0, inches), ahead_to > 0);
  mover.ahead -= only_if(wanted < 0, inches);
  field.dice.say(wanted < 0 && inches > 0, "{} draws back {}\", behind the lines.", field.name(unit), inches);
  mover.pace = select(changes || inches > field.rules.moves.firing, spent, select(inches > 0, moving, mover.pace));
}

inline void move(const Battlefield& field, const Tactics& tactics, Charges& charges, int unit, Mask when) {
  Mask able = when && field.is_free(unit) && field[unit].pace == stationary;
  if (!any(able)) return;
  const Int ahead_to = field.ahead_to_nearest(unit, able);
  able = able && ahead_to < field.setup.field.out_of_sight();
  const Int reach = field.full_move(unit);
  if (charges.ever_charges(unit) && any(able && abs(ahead_to) <= reach)) {
    const Int target =
        charges.choose(unit, tactics.charges_at_any_odds(unit, abs(ahead_to)),
                       [&](int enemy, const Int& inches) { return able && field.is_free(enemy) && inches <= reach; });
    const Mask ordered = target > nobody;
    if (any(ordered)) charge(field, tactics, charges, unit, {enemy_of(side_of(unit)), target}, ordered);
    able = able && !ordered;
  }
  manoeuvre(field, tactics, unit, ahead_to, able);
  charges.notice_move(unit);
}

[[gnu::noinline, gnu::flatten]] inline void extra_move(const Battlefield& field, const Tactics& tactics, Side side,
                                                       Mask when) {
  const Tactics::Spur spur = tactics.spur(side);
  const Mask willing = when && spur.wanted;
  if (!any(willing)) return;
  const Int his_place = commanders_place(field, side);
  for (const int unit : field.units(side)) {
    const Mask able =
        willing && has_command(field, side) && field.is_free(unit) && within_radius(field, unit, his_place);
    if (!any(able)) continue;
    const Int inches = only_if(able, clamp(tactics.extra_move(spur, unit, able), 0, field.full_move(unit)));
    command(field, unit, "gives an extra move to", inches > 0);
    advance(field, tactics, unit, inches, true);
  }
}

/// Plays the part of each side that `acts`, in the order of the initiative. If both do, red plays before blue in the
/// games where it is first, and after blue in the rest.
inline void in_turn(const std::array<bool, 2>& acts, const Mask& red_first, const Mask& live, const auto& act) {
  const bool both = acts[red] && acts[blue];
  for (int part = 0; part < (both ? 3 : 2); ++part) {
    const Side side = part == 1 ? blue : red;
    if (acts[side]) act(side, side == red && both ? live && (part == 0 ? red_first : !red_first) : live);
  }
}

/// The commanders' rallies and extra moves come first. Then the sides move one unit each, in their order of march.
inline void movement(const Battlefield& field, const Tactics& tactics, Mask live) {
  const Mask red_first = field.dice.roll_off("initiative, red and blue (the higher moves first)", d6, live);
  for (const Side side : {red, blue}) {
    if (!field.setup.forces[side].commander) continue;
    field.now.command_left[side] = 1 - field.now.commander_lost[side];
    rally(field, tactics, side, live);
  }
  in_turn({tactics.spends_command(red, Command::move), tactics.spends_command(blue, Command::move)}, red_first, live,
          [&](Side side, const Mask& when) { extra_move(field, tactics, side, when); });
  Charges charges(field);
  for (std::size_t nth = 0; nth < field.units(red).size() || nth < field.units(blue).size(); ++nth) {
    const auto stirs = [&](Side side) {
      return nth < field.units(side).size() && tactics.stirs(field.units(side)[nth]);
    };
    in_turn({stirs(red), stirs(blue)}, red_first, live,
            [&](Side side, const Mask& when) { move(field, tactics, charges, field.units(side)[nth], when); });
  }
}
