// Two ranks of men who are all alike, and who stand and fire. It makes no difference which of them is hit, so the game
// keeps only how many are wounded and out. That is many times faster, and can be solved exactly at any size.

#include "actions.inl"

struct Volleys : Actions {
  using Actions::Actions;

  [[gnu::always_inline]] void volley(Dice& dice, State& state, Side side, const Mask& live) const {
    const Party& party = plan.parties[side];
    const Party& enemies = plan.parties[1 - side];
    const Fighter& shooter = plan.fighters[party.begin];
    const int need = plan.fighters[enemies.begin].save_in_cover - shooter.firearms[0].save_modifier;
    state.hurt[side] -= dice.successes("recovery", d10, state.hurt[side], shooter.recover_on, live);
    Int hits = dice.successes("to hit", d10, party.size() - state.fallen[side], shooter.shooting, live);
    Int hurt = state.hurt[1 - side];
    Int fallen = state.fallen[1 - side];
    for (Mask hit = hits > 0; any(hit); hit = hits > 0 && fallen < enemies.size()) {
      const Int health = min(hurt, wounded);  // the wounded are shot first
      const Roll roll = dice.roll("save", d10, hit);
      const Int result = select(hit, after_save(roll, need, health), health);
      dice.say(hit && result > health, "A {} soldier is {}.", side == red ? "blue" : "red", Named{healths, result});
      hurt += (result & wounded) - health;
      fallen += one_if(result == out);
      hits -= 1;
    }
    state.hurt[1 - side] = hurt;
    state.fallen[1 - side] = fallen;
  }

  static constexpr std::array<std::string_view, 3> healths{"fit", "wounded", "out of action"};
};
