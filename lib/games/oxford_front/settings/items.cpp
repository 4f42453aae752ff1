#include <fmt/format.h>

#include "fusillade/settings/value.hpp"
#include "rules.hpp"

namespace fusillade::detail::oxford_front {
namespace {

/// The effects that are summed, each with the sign that makes more better.
std::array<int, 13> gains_of(const Effects& of) {
  return {-of.shooting,
          -of.save,
          -of.recover_on,
          of.shooting_save,
          of.fighting_save,
          -of.enemy_shooting_save,
          -of.enemy_fighting_save,
          -of.enemy_save_on_ten,
          of.fighting,
          of.hero_points,
          of.max_hero_points,
          of.move,
          of.range};
}

}  // namespace

bool Effects::help() const {
  return std::ranges::max(gains_of(*this)) > 0 || tap_load_hits_on > 0 || rerolls != FreeRerolls{} || sword;
}

bool Effects::harm() const { return std::ranges::min(gains_of(*this)) < 0; }

bool Effects::only_on_own_shots() const {
  return !none() && *this == Effects{.shooting = shooting,
                                     .enemy_shooting_save = enemy_shooting_save,
                                     .enemy_save_on_ten = enemy_save_on_ten,
                                     .range = range,
                                     .tap_load_hits_on = tap_load_hits_on,
                                     .rerolls = {.shooting = rerolls.shooting}};
}

Item& Items::add(Item item) {
  item.number = size();
  return all_.emplace_back(std::move(item));
}

Item& Items::add_upgrade(Item& firearm, const Item& replaced) {
  Item& upgrade = add({.name = firearm.name + "-upgrade",
                       .kind = Item::firearm,
                       .demand = {.armed = 0.15},
                       .replaces = &replaced,
                       .upgrade_of = &firearm});
  firearm.replaces = &replaced;
  firearm.upgrade = &upgrade;
  return upgrade;
}

const Item* Items::find(std::string_view name) const {
  const auto found = std::ranges::find_if(all_, [&](const Item& item) { return same_word(item.name, name); });
  return found != all_.end() ? &*found : nullptr;
}

ItemList Items::of(std::initializer_list<Item::Kind> kinds) const {
  ItemList some;
  some.reserve(all_.size());
  for (const Item& item : all_) {
    if (item.kind == Item::unknown || std::ranges::count(kinds, item.kind) > 0) some.push_back(&item);
  }
  return some;
}

ItemList Items::carried(std::initializer_list<Item::Kind> kinds) const {
  ItemList some = of(kinds);
  std::erase_if(some, [](const Item* item) { return item->upgrade_of != nullptr; });
  return some;
}

const Item& Items::plain(Grade grade) const {
  return *std::ranges::find_if(all_, [&](const Item& item) { return item.kind == Item::rank && item.grade == grade; });
}

const Item& Items::hero_point() const { return *std::ranges::find(all_, Item::hero_point, &Item::kind); }

ItemList Items::read(const Keys& keys, std::string_view key, const ItemList& usual, const ItemList& choices,
                     Item::Kind kind, std::string_view help) const {
  Keys::Numbers places;
  for (const Item* item : usual) places.push_back(static_cast<int>(std::ranges::find(choices, item) - choices.begin()));
  places =
      keys.words(key, places, names_of(choices), help, [&](const std::string& word) { return advice_on(word, kind); });
  ItemList chosen;
  for (const int place : places) chosen.push_back(choices[place]);
  return chosen;
}

std::string Items::advice_on(const std::string& word, Item::Kind kind) const {
  constexpr std::array places{"rank", "equipment", "equipment", "skills", "extra_hero_points", ""};
  if (const Item* const item = find(word)) {
    if (item->upgrade_of != nullptr) return fmt::format("Give \"{}\".", item->upgrade_of->name);
    return fmt::format("\"{}\" is {}, so it belongs in {}.", item->name, words_for(item->kind), places[item->kind]);
  }
  if (same_word(word, "sword")) return "Officers have one, and so does a rank or gear of your own with sword = true.";
  constexpr std::size_t longest = 40;
  const std::string like = kind == Item::rank    ? fmt::format("\"{}\" or another printed rank", plain(sergeant).name)
                           : kind == Item::skill ? R"("skill" or a printed skill)"
                                                 : R"("gear", or a printed firearm or piece of armour)";
  return fmt::format("To add your own, write [rules.items.{}] and under it like = {}, a cost, and what differs.",
                     word.empty() || word.size() > longest ? "NAME" : toml_key(word), like);
}

Keys::Names names_of(const ItemList& items) {
  Keys::Names names;
  names.reserve(items.size());
  for (const Item* item : items) names.emplace_back(item->name);
  return names;
}

std::string_view words_for(Item::Kind kind) {
  constexpr std::array words{"a rank", "a firearm", "gear", "a skill", "a hero point", "an item"};
  return words[kind];
}

std::shared_ptr<const Items> read_items(const Rules& rules) {
  const auto items = std::make_shared<Items>();
  add_printed_items(*items, rules);
  add_new_items(*items, rules);
  return items;
}

void read_rank_numbers(const Keys& keys, Effects& rank) {
  rank.shooting = keys.roll("shooting", rank.shooting, scores, "The score that hits with a shot").in(with_shots);
  rank.fighting = keys.number("fighting", rank.fighting, modifiers, "Added to the die in a fight").in(with_fights);
  rank.save = keys.roll("save", rank.save, scores, "The score that saves a hit");
  rank.hero_points = keys.number("hero_points", rank.hero_points, {0, 30}, "Hero points that come with the rank");
}

void read_max_hero_points(const Keys& keys, Effects& rank, int least_default) {
  rank.max_hero_points =
      keys.number("max_hero_points", std::max(rank.max_hero_points, least_default), {0, 60}, "The most that is legal");
}

}  // namespace fusillade::detail::oxford_front
