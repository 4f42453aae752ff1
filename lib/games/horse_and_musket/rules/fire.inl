// Artillery fire, stationary fire and moving fire, and the morale checks that follow them.

inline Mask may_fire(const Battlefield& field, int unit, FirePhase phase) {
  const Mask limbered = field.is(unit, Arm::artillery) && field[unit].closed_up > 0;
  return field.present(unit) && field[unit].pace == (phase == FirePhase::moving ? moving : stationary) && !limbered;
}

/// The dice that a unit throws, which for guns depend on the range.
struct FireDice {
  Int usual;
  Int close;
  int close_range;

  Int at(Int inches) const { return select(inches > close_range, usual, close); }
};

inline FireDice dice_of(const Battlefield& field, int unit) {
  const Rules& rules = field.rules;
  const Artillery& guns = rules.artillery;
  const Int figures = field.book.fighting(field.troops(unit));
  if (field.is(unit, Arm::artillery))
    return {figures / guns.figures_per_die, figures / guns.canister_figures_per_die, guns.canister_range};
  const Int muskets = select(field.in_column(unit), min(figures, rules.column.front), figures) / rules.figures_per_die;
  return {muskets, muskets, 0};
}

/// Nobody fires into a melee but the unit that was charged, and only so many battalions bear on one target.
[[gnu::noinline, gnu::flatten]] inline void aim(const Battlefield& field, const Tactics& tactics,
                                                const Targets& targets, int unit, Mask ready) {
  const Rules& rules = field.rules;
  const bool guns = field.is(unit, Arm::artillery);
  const int range = guns ? rules.artillery.range : rules.musket_range;
  const FireDice count = dice_of(field, unit);
  const auto can_bear = [&](int enemy) {
    const Mask exposed = field.is_free(enemy) && field.between(unit, enemy) <= range;
    return guns ? exposed : exposed && field[enemy].firers < rules.firers_per_target;
  };
  const Int choice = targets.choose(unit, can_bear, [&](int enemy) { return count.at(field.between(unit, enemy)); });
  const Mask fires = ready && (count.close > 0 || (guns && field.is_free(unit)));
  const Int target = select(fires, select(field.is_free(unit), choice, field[unit].foe), nobody);
  field[unit].target = target;
  if (guns) return;
  for (const int enemy : field.enemies(unit)) field[enemy].firers += one_if(target == enemy);
  tactics.notice_action(target > nobody);
}

inline void take_aim(const Battlefield& field, const Tactics& tactics, const std::vector<int>& firers, FirePhase phase,
                     Mask live) {
  const Targets targets(field);
  for (const int unit : firers) {
    if (const Mask ready = live && may_fire(field, unit, phase); any(ready)) aim(field, tactics, targets, unit, ready);
  }
}

inline void announce_fire(const Battlefield& field, int unit, const Chosen& enemy, FirePhase phase, Mask fires) {
  static constexpr std::array<std::string_view, 4> shots{"", " from its front rank", " round shot", " canister"};
  static constexpr std::array<std::string_view, 3> paces{"", ", standing,", ", having moved,"};
  const Int inches = field.between(unit, enemy);
  const Int canister = one_if(inches <= field.rules.artillery.canister_range);
  const Named shot{shots, field.is(unit, Arm::artillery) ? 2 + canister : one_if(field.in_column(unit))};
  field.dice.say(fires && !field.is_free(unit), "{} fires{} into the charge of {}.", field.name(unit), shot,
                 field.name(enemy));
  field.dice.say(fires && field.is_free(unit), "{} fires{}{} at {}, {}\" away.", field.name(unit), shot,
                 paces[static_cast<int>(phase)], field.name(enemy), inches);
}

inline void shoot(const Battlefield& field, const Tactics& tactics, int unit, FirePhase phase) {
  const Chosen target{enemy_of(side_of(unit)), field[unit].target};
  const Mask fires = target.unit > nobody;
  if (!any(fires)) return;
  field[unit].target = nobody;
  announce_fire(field, unit, target, phase, fires);
  const FireDice dice = dice_of(field, unit);
  const Int count = field.is(unit, Arm::artillery) ? dice.at(field.between(unit, target)) : dice.usual;
  const Int hits = fire(field, tactics, unit, count, field.troops(unit), field.troops(target), fires);
  tactics.notice_gunfire(unit, hits);
  for (const int enemy : field.enemies(unit)) {
    // Hits past the last figure make no difference, and without them the sum stays small.
    field[enemy].hits = min(field[enemy].hits + only_if(target.unit == enemy, hits), field.left(enemy));
  }
}

/// Casualties apply when a phase of fire ends.
inline void take_casualties(const Battlefield& field) {
  for (const Side side : {red, blue}) {
    if (!may_be_hit(field, side)) continue;
    const Int hits = of_escort(field, side, [&](int unit) { return field[unit].hits; });
    risk_commander(field, escort_of(field, side), hits > 0);
  }
  for (const int unit : field.setup.order.everyone) {
    Regiment& target = field[unit];
    if (!any(target.hits > 0)) continue;
    const Int before = target.lost;
    field.suffer(unit, target.hits);
    target.hits = 0;
    if (field.rules.failed_check == FailedCheck::retreat) {
      target.check_due = max(target.check_due, one_if(field.book.lost_a_stand(before, target.lost)));
    }
  }
}

inline void check_after_fire(const Battlefield& field, const Tactics& tactics, int unit, Mask live) {
  const Mask due = live && field.present(unit) && field[unit].check_due > 0;
  field[unit].check_due = 0;
  if (!any(due)) return;
  field.dice.say(due, "{} has lost a stand.", field.name(unit));
  const Mask failed = fails_check(field, tactics, unit, 0, due);
  field.dice.say(failed, "{} retreats from the field.", field.name(unit));
  field.take_off(unit, failed);
}
