inline constexpr int usual_points_a_marker = 2;

/// Who shoots at whom, for one side in one step of a cycle. None of this is the author's.
class FireTactics {
 public:
  /// Fire goes to the unit nearest elimination, and late in a turn to those with markers first. A unit that its markers
  /// will probably finish comes last. Of equals, one in the open comes first. The side's Aim comes before all that.
  explicit FireTactics(const Army& enemy) : stance_(enemy.setup.stances[enemy_of(enemy.side)]) {
    const Aim aim = stance_.aim;
    const Rules& rules = enemy.setup.rules;
    const Int for_markers = only_if(enemy.now.clock.time_left <= rules.late_in_turn, rules.eliminated_at);
    for (int j = 0; j < enemy.size(); ++j) {
      const Casualties& unit = enemy.pieces[j].casualties;
      const Int harm = unit.loss_points + unit.markers * usual_points_a_marker;
      Int lead = only_if(unit.markers > 0, for_markers);
      if (aim != Aim::any) lead += only_if(comes_first(aim, enemy, j), 2 * rules.eliminated_at);
      const Int rank = 1 + only_if(harm < rules.eliminated_at, 1 + harm + lead);
      appeal_[j] = rank + rank + one_if(!enemy.covered(j));
    }
  }
  static int bound(const Rules& rules) { return 8 * rules.eliminated_at + 3; }

  /// The best of the enemies that a unit `can_fire_at`, or nobody.
  Target target_of(const auto& can_fire_at) const {
    Int target = nobody;
    Int best = 0;
    for (const int j : stance_.enemies) {
      const Int appeal = only_if(can_fire_at(j), appeal_[j]);
      target = select(appeal > best, j, target);
      best = max(best, appeal);
    }
    return {target, (best & 1) == 0};
  }

  /// Calls `offer(unit)` for all who might take the free shot. The last that is able takes it, and is the best shot.
  static void offer_free_shot(const Army& own, const auto& offer) {
    for (const int i : own.setup.stances[own.side].worst_shot_first) offer(i);
  }

 private:
  static Mask comes_first(Aim aim, const Army& enemy, int j) {
    if (aim == Aim::in_the_open) return !enemy.covered(j);
    return enemy.force.units[j].kind == (aim == Aim::regiments   ? Kind::regiment
                                         : aim == Aim::artillery ? Kind::artillery
                                                                 : Kind::cavalry);
  }

  const Stance& stance_;
  PerUnit appeal_;  ///< twice its rank, and 1 more in the open
};
