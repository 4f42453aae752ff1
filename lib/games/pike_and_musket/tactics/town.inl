/// What a town changes in a side's moves. None of this is the author's.
class TownTactics {
 public:
  /// `contact` is how far forward a unit is when it touches the enemy.
  TownTactics(const Army& own, const Int& contact) : own_(own), contact_(contact) {
    if (!field_.holds_town(own.side)) return;
    for (const int i : own.force.shooters) {
      if (own.force.units[i].kind == Kind::regiment) garrisoned_ = garrisoned_ || own.pieces[i].forward >= 0;
    }
  }

  /// Changes where a unit would stand, and whether it is `keen` to charge instead.
  void overrule(int i, const Mask& awaits_attack, Int& station, Mask& keen) const {
    if (stance_.conduct[i] == Conduct::hold || stance_.conduct[i] == Conduct::charge) return;
    if (field_.holds_town(own_.side)) {
      defend(i, awaits_attack, station, keen);
    } else if (may_take_town(own_.force.units[i].kind)) {
      attack(station, keen);
    }
  }

 private:
  /// The attacker walks into a town that is open, far enough to bar the way back, and risks no melee. Otherwise he
  /// fights as usual, until the last turns leave him nothing to lose.
  void attack(Int& station, Mask& keen) const {
    const Mask open = contact_ > field_.range;
    station = select(open, max(station, field_.range + 1), station);
    keen = !open && (keen || own_.now.turns_left <= own_.setup.rules.storm_turns);
  }

  /// While the holder awaits an attack his foot stands on the town's line, even if it has cover further back, and the
  /// rest take its place when it is driven off. Nobody sets out on a charge of more than one move. If the enemy gets
  /// past the line, all who can must charge, or the turn's end loses the battle.
  void defend(int i, const Mask& awaits_attack, Int& station, Mask& keen) const {
    const Unit& unit = own_.force.units[i];
    if (unit.orders == Orders::automatic) {
      station = select(awaits_attack && (unit.kind == Kind::regiment || !garrisoned_), min(contact_, 0), station);
      keen = keen && (!awaits_attack || contact_ - own_.pieces[i].forward <= own_.setup.rules.move);
    }
    station = select(contact_ == 0 && !garrisoned_, 0, station);  // the enemy is at the gate
    if (unit.kind != Kind::artillery) keen = keen || contact_ < 0;
  }

  const Army& own_;
  const Int& contact_;
  const Field& field_ = own_.setup.field;
  const Stance& stance_ = own_.setup.stances[own_.side];
  Mask garrisoned_ = false;  ///< the holder has foot on the town's line, or in front of it
};
