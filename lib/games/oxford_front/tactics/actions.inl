// What a soldier does with his two actions, and with the extra one that a hero can give him.

namespace tactics {

inline Int first_of(const Int& firearms) { return firearms & -firearms; }
inline Int loaded(const Battlefield& field, const Fighter& man) { return man.all_firearms() - field.own.empty(man); }

/// An enemy is charging; or a friend has a long arm, and no enemy has crept up to use a shorter firearm.
inline Mask is_worth_waiting(const Battlefield& field, const Fighter& man) {
  const Unit& enemy = field.enemy;
  const Mask charged = enemy.unengaged().meets(Soldiers::of(enemy.party.policy.chargers));
  if (man.conduct.long_arm) return charged;
  Mask covered = field.own.unengaged().meets(Soldiers::of(field.own.party.policy.long_arms));
  for (const Fighter& other : field.lineup.of(enemy.party.side)) {
    if (other.conduct.long_arm || other.firearm_count == 0) continue;
    covered =
        covered && !(enemy.can_act(other) && abs(enemy.place(other) - field.own.place(man)) <= other.longest_range);
  }
  return charged || covered;
}

/// Whether one who neither holds nor charges moves. With nobody to shoot at he goes looking, and a hero meets an enemy
/// who comes near.
inline Mask moves_off(const Battlefield& field, const Fighter& man, const Mask& ready, const Mask& idle) {
  const Conduct& conduct = man.conduct;
  if (!conduct.intercepts && !any(idle)) return false;
  const Soldiers unengaged = field.enemy.unengaged();
  Mask walks = conduct.stance != Stance::guard && !unengaged.empty();
  if (conduct.stance == Stance::wait) walks = walks && !is_worth_waiting(field, man);
  if (conduct.leaves_to_help) walks = walks || unengaged.empty();
  if (!conduct.intercepts && !any(idle && !walks)) return idle;
  const Soldiers near = enemies_in_reach(field, man);
  return (idle && (walks || !near.empty())) || (conduct.intercepts && ready && near.meets(unengaged));
}

/// He fires one of these firearms, if it has a target.
[[gnu::noinline, gnu::flatten]] inline void fire_one(Battlefield field, const Fighter& man, const Int& firearms,
                                                     const Mask& tapped) {
  const Aim at = aim(field, man, firearms);
  if (any(at.firearms > 0)) shoot(field, man, at.target, first_of(at.firearms & firearms), tapped);
}

/// One who stands shoots and reloads, in whichever order he can, or else shoots and tap-loads. One who moves also
/// shoots, before or after it, or else reloads.
[[gnu::noinline, gnu::flatten]] inline void take_actions(Battlefield field, const Fighter& man, const Mask& ready) {
  const Conduct& conduct = man.conduct;
  const Stance stance = conduct.stance;
  const Int loaded_arms = loaded(field, man);
  const Aim at =
      aim(field, man, stance == Stance::charge && !conduct.taps_when_charging ? loaded_arms : man.all_firearms());
  const Mask has_target = ready && at.firearms > 0;
  Mask moves = stance == Stance::charge && ready;
  if (field.lineup.mobile && stance != Stance::hold && stance != Stance::charge)
    moves = moves_off(field, man, ready, ready && !has_target);

  const Int ready_arms = at.firearms & loaded_arms;
  const Mask unloaded = has_target && ready_arms == 0;
  const Int firearm = first_of(select(unloaded, at.firearms, ready_arms));
  Mask taps = conduct.taps_when_empty && unloaded;
  if (conduct.taps_when_charging && any(unloaded && moves))
    taps = taps || (unloaded && moves && !enemies_in_reach(field, man).empty());
  const Mask reloads_first = unloaded && !taps && !moves;
  const Mask shoots = has_target && (!unloaded || taps || reloads_first);
  reload(field, man, only_if(reloads_first, firearm));
  if (any(shoots)) shoot(field, man, at.target, only_if(shoots, firearm), taps);

  Mask spare = ready && !(reloads_first || (moves && shoots));
  if (man.taps) {
    const Aim next = aim(field, man, only_if(shoots && !unloaded && !moves, man.all_firearms()));
    if (any(next.firearms > 0)) shoot(field, man, next.target, first_of(next.firearms), true);
    spare = spare && next.firearms == 0;
  }
  const Int to_reload = only_if(spare, select(shoots, firearm, first_of(field.own.empty(man))));
  reload(field, man, to_reload);
  if (!any(moves)) return;
  advance(field, man, moves);
  // A move brings no new target to one whose firearm carries across the table.
  if (man.firearm_count == 0 || field.lineup.reaches(man)) return;
  const Int unused = only_if(moves && spare && to_reload == 0 && field.own.can_act(man), man.all_firearms());
  if (any(unused > 0)) fire_one(field, man, unused, false);
}

inline void act(const Battlefield& field, const Fighter& man, const Mask& live) {
  const Mask ready = live && field.own.can_act(man);
  if (!any(ready)) return;
  if (man.firearm_count == 0 && man.conduct.stance == Stance::charge) return advance(field, man, ready);
  take_actions(field, man, ready);
}

/// One with Tap Load shoots twice if he is loaded. If not he shoots once, before he reloads or after.
inline void tap_in_volley(const Battlefield& field, const Fighter& man, const Mask& shoots, Volley& volley) {
  const Mask unloaded = shoots && field.own.empty(man) > 0;
  const Mask taps_first = man.conduct.taps_when_empty && unloaded;
  field.own.empty(man) = select(shoots, one_if(!taps_first), field.own.empty(man));
  tell_reload(field, man, unloaded && !taps_first);
  volley.add(man, fire_in_volley(field, man, taps_first, shoots));
  tell_reload(field, man, taps_first);
  const ToHit second = fire_in_volley(field, man, true, shoots && !unloaded);
  // A volley holds one hit for each firer, so his first must land before he scores another.
  if (const Mask twice = second.hits && volley.hits.has(man); any(twice)) land(field, volley.take(twice));
  volley.add(man, second);
}

/// Both actions of each of these soldiers, in the games where they have a target.
inline void fire_volley(const Battlefield& field, std::span<const Fighter> men, const Mask& live) {
  const Soldiers ready = field.own.unengaged().when(live && !targets(field.enemy).empty());
  if (!any(!ready.empty())) return;
  Volley volley;
  for (const Fighter& man : men) {
    if (man.conduct.idle) continue;
    const Mask shoots = ready.has(man);
    if (man.taps) {
      tap_in_volley(field, man, shoots, volley);
    } else {
      volley.add(man, fire_in_volley(field, man, false, shoots));
      tell_reload(field, man, shoots);
    }
  }
  land(field, volley);
}

/// One of a volley has no target, so every enemy is in a fight. He joins one that is near, and perhaps one that is not.
inline void go_to_help(const Battlefield& field, const Fighter& man, const Mask& live) {
  if (man.conduct.stance == Stance::hold) return;
  const Mask ready = live && field.own.can_act(man);
  if (any(ready)) advance(field, man, ready, man.conduct.leaves_to_help);
}

/// A hero who is near enough pays for the soldier's extra action. He pays for his own, if he can.
inline Mask find_patron(const Battlefield& field, const Fighter& man, const Mask& wanted) {
  const std::vector<Post>& heroes = field.own.party.heroes;
  Mask paid = false;
  for (int turn = man.points > 0 ? -1 : 0; turn < std::ssize(heroes); ++turn) {
    const Fighter& hero = turn < 0 ? man : field.lineup.of(man.side)[heroes[turn].file];
    const Mask pays = wanted && !paid && field.own.is(in_action, hero) && field.own.points(hero) > 0 &&
                      abs(field.own.place(hero) - field.own.place(man)) <= field.lineup.initiative_range;
    field.own.points(hero) -= one_if(pays);
    field.dice.say(pays, "{} spends a hero point for {} to seize the initiative, and has {} left.", field.name(hero),
                   field.name(man), field.own.points(hero));
    paid = paid || pays;
  }
  return paid;
}

/// One extra action: a move that makes contact, or else a shot.
inline void seize_initiative(const Battlefield& field, const Fighter& man, const Mask& live) {
  const Mask ready = live && field.own.can_act(man);
  if (!any(ready)) return;
  Mask charges = false;
  if (man.conduct.stance == Stance::charge)
    charges = ready && enemies_in_reach(field, man).meets(field.enemy.unengaged());
  Mask shoots = false;
  if (field.own.party.policy.seizing == Seizing::always)
    shoots = ready && aim(field, man, loaded(field, man)).firearms > 0;
  const Mask paid = find_patron(field, man, charges || shoots);
  if (any(paid && charges)) advance(field, man, paid && charges);
  if (any(paid && !charges)) fire_one(field, man, only_if(paid && !charges, loaded(field, man)), false);
}

}  // namespace tactics
