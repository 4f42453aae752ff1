#include "setup.hpp"

namespace fusillade::detail::horse_and_musket {
namespace {

/// A name that tells the unit from the enemy's in a replay.
std::string name_of(const Unit& unit, const Force& force, const Force& enemy) {
  constexpr std::array kinds{"battalion", "squadron", "battery"};
  if (!unit.name.empty())
    return std::ranges::count(enemy.units, unit.name, &Unit::name) == 0 ? unit.name : force.name + " " + unit.name;
  if (force.units.size() == 1) return force.name;
  return force.name + " " + (unit.formation == Formation::column ? "column" : kinds[static_cast<int>(unit.arm)]);
}

bool could_fire(Arm arm, Conduct conduct, FirePhase phase) {
  if (arm == Arm::cavalry) return false;
  if (phase == FirePhase::moving) return conduct != Conduct::hold;
  return (arm == Arm::artillery) == (phase == FirePhase::artillery);
}

}  // namespace

void Setup::prepare() {
  order = {};
  const std::size_t places = 2 * std::max(forces[red].units.size(), forces[blue].units.size());
  order.names.resize(places);
  order.listed_as.resize(places);
  order.plans.resize(places);
  std::vector<std::string> names;  // namesakes are numbered as they are listed
  for (const Side side : {red, blue}) {
    for (const Unit& listed : forces[side].units)
      names.push_back(name_of(listed, forces[side], forces[enemy_of(side)]));
  }
  number_namesakes(names);
  for (const Side side : {red, blue}) {
    const Force& force = forces[side];
    order.aim[side] = aim_in(plans[side]);
    order.powers[side] = powers_in(plans[side], force);
    for (int place = side; const int listed_as : order_of_march(force, rules)) {
      const Unit& listed = force.units[listed_as];
      order.places[side].push_back(place);
      order.everyone.push_back(place);
      order.listed_as[place] = listed_as;
      order.names[place] = names[listed_as + (side == red ? 0 : forces[red].units.size())];
      order.plans[place] = plan_for(force, listed_as, rules, plans[side]);
      for (const FirePhase phase : {FirePhase::artillery, FirePhase::stationary, FirePhase::moving}) {
        if (could_fire(listed.arm, order.plans[place].conduct, phase))
          order.firers[static_cast<int>(phase)].push_back(place);
      }
      order.strength[side] += listed.strength();
      if (listed.cover != Cover::none) order.sheltered[side] += listed.strength();
      place += 2;
    }
  }
}

}  // namespace fusillade::detail::horse_and_musket
