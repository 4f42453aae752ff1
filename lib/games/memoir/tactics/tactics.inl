// What a side chooses, as things stand. None of this is the author's.

struct Order {
  int slot;
  int to;
  int target;  ///< what it attacks from there, or off_map
};

/// How good an order is: by the forecast's kills, then the earlier formation, then a target at home, then the earlier
/// target. It is one number, so that the best is found without a branch.
struct Merit {
  std::int64_t rank = -1;  ///< below 0 there is nothing worth doing

  static Merit of(int kills, int slot, bool at_home = false, int target = off_map) {
    return {std::int64_t{kills} << 24 | (0xFF - slot) << 16 | one_if(at_home) << 8 | (most_areas - target)};
  }
  int slot() const { return 0xFF - static_cast<int>(rank >> 16 & 0xFF); }
  int target() const { return most_areas - static_cast<int>(rank & 0xFF); }
};

struct Tactics {
  const Setup& setup;
  const WarState& state;
  const Board& board;
  Side side;
  const Map& map = setup.field.map;
  const Rules& rules = setup.rules;
  bool fleets = !setup.forces[red].fleet_areas.empty() || !setup.forces[blue].fleet_areas.empty();
  int fewest_to_harm = std::min({rules.symbols_to_kill, rules.regiment_flags, rules.division_flags});  ///< dice

  /// A formation marches only if it has no attack to make.
  [[gnu::flatten]] std::optional<Order> next_order() const {
    Merit best;
    std::array<Areas, most_formations> marches;
    Slots marchers = 0;
    for (Slots slots = yet_to_move(); slots != 0; slots = rest_of(slots)) {
      const int slot = first_of(slots);
      const int dice = dice_of(setup, piece_in(slot));
      // Too few dice to do harm make a screen, which stays where it is.
      if (dice + (fleets ? naval_dice(setup, state, side, map.all) : 0) < fewest_to_harm) continue;
      const Movement movement = movement_of(slot);
      const Reach reach = movement.reach();
      const Merit attack = best_attack(slot, dice, movement, reach.targets);
      best.rank = std::max(best.rank, attack.rank);
      marches[slot] = reach.marches;
      marchers |= just(slot) * one_if(attack.rank < 0) * one_if(reach.marches != 0);
    }
    Areas ends = 0;
    for (; marchers != 0; marchers = rest_of(marchers)) {
      const int slot = first_of(marchers);
      const int blow = expected_kills(dice_of(setup, piece_in(slot)), regiments_of(infantry_division));
      // A blow that comes later is worth less: this move, the rest of the way, and then the attack.
      const auto merit_at = [&](int distance) { return Merit::of(blow / (distance + 2), slot); };
      if (merit_at(1).rank < best.rank) continue;
      const March march = best_march(piece_in(slot), marches[slot]);
      if (march.ends == 0 || merit_at(march.distance).rank < best.rank) continue;
      best = merit_at(march.distance);
      ends = march.ends;
    }
    if (best.rank < 0) return std::nullopt;
    const Areas choices = ends != 0 ? ends : movement_of(best.slot()).approaches_to(best.target());
    return Order{best.slot(), safest(choices), best.target()};
  }

  /// A retreat goes into the side's own country if it can. Gives off_map if there is nowhere.
  int refuge(Areas free) const { return safest((free & map.home[side]) != 0 ? free & map.home[side] : free); }

  static bool advances(const Setup& setup, Side side, const Piece& piece, int cleared) {
    return has(bounds_for(setup, side, piece), cleared);
  }

  /// New troops come on as far to the rear as they can.
  int depot(Areas free) const {
    const std::vector<int>& depots = setup.deployments[side].depots;
    const auto rearmost = std::ranges::find_if(depots, [&](int area) { return has(free, area); });
    return rearmost != depots.end() ? *rearmost : off_map;
  }

 private:
  using Slots = std::uint64_t;  // a bit for each

  struct March {
    Areas ends = 0;    ///< none if it can get no nearer
    int distance = 0;  ///< from those to the enemy
  };

  const Piece& piece_in(int slot) const { return state.pieces[slot][side]; }
  Movement movement_of(int slot) const {
    return {setup, board, piece_in(slot), bounds_for(setup, side, piece_in(slot))};
  }

  Slots yet_to_move() const {
    Slots slots = 0;
    for (int slot = state.slots - 1; slot >= 0; --slot)
      slots = 2 * slots + (one_if(piece_in(slot).area != off_map) & ~piece_in(slot).moved);
    return slots;
  }

  /// Where a formation is willing to go.
  static Areas bounds_for(const Setup& setup, Side side, const Piece& piece) {
    const Areas home = setup.field.map.home[side];
    return setup.defends(side) && has(home, piece.area) ? home : setup.field.map.all;
  }

  /// Of some areas, the one with the fewest enemy dice next to it, then the least crowded, and then at home.
  [[gnu::noinline]] int safest(Areas areas) const {
    if (areas != 0 && rest_of(areas) == 0) return first_of(areas);
    int best = off_map;
    std::array<int, 3> least{};
    for (; areas != 0; areas = rest_of(areas)) {
      const int area = first_of(areas);
      std::array danger{0, board.friends_in(area), one_if(!at_home(area))};
      for (Areas near = map.next_to[area] & board.enemies(); near != 0; near = rest_of(near)) {
        danger[0] += dice_of(setup, board.enemy_in(first_of(near)));
      }
      if (best != off_map && danger >= least) continue;
      best = area;
      least = danger;
    }
    return best;
  }

  bool at_home(int area) const { return has(map.home[side], area); }

  int expected_kills(int dice, const Regiments& target) const {
    return setup.forecast.kills(dice, target.infantry, target.artillery, target.tanks);
  }

  Merit best_attack(int slot, int own_dice, const Movement& movement, Areas targets) const {
    Merit best;
    for (; targets != 0; targets = rest_of(targets)) {
      const int target = first_of(targets);
      Areas fought_over = 0;
      int dice = own_dice;
      if (fleets) [[unlikely]] {  // for which alone it matters where the attack comes from
        fought_over = just(safest(movement.approaches_to(target))) | just(target);
        dice += naval_dice(setup, state, side, fought_over);
        if (dice < fewest_to_harm) continue;
      }
      const int kills = expected_kills(dice, board.enemy_in(target).regiments);
      if (dares(piece_in(slot), kills, target, fought_over))
        best.rank = std::max(best.rank, Merit::of(kills, slot, at_home(target), target).rank);
    }
    return best;
  }

  bool dares(const Piece& piece, int kills, int target, Areas fought_over) const {
    if (rules.combat == Combat::alternating) return true;
    const int reply = dice_of(setup, board.enemy_in(target)) + naval_dice(setup, state, enemy_of(side), fought_over);
    const std::int64_t losses = expected_kills(reply, piece.regiments);
    return std::int64_t{100} * kills >= setup.forces[side].attack_odds * losses;
  }

  /// Goes round crowded areas if it can, and otherwise closes up behind them.
  March best_march(const Piece& piece, Areas marches) const {
    const Areas ground = ground_for(setup, piece.regiments);
    const Areas crowded = board.full() & ~just(piece.area);
    const std::optional<March> round = march_over(ground & ~crowded, piece, marches);
    return round ? *round : march_over(ground, piece, marches).value_or(March{});
  }

  /// Searches outwards from the enemy. Gives nothing if there is no way to them over this ground.
  std::optional<March> march_over(Areas ground, const Piece& piece, Areas marches) const {
    Areas ring = board.enemies() & attackable(setup, piece.regiments);
    for (int distance = 1; ring != 0; ++distance) {
      ground &= ~ring;
      ring = map.around(ring) & ground;
      if (has(ring, piece.area)) return March{};
      if ((ring & marches) != 0) return March{ring & marches, distance};
    }
    return std::nullopt;
  }
};
