// The plans that a side may choose from, for all that the scenario leaves at "auto".

#include "../setup.hpp"
#include "fusillade/engine/menu.hpp"
#include "tactics.hpp"

namespace fusillade::detail::oxford_front {
namespace {

enum Body : std::size_t { muskets, armed_heroes, officers, sergeants, other_soldiers, bodies };

Body body_of(const Fighter& man) {
  if (man.conduct.long_arm) return man.grade == line_infantry ? muskets : armed_heroes;
  return man.grade == line_infantry ? other_soldiers : man.grade == sergeant ? sergeants : officers;
}

using enum Stance;

Menu<Stance> stances_of(Body body, std::string_view name) {
  const bool long_arms = body <= armed_heroes;
  return {body,
          name,
          {{wait, long_arms ? "fire" : "wait"},
           {approach, "advance"},
           {guard, "stand guard"},
           {hold, "hold"},
           {charge, "charge"}}};
}

struct Menus {
  std::array<Menu<Stance>, bodies> stances{stances_of(muskets, "muskets"),
                                           stances_of(armed_heroes, "heroes with firearms"),
                                           stances_of(officers, "officers"), stances_of(sergeants, "sergeants"),
                                           stances_of(other_soldiers, "other soldiers")};
  Menu<Seizing> seizing{bodies,
                        "heroes",
                        {{Seizing::never, ""},
                         {Seizing::to_charge, "seize the initiative to charge"},
                         {Seizing::always, "seize the initiative"}}};
  Menu<Priority> shots{bodies + 1,
                       "shots",
                       {{Priority::easiest, ""},
                        {Priority::officers, "go to officers first"},
                        {Priority::sergeants, "go to sergeants first"},
                        {Priority::line_infantry, "go to line infantry first"},
                        {Priority::wounded, "go to the wounded and then by rank"}}};
  Menu<Priority> blows{bodies + 2,
                       "blows",
                       {{Priority::easiest, ""},
                        {Priority::officers, "go to officers first"},
                        {Priority::sergeants, "go to sergeants first"},
                        {Priority::wounded, "go to the wounded and then by rank"}}};
  Menu<Rerolls> rerolls{bodies + 3,
                        "heroes",
                        {{Rerolls::usual, ""},
                         {Rerolls::saves, "reroll only to stay in action"},
                         {Rerolls::fights, "reroll fights freely"},
                         {Rerolls::wounds, "reroll wounds"},
                         {Rerolls::misses, "reroll misses"}}};
  Menu<Helping> helping{bodies + 4,
                        "",
                        {{Helping::from_the_open, ""},
                         {Helping::always, "soldiers leave cover to join fights"},
                         {Helping::never, "soldiers join only fights within a move"}}};
};

const Menus& menus() {
  static const Menus all;
  return all;
}

/// The first four are also tried with each way of seizing the initiative.
std::vector<Course> usual_courses() {
  constexpr std::size_t with_seizing = 4;
  std::vector<Course> all = courses_of(menus().stances, {{wait, wait, wait, wait, wait},
                                                         {wait, wait, charge, charge, charge},
                                                         {charge, charge, charge, charge, charge},
                                                         {approach, approach, charge, approach, approach},
                                                         {approach, charge, charge, charge, charge},
                                                         {approach, approach, approach, approach, approach},
                                                         {guard, guard, wait, wait, wait},
                                                         {guard, guard, guard, guard, guard},
                                                         {hold, hold, hold, hold, hold}});
  for (Course& course : all) course.push_back(0);
  for (std::size_t i = 0; i < with_seizing; ++i) {
    for (const Seizing seizing : {Seizing::to_charge, Seizing::always}) {
      if (i > 0 || seizing == Seizing::always)
        all.emplace_back(Course(all[i])).back() = static_cast<std::uint8_t>(seizing);
    }
  }
  // A swordsman may carry a firearm too, and still charge while the muskets fire.
  all.push_back(courses_of(menus().stances, {{wait, charge, charge, charge, charge}})[0]);
  all.back().push_back(static_cast<std::uint8_t>(Seizing::to_charge));
  return all;
}

}  // namespace

Preferences follow_plan(Lineup& lineup, Side side, const Plan& plan) {
  Policy& policy = lineup.parties[side].policy;
  policy.seizing = policy.heroics == Heroics::initiative ? Seizing::always : menus().seizing.in(plan);
  if (std::ranges::none_of(lineup.of(side), [](const Fighter& man) { return man.points > 0; }))
    policy.seizing = Seizing::never;
  const Helping helping = menus().helping.in(plan);
  for (Fighter& man : lineup.fighters) {
    Conduct& conduct = man.conduct;
    if (man.side != side || conduct.tactic != Tactic::automatic) continue;
    conduct.stance = menus().stances[body_of(man)].in(plan);
    if (conduct.stance == wait && lineup.reaches(man)) conduct.stance = approach;
    conduct.taps_when_charging = man.taps && chance(man.tap_load_hits_on) > 0;
    // Reloading costs an action, so a tap-loaded shot needs only half an aimed one's chance.
    conduct.taps_when_empty = man.taps && 2 * chance(man.tap_load_hits_on) > chance(man.shooting);
    conduct.intercepts = man.points > 1 && lineup.parties[side].size() > 1;
    const bool loses_nothing = man.save_on_the_move <= man.save_in_cover;
    conduct.leaves_to_help = (conduct.stance == wait || conduct.stance == approach) &&
                             (helping == Helping::from_the_open ? loses_nothing : helping == Helping::always);
  }
  return {menus().shots.in(plan), menus().blows.in(plan),
          policy.heroics == Heroics::saves ? Rerolls::saves : menus().rerolls.in(plan)};
}

std::vector<Decision> Setup::decisions(Side side) const {
  std::vector<Decision> all;
  if (occasion == Occasion::shot || occasion == Occasion::fight) return all;
  const auto has_free = [&](const auto& is) {
    return std::ranges::any_of(lineup.of(side),
                               [&](const Fighter& man) { return man.conduct.tactic == Tactic::automatic && is(man); });
  };
  for (const Menu<Stance>& menu : menus().stances)
    menu.add_to(all, has_free([&](const Fighter& man) { return body_of(man) == menu.place; }));
  const Party& party = lineup.parties[side];
  const std::span<const Fighter> enemies = lineup.of(enemy_of(side));
  const bool ranks_differ = std::ranges::count(enemies, enemies[0].grade, &Fighter::grade) < std::ssize(enemies);
  menus().shots.add_to(all, party.policy.targeting == Targeting::automatic && ranks_differ);
  menus().blows.add_to(all, party.policy.targeting == Targeting::automatic && ranks_differ);
  menus().rerolls.add_to(all, party.policy.heroics == Heroics::automatic && party.points > 0);
  menus().seizing.add_to(all, party.policy.heroics == Heroics::automatic && party.points > 0);
  menus().helping.add_to(all, party.size() > 1 && has_free([](const Fighter& /*man*/) { return true; }));
  return all;
}

std::vector<Course> Setup::courses(Side /*side*/) {
  static const std::vector<Course> all = usual_courses();
  return all;
}

bool Setup::may_attack(Side side) const {
  return std::ranges::any_of(forces[side].soldiers, [](const Soldier& man) { return man.tactic != Tactic::hold; });
}

}  // namespace fusillade::detail::oxford_front
