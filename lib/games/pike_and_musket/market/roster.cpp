#include <fmt/format.h>

#include "../setup.hpp"

namespace fusillade::detail::pike_and_musket {

Roster Setup::roster(Side side) const {
  Roster roster;
  if (is_losses && side == blue) return roster;
  const Force& force = forces[side];
  roster.entries.resize(force.units.size());
  for (int i = 0; const Unit& unit : force.units) {
    std::string what = fmt::format("{}{}{}", unit.name, unit.name.empty() ? "" : ", ", unit.noun());
    // Musket stands and cover are left out where there is no shooting for them to affect.
    if (!is_losses && unit.kind == Kind::regiment) what += " with " + Count{"musket stand"}[unit.musket_stands];
    if (!is_losses && unit.cover) what += ", in cover";
    if (unit.markers > 0) what += ", " + Count{"marker"}[unit.markers];
    if (unit.loss_points > 0) what += ", " + Count{"Loss Point"}[unit.loss_points];
    if (is_battle) what += fmt::format(", division {}", force.divisions[force.division[i++]]);
    roster.entries[unit.listed_as] = {what};
  }
  if (is_battle) {
    roster.remarks.push_back(fmt::format("It has {}, and is beaten when it has lost {}.",
                                         Count{"division"}[force.divisions.size()], Count{"unit"}[force.breaks_at]));
  }
  return roster;
}

}  // namespace fusillade::detail::pike_and_musket
