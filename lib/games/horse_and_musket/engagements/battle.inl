inline constexpr std::string_view two_brigades = R"(
title = "Two brigades of all arms meet in the open"

[red]
units = [{ count = 4 }, { formation = "column", behind = 6 }, { arm = "artillery", figures = 12 }, { arm = "cavalry", figures = 12 }]

[blue]
units = [{ count = 4 }, { formation = "column", behind = 6 }, { arm = "artillery", figures = 12 }, { arm = "cavalry", figures = 12 }]
)";

struct Battle {
  const Setup& setup;
  const RuleBook book{setup};

  static constexpr bool narrow = true;

  static About about() {
    return {.name = "battle",
            .summary = "Foot, horse and guns close and fight through the whole turn, until one army is beaten",
            .measures = {red_losses,
                         blue_losses,
                         {"red_units_lost", "Red units lost"},
                         {"blue_units_lost", "Blue units lost"}},
            .lasts_turns = true,
            .symmetric = true,
            .long_game = true,
            .most_units = most_units,
            .stock = two_brigades,
            .counts_points = true};
  }

  struct State {
    Patience patience;
    Position position;
  };
  std::size_t spare_bytes() const { return (2 * most_units - setup.order.names.size()) * sizeof(Regiment); }

  int deadline() const {
    const bool waits = std::ranges::count(setup.order.plans, Conduct::wait, &UnitPlan::conduct) > 0;
    return waits ? longest_bombardment(setup.turn_limit) : 0;
  }

  State start() const {
    State now{};
    now.patience.turns = setup.field.patience;
    now.patience.deadline = deadline();
    now.patience.bombardment = deadline() > 0 ? bombardment_turns : 0;
    now.position.rallied = {nobody, nobody};
    for (const int unit : setup.order.everyone) {
      const Unit& listed = setup.unit(unit);
      Regiment& regiment = now.position.regiments[unit];
      regiment.lost = listed.lost;
      regiment.level = book.level(listed.lost);
      regiment.ahead = -listed.behind;
      regiment.closed_up = listed.formation == Formation::line ? 0 : 1;
      regiment.foe = regiment.target = nobody;
    }
    return now;
  }

  int bound() const {
    const std::array<int, 2>& strength = setup.order.strength;
    const int hits = 2 * book.bound();  // those that are waiting, and one more volley
    return std::max({strength[red], strength[blue], hits, 2 * most_units, book.rules.melee_margin,
                     book.rules.column.front, setup.field.patience, bombardment_turns + 1, deadline(),
                     longest_distance(setup), Targets::bound(book), setup.unit_costs.dearer_total()});
  }

  void turn(auto& play) const {
    step(play, [&](auto& field, auto& tactics, Mask live) {
      movement(field, tactics, live);
      return field.result(live);
    });
    for (const FirePhase phase : {FirePhase::artillery, FirePhase::stationary, FirePhase::moving})
      fire_phase(play, phase);
    if (book.rules.failed_check == FailedCheck::retreat) {
      for (const int unit : setup.order.everyone)
        step(play, [&](auto& field, auto& tactics, Mask live) { check_after_fire(field, tactics, unit, live); });
      step(play, [](auto& field, auto& /*tactics*/, Mask live) { return field.result(live); });
    }
    for (const int unit : setup.order.places[red])
      step(play, [&](auto& field, auto& tactics, Mask live) { melee(field, tactics, unit, live); });
    step(play, [&](auto& field, auto& tactics, Mask live) {
      field.end_turn();
      tactics.end_turn();
      return field.result(live);
    });
  }

  std::array<Int, 6> measure(const State& now) const {
    std::array<Int, 6> totals{0, 0, 0, 0, 0, 0};
    for (const int unit : setup.order.everyone) {
      const Side side = side_of(unit);
      const Mask is_gone = now.position.regiments[unit].status == gone;
      totals[side] += now.position.regiments[unit].lost - setup.unit(unit).lost;
      totals[2 + side] += one_if(is_gone);
      if (setup.unit_costs.counted())
        totals[4 + side] += only_if(is_gone, setup.unit_costs.of[side][setup.order.listed_as[unit]]);
    }
    return totals;
  }

  void step(auto& play, const auto& act) const {
    play.step([&](Dice& dice, State& now, Mask live) {
      const Battlefield field{setup, book, dice, now.position};
      const Tactics tactics{field, now.patience};
      return act(field, tactics, live);
    });
  }

  /// Every unit takes aim, each throws its dice, and then casualties apply. The battle ends if a side is beaten.
  void fire_phase(auto& play, FirePhase phase) const {
    const std::vector<int>& firers = setup.order.firers[static_cast<int>(phase)];
    if (firers.empty()) return;
    step(play, [&](auto& field, auto& tactics, Mask live) { take_aim(field, tactics, firers, phase, live); });
    for (const int unit : firers)
      step(play, [&](auto& field, auto& tactics, Mask /*live*/) { shoot(field, tactics, unit, phase); });
    step(play, [](auto& field, auto& /*tactics*/, Mask live) {
      take_casualties(field);
      return field.result(live);
    });
  }
};
