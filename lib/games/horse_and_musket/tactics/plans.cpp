#include <numeric>
#include <optional>
#include <tuple>

#include "../setup.hpp"
#include "fusillade/engine/menu.hpp"

namespace fusillade::detail::horse_and_musket {
namespace {

enum Body : std::size_t { foot, foot_in_cover, columns, guns, horse, bodies };

Body body_of(const Unit& unit) {
  if (unit.arm != Arm::infantry) return unit.arm == Arm::cavalry ? horse : guns;
  return unit.formation == Formation::column ? columns : unit.cover != Cover::none ? foot_in_cover : foot;
}

using enum Conduct;
using Way = Menu<Conduct>::Option;
constexpr Way advancing{advance, "advance"};
constexpr Way supporting{support, "keep with the lines"};
constexpr Way waiting{wait, "wait and then advance"};
constexpr Way defending{defend, "defend"};
constexpr Way reserved{reserve, "keep behind the lines"};
constexpr Way holding{hold, "hold"};
constexpr Way charging{charge, "charge"};

struct Menus {
  std::array<Menu<Conduct>, bodies> conduct{{
      {foot, "foot", {advancing, waiting, defending, holding, charging}},
      {foot_in_cover, "foot in cover", {waiting, advancing, defending, holding, charging}},
      {columns, "columns", {supporting, advancing, waiting, defending, holding, charging}},
      {guns, "guns", {{advance, "fire from long range"}, {close, "keep with the lines"}, reserved, holding}},
      {horse, "cavalry", {reserved, supporting, advancing, defending, holding, charging}},
  }};
  Menu<Zeal> foots_zeal{
      bodies, "foot", {{Zeal::usual, ""}, {Zeal::keen, "charge readily"}, {Zeal::wary, "never charge"}}};
  Menu<Zeal> horses_zeal{
      bodies + 1, "cavalry", {{Zeal::usual, ""}, {Zeal::keen, "charge readily"}, {Zeal::wary, "charge only to gain"}}};
  Menu<Aim> aim{bodies + 2,
                "fire",
                {{Aim::easiest, ""},
                 {Aim::weakest, "goes to the weakest"},
                 {Aim::strongest, "goes to the strongest"},
                 {Aim::infantry, "goes to foot first"},
                 {Aim::cavalry, "goes to cavalry first"},
                 {Aim::artillery, "goes to guns first"}}};
  Menu<Powers> command{bodies + 3,
                       "the commander",
                       {{power_of(Command::fire), "re-rolls fire"},
                        {power_of(Command::fire) | power_of(Command::morale), "re-rolls checks and fire"},
                        {power_of(Command::morale), "re-rolls checks"},
                        {power_of(Command::rally) | power_of(Command::fire), "rallies or re-rolls fire"},
                        {power_of(Command::move) | power_of(Command::fire), "gives moves and then re-rolls fire"},
                        {~0U, "uses every power"}}};
  Menu<std::optional<Conduct>> vanguard{
      bodies + 4, "one battalion", {{std::nullopt, ""}, {advance, "goes ahead alone"}, {charge, "charges alone"}}};
};

const Menus& menus() {
  static const Menus all;
  return all;
}

bool is_free(const Unit& unit) { return unit.orders == Orders::automatic; }
bool has_free_zeal(const Unit& unit) { return is_free(unit) && unit.arm != Arm::artillery && unit.charge_lead == 0; }

/// Where all its lines have cover, a side may still send one out, as it could one in the open: the last in the march.
std::optional<int> vanguard_of(const Force& force, const Rules& rules) {
  std::vector<int> lines = order_of_march(force, rules);
  std::erase_if(lines, [&](int i) { return !is_free(force.units[i]) || body_of(force.units[i]) > foot_in_cover; });
  const bool any_in_the_open = std::ranges::any_of(lines, [&](int i) { return body_of(force.units[i]) == foot; });
  return lines.size() < 2 || any_in_the_open ? std::nullopt : std::optional(lines.back());
}

}  // namespace

UnitPlan plan_for(const Force& force, int listed, const Rules& rules, const Plan& plan) {
  const Unit& unit = force.units[listed];
  if (unit.orders == Orders::hold) return {hold};
  if (unit.orders == Orders::charge && unit.arm != Arm::artillery) return {charge};
  if (!is_free(unit)) return {advance};
  const Menu<Zeal>& zeal = unit.arm == Arm::cavalry ? menus().horses_zeal : menus().foots_zeal;
  const std::optional<Conduct> alone = menus().vanguard.in(plan);
  const bool goes_alone = alone && vanguard_of(force, rules) == listed;
  return {goes_alone ? *alone : menus().conduct[body_of(unit)].in(plan),
          has_free_zeal(unit) ? zeal.in(plan) : Zeal::usual};
}

Aim aim_in(const Plan& plan) { return menus().aim.in(plan); }

Powers powers_in(const Plan& plan, const Force& force) {
  if (!force.commander) return 0;
  return force.command == Command::automatic ? menus().command.in(plan) : power_of(force.command);
}

std::vector<int> order_of_march(const Force& force, const Rules& rules) {
  std::vector<int> order(force.units.size());
  std::iota(order.begin(), order.end(), 0);
  if (std::ranges::none_of(force.units, is_free)) return order;
  std::ranges::stable_sort(order, {}, [&](int listed) {
    const Unit& unit = force.units[listed];
    return std::tuple(unit.arm != Arm::infantry, unit.arm == Arm::cavalry, unit.formation, unit.behind, unit.lost,
                      -unit.figures, rules.saves == Saves::quality ? unit.quality : Quality::regular,
                      -static_cast<int>(unit.cover), unit.orders, unit.weighs_charges() ? unit.charge_lead : 0);
  });
  return order;
}

std::vector<Decision> Setup::decisions(Side side) const {
  std::vector<Decision> all;
  if (!is_battle) return all;
  const Force& force = forces[side];
  const std::vector<Unit>& enemies = forces[enemy_of(side)].units;
  const auto has = [&](const auto& is) { return std::ranges::any_of(force.units, is); };
  for (const Menu<Conduct>& menu : menus().conduct)
    menu.add_to(all, has([&](const Unit& unit) { return is_free(unit) && body_of(unit) == menu.place; }));
  menus().foots_zeal.add_to(all,
                            has([](const Unit& unit) { return has_free_zeal(unit) && unit.arm == Arm::infantry; }));
  menus().horses_zeal.add_to(all,
                             has([](const Unit& unit) { return has_free_zeal(unit) && unit.arm == Arm::cavalry; }));
  menus().aim.add_to(all, has(is_free) && enemies.size() > 1);
  menus().command.add_to(all, force.commander && force.command == Command::automatic);
  menus().vanguard.add_to(all, vanguard_of(force, rules).has_value());
  return all;
}

std::vector<Course> Setup::courses(Side /*side*/) {
  return courses_of(menus().conduct, {{advance, advance, support, advance, reserve},
                                      {advance, advance, advance, close, advance},
                                      {wait, wait, wait, advance, reserve},
                                      {wait, wait, wait, reserve, charge},
                                      {defend, defend, defend, advance, reserve},
                                      {defend, defend, defend, reserve, charge},
                                      {defend, defend, defend, hold, defend},
                                      {hold, hold, hold, hold, hold},
                                      {hold, hold, hold, reserve, reserve},
                                      {charge, charge, charge, advance, charge},
                                      {charge, charge, charge, advance, support}});
}

/// Foot that stayed put through a lull would leave the game undecided, which is worse for him than any assault.
Plan Setup::for_attacker(Side /*side*/, Plan plan) const {
  if (field.patience == 0) return plan;  // there is no waiting for a lull
  for (const Body body : {foot, foot_in_cover, columns}) menus().conduct[body].replace(plan, {defend, hold}, wait);
  return plan;
}

bool Setup::may_attack(Side side) const {
  return std::ranges::any_of(forces[side].units, [](const Unit& unit) { return unit.orders != Orders::hold; });
}

}  // namespace fusillade::detail::horse_and_musket
