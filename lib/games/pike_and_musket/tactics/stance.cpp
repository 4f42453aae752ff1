#include <numeric>
#include <optional>
#include <tuple>

#include "../setup.hpp"
#include "fusillade/engine/menu.hpp"

namespace fusillade::detail::pike_and_musket {
namespace {

enum Body : std::size_t { foot, foot_in_cover, guns, horse, bodies };

Body body_of(const Unit& unit) {
  if (unit.kind != Kind::regiment) return unit.kind == Kind::cavalry ? horse : guns;
  return unit.cover ? foot_in_cover : foot;
}

using enum Conduct;
using Way = Menu<Conduct>::Option;
constexpr Way advancing{advance, "advance"};
constexpr Way standing_off{stand_off, "close to musket range"};
constexpr Way waiting{wait, "advance unless the enemy does"};
constexpr Way bombarding{bombard, "wait for the guns and then advance"};
constexpr Way defending{defend, "defend"};
constexpr Way holding{hold, "hold"};
constexpr Way charging{charge, "charge"};
constexpr int never = 1000;  // more markers than anybody has

struct Menus {
  std::array<Menu<Conduct>, bodies> conduct{{
      {foot, "foot", {advancing, standing_off, waiting, defending, holding, charging, bombarding}},
      {foot_in_cover, "foot in cover", {waiting, advancing, standing_off, defending, holding, charging, bombarding}},
      {guns, "guns", {{advance, "close to their range"}, waiting, defending, holding}},
      {horse, "cavalry", {{advance, "follow the foot"}, {reserve, "keep out of the way"}, holding, charging}},
  }};
  /// What each adds to rules.charge_margin.
  Menu<int> foots_caution{
      bodies, "foot", {{0, ""}, {-2, "charge readily"}, {2, "charge warily"}, {never, "never charge"}}};
  Menu<int> horses_caution{bodies + 1, "cavalry", {{0, ""}, {-2, "charge readily"}, {2, "charge warily"}}};
  Menu<Aim> aim{bodies + 2,
                "fire",
                {{Aim::any, ""},
                 {Aim::in_the_open, "goes to those in the open first"},
                 {Aim::regiments, "goes to foot first"},
                 {Aim::artillery, "goes to guns first"},
                 {Aim::cavalry, "goes to cavalry first"}}};
  Menu<std::optional<Conduct>> vanguard{
      bodies + 3, "one regiment", {{std::nullopt, ""}, {advance, "goes ahead alone"}, {charge, "charges alone"}}};
};

/// A side that holds a town defends it unless something else does better.
const Menus& menus(bool holds_town) {
  static const Menus usual;
  static const Menus for_a_town = [] {
    Menus all;
    for (Menu<Conduct>& menu : all.conduct)
      std::stable_partition(menu.options.begin(), menu.options.end(),
                            [](const Way& way) { return way.choice == defend; });
    return all;
  }();
  return holds_town ? for_a_town : usual;
}

bool is_free(const Unit& unit) { return unit.orders == Orders::automatic; }

Conduct conduct_of(const Unit& unit, const Menus& menu, const Plan& plan) {
  if (is_free(unit)) return menu.conduct[body_of(unit)].in(plan);
  return unit.orders == Orders::hold ? hold : unit.orders == Orders::charge ? charge : advance;
}

/// Where all its foot has cover, a side may still send one out, as it could one in the open: the first in the march.
std::optional<int> vanguard_of(const Force& force) {
  std::vector<int> regiments;
  for (int i = 0; i < force.size(); ++i) {
    if (!is_free(force.units[i]) || force.units[i].kind != Kind::regiment) continue;
    if (!force.units[i].cover) return std::nullopt;
    regiments.push_back(i);
  }
  return regiments.size() < 2 ? std::nullopt : std::optional(regiments.front());
}

/// Of equals, the first counts as the better.
std::vector<int> by_marksmanship(const Force& force) {
  std::vector<int> shooters = force.shooters;
  std::ranges::sort(shooters, {}, [&](int i) { return std::pair(force.fire[i].in_the_open, -i); });
  return shooters;
}

/// A side that has a plan takes the best shot of equals, wherever he is listed.
std::vector<int> by_threat(const Force& enemy, bool has_plan) {
  std::vector<int> order(enemy.size());
  std::iota(order.begin(), order.end(), 0);
  if (has_plan) std::ranges::stable_sort(order, std::greater(), [&](int i) { return enemy.fire[i].in_the_open; });
  return order;
}

Stance stance_of(const Force& force, const Rules& rules, bool holds_town, const Plan& plan) {
  const Menus& offered = menus(holds_town);
  Stance stance{.aim = offered.aim.in(plan), .worst_shot_first = by_marksmanship(force)};
  const std::optional<Conduct> alone = offered.vanguard.in(plan);
  const std::optional<int> vanguard = alone ? vanguard_of(force) : std::nullopt;
  std::optional<int> line;
  for (int i = 0; const Unit& unit : force.units) {
    const Menu<int>& caution = unit.kind == Kind::cavalry ? offered.horses_caution : offered.foots_caution;
    stance.conduct.push_back(alone && vanguard == i ? *alone : conduct_of(unit, offered, plan));
    stance.charge_margin.push_back(rules.charge_margin + (is_free(unit) ? caution.in(plan) : 0));
    if (stance.waits(i++) && unit.cover && !holds_town) line = std::max(line.value_or(unit.post()), unit.post());
  }
  stance.line = line.value_or(0);
  stance.defends = holds_town || std::ranges::count(stance.conduct, defend) > 0;
  stance.bombards = std::ranges::count(stance.conduct, bombard) > 0;
  return stance;
}

}  // namespace

std::array<Stance, 2> Stance::of_both(const std::array<Force, 2>& forces, const Rules& rules, const Field& field,
                                      const std::array<Plan, 2>& plans) {
  std::array<Stance, 2> stances;
  for (const Side side : {red, blue})
    stances[side] = stance_of(forces[side], rules, field.holds_town(side), plans[side]);
  for (const Side side : {red, blue}) {
    const Stance& theirs = stances[enemy_of(side)];
    stances[side].enemies = by_threat(forces[enemy_of(side)], std::ranges::any_of(forces[side].units, is_free));
    const bool waits =
        stances[side].defends || stances[side].bombards || std::ranges::count(stances[side].conduct, wait) > 0;
    for (int i = 0; waits && i < forces[enemy_of(side)].size(); ++i) {
      if (forces[enemy_of(side)].units[i].kind == Kind::regiment && theirs.conduct[i] != hold && !theirs.waits(i))
        stances[side].awaited.push_back(i);
    }
  }
  return stances;
}

void put_in_order_of_march(std::vector<Unit>& units) {
  if (std::ranges::none_of(units, is_free)) return;
  std::ranges::stable_sort(units, {}, [](const Unit& unit) {
    return std::tuple(unit.kind, unit.division, unit.behind, unit.cover,
                      unit.kind == Kind::regiment ? unit.musket_stands : 0, unit.loss_points, unit.markers,
                      unit.orders);
  });
}

std::vector<Decision> Setup::decisions(Side side) const {
  std::vector<Decision> all;
  if (!is_battle) return all;
  const Menus& offered = menus(field.holds_town(side));
  const auto has_free = [&](const auto& is) {
    return std::ranges::any_of(forces[side].units, [&](const Unit& unit) { return is_free(unit) && is(unit); });
  };
  for (const Menu<Conduct>& menu : offered.conduct)
    menu.add_to(all, has_free([&](const Unit& unit) { return body_of(unit) == menu.place; }));
  const bool margin_is_free = rules.charge_margin == usual_charge_margin;
  offered.foots_caution.add_to(
      all, margin_is_free && has_free([](const Unit& unit) { return unit.kind == Kind::regiment; }));
  offered.horses_caution.add_to(all, margin_is_free && has_free([](const Unit& unit) { return !unit.shoots(); }));
  offered.aim.add_to(all,
                     has_free([](const Unit& unit) { return unit.shoots(); }) && forces[enemy_of(side)].size() > 1);
  offered.vanguard.add_to(all, vanguard_of(forces[side]).has_value());
  return all;
}

std::vector<Course> Setup::courses(Side side) const {
  return courses_of(menus(field.holds_town(side)).conduct, {{advance, advance, advance, advance},
                                                            {advance, advance, advance, charge},
                                                            {stand_off, stand_off, advance, reserve},
                                                            {wait, wait, advance, advance},
                                                            {wait, wait, advance, reserve},
                                                            {defend, defend, defend, advance},
                                                            {defend, defend, advance, reserve},
                                                            {hold, hold, hold, hold},
                                                            {charge, charge, advance, charge}});
}

/// Foot that stayed put with its guns silent would leave the game undecided, which is worse for him than any assault.
Plan Setup::for_attacker(Side side, Plan plan) const {
  if (field.holds_town(side)) return plan;
  for (const Body body : {foot, foot_in_cover}) menus(false).conduct[body].replace(plan, {defend, hold}, bombard);
  return plan;
}

/// Time is on the side that holds a town.
bool Setup::may_attack(Side side) const {
  if (field.has_town()) return field.attacks_town(side);
  return std::ranges::any_of(forces[side].units, [](const Unit& unit) { return unit.orders != Orders::hold; });
}

}  // namespace fusillade::detail::pike_and_musket
