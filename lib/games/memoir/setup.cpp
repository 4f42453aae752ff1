#include "setup.hpp"

#include <fmt/format.h>

namespace fusillade::detail::memoir {

std::string Setup::title(Side side, int serial) const {
  const Force& army = forces[side];
  const auto given = std::ssize(army.formations);
  if (serial >= given) return fmt::format("{} new {} {}", army.name, kind_of(army.purchase()), serial - given + 1);
  std::vector<std::string> names;
  for (const Formation& one : army.formations) {
    const std::string usual = at_war ? fmt::format("{} {}", army.name, kind_of(one.strength)) : army.name;
    names.push_back(one.name.empty() ? usual : one.name);
  }
  number_namesakes(names);
  return names[serial];
}

Force Setup::read_force(const Keys& side, Side colour) const {
  Force army{side, side.name(colour_names[colour])};
  for (Formation& formation : army.formations) formation.start = field.map.find(formation.area);
  // Ties go to the earlier formation, and under "auto" the order of listing is to decide nothing.
  if (at_war && army.stance == Stance::automatic) {
    std::ranges::stable_sort(army.formations, std::greater(), [](const Formation& one) {
      return std::tuple(one.strength.tanks, one.strength.artillery, one.strength.infantry, one.leader, one.start);
    });
  }
  for (const std::string& area : army.fleets) army.fleet_areas.push_back(field.map.find(area));
  return army;
}

std::array<int, symbol_count> Setup::enough_symbols() const {
  Strength most;
  for (const Side side : {red, blue}) {
    if (one_throw && side == red) continue;
    const int bought = builds() ? most_formations : 0;
    const Strength all = forces[side].total();
    const Strength each = forces[side].purchase();
    most = {std::max(most.infantry, all.infantry + bought * each.infantry),
            std::max(most.artillery, all.artillery + bought * each.artillery),
            std::max(most.tanks, all.tanks + bought * each.tanks)};
  }
  int stars = 0;
  for (const Force& army : forces) {
    const auto leaders = static_cast<int>(std::ranges::count_if(army.formations, &Formation::leader));
    stars = std::max(stars, leaders * rules.leader_stars + static_cast<int>(army.fleets.size()) * rules.fleet_stars);
  }
  const int set = rules.symbols_to_kill;
  return {set * most.infantry, set * most.tanks,
          set * (rules.grenades == Grenades::wild ? most.size() : most.artillery),
          std::max(rules.regiment_flags, rules.division_flags), at_war ? stars : 0};
}

std::vector<Decision> Setup::decisions(Side side) const {
  if (!at_war || forces[side].stance != Stance::automatic) return {};
  return {{"formations", {"advance", "defend"}}};
}

void Setup::swap_sides() {
  std::swap(forces[red], forces[blue]);
  std::swap(field.map.home[red], field.map.home[blue]);
  if (field.first != First::random) field.first = field.first == First::red ? First::blue : First::red;
}

void Setup::prepare() {
  enough = enough_symbols();
  if (!at_war) return;
  deployments = deploy(rules, field.map, forces);
  forecast = Forecast(rules);
}

}  // namespace fusillade::detail::memoir
