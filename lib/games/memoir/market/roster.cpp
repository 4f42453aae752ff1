// What an army costs, and whether its formations are legal.

#include <fmt/format.h>

#include "../setup.hpp"

namespace fusillade::detail::memoir {
namespace {

std::string describe(const Formation& formation, bool at_war) {
  const Strength& has = formation.strength;
  std::string what(kind_of(has));
  if (has.size() > 1) what += " of " + regiments_in(has.infantry, has.artillery, has.tanks);
  if (at_war && formation.leader) what += " with a leader";
  if (at_war && !formation.area.empty()) what += " in " + formation.area;
  return formation.name.empty() ? what : fmt::format("{} ({})", formation.name, what);
}

}  // namespace

bool Setup::can_count(const UnitCosts& costs) const {
  const auto printed = [&](const Formation& formation) { return formation.strength.cost(rules.costs); };
  return std::ranges::equal(costs.of[red], forces[red].formations, {}, {}, printed) &&
         std::ranges::equal(costs.of[blue], forces[blue].formations, {}, {}, printed);
}

Roster Setup::roster(Side side) const {
  const Force& army = forces[side];
  Roster roster{.cost = army.total().cost(rules.costs)};
  for (const Formation& formation : army.formations) {
    const Strength& has = formation.strength;
    roster.entries.push_back({describe(formation, at_war), has.cost(rules.costs)});
    if (kind_of(has) != illegal_kind) continue;
    const std::string problem =
        fmt::format("{}{} do not make a division: {}", regiments_in(has.infantry, has.artillery, has.tanks),
                    has.artillery == 0 ? " with no artillery" : "",
                    has.tanks > 0 ? "a tank division has 2 or 3 tanks, 1 or 2 infantry and 1 or 2 artillery"
                                  : "an infantry division has 2 to 4 infantry and 1 or 2 artillery");
    if (std::ranges::find(roster.problems, problem) == roster.problems.end()) roster.problems.push_back(problem);
  }
  if (const auto waiting = std::ranges::count(deployments[side].starts, off_map); waiting > 0) {
    roster.remarks.push_back(fmt::format("{} of the formations must wait off the map until there is room", waiting));
  }
  if (at_war && !army.fleets.empty()) {
    roster.remarks.push_back(fmt::format("fleets have no price, and lie off {}", listed(army.fleets, "and")));
  }
  return roster;
}

}  // namespace fusillade::detail::memoir
