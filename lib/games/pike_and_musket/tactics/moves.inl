/// Where a unit wants to be, and whether it will charge its side's quarry on getting there.
struct Intent {
  Int goal;
  Mask keen;  ///< to charge, now or later
  Mask charges;
};

/// How one side moves in one step of a cycle. None of this is the author's.
class MoveTactics {
 public:
  MoveTactics(const Army& own, const Army& enemy) : own_(own), enemy_(enemy) {
    for (const int i : own.force.shooters) firing_line_ = max(firing_line_, own.pieces[i].forward);
    for (const int i : stance_.awaited) enemy_is_coming_ = enemy_is_coming_ || enemy.standing(i);
    stays_put_ = enemy_is_coming_;
    if (stance_.defends && any(!stays_put_)) stays_put_ = stays_put_ || !outranged();
    if (stance_.bombards) guns_at_work_ = guns_are_at_work();
    const Int front = own.setup.field.range - contact_;
    for (int j = 0; j < enemy.size(); ++j)
      appeal_[j] = only_if(enemy.pieces[j].forward == front, enemy.pieces[j].casualties.markers + 1);
    choose_quarry();
  }

  /// Calls `move(division, when)` for the `allowed` divisions that most need it: those that can charge, and then those
  /// with furthest to go.
  void choose_divisions(const Int& allowed, const auto& move) const {
    const auto divisions = static_cast<int>(own_.force.divisions.size());
    PerUnit need;
    for (int division = 0; division < divisions; ++division) {
      Int most = 0;
      for (const int i : own_.force.members[division]) most = max(most, need_to_move(i));
      need[division] = most;
    }
    for (int division = 0; division < divisions; ++division) {
      Int ahead = 0;
      for (int other = 0; other < division; ++other) ahead += one_if(need[other] >= need[division]);
      for (int other = division + 1; other < divisions; ++other) ahead += one_if(need[other] > need[division]);
      move(division, need[division] > 0 && ahead < allowed);
    }
  }

  Intent intent(int i) const {
    const Mask stays = keeps_post(i);
    Int station = select(stays, min(contact_, own_.force.units[i].post()), fighting_station(i));
    Mask keen = wants_melee(i, stays);
    if (own_.setup.field.has_town()) town_.overrule(i, stance_.waits(i) ? awaits_attack(i) : stays_put_, station, keen);
    return {select(keen, contact_, station), keen,
            keen && quarry_ > nobody && contact_ - own_.pieces[i].forward <= rules_.move};
  }

  /// Cavalry that sets out on a charge goes through with it.
  void notice_move(int i, const Intent& wish, const Mask& when) const {
    Int& set_out = own_.pieces[i].set_out;
    if (own_.force.units[i].kind == Kind::cavalry) set_out = select(when, one_if(wish.keen && !wish.charges), set_out);
  }

  /// The enemy to charge: of the foremost that are not yet in a melee, the one with most markers.
  void choose_quarry() {
    Int quarry = nobody;
    Int best = 0;
    for (const int j : stance_.enemies) {
      const Int appeal = only_if(enemy_.pieces[j].melee == 0, appeal_[j]);
      quarry = select(appeal > best, j, quarry);
      best = max(best, appeal);
    }
    quarry_ = quarry;
    quarry_markers_ = best - 1;
  }
  const Int& quarry() const { return quarry_; }
  const Int& contact() const { return contact_; }

  /// More than any distance on the table.
  static int urgent(const Field& field) { return field.range + 2 * field.depth + 1; }

 private:
  /// Whether the enemy can shoot into this side's cover, and nobody could reply from his post. Staying would only lose.
  Mask outranged() const {
    Mask under_fire = false;
    for (const int j : enemy_.force.shooters)
      under_fire = under_fire || enemy_.reach(j) >= own_.setup.field.range - stance_.line;
    Mask replies = false;
    for (const int i : own_.force.shooters) replies = replies || (own_.standing(i) && has_target_from_post(i));
    return under_fire && !replies;
  }

  /// Whether any gun has a target, or will go and find one.
  Mask guns_are_at_work() const {
    Mask at_work = false;
    for (const int i : own_.force.shooters) {
      if (own_.force.units[i].kind != Kind::artillery) continue;
      const bool seeks = stance_.conduct[i] != Conduct::hold && stance_.conduct[i] != Conduct::defend;
      at_work =
          at_work || (own_.standing(i) && (seeks || contact_ - own_.pieces[i].forward <= own_.force.fire[i].range));
    }
    return at_work;
  }

  Mask has_target_from_post(int i) const {
    const Unit& unit = own_.force.units[i];
    return unit.shoots() && contact_ - unit.post() <= own_.force.fire[i].range;
  }

  Mask awaits_attack(int i) const {
    if (!stance_.waits(i)) return false;
    if (stance_.conduct[i] == Conduct::bombard) return enemy_is_coming_ || guns_at_work_;
    return stance_.conduct[i] == Conduct::defend ? stays_put_ : enemy_is_coming_;
  }

  /// Cover is worth keeping while the unit awaits an attack, or there is something to shoot at from it.
  Mask keeps_post(int i) const {
    if (!stance_.waits(i) || !own_.force.units[i].cover) return stance_.conduct[i] == Conduct::hold;
    return awaits_attack(i) || has_target_from_post(i);
  }

  /// Where a unit stands when it is not charging. Foot closes to where it can both shoot and charge, and guns to their
  /// range, but not past the line where they await an attack.
  Int fighting_station(int i) const {
    const Unit& unit = own_.force.units[i];
    if (unit.kind == Kind::cavalry) return cavalry_station(i);
    const int range = own_.force.fire[i].range;
    const bool closes = unit.kind == Kind::regiment && stance_.conduct[i] != Conduct::stand_off;
    const Int closed_up = max(own_.pieces[i].forward, contact_ - (closes ? min(range, rules_.move) : range));
    return select(awaits_attack(i), min(closed_up, max(stance_.line, unit.post())), closed_up);
  }

  /// Cavalry keeps out of musket shot. It goes forward only to where it still will be when the foot has closed.
  Int cavalry_station(int i) const {
    const int edge = -own_.setup.field.depth;
    if (stance_.conduct[i] == Conduct::reserve) return edge;
    const Int behind_the_foot = firing_line_ - max(out_of_shot() - rules_.move, 0);
    const Int wanted = max(behind_the_foot, min(own_.pieces[i].forward, max(firing_line_, own_.force.units[i].post())));
    return max(min(contact_ - out_of_shot(), wanted), edge);
  }

  Mask wants_melee(int i, const Mask& stays) const {
    const Unit& unit = own_.force.units[i];
    const Conduct conduct = stance_.conduct[i];
    if (unit.kind == Kind::artillery || conduct == Conduct::hold) return false;
    if (conduct == Conduct::charge) return true;
    const Piece& piece = own_.pieces[i];
    const Int distance = contact_ - piece.forward;
    const Mask good_odds = quarry_ > nobody && quarry_markers_ - piece.casualties.markers >= stance_.charge_margin[i];
    if (unit.kind == Kind::regiment) return good_odds && !stays && distance <= rules_.move;
    // With nobody left to soften the enemy, waiting gains cavalry nothing.
    const Mask alone = firing_line_ == off_the_table;
    if (conduct == Conduct::reserve) return alone;
    return alone || piece.set_out > 0 || (good_odds && distance <= max(rules_.move, out_of_shot()));
  }

  /// Cavalry comes last unless it can charge, since it also moves in the enemy's cycles.
  Int need_to_move(int i) const {
    const Intent wish = intent(i);
    const Int way = abs(wish.goal - own_.pieces[i].forward);
    const Int need = own_.force.units[i].kind == Kind::cavalry ? min(way, 1) : way;
    return only_if(own_.standing(i), select(wish.charges, urgent(own_.setup.field), need));
  }

  int out_of_shot() const { return rules_.musket_range + 1; }

  const Army& own_;
  const Army& enemy_;
  const Rules& rules_ = own_.setup.rules;
  const Stance& stance_ = own_.setup.stances[own_.side];
  const Int contact_ = enemy_.contact();
  const TownTactics town_{own_, contact_};
  Int firing_line_ = off_the_table;  ///< the foremost of its units that shoot
  PerUnit appeal_;                   ///< of charging each enemy: 1 more than his markers, or 0 unless he is foremost
  Int quarry_ = nobody;
  Int quarry_markers_ = 0;
  Mask enemy_is_coming_ = false;
  Mask guns_at_work_ = false;
  Mask stays_put_ = false;  ///< those who defend do
};
