// What `balance` may buy, and where it plays.

#include <fmt/format.h>

#include "../setup.hpp"
#include "recruits.hpp"

namespace fusillade::detail::oxford_front {
namespace {

std::string keys_of(const Soldier& soldier) {
  std::string keys = fmt::format("{{ rank = \"{}\"", soldier.rank->name);
  const auto add = [&](std::string_view key, const ItemList& items) {
    for (std::size_t k = 0; k < items.size(); ++k) {
      keys += fmt::format("{}\"{}\"{}", k == 0 ? fmt::format(", {} = [", key) : ", ", items[k]->carried().name,
                          k + 1 == items.size() ? "]" : "");
    }
  };
  add("equipment", soldier.equipment);
  add("skills", soldier.skills);
  if (soldier.extra_hero_points > 0) keys += fmt::format(", extra_hero_points = {}", soldier.extra_hero_points);
  return keys + " }";
}

/// A firearm of this range reaches across the field, whatever else its owner has. More range counts for nothing.
int range_enough(const Items& items, int field_range) {
  for (const Item* item : items.of({Item::gear, Item::skill})) field_range -= std::min(item->effects.range, 0);
  return field_range;
}

/// Whether one could stand in for the other in any game on this field.
bool plays_as(const Item* one, const Item* other, int enough) {
  const bool upgrade = one->upgrade_of != nullptr;
  if (one->kind != other->kind || upgrade != (other->upgrade_of != nullptr)) return false;
  const auto effects_of = [&](const Item* item) {
    Effects effects = item->carried().effects;
    if (item->kind == Item::firearm) effects.range = std::min(effects.range, enough);
    return effects;
  };
  const auto traded_alike = [&](const Item* a, const Item* b) {
    return plays_as(a, b, enough) && (a->kind != Item::firearm || a->like == b->like);
  };
  return effects_of(one) == effects_of(other) && one->needs_sword == other->needs_sword &&
         (!upgrade || one->replaces == other->replaces) && one->grade == other->grade &&
         std::ranges::is_permutation(one->issue, other->issue, traded_alike);
}

/// The item whose price one shares: what it is like, or else the first that plays as it does. A helmet and a
/// breastplate are worn together, so neither stands in for the other.
std::optional<int> twin_of(const Item& item, const Items& items, int enough) {
  if (item.is_printed() && item.kind != Item::firearm) return std::nullopt;
  if (!item.is_printed() && item.like != nullptr && plays_as(&item, item.like, enough)) return item.like->number;
  for (int earlier = 0; earlier < item.number; ++earlier) {
    if (plays_as(&item, &items[earlier], enough)) return earlier;
  }
  return std::nullopt;
}

/// An upgrade that changes only the range is useless where every firearm concerned already reaches.
std::string why_useless(const Item& upgrade, const Items& items, int enough) {
  if (upgrade.upgrade_of == nullptr) return "";
  const Item* shortest = upgrade.upgrade_of;
  for (const Item* rank : items.of({Item::rank})) {
    for (const Item* traded : rank->issue) {
      if (traded->like != upgrade.replaces) continue;
      if (traded->effects.enemy_shooting_save != upgrade.carried().effects.enemy_shooting_save) return "";
      if (traded->effects.range <= shortest->effects.range) shortest = traded;
    }
  }
  if (shortest->effects.range < enough) return "";
  return fmt::format("no game starts beyond {}'s {} inches, so the longer range never counts", shortest->title,
                     shortest->effects.range);
}

/// The soldier who pays for just these, if he is legal and can use them all.
std::optional<Soldier> soldier_with(std::span<const int> paid_for, const Items& items) {
  Soldier soldier;
  for (const int number : paid_for) {
    if (items[number].kind != Item::rank) continue;
    if (soldier.rank != nullptr) return std::nullopt;
    soldier.rank = &items[number];
  }
  if (soldier.rank == nullptr) return std::nullopt;
  for (const int number : paid_for) {
    const Item& item = items[number];
    if (item.kind == Item::rank) continue;
    const bool repeats = item.kind == Item::firearm || item.kind == Item::hero_point;
    if (&soldier.as_sold(item.carried()) != &item || (!repeats && soldier.has(item))) return std::nullopt;
    soldier.take(item);
  }
  const bool uses_all = std::ranges::all_of(paid_for, [&](int number) { return soldier.can_use(items[number]); });
  const bool keeps_all = soldier.extra_hero_points <= soldier.max_hero_points();
  return uses_all && keeps_all && soldier.excess() == 0 ? std::optional(soldier) : std::nullopt;
}

/// All that the rules of a legal unit ask about a soldier, as one number.
int standing_of(const Soldier& soldier) { return soldier.rank->grade * (most_hero_points + 1) + soldier.hero_points(); }

constexpr std::string_view battlefields = R"(
[balance.field]
range = [12, 16, 20, 24, 28, 32, 36, 40]

[balance.sides]
cover = ["none", "wood", "stone"]

[balance.assumptions]
"hero points never spent" = { sides.heroics = "never" }
"hero points only for saves" = { sides.heroics = "saves" }
"six turns" = { turns = 6 }
"all open ground" = { sides.cover = "none" }
"all behind stone" = { sides.cover = "stone" }
"all starts at 12 inches" = { field.range = 12 }
"all starts at 40 inches" = { field.range = 40 }
)";

}  // namespace

Market Setup::market() const {
  Market market{.defaults = fmt::format("[balance]\nbudget = {}\n{}", rules.budget, battlefields)};
  const Items& items = *rules.items;
  const int enough = range_enough(items, field.range);
  for (const Item& item : items) {
    const bool no_effect =
        !item.is_printed() && (item.kind == Item::gear || item.kind == Item::skill) && item.effects.none();
    market.items.push_back(
        {item.name, item.cost, why_useless(item, items, enough), no_effect, twin_of(item, items, enough)});
  }

  std::vector<int> standings;
  for (const Item* rank : items.of({Item::rank})) {
    const std::vector<Recruit> recruits = recruits_of(*rank, items);
    double total = 0;
    for (const Recruit& recruit : recruits) total += recruit.weight;
    for (const auto& [soldier, weight] : recruits) {
      std::vector<int> paid_for;
      for (const Item* item : soldier.purchases(items)) paid_for.push_back(item->number);
      market.recruits.push_back({keys_of(soldier), paid_for, rank->demand.unarmed * weight / total});
      standings.push_back(standing_of(soldier));
    }
  }
  // The number of an outfit is below 0, and gives its standing.
  market.outfit = [all = rules.items](std::span<const int> paid_for) -> std::optional<Market::Outfit> {
    const std::optional<Soldier> soldier = soldier_with(paid_for, *all);
    if (!soldier) return std::nullopt;
    return Market::Outfit{keys_of(*soldier), -1 - standing_of(*soldier)};
  };
  market.legal = [standings = std::move(standings)](std::span<const int> recruits) {
    Formation formation;
    for (const int recruit : recruits) {
      const int standing = recruit < 0 ? -1 - recruit : standings[recruit];
      formation.add(static_cast<Grade>(standing / (most_hero_points + 1)), standing % (most_hero_points + 1));
    }
    return formation.legal() && recruits.size() <= most_soldiers;
  };
  return market;
}

}  // namespace fusillade::detail::oxford_front
