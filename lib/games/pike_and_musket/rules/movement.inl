/// A unit's move, which may be a charge. A unit that is in a melee stays where it is.
inline void move(Dice& dice, const Army& own, const Army& enemy, MoveTactics& tactics, int i, const Mask& when) {
  const Mask moves = when && own.unengaged(i);
  if (!any(moves)) return;
  Piece& piece = own.pieces[i];
  const Intent wish = tactics.intent(i);
  const Int step = only_if(moves, clamp(wish.goal - piece.forward, -own.setup.rules.move, own.setup.rules.move));
  piece.forward += step;
  const Mask charges = moves && wish.charges;
  tactics.notice_move(i, wish, moves);
  const Mask returns = step != 0 && !charges && piece.forward == own.force.units[i].post();
  dice.say(returns, "{} is back where it started.", own.name(i));
  dice.say(step > 0 && !charges && !returns, "{} advances, to {}\" from the enemy.", own.name(i),
           tactics.contact() - piece.forward);
  dice.say(step < 0 && !returns, "{} draws back, to {}\" from the enemy.", own.name(i),
           tactics.contact() - piece.forward);
  if (!any(charges)) return;
  dice.say(charges, "{} charges {}.", own.name(i), enemy.name(tactics.quarry()));
  piece.melee += only_if(charges, tactics.quarry() + 1);
  const Int charged = select(charges, tactics.quarry(), nobody);
  for (int j = 0; j < enemy.size(); ++j) enemy.engage(j, charged == j);
  tactics.choose_quarry();
}

/// How many divisions may move. The deck is made up again when it is found empty.
inline Int draw_division_card(Dice& dice, const Setup& setup, CardsLeft& left, const Mask& live) {
  if (!setup.division_cards_matter()) return most_units;
  const NumberedDeck& deck = setup.rules.division_deck;
  shuffle(left, deck, live && cards_left(left, deck) == 0);
  return draw_number(dice, "division card", left, deck, live);
}

inline void move_divisions(Dice& dice, const Army& own, const Int& allowed, const Mask& when) {
  const Army enemy = own.enemy();
  MoveTactics tactics(own, enemy);
  tactics.choose_divisions(allowed, [&](int division, const Mask& chosen) {
    if (!any(when && chosen)) return;
    dice.say(when && chosen, "Division {} moves.", own.force.divisions[division]);
    for (const int i : own.force.members[division]) move(dice, own, enemy, tactics, i, when && chosen);
  });
}

inline void move_cavalry(Dice& dice, const Army& own, const Mask& when) {
  if (own.force.cavalry.empty()) return;
  const Army enemy = own.enemy();
  MoveTactics tactics(own, enemy);
  for (const int i : own.force.cavalry) move(dice, own, enemy, tactics, i, when);
}
