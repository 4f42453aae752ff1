// Whom to charge. None of this is the author's.

/// Chooses the charges of one movement phase. Every unit is sized up when it begins, and again whenever it changes.
class Charges {
 public:
  explicit Charges(const Battlefield& field) : field_(field) {
    for (const int unit : field.setup.order.everyone) weighed_ = weighed_ || ever_charges(unit);
    for (const int unit : field.setup.order.everyone) size_up(unit);
  }

  bool ever_charges(int unit) const {
    const auto [conduct, zeal] = field_.setup.order.plans[unit];
    if (field_.is(unit, Arm::artillery) || conduct == Conduct::hold) return false;
    return conduct == Conduct::charge || zeal != Zeal::wary || field_.is(unit, Arm::cavalry);
  }

  void notice_move(int unit) {
    if (weighed_) note_place(unit);
  }

  [[gnu::noinline, gnu::flatten]] void size_up(int unit) {
    if (!weighed_) return;
    const RuleBook& book = field_.book;
    const Troops troops = field_.troops(unit);
    const Worth hitting = worth(faces_reaching(book.hit_on(troops)));
    Seen& seen = seen_[unit];
    seen.left = worth(troops.left);
    seen.in_sixths = 6 * seen.left;
    seen.blows = worth(book.fighting(troops)) * hitting;
    seen.unsaved = worth(faces_short_of(book.save_on(troops)));
    seen.stands = worth(faces_reaching(book.morale_on(troops)));
    const Worth muskets = field_.is(unit, Arm::infantry) ? worth(book.muskets(troops)) : 0;
    seen.musketry = muskets * hitting;
    if (field_.setup.order.sheltered[enemy_of(side_of(unit))] > 0)
      seen.musketry_at_heavy = muskets * worth(faces_reaching(book.hit_on(troops) - book.rules.heavy_cover_hit));
    note_place(unit);
  }

  /// The enemy that the unit gains most by charging, of those that it `can_charge`, if that is enough; or nobody.
  [[gnu::noinline, gnu::flatten]] Int choose(int unit, const Mask& at_any_odds, const auto& can_charge) const {
    const RuleBook& book = field_.book;
    const Troops own = field_.troops(unit);
    const Worth blows = worth(book.fighting(own)) * worth(faces_reaching(book.hit_on(own) - field_.charge_hit(unit)));
    const std::array<Worth, 2> turns{turns_of_cover(red), turns_of_cover(blue)};
    const int lead =
        field_.setup.order.plans[unit].zeal == Zeal::keen ? keen_lead : field_.setup.unit(unit).charge_lead;
    Choice<Worth> best(select(worth_mask(at_any_odds), -most_gain, lead * one_hit));
    for (const int enemy : field_.enemies(unit)) {
      const Int inches = field_.between(unit, enemy);
      const Mask in_reach = can_charge(enemy, inches);
      if (any(in_reach))
        best.consider(enemy, gain(unit, blows, enemy, inches, turns), seen_[enemy].left, worth_mask(in_reach));
    }
    return as<Int>(best.enemy());
  }

 private:
  /// A unit throws at most 2 x most_figures dice, and a gain or a loss is at most three throws and a unit's figures.
  static constexpr int most_gain = one_hit * 7 * most_figures;
  static constexpr int keen_lead = -1;

  /// Each side's half of the hits to expect. An attack is dice x faces that hit, and is multiplied by faces that do not
  /// save.
  struct Seen {
    Worth left, in_sixths;  ///< its figures
    Worth blows, unsaved, stands, musketry;
    WorthMask in_line, cannot_flee;
    Worth musketry_at_heavy;  ///< only if an enemy has cover
    Worth unsaved_in_cover;   ///< this and the next only if the unit has
    WorthMask in_cover;
  };

  bool has_cover(int unit) const { return field_.setup.unit(unit).cover != Cover::none; }

  /// What depends on where the unit is, and in what formation.
  void note_place(int unit) {
    Seen& seen = seen_[unit];
    seen.in_line = worth_mask(field_.in_line(unit));
    seen.cannot_flee = worth_mask(field_.abandons_guns(unit) || field_.leaves_table(unit, field_.full_move(unit)));
    if (!has_cover(unit)) return;
    seen.in_cover = worth_mask(field_.in_cover(unit));
    seen.unsaved_in_cover = worth(faces_short_of(field_.book.fire_saved_on(field_.troops(unit))));
  }

  /// How much better a charge that goes in is expected to do than standing. The unit gives up its volley and its cover.
  /// If the enemy stands, it gains the lead in the melee, and his fire costs only what it would not have taken anyway.
  /// If he flees, it gains all of him if he cannot fall back, or else his cover and a pursuit; his fire is only put
  /// off.
  Worth gain(int unit, const Worth& blows, int enemy, const Int& inches, const std::array<Worth, 2>& turns) const {
    const Seen& own = seen_[unit];
    const Seen& other = seen_[enemy];
    Worth his_blows = other.blows;
    if (field_.is(enemy, Arm::infantry)) {
      const Worth his_volley = only_if(other.in_line, other.musketry);
      const WorthMask out_of_range = worth_mask(inches > field_.rules.musket_range);
      his_blows +=
          field_.setup.field.defensive_fire ? only_if(out_of_range, his_volley) : -only_if(!out_of_range, his_volley);
    }
    const Worth struck = blows * other.unsaved / 6;
    const Worth if_he_stands = struck - his_blows * own.unsaved / 6;

    Worth if_he_flees = worth_of_cover(enemy, unit, turns[side_of(enemy)]);
    if (field_.is(unit, Arm::cavalry) && field_.rules.cavalry.pursuit) if_he_flees += struck;
    if_he_flees = select(other.cannot_flee, other.in_sixths, if_he_flees);

    Worth gained = if_he_stands * other.stands + if_he_flees * (6 - other.stands);
    if (field_.is(unit, Arm::infantry)) gained -= volley(unit, enemy);
    if (has_cover(unit)) gained -= 6 * worth_of_cover(unit, enemy, turns[side_of(unit)]);
    return gained;
  }

  /// The hits to expect of a battalion's muskets, once it is in line.
  Worth musketry(int unit, int enemy) const {
    const Seen& firer = seen_[unit];
    const Seen& target = seen_[enemy];
    const Cover cover = field_.setup.unit(enemy).cover;
    if (cover == Cover::none) return firer.musketry * target.unsaved;
    if (cover == Cover::light) return firer.musketry * target.unsaved_in_cover;
    return select(target.in_cover, firer.musketry_at_heavy, firer.musketry) * target.unsaved_in_cover;
  }
  Worth volley(int unit, int enemy) const { return only_if(seen_[unit].in_line, musketry(unit, enemy)); }

  /// Driving one unit from cover counts for less while its friends keep theirs.
  Worth turns_of_cover(Side side) const {
    if (field_.setup.order.sheltered[side] == 0) return 0;
    Int in_cover = 0;
    for (const int unit : field_.units(side)) {
      if (has_cover(unit)) in_cover += one_if(field_.present(unit) && field_.in_cover(unit));
    }
    return worth(select(in_cover > 1, field_.setup.field.cover_turns, field_.setup.field.last_cover_turns));
  }

  /// What a unit's cover is worth against a battalion in the firefight to come, in sixths of a hit: the hits that it
  /// stops, and any lead that the unit has while it stays there. It is never worth more than the unit's figures.
  Worth worth_of_cover(int unit, int enemy, const Worth& turns) const {
    if (!has_cover(unit) || !field_.is(enemy, Arm::infantry)) return 0;
    const Seen& sheltered = seen_[unit];
    const Worth taken = musketry(enemy, unit);
    const Worth stopped = seen_[enemy].musketry * sheltered.unsaved - taken;
    const Worth lead = volley(unit, enemy) - taken;
    const Worth each_turn = only_if(sheltered.in_cover, max(stopped, 0) + max(lead, 0));
    return min(each_turn / 6 * turns, sheltered.in_sixths);
  }

  const Battlefield& field_;
  bool weighed_ = false;  ///< whether any unit ever charges
  std::array<Seen, 2 * most_units> seen_;
};
