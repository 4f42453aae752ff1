struct Campaign {
  const Setup& setup;

  static About about() {
    return {.name = "campaign",
            .summary = "A series of skirmishes, with deaths, lasting harm and recruits in between",
            .outcomes = {{"red", "Red wins"}, {"blue", "Blue wins"}, {"draw", "Draw"}},
            .measures = {{"red_wins", "Red battles won"},
                         {"blue_wins", "Blue battles won"},
                         {"red_dead", "Red dead"},
                         {"blue_dead", "Blue dead"}},
            .symmetric = true,
            .long_game = true,
            .most_units = most_soldiers};
  }

  /// Each side keeps the plan that does best in the first battle.
  static constexpr const char* plans_are_tried_in = "skirmish";

  struct State {
    Int battles;
    Books books;
  };
  /// Names change no odds, so the solver leaves them out, and upgrades too if nobody buys any.
  std::size_t spare_bytes() const {
    const bool upgrades =
        setup.field.income > 0 && (setup.forces[red].buys_upgrades() || setup.forces[blue].buys_upgrades());
    return sizeof(Books::serials) + (upgrades ? 0 : sizeof(Books::upgrades));
  }

  State start() const { return {0, Books(setup)}; }
  int bound() const { return setup.field.battles * most_soldiers; }

  void turn(auto& play) const {
    play.repeat(
        setup.field.battles, [](const State& /*state*/) { return true; },
        [&] {
          play.step([&](Dice& dice, State& state, Mask /*live*/) { give_battle(play, dice, state); });
          play.repeat(2 * most_soldiers, is_anyone_down, [&] {
            play.step([&](Dice& dice, State& state, Mask /*live*/) { roll_for_next_casualty(dice, state); });
          });
          play.step([&](Dice& dice, State& state, Mask /*live*/) { refit(dice, state); });
        });
    play.step([&](Dice& /*dice*/, State& state, Mask /*live*/) {
      const int lead = state.books.companies[red].wins - state.books.companies[blue].wins;
      return lead > 0 ? red_wins : lead < 0 ? blue_wins : drawn;
    });
  }

  auto name(Side side, int serial) const {
    return phrase([this, side](int one) { return name_of(setup.forces[side], one); }, serial);
  }

  void give_battle(auto& play, Dice& dice, State& state) const {
    auto& companies = state.books.companies;
    const int reds = companies[red].fielded();
    const int blues = companies[blue].fielded();
    dice.heading(true, "Battle {}: {} red against {} blue", ++state.battles, reds, blues);
    Ending<Int, measure_count<Battle>> ending{reds > 0 ? red_wins : blues > 0 ? blue_wins : undecided, {}};
    if (reds > 0 && blues > 0) {
      const std::vector<int> key = order_of_battle(setup, state.books);
      const std::shared_ptr<const Lineup> lineup = lineup_for(setup, state.books, key);
      const Battle battle(Narrator{setup, *lineup, &state.books});
      const bool toss = dice.roll("who goes first (1 red, 2 blue)", Die{2}, battle.tosses()) >= 2;
      ending = play.aside(battle, true, {.turns = setup.turns, .toss = toss, .key = key});
    }
    dice.heading(true, "After battle {}", state.battles);
    dice.say(ending.outcome == undecided, "Nobody wins it.");
    for (const Side side : {red, blue}) {
      Company& company = companies[side];
      const bool won = ending.outcome == (side == red ? red_wins : blue_wins);
      company.wins += one_if(won);
      dice.say(won, "{} wins it, and has won {}.", setup.forces[side].colour, company.wins);
      for (int k = 0, fielded = 0; k < company.size; ++k) {
        int& fitness = company.veterans[k].fitness;
        const bool fell = fitness == Veteran::fit && Battle::is_out(ending.measures, Battle::place_of(side, fielded++));
        fitness = fell ? Veteran::down : Veteran::fit;
      }
    }
    const Aftermath& table = setup.rules.aftermath;
    dice.say(is_anyone_down(state),
             "Each casualty rolls: up to {} he is dead, up to {} he misses a battle, and up to {} he is weakened.",
             table.dead, table.misses_battle, table.weakened);
  }

  static bool is_anyone_down(const State& state) {
    return state.books.companies[red].first_down() >= 0 || state.books.companies[blue].first_down() >= 0;
  }

  /// The out-of-action table.
  void roll_for_next_casualty(Dice& dice, State& state) const {
    const Side side = state.books.companies[red].first_down() >= 0 ? red : blue;
    Company& company = state.books.companies[side];
    const int place = company.first_down();
    Veteran& veteran = company.veterans[place];
    const Aftermath& table = setup.rules.aftermath;
    const Roll roll = dice.roll("out of action", d10, true);
    const auto tell = [&](std::string_view fate) {
      dice.say(true, "{} {}.", name(side, state.books.serials[side][place]), fate);
    };
    veteran.fitness = Veteran::fit;
    if (roll <= table.dead) {
      tell("is dead");
      state.books.bury(side, place);
    } else if (roll <= table.misses_battle) {
      tell("misses the next battle");
      veteran.fitness = Veteran::resting;
    } else if (roll <= table.weakened) {
      const Soldier soldier = state.books.soldier(setup, side, place);
      const bool hero = soldier.hero_points() > 0;
      tell(hero ? "loses a hero point" : soldier.skills.empty() ? "has nothing to lose" : "loses a skill");
      state.books.weaken(side, place, soldier);
    } else {
      tell("is fit again");
    }
  }

  void refit(Dice& dice, State& state) const {
    if (setup.field.income == 0 || state.battles == setup.field.battles) return;
    for (const Side side : {red, blue}) {
      Company& company = state.books.companies[side];
      const std::string& colour = setup.forces[side].colour;
      company.purse = std::min(company.purse + setup.field.income, Company::fullest_purse);
      dice.say(true, "{} gains {} Reputation, and has {}.", colour, setup.field.income, company.purse);
      for (const Purchase& purchase : choose_purchases(setup, side, state.books)) {
        const Item& item = *purchase.item;
        const bool recruit = item.kind == Item::rank;
        state.books.buy(side, purchase);
        const int serial = state.books.serials[side][purchase.place];
        dice.say(recruit, "{} recruits one {} for {}, who is {}.", colour, item.title, item.cost, name(side, serial));
        dice.say(!recruit, "{} pays {} to give {} one {}.", colour, item.cost, name(side, serial), item.name);
      }
    }
  }

  static std::array<Int, 4> measure(const State& state) {
    const auto& [reds, blues] = state.books.companies;
    return {reds.wins, blues.wins, reds.dead, blues.dead};
  }
};
