/// A unit on the table, which has depth but no width. Nobody passes the foremost enemy.
struct Piece {
  Casualties casualties;
  Int forward;  ///< inches ahead of its side's starting line
  Int melee;    ///< in this cycle: 1 + the enemy that it has charged, -1 for any other part in a melee, or 0 for none
  Int set_out;  ///< 1 while it is on its way to charge
};

/// Where an eliminated unit is put: so far back that it is in nobody's range, and nobody is in its own.
inline constexpr int off_the_table = -10'000;

/// A number for each of a side's units or divisions.
using PerUnit = std::array<Int, most_units>;
inline constexpr int nobody = -1;

struct Position {
  Int swapped;     ///< 1 while the side that started is not the active one
  Int turns_left;  ///< in which to take the town, with this one; 0 if there is no town
  TurnClock clock;
  CardsLeft division_deck;
  std::array<Piece, most_places> pieces;  ///< by place
};

inline std::span<const Piece> pieces_of(const Setup& setup, const Position& now, Side side) {
  return std::span(now.pieces).subspan(setup.first_place(side), setup.forces[side].size());
}

inline Int units_lost(const RuleBook& book, const Position& now, Side side) {
  Int lost = 0;
  for (const Piece& piece : pieces_of(book.setup, now, side)) lost += one_if(book.eliminated(piece.casualties));
  return lost;
}

/// One side's pieces, with the settings that go with them.
struct Army {
  const RuleBook& book;
  Position& now;
  Side side;
  const Setup& setup = book.setup;
  const Force& force = setup.forces[side];
  int first_place = setup.first_place(side);
  std::span<Piece> pieces = std::span(now.pieces).subspan(first_place, force.size());

  Army enemy() const { return {book, now, enemy_of(side)}; }
  int size() const { return static_cast<int>(pieces.size()); }
  Mask standing(int i) const { return pieces[i].casualties.loss_points < book.rules.eliminated_at; }
  Mask unengaged(int i) const { return standing(i) && pieces[i].melee == 0; }
  void engage(int i, const Mask& when) const { pieces[i].melee -= one_if(when); }
  Mask covered(int i) const { return force.units[i].cover ? pieces[i].forward == force.units[i].post() : Mask(false); }
  /// How far forward its shots carry.
  Int reach(int i) const { return pieces[i].forward + force.fire[i].range; }
  auto name(const Int& i) const { return book.name(first_place + i); }
  void mark(Dice& dice, int i, const Int& hits) const {
    book.mark(dice, first_place + i, pieces[i].casualties.markers, hits);
  }

  /// How far forward its foremost unit is.
  Int front() const {
    Int foremost = -setup.field.depth;
    for (const Piece& piece : pieces) foremost = max(foremost, piece.forward);
    return foremost;
  }

  /// How far forward an enemy is when he touches that unit.
  Int contact() const { return setup.field.range - front(); }
};

/// An enemy to shoot at, or nobody.
struct Target {
  Int unit;
  Mask covered;
};

/// A unit's chance to hit, for a unit that may differ from game to game.
inline Int chance_to_hit(const Setup& setup, const Int& place, const Mask& at_cover) {
  return select(at_cover, pick(setup.chance_in_cover, place), pick(setup.chance_in_the_open, place));
}
