#include "soldier.hpp"

namespace fusillade::detail::oxford_front {

ItemList Soldier::issue() const {
  ItemList left = rank->issue;
  for (const Item* item : equipment) {
    if (item->upgrade_of == nullptr) continue;
    if (const auto traded = std::ranges::find(left, item->replaces, &Item::like); traded != left.end())
      left.erase(traded);
  }
  return left;
}

ItemList Soldier::kit() const {
  ItemList all = issue();
  for (const Item* item : equipment) all.push_back(&item->carried());
  all.insert(all.end(), skills.begin(), skills.end());
  return all;
}

ItemList Soldier::firearms() const {
  ItemList all = kit();
  std::erase_if(all, [](const Item* item) { return item->kind != Item::firearm; });
  return all;
}

ItemList Soldier::in_effect() const {
  ItemList all{rank};
  for (const ItemList* list : {&rank->issue, &equipment, &skills}) {
    for (const Item* item : *list) {
      if (item->kind != Item::firearm && (!item->needs_sword || has_sword())) all.push_back(item);
    }
  }
  return all;
}

bool Soldier::has_the_like_of(const Item& item) const {
  return has(item) || (item.like != nullptr && std::ranges::count(kit(), item.like, &Item::like) > 0);
}

bool Soldier::has_sword() const {
  return rank->effects.sword || std::ranges::any_of(kit(), [](const Item* item) { return item->effects.sword; });
}

bool Soldier::can_use(const Item& item) const {
  return (!item.needs_sword || has_sword()) && (!item.needs_firearm || !firearms().empty());
}

int Soldier::hero_points() const {
  int points = extra_hero_points;
  for (const Item* item : in_effect()) points += item->effects.hero_points;
  return std::clamp(points, 0, most_hero_points);
}

int Soldier::max_hero_points() const {
  int points = 0;
  for (const Item* item : in_effect()) points += item->effects.max_hero_points;
  return std::clamp(points, 0, most_hero_points);
}

int Soldier::excess() const {
  const auto over = [](auto count, int most) { return std::max(static_cast<int>(count) - most, 0); };
  return over(hero_points(), max_hero_points()) + over(skills.size(), most_skills()) +
         over(firearms().size(), most_firearms);
}

const Item& Soldier::as_sold(const Item& item) const {
  return item.upgrade != nullptr && std::ranges::count(issue(), item.replaces, &Item::like) > 0 ? *item.upgrade : item;
}

void Soldier::take(const Item& item) {
  if (item.kind == Item::hero_point) {
    ++extra_hero_points;
  } else {
    (item.kind == Item::skill ? skills : equipment).push_back(&item);
  }
}

ItemList Soldier::purchases(const Items& items) const {
  ItemList all{rank};
  all.insert(all.end(), equipment.begin(), equipment.end());
  all.insert(all.end(), skills.begin(), skills.end());
  all.insert(all.end(), std::max(extra_hero_points, 0), &items.hero_point());
  return all;
}

}  // namespace fusillade::detail::oxford_front
