#include "spending.hpp"

#include <tuple>

#include "../setup.hpp"

namespace fusillade::detail::oxford_front {
namespace {

class Quartermaster {
 public:
  Quartermaster(const Setup& setup, Side side, const Books& books)
      : setup_(setup), side_(side), items_(*setup.rules.items), books_(books) {
    for (int place = 0; place < company_.size; ++place) soldiers_.push_back(books.soldier(setup, side, place));
  }

  /// Nothing if he wants no more, or cannot yet pay for what he wants most.
  std::optional<Purchase> buy_next() {
    const std::optional<Purchase> purchase = most_wanted();
    if (!purchase || purchase->item->cost > company_.purse) return std::nullopt;
    books_.buy(side_, *purchase);
    soldiers_.resize(company_.size);
    soldiers_[purchase->place] = books_.soldier(setup_, side_, purchase->place);
    return purchase;
  }

 private:
  std::optional<Purchase> most_wanted() const {
    for (const Want& want : setup_.forces[side_].spending) {
      const std::optional<Purchase> purchase = want.what == Want::recruits     ? recruit()
                                               : want.what == Want::upgrades   ? upgrade()
                                               : want.item->kind == Item::rank ? recruit({want.item})
                                                                               : hand_out(*want.item);
      if (purchase) return purchase;
    }
    return std::nullopt;
  }

  /// Line infantry, while the officers can lead more. Otherwise a lieutenant, who also mends a unit that has lost its
  /// officers, and with three of those a sergeant.
  std::optional<Purchase> recruit() const {
    return recruit({&items_.plain(line_infantry), &items_.plain(lieutenant), &items_.plain(sergeant)});
  }

  std::optional<Purchase> recruit(std::initializer_list<const Item*> ranks) const {
    Formation formation;
    for (const Soldier& soldier : soldiers_) formation.add(soldier);
    for (const Item* rank : ranks) {
      if (may_recruit(formation, *rank)) return Purchase{rank, company_.size};
    }
    return std::nullopt;
  }

  /// The cheapest thing that is all to somebody's good, and of equals a hero point. Only the unarmed get firearms.
  std::optional<Purchase> upgrade() const {
    ItemList stock = items_.carried({Item::firearm, Item::gear, Item::skill, Item::hero_point});
    std::erase_if(stock, [](const Item* item) { return !item->effects.help() || item->effects.harm(); });
    std::ranges::sort(stock, {}, [](const Item* item) {
      return std::tuple(item->cost, item->kind != Item::hero_point, item->number);
    });
    const std::vector<int> places = by_seniority();
    for (const Item* item : stock) {
      for (const int place : places) {
        const Soldier& soldier = soldiers_[place];
        const bool lacks = item->kind == Item::firearm ? soldier.firearms().empty() : !soldier.has_the_like_of(*item);
        if (lacks && soldier.can_use(*item) && may_buy(soldier, *item)) return Purchase{item, place};
      }
    }
    return std::nullopt;
  }

  std::optional<Purchase> hand_out(const Item& item) const {
    for (const int place : by_seniority()) {
      const Soldier& soldier = soldiers_[place];
      if (soldier.can_use(item) && may_buy(soldier, soldier.as_sold(item)))
        return Purchase{&soldier.as_sold(item), place};
    }
    return std::nullopt;
  }

  /// Those who will fight next come first, by rank and then with the fewest hero points. The rest of the key is there
  /// so that the order of listing decides nothing.
  std::vector<int> by_seniority() const {
    const auto key_of = [&](int place) {
      const Soldier& soldier = soldiers_[place];
      std::vector<int> bought;
      for (const Item* item : soldier.purchases(items_)) bought.push_back(item->number);
      return std::tuple(company_.veterans[place].fitness, soldier.rank->grade, soldier.hero_points(), bought,
                        soldier.cover, soldier.higher_ground, soldier.tactic, place);
    };
    std::vector<decltype(key_of(0))> keys;
    for (int place = 0; place < company_.size; ++place) keys.push_back(key_of(place));
    std::ranges::sort(keys);
    std::vector<int> places;
    for (const auto& key : keys) places.push_back(std::get<7>(key));
    return places;
  }

  const Setup& setup_;
  Side side_;
  const Items& items_;
  Books books_;  ///< a copy, in which he tries out his purchases
  const Company& company_ = books_.companies[side_];
  std::vector<Soldier> soldiers_;
};

}  // namespace

std::vector<Purchase> choose_purchases(const Setup& setup, Side side, const Books& books) {
  Quartermaster quartermaster(setup, side, books);
  std::vector<Purchase> purchases;
  while (const std::optional<Purchase> purchase = quartermaster.buy_next()) purchases.push_back(*purchase);
  return purchases;
}

}  // namespace fusillade::detail::oxford_front
