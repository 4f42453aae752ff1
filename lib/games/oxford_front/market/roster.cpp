// What a unit costs, and whether it is legal.

#include <fmt/format.h>

#include "../setup.hpp"

namespace fusillade::detail::oxford_front {
namespace {

std::string describe(const Soldier& soldier) {
  std::vector<std::string> extras;
  for (const Item* item : soldier.equipment) extras.push_back(item->carried().name);
  for (const Item* item : soldier.skills) extras.push_back(item->name);
  if (soldier.extra_hero_points > 0) extras.push_back(Count{"extra hero point"}[soldier.extra_hero_points]);
  std::string rank = soldier.rank->name;
  if (soldier.rank->is_printed()) std::ranges::replace(rank, '-', ' ');
  return fmt::format("{}{}{}{}{}", soldier.name, soldier.name.empty() ? "" : ": ", rank, extras.empty() ? "" : " with ",
                     listed(extras, "and"));
}

/// Empty if there is nothing to say of his having it.
std::string remark_on(const Item& item, const Soldier& soldier) {
  if (item.frown == Item::Frown::anybody) return fmt::format("the author wants a good reason for a {}", item.name);
  if (item.frown == Item::Frown::leaders && soldier.rank->grade != line_infantry)
    return fmt::format("the author wants a good reason for a {} at this rank", item.name);
  if (!soldier.can_use(item))
    return fmt::format("{} does nothing without a {}", item.name,
                       item.needs_sword && !soldier.has_sword() ? "sword" : "firearm");
  if (item.is_printed() || item.kind == Item::firearm || item.effects.help()) return "";
  if (item.effects.none()) return item.name + " has no effect";
  return item.name + " only makes him worse: check the signs of its numbers";
}

void judge(const Soldier& soldier, Roster& roster) {
  const auto note = [&](std::vector<std::string>& lines, const std::string& what) {
    std::string line = describe(soldier) + ": " + what;
    if (!what.empty() && std::ranges::find(lines, line) == lines.end()) lines.push_back(std::move(line));
  };
  const int points = soldier.hero_points();
  const int skills = static_cast<int>(soldier.skills.size());
  if (const int most = soldier.max_hero_points(); points > most)
    note(roster.problems, fmt::format("he has {}, but his rank allows {}", Count{"hero point"}[points], most));
  if (const int most = soldier.most_skills(); skills > most) {
    note(roster.problems,
         fmt::format("he has {} skills, but with {} may have {}", skills, Count{"hero point"}[points], most));
  }
  for (const Item* item : soldier.kit()) note(roster.remarks, remark_on(*item, soldier));
}

void judge(const Formation& formation, std::vector<std::string>& problems) {
  const auto& ranks = formation.ranks;
  if (formation.leaderless()) problems.emplace_back("it has no officer, but needs a captain or a lieutenant");
  if (formation.too_many_captains())
    problems.push_back(fmt::format("it has {} captains, but 1 is the most", ranks[captain]));
  if (formation.too_many_lieutenants())
    problems.push_back(fmt::format("it has {} lieutenants, but 3 is the most", ranks[lieutenant]));
  if (formation.too_many_sergeants()) {
    problems.push_back(fmt::format("it has {} sergeants, but with {} may have {}", ranks[sergeant],
                                   Count{"officer"}[formation.officers()], formation.officers() + 1));
  }
  if (formation.too_many_infantry()) {
    problems.push_back(fmt::format("it has {} line infantry, but with {} among its officers may have {}",
                                   ranks[line_infantry], Count{"hero point"}[formation.officers_points],
                                   2 * formation.officers_points));
  }
}

}  // namespace

Roster Setup::roster(Side side) const {
  Roster roster;
  Formation formation;
  int total = 0;
  for (const Soldier& soldier : forces[side].soldiers) {
    int cost = 0;
    for (const Item* item : soldier.purchases(*rules.items)) cost += item->cost;
    cost = soldier.cost.value_or(cost);
    total += cost;
    roster.entries.push_back({describe(soldier), cost});
    formation.add(soldier);
    judge(soldier, roster);
  }
  roster.cost = total;
  judge(formation, roster.problems);
  if (total > rules.budget)
    roster.problems.push_back(fmt::format("it costs {} Reputation, but the budget is {}", total, rules.budget));
  return roster;
}

}  // namespace fusillade::detail::oxford_front
