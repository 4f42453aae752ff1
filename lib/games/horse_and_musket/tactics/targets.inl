// Whom to fire at. None of this is the author's.

/// Chooses the targets of one phase of fire. Nobody falls until it ends, so each unit is sized up only once.
class Targets {
 public:
  explicit Targets(const Battlefield& field) : field_(field) {
    for (const int unit : field.setup.order.everyone) {
      seen_[unit].unsaved = faces_short_of(field.book.fire_saved_on(field.troops(unit)));
      seen_[unit].left = field.left(unit);
    }
  }

  /// Of the enemies that the unit `can_bear` on, the one that its side's Aim picks; or nobody. The easiest is the one
  /// that it expects to hurt most. A battalion throws the same dice at any of them, so only guns ask for their
  /// `dice_against` each.
  Int choose(int unit, const auto& can_bear, const auto& dice_against) const {
    const Aim aim = field_.setup.order.aim[side_of(unit)];
    const bool guns = field_.is(unit, Arm::artillery);
    const Int hit_on = field_.book.hit_on(field_.troops(unit));
    const Int hitting = faces_reaching(hit_on);
    const Int hitting_heavy = faces_reaching(hit_on - field_.rules.heavy_cover_hit);
    std::array best{Choice<Int>(0), Choice<Int>(0)};  // of the rest, and of the arm that comes first
    for (const int enemy : field_.enemies(unit)) {
      const bool heavy = field_.setup.unit(enemy).cover == Cover::heavy;
      Int worth = (heavy ? select(field_.in_cover(enemy), hitting_heavy, hitting) : hitting) * seen_[enemy].unsaved;
      Mask allowed = can_bear(enemy);
      if (guns) {
        const Int count = dice_against(enemy);
        worth = worth * count;
        allowed = allowed && count > 0;
      }
      if (aim == Aim::weakest) worth = one_if(worth > 0);
      if (aim == Aim::strongest) worth = only_if(worth > 0, seen_[enemy].left);
      best[comes_first(aim, enemy) ? 1 : 0].consider(enemy, worth, seen_[enemy].left, allowed);
    }
    return select(best[1].enemy() > nobody, best[1].enemy(), best[0].enemy());
  }

  /// No worth of a target is larger.
  static int bound(const RuleBook& book) {
    const Rules& rules = book.rules;
    const int per_die = min(rules.artillery.figures_per_die, rules.artillery.canister_figures_per_die);
    int dice = 1;
    for (const int unit : book.setup.order.everyone) {
      const Unit& listed = book.setup.unit(unit);
      const int part_stand = only_if(rules.casualties == Casualties::stands, rules.stand - 1);
      if (listed.arm == Arm::artillery) dice = max(dice, (listed.figures + part_stand) / per_die);
    }
    const int best_hit = std::ranges::min(rules.hit_on) - max(rules.heavy_cover_hit, 0);
    const int worst_save =
        max(std::ranges::max(rules.save_on), std::ranges::max(rules.quality_save)) - min(rules.cover_save, 0);
    return max(dice, dice * ways_to_reach(d6, best_hit) * (6 - ways_to_reach(d6, worst_save)) + 1);
  }

 private:
  bool comes_first(Aim aim, int enemy) const {
    return (aim == Aim::infantry && field_.is(enemy, Arm::infantry)) ||
           (aim == Aim::cavalry && field_.is(enemy, Arm::cavalry)) ||
           (aim == Aim::artillery && field_.is(enemy, Arm::artillery));
  }

  struct Seen {
    Int unsaved;  ///< the faces that do not save against fire
    Int left;
  };

  const Battlefield& field_;
  std::array<Seen, 2 * most_units> seen_;
};
