// The rules of combat, which every engagement shares.

struct Regiments {
  Int infantry, artillery, tanks;
};

inline Regiments regiments_of(const Strength& strength) {
  return {strength.infantry, strength.artillery, strength.tanks};
}
[[gnu::always_inline]] inline Int size_of(const Regiments& all) { return all.infantry + all.artillery + all.tanks; }
inline Regiments more(const Regiments& all, const Regiments& added) {
  return {all.infantry + added.infantry, all.artillery + added.artillery, all.tanks + added.tanks};
}
[[gnu::always_inline]] inline Regiments less(const Regiments& all, const Regiments& lost) {
  return {all.infantry - lost.infantry, all.artillery - lost.artillery, all.tanks - lost.tanks};
}
[[gnu::always_inline]] inline Regiments either(const Mask& which, const Regiments& yes, const Regiments& no) {
  return {select(which, yes.infantry, no.infantry), select(which, yes.artillery, no.artillery),
          select(which, yes.tanks, no.tanks)};
}

using Symbols = std::array<Int, symbol_count>;

/// What one throw does to one formation.
struct Blow {
  Regiments killed;
  Mask destroyed;
  Mask retreats;
};

[[gnu::always_inline]] inline Blow blow_on(const Regiments& target, const Regiments& killed, const Mask& flagged) {
  const Mask destroyed = size_of(less(target, killed)) == 0;
  return {killed, destroyed, flagged && !destroyed};
}

/// A battle is one throw and little else, so its parts are inlined early, which keeps their numbers in registers.
struct RuleBook {
  const Setup& setup;
  const Rules& rules = setup.rules;

  [[gnu::always_inline]] Int cost_of(const Regiments& all) const {
    return all.infantry * rules.costs.infantry + all.artillery * rules.costs.artillery + all.tanks * rules.costs.tanks;
  }

  /// A formation throws all its regiments' dice together.
  [[gnu::always_inline]] auto combat_dice(const auto& formation) const {
    return formation.infantry * rules.dice.infantry + formation.artillery * rules.dice.artillery +
           formation.tanks * rules.dice.tanks;
  }

  [[gnu::always_inline]] Symbols throw_dice(auto& play, const Int& count, const Mask& when) const {
    return play.remember(
        std::array{count}, when, [&](auto& /*play*/, Dice& thrown) __attribute__((always_inline)) {
          Symbols shown = thrown.symbols("combat dice", rules.die, count, when);
          if constexpr (!std::is_same_v<Int, int>) return shown;  // the rest only merges throws for the solver
          for (int symbol = 0; symbol < symbol_count; ++symbol)
            shown[symbol] = min(shown[symbol], setup.enough[symbol]);
          return shown;
        });
  }

  /// Each complete set of symbols kills a regiment of its kind, while there is one.
  [[gnu::always_inline]] Regiments kills(const Symbols& shown, const Regiments& target) const {
    const int set = rules.symbols_to_kill;
    const Int artillery = min(shown[grenade_symbol] / set, target.artillery);
    if (rules.grenades == Grenades::artillery) {
      return {min(shown[infantry_symbol] / set, target.infantry), artillery,
              min(shown[tank_symbol] / set, target.tanks)};
    }
    Int wild = shown[grenade_symbol] - artillery * set;
    const Int tanks = min((shown[tank_symbol] + wild) / set, target.tanks);
    wild -= max(tanks * set - shown[tank_symbol], 0);
    return {min((shown[infantry_symbol] + wild) / set, target.infantry), artillery, tanks};
  }

  /// `target` is the formation as it stood when the dice were thrown.
  [[gnu::always_inline]] Mask driven_back(const Symbols& shown, const Regiments& target) const {
    return shown[flag_symbol] >= select(size_of(target) == 1, rules.regiment_flags, rules.division_flags);
  }

  auto name(const Int& side) const {
    return phrase([this](int of) { return setup.title(static_cast<Side>(of), 0); }, side);
  }

  /// One side's only formation throws `count` dice at the other's.
  [[gnu::always_inline]] Blow strike(auto& play, Dice& dice, const Mask& by_red, const Int& count,
                                     const Regiments& target, const Mask& when) const {
    const std::array key{count, target.infantry, target.artillery, target.tanks};
    const auto result = play.remember(
        key, when, [&](auto& inner, Dice& /*dice*/) __attribute__((always_inline)) {
          const Symbols shown = throw_dice(inner, count, when);
          const Regiments killed = kills(shown, target);
          return std::array{killed.infantry, killed.artillery, killed.tanks, one_if(driven_back(shown, target))};
        });
    const Blow blow = blow_on(target, {result[0], result[1], result[2]}, result[3] > 0);
    tell_blow(dice, name(one_if(by_red)), target, blow, when);
    return blow;
  }

  [[gnu::always_inline]] Mask red_goes_first(Dice& dice, const Mask& when) const {
    if (setup.field.first != First::random) return setup.field.first == First::red;
    return dice.roll_off("initiative, red and blue", d6, when);
  }

  /// The largest number in a combat between the two sides' only formations.
  int bound() const {
    return std::max({most_regiments, rules.regiment_flags, rules.division_flags, rules.symbols_to_kill,
                     std::ranges::max(setup.enough), combat_dice(setup.strength(red)),
                     combat_dice(setup.strength(blue))});
  }

  /// "6 dice (3 for infantry, plus 2 for artillery, plus 1 for leaders)".
  std::string dice_in_words(int count, const auto& formation, int for_fleets = 0) const {
    const Sum sum{{{{formation.infantry * rules.dice.infantry, "infantry"},
                    {formation.artillery * rules.dice.artillery, "artillery"},
                    {formation.tanks * rules.dice.tanks, "tanks"},
                    {count - for_fleets - combat_dice(formation), "leaders"},
                    {for_fleets, "fleets"}}}};
    return std::to_string(count) + (count == 1 ? " die" : " dice") + sum.working();
  }

  [[gnu::always_inline]] void tell_attack(Dice& dice, const Int& side, const Regiments& attacker,
                                          const Mask& when) const {
    const auto thrown = [&](auto count) { return dice_in_words(count, attacker); };
    dice.say(when, "{} attacks with {}.", name(side), phrase(thrown, combat_dice(attacker)));
  }

  [[gnu::always_inline]] static void tell_blow(Dice& dice, const auto& who, const Regiments& target, const Blow& blow,
                                               const Mask& when) {
    const auto words = [](const Regiments& all) {
      return phrase([&](auto tanks) { return regiments_in(all.infantry, all.artillery, tanks); }, all.tanks);
    };
    const Regiments left = less(target, blow.killed);
    dice.say(when && size_of(blow.killed) > 0, "{} loses {}.", who, words(blow.killed));
    dice.say(when && blow.destroyed, "{} is destroyed.", who);
    dice.say(when && blow.retreats, "{} is driven back, with {}.", who, words(left));
    dice.say(when && !blow.destroyed && !blow.retreats, "{} holds, with {}.", who, words(left));
  }
};
