// What a soldier does with his two actions, and with the extra one that a hero can give him.

#include "fighting.inl"

struct Actions : Fighting {
  [[gnu::always_inline]] Mask enemy_is_charging(const State& state, const Fighter& fighter, Side first) const {
    const Party& enemies = plan.enemies_of(fighter);
    Mask coming = false;
    for (int enemy = enemies.begin; enemy < enemies.end; ++enemy) {
      const auto man = figure(state, enemy);
      if (plan.fighters[enemy].stance[first] == Stance::charge) coming = coming || (man.health < out && man.fight == 0);
    }
    return coming;
  }

  /// Whether a soldier who has nobody to shoot at goes looking.
  [[gnu::noinline]] Mask is_drawn_on(const State& state, int soldier, Side first) const {
    const Fighter& fighter = plan.fighters[soldier];
    const Survey seen = survey(state, soldier);
    Mask walks = seen.nearest_free < nowhere() || Mask{fighter.leaves_to_help};
    if (fighter.stance[first] == Stance::wait) walks = walks && !enemy_is_charging(state, fighter, first);
    return walks || seen.nearest <= seen.stride;
  }

  /// The lowest of the bits.
  [[gnu::always_inline]] static Int first_of(const Int& firearms) { return firearms & -firearms; }

  /// He shoots and reloads, in whichever order he can, or else shoots and tap-loads.
  template <bool Mobile>
  [[gnu::always_inline]] void stand(Dice& dice, State& state, int soldier, const Aim& at, const Mask& when) const {
    const Fighter& fighter = plan.fighters[soldier];
    const auto man = figure(state, soldier);
    const Mask shoots = when && at.target > nobody;
    Int firearm = 1;
    if (fighter.firearm_count > 1) {
      const Int loaded = firearm_for(fighter, at.distance, man.empty);
      firearm = select(shoots, select(loaded > 0, loaded, firearm_for(fighter, at.distance, 0)), first_of(man.empty));
    }
    const Mask empty = (man.empty & firearm) > 0;
    const Mask tapped = empty && Mask{fighter.taps_when_empty};
    reload(dice, state, soldier, firearm, shoots && !tapped);
    if constexpr (Mobile) {
      if (any(shoots)) fire(dice, state, soldier, at.target, firearm, tapped, shoots);
    } else {
      shoot(dice, state, soldier, at.target, firearm, tapped, shoots);
    }
    Mask reloads = when && (!shoots || !empty || tapped);
    if (fighter.taps && any(shoots && !empty)) {
      const Aim next = aim(state, soldier, fighter.longest_range);
      const Mask taps = shoots && !empty && next.target > nobody;
      fire(dice, state, soldier, next.target, firearm_for(fighter, next.distance, 0), true, taps);
      reloads = reloads && !taps;
    }
    reload(dice, state, soldier, firearm, reloads);
  }

  /// Shoots with whatever is loaded and has a target. Returns whether he did.
  [[gnu::noinline]] Mask snap_shot(Dice& dice, State& state, int soldier, const Mask& when) const {
    const Fighter& fighter = plan.fighters[soldier];
    const auto man = figure(state, soldier);
    const Int range = loaded_range(fighter, man.empty);
    if (!any(when && range >= 0)) return false;
    const Aim at = aim(state, soldier, range);
    const Mask shoots = when && at.target > nobody;
    if (any(shoots)) fire(dice, state, soldier, at.target, firearm_for(fighter, at.distance, man.empty), false, shoots);
    return shoots;
  }

  /// He moves, and also shoots before or after it if he can, or reloads.
  [[gnu::noinline]] void go_forward(Dice& dice, State& state, int soldier, const Mask& when) const {
    const Fighter& fighter = plan.fighters[soldier];
    if (fighter.firearm_count == 0) return advance(dice, state, soldier, when);
    const auto man = figure(state, soldier);
    Mask spare = when && !snap_shot(dice, state, soldier, when);
    if (fighter.taps_when_charging && any(spare)) {
      const Aim at = aim(state, soldier, fighter.longest_range);
      const Survey seen = survey(state, soldier);
      const Mask taps = spare && at.target > nobody && (seen.nearest <= seen.stride || Mask{fighter.taps_when_empty});
      fire(dice, state, soldier, at.target, firearm_for(fighter, at.distance, 0), true, taps);
      spare = spare && !taps;
    }
    const Mask reloads = spare && man.empty > 0;
    reload(dice, state, soldier, first_of(man.empty), reloads);
    advance(dice, state, soldier, when);
    snap_shot(dice, state, soldier, spare && !reloads && man.fight == 0);
  }

  /// A soldier in contact takes no actions.
  [[gnu::always_inline]] Mask can_act(const State& state, int soldier) const {
    const auto man = figure(state, soldier);
    return man.health < out && man.fight == 0;
  }

  [[gnu::noinline]] void act(Dice& dice, State& state, int soldier, Side first, const Mask& live) const {
    const Fighter& fighter = plan.fighters[soldier];
    const Stance stance = fighter.stance[first];
    Mask moves = live && can_act(state, soldier);
    if (!any(moves)) return;
    if (stance != Stance::charge) {
      const Mask ready = moves;
      const Aim at = fighter.firearm_count > 0 ? aim(state, soldier, fighter.longest_range) : Aim{nobody, 0};
      moves = ready && at.target == nobody && Mask{stance != Stance::hold};
      if (any(moves)) moves = moves && is_drawn_on(state, soldier, first);
      if (fighter.firearm_count > 0) stand<true>(dice, state, soldier, at, ready && !moves);
    }
    if (any(moves)) go_forward(dice, state, soldier, moves);
  }

  /// The same, in a game where nobody can move.
  [[gnu::always_inline]] void act_in_place(Dice& dice, State& state, int soldier, const Mask& live) const {
    const int range = plan.fighters[soldier].longest_range;
    if (range < plan.range) return;
    stand<false>(dice, state, soldier, take_aim<false>(state, soldier, range),
                 live && figure(state, soldier).health < out);
  }

  /// A hero who is near enough pays for the soldier's extra action. He pays for his own, if he can.
  [[gnu::always_inline]] Mask find_patron(Dice& dice, State& state, int soldier, const Mask& wanted) const {
    const Party& friends = plan.parties[plan.fighters[soldier].side];
    const Int place = figure(state, soldier).place;
    Mask paid = false;
    for (int turn = -1; turn < friends.size(); ++turn) {
      const int hero = turn < 0 ? soldier : friends.begin + turn;
      if (plan.fighters[hero].points == 0) continue;
      const auto man = figure(state, hero);
      const Mask pays =
          wanted && !paid && man.health < out && man.points > 0 && abs(man.place - place) <= plan.initiative_range;
      man.points -= one_if(pays);
      dice.say(pays, "{} spends a hero point to seize the initiative.", name(hero));
      paid = paid || pays;
    }
    return paid;
  }

  /// One extra action: a move that makes contact, or else a shot.
  [[gnu::noinline]] void seize_initiative(Dice& dice, State& state, int soldier, Side first, const Mask& live) const {
    const Fighter& fighter = plan.fighters[soldier];
    const Mask ready = live && can_act(state, soldier);
    if (!any(ready)) return;
    Mask charges = false;
    Mask shoots = false;
    if (fighter.seizes_to_charge && fighter.stance[first] == Stance::charge) {
      const Survey seen = survey(state, soldier);
      charges = ready && seen.nearest_free <= seen.stride;
    }
    if (fighter.seizes_to_shoot)
      shoots = ready && aim(state, soldier, loaded_range(fighter, figure(state, soldier).empty)).target > nobody;
    const Mask paid = find_patron(dice, state, soldier, charges || shoots);
    if (any(paid && charges)) advance(dice, state, soldier, paid && charges);
    snap_shot(dice, state, soldier, paid && !charges);
  }
};
