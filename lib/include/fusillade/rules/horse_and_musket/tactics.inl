// How the players choose: where to go, whom to charge, and what to fire at. None of this is the author's.

/// Expected hits are counted in 36ths, so that they are whole numbers.
inline constexpr int one_hit = 36;

inline Int faces_reaching(Int score) { return clamp(7 - score, 0, 6); }
inline Int expected_hits(Int count, Int hit_on, Int save_on) {
  return count * faces_reaching(hit_on) * (6 - faces_reaching(save_on));
}
inline Int expected_from_fire(const RuleBook& book, Int count, const Troops& firer, const Troops& target) {
  return expected_hits(count, book.fire_hits_on(firer, target), book.fire_saved_on(target));
}
inline Int expected_from_melee(const RuleBook& book, const Troops& striker, const Troops& target, Int bonus) {
  return expected_hits(book.fighting(striker), book.hit_on(striker) - bonus, book.save_on(target));
}

/// Keeps the enemy with the highest worth, and of equals the one with the fewest figures.
struct Choice {
  Int enemy = nobody;
  Int worth = 0;
  Int left = 0;

  void consider(int other, Int its_worth, Int its_left, Mask allowed) {
    const Mask better = allowed && (enemy == nobody || its_worth > worth || (its_worth == worth && its_left < left));
    enemy = select(better, other, enemy);
    worth = select(better, its_worth, worth);
    left = select(better, its_left, left);
  }
};

/// The side with more figures in cover lets the other come to it, until a lull shows that it will not.
inline Mask waits(const Battlefield& field, int unit) {
  const auto& sheltered = field.setup.order.sheltered;
  const Side side = side_of(unit);
  return field.setup.unit(unit).orders == Orders::automatic && sheltered[side] > sheltered[enemy_of(side)] &&
         field.now.patience > 0;
}

/// The distance from the enemy at which a unit can do its work.
inline Int fighting_distance(const Battlefield& field, int unit) {
  if (field.is(unit, Arm::artillery)) return field.rules.artillery.range;
  if (field.setup.unit(unit).orders == Orders::charge) return field.full_move(unit);
  return select(field.in_line(unit), field.rules.musket_range, field.full_move(unit));
}

/// How many inches the unit would like to go toward an enemy that is `ahead_to` inches ahead, however long that takes.
[[gnu::noinline]] inline Int ground_wanted(const Battlefield& field, int unit, Int ahead_to) {
  const Unit& listed = field.setup.unit(unit);
  if (listed.orders == Orders::hold) return 0;
  const Int ahead = field[unit].ahead;
  Int wanted = abs(ahead_to) - fighting_distance(field, unit);
  if (const Mask waiting = waits(field, unit); any(waiting)) {
    // Cover in the rear is given up for a place in the front line, once that is under musket fire.
    const Int post = only_if(listed.cover != Cover::none && !field.within_musket_shot(), -listed.behind);
    wanted = select(waiting, min(wanted, select(ahead_to > 0, post - ahead, ahead - post)), wanted);
  }
  const Mask supports = listed.arm == Arm::cavalry || field.in_column(unit);
  if (listed.orders == Orders::automatic && any(supports)) {
    // Cavalry or a column that went ahead of the lines would be shot down alone.
    const Int lines = field.front(side_of(unit), true);
    wanted = select(supports && ahead_to > 0 && lines > -out_of_sight && field.now.patience > 0,
                    min(wanted, lines - ahead), wanted);
  }

  return max(wanted, 0);
}

/// What a charge that goes in is expected to gain. If the enemy stands, that is the lead in the melee, less his fire.
/// If he flees, it is his guns or what a pursuit cuts down. A line gives up its volley either way.
inline Int gain_by_charging(const Battlefield& field, int unit, const Troops& own, int enemy, const Troops& other) {
  const RuleBook& book = field.book;
  const Rules& rules = field.rules;
  const Int struck = expected_from_melee(book, own, other, field.charge_hit(unit));
  Int suffered = expected_from_melee(book, other, own, 0);
  if (field.setup.field.defensive_fire)
    suffered += expected_from_fire(book, only_if(field.in_line(enemy), book.muskets(other)), other, own);
  Int routed = only_if(Mask(field.is(unit, Arm::cavalry) && rules.cavalry.pursuit), struck);
  if (field.is(enemy, Arm::artillery) && rules.artillery.abandoned) routed = other.left * one_hit;
  const Int stands = faces_reaching(book.morale_on(other));
  const Int volley = expected_from_fire(book, only_if(field.in_line(unit), book.muskets(own)), own, other);
  return (struck / 6 - suffered / 6) * stands + routed / 6 * (6 - stands) - volley;
}

/// The enemy in reach that it gains most by charging, if that is enough; or nobody.
[[gnu::noinline, gnu::flatten]] inline Int choose_charge(const Battlefield& field, int unit, Mask able) {
  const Unit& listed = field.setup.unit(unit);
  if (listed.arm == Arm::artillery || listed.orders == Orders::hold) return nobody;
  const Int nearest = field.nearest(unit);
  const Int reach = field.full_move(unit);
  const Mask willing = able && nearest <= reach;
  if (!any(willing)) return nobody;

  const Troops own = field.troops(unit);
  Choice best;
  for (const int enemy : field.enemies(unit)) {
    const Mask in_reach = willing && field.unengaged(enemy) && field.between(unit, enemy) <= reach;
    if (!any(in_reach)) continue;
    const Troops other = field.troops(enemy);
    best.consider(enemy, gain_by_charging(field, unit, own, enemy, other), other.left, in_reach);
  }
  // Cavalry cannot answer fire, so they do not stand under it.
  const Mask desperate = listed.arm == Arm::cavalry && (nearest <= field.rules.musket_range || field.now.patience == 0);
  return select(listed.orders == Orders::charge || desperate || best.worth >= listed.charge_lead * one_hit, best.enemy,
                nobody);
}
