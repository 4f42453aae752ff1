#include "script/play/roster.hpp"

#include <fmt/format.h>

#include <climits>

#include "script/run/scalar_machine.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail::script {
namespace {

int cost_of(const Unit& unit) {
  return static_cast<int>(
      std::min<std::int64_t>(std::int64_t{unit.record[cost_column]} * unit.record[count_column], INT_MAX));
}

int cost_of(const Army& army) {
  std::int64_t cost = 0;
  for (const Unit& unit : army.units) cost += cost_of(unit);
  return cost < INT_MAX ? static_cast<int>(cost) : throw Error("an army may cost at most 2,147,483,646");
}

}  // namespace

Data data_of(const CompiledEngagement& engagement, const Ground& ground, Armies armies,
             const std::array<Plan, 2>& plans) {
  const auto reds = static_cast<int>(armies[red]->units.size());
  Data data{ground.record, reds, reds + static_cast<int>(armies[blue]->units.size())};
  const auto add = [&](const std::vector<int>& record, Record kind, Side side) {
    int* const added = &*data.numbers.insert(data.numbers.end(), record.begin(), record.end());
    for (std::size_t i = 0; const Key* plan : engagement.plans) {
      const std::string& option = plan->words[plans[side][i++]];
      if (record_of(plan->owner) == kind && added[plan->column] == automatic)
        added[plan->column] = engagement.word_numbers.at(option);
    }
    return added;
  };
  for (const Side side : {red, blue}) {
    int* const record = add(armies[side]->record, of_side, side);
    record[first_unit_column] = side == red ? 0 : reds;
    record[units_column] = static_cast<int>(armies[side]->units.size());
    record[army_cost_column] = cost_of(*armies[side]);
  }
  for (const Side side : {red, blue}) {
    for (const Unit& unit : armies[side]->units) add(unit.record, of_unit, side);
  }
  return data;
}

std::string name_in(const Army& army, std::size_t unit) {
  const std::string& name = army.units[unit].name;
  const auto like_it = [&](std::size_t among) {
    return std::ranges::count(std::span(army.units).first(among), name, &Unit::name);
  };
  return (name.empty() ? "unit" : name) + (like_it(army.units.size()) > 1 ? fmt::format(" {}", like_it(unit + 1)) : "");
}

std::vector<std::string> problems_of(const CompiledEngagement& engagement, const Ground& ground, const Army& army) {
  if (!engagement.legality) return {};
  const auto name = [&](Saying::Kind kind, int unit) {
    return kind == Saying::side ? "the army" : unit < 0 ? "nobody" : name_in(army, unit % army.units.size());
  };
  std::vector<std::string> problems;
  for (const std::string& line : lines_said(*engagement.legality, data_of(engagement, ground, {&army, &army}), name))
    add_once(problems, line);
  return problems;
}

Roster roster_of(const SettingsReader& settings, const Ground& ground, const Army& army) {
  Roster roster{.problems = problems_of(settings.engagement, ground, army)};
  const bool by_keys_alone = settings.engagement.about.most_units == 1 && army.units[0].name.empty() &&
                             army.units[0].upgrades.empty() && !army.units[0].has_cost;
  if (by_keys_alone) return roster;
  for (const Unit& unit : army.units) {
    const int count = unit.record[count_column];
    const auto upgrades =
        mapped(unit.upgrades, [&](int number) { return settings.game.declared.upgrades[number].cells.key; });
    roster.entries.push_back(
        {fmt::format("{}{}{}", count > 1 ? fmt::format("{} × ", count) : "", unit.name.empty() ? "unit" : unit.name,
                     upgrades.empty() ? "" : " with " + listed(upgrades, "and")),
         unit.has_cost ? std::optional(cost_of(unit)) : std::nullopt});
  }
  const auto priced = std::ranges::count(army.units, true, &Unit::has_cost);
  if (priced == std::ssize(army.units)) roster.cost = cost_of(army);
  if (priced > 0 && !roster.cost)
    roster.remarks.push_back(
        fmt::format("There is no total, since only {} of the {} units have a cost.", priced, army.units.size()));
  if (ground.budget && cost_of(army) > *ground.budget)
    roster.problems.push_back(fmt::format("it costs {}, but the budget is {}", cost_of(army), *ground.budget));
  return roster;
}

}  // namespace fusillade::detail::script
