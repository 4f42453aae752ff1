#include "setup.hpp"

#include <fmt/format.h>

#include <set>

namespace fusillade::detail::pike_and_musket {

Force Setup::read_force(const Keys& side, Side /*colour*/) const {
  Force force{side.units<Unit>()};
  for (int i = 0; i < force.size(); ++i) force.units[i].listed_as = i;
  if (side.playing({"battle"})) put_in_order_of_march(force.units);
  // Units that have no division are grouped after the highest that is given.
  const int highest = std::ranges::max(force.units, {}, &Unit::division).division;
  std::vector<int> divisions;
  for (int loose = 0; const Unit& unit : force.units) {
    force.fire.push_back(firepower_of(rules, unit.kind, unit.musket_stands));
    divisions.push_back(unit.division > 0 ? unit.division : highest + 1 + loose++ / rules.division_size);
  }
  const std::set<int> numbers(divisions.begin(), divisions.end());
  force.divisions.assign(numbers.begin(), numbers.end());
  for (int& division : divisions) division = static_cast<int>(std::distance(numbers.begin(), numbers.find(division)));
  force.division = byte_table<most_units>(divisions);
  force.members.resize(numbers.size());
  for (int i = 0; i < force.size(); ++i) {
    force.members[divisions[i]].push_back(i);
    (force.units[i].shoots() ? force.shooters : force.cavalry).push_back(i);
  }
  force.breaks_at = (force.size() * rules.break_at + 99) / 100;
  return force;
}

void Setup::prepare() {
  stances = Stance::of_both(forces, rules, field, plans);
  chance_sums.clear();
  std::vector<std::string> as_listed(forces[red].size() + forces[blue].size());
  std::vector<int> in_the_open;
  std::vector<int> in_cover;
  for (const Side side : {red, blue}) {
    for (const Unit& unit : forces[side].units) {
      as_listed[first_place(side) + unit.listed_as] =
          fmt::format("{} {}", colour_names[side], unit.name.empty() ? unit.noun() : unit.name);
    }
    for (const Firepower& fire : forces[side].fire) {
      chance_sums.push_back(fmt::format("basic {}{}", fire.basic, Modifier{"musket stands"}[fire.for_stands]));
      in_the_open.push_back(fire.in_the_open);
      in_cover.push_back(fire.in_cover);
    }
  }
  chance_in_the_open = byte_table<most_places>(in_the_open);
  chance_in_cover = byte_table<most_places>(in_cover);
  number_namesakes(as_listed);
  names.clear();
  for (const Side side : {red, blue}) {
    for (const Unit& unit : forces[side].units) names.push_back(as_listed[first_place(side) + unit.listed_as]);
  }
}

void Setup::swap_sides() {
  std::swap(forces[red], forces[blue]);
  if (field.first != First::random) field.first = field.first == First::red ? First::blue : First::red;
  if (field.has_town()) field.town = field.town == Town::red ? Town::blue : Town::red;
}

}  // namespace fusillade::detail::pike_and_musket
