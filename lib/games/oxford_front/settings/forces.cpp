#include "forces.hpp"

#include <fmt/format.h>

namespace fusillade::detail::oxford_front {
namespace {

/// Only of firearms may he have two of a kind. What his rank gives him already he does not buy again.
void keep_one_of_each(const Keys& keys, std::string_view key, const Item& rank, ItemList& items) {
  for (const Item* item : items) {
    if ((item->kind != Item::firearm || item->upgrade_of != nullptr) && std::ranges::count(items, item) > 1)
      keys.reject(key, fmt::format("lists \"{}\" more than once, but a soldier can have only one", item->name));
  }
  std::erase_if(
      items, [&](const Item* item) { return item->kind != Item::firearm && std::ranges::count(rank.issue, item) > 0; });
}

void trade_in_firearms(const Keys& keys, Soldier& soldier) {
  Soldier trading{.rank = soldier.rank};
  for (const Item* item : soldier.equipment) {
    if (item->upgrade_of == nullptr) continue;
    if (&trading.as_sold(*item->upgrade_of) != item) {
      keys.reject(
          "equipment",
          fmt::format(R"("{}" is for line infantry, or whoever else comes with a {} to trade in. Give him a "{}")",
                      item->name, item->replaces->name, item->upgrade_of->name));
    }
    trading.take(*item);
  }
  for (const Item*& item : soldier.equipment) item = &soldier.as_sold(*item);
}

Soldier read_soldier(const Keys& keys, const Items& items) {
  Soldier soldier{.name = keys.name(""), .cost = keys.cost()};
  const ItemList ranks = items.of({Item::rank});
  soldier.rank =
      ranks[keys.word("rank", std::ranges::find(ranks, &items.plain(line_infantry)) - ranks.begin(), names_of(ranks),
                      "Officers come with a sword, sergeants a halberd, and line infantry a musket",
                      [&](const std::string& word) { return items.advice_on(word, Item::rank); })];
  soldier.equipment = items.read(keys, "equipment", {}, items.of({Item::firearm, Item::gear}), Item::gear,
                                 "What he carries, on top of what he comes with");
  soldier.skills = items.read(keys, "skills", {}, items.of({Item::skill}), Item::skill, "His skills");
  soldier.extra_hero_points = keys.number("extra_hero_points", 0, {0, 30}, "Hero points on top of his rank's");
  soldier.wounded = keys.flag("wounded", false, "He starts with a wound").in({"shot", "fight", "skirmish"});
  soldier.cover =
      keys.word("cover", Cover::none, cover_words(), "What he starts behind, if not his side's cover").in(with_shots);
  soldier.higher_ground =
      keys.flag("higher_ground", false, "Whether he has higher ground, if not as his side does").in(with_fights);
  soldier.tactic = keys.word("tactic", Tactic::automatic, {"auto", "hold", "charge"}, "Whether he stands or closes")
                       .gap("when a soldier stands and when he closes is our choice")
                       .in(with_fights);

  keep_one_of_each(keys, "equipment", *soldier.rank, soldier.equipment);
  keep_one_of_each(keys, "skills", *soldier.rank, soldier.skills);
  trade_in_firearms(keys, soldier);
  if (const auto count = std::ssize(soldier.firearms()); count > most_firearms)
    keys.reject("equipment", fmt::format("gives him {} firearms, but {} is the most", count, most_firearms));
  return soldier;
}

std::vector<Want> read_spending(const Keys& side, const Items& items) {
  std::vector<Want> choices{{Want::recruits}, {Want::upgrades}};
  Keys::Names words{"recruits", "upgrades"};
  for (const Item* item : items.carried({Item::rank, Item::firearm, Item::gear, Item::skill, Item::hero_point})) {
    choices.push_back({Want::one_item, item});
    words.emplace_back(item->name);
  }
  const Keys::Numbers chosen = side.words("spending", {0}, words, "What its income buys, most wanted first",
                                          [&](const std::string& word) { return items.advice_on(word, Item::rank); })
                                   .gap("what income is spent on is our choice")
                                   .in({"campaign"});
  std::vector<Want> wants;
  for (const int place : chosen) wants.push_back(choices[place]);
  return wants;
}

}  // namespace

Force force_from(const Keys& side, std::string_view colour, const Items& items) {
  Force force{side, std::string(colour)};
  force.spending = read_spending(side, items);
  force.soldiers = side.units([&](const Keys& unit) {
    force.lends_cover |= unit.inherits("cover");
    force.lends_higher_ground |= unit.inherits("higher_ground");
    force.unit_keys.push_back(unit);
    return read_soldier(unit, items);
  });
  return force;
}

Soldier Force::recruit(const Item& rank) const {
  const Tactic usual = soldiers[0].tactic;
  const bool agreed = std::ranges::count(soldiers, usual, &Soldier::tactic) == size();
  return {.rank = &rank, .cover = cover, .higher_ground = higher_ground, .tactic = agreed ? usual : Tactic::automatic};
}

}  // namespace fusillade::detail::oxford_front
