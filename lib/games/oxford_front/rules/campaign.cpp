// Veterans, recruits, and the lineup for each battle of a campaign.

#include <boost/container_hash/hash.hpp>
#include <mutex>
#include <numeric>
#include <unordered_map>

#include "../setup.hpp"

namespace fusillade::detail::oxford_front {
namespace {

Force force_of(const Setup& setup, Side side, const Books& books) {
  Force force = setup.forces[side];
  force.soldiers.clear();
  const Company& company = books.companies[side];
  for (int place = 0; place < company.size; ++place) {
    if (company.veterans[place].fitness == Veteran::fit) force.soldiers.push_back(books.soldier(setup, side, place));
  }
  return force;
}

}  // namespace

Books::Books(const Setup& setup) : companies{}, upgrades{}, serials{} {
  for (const Side side : {red, blue}) {
    const std::vector<Soldier>& soldiers = setup.forces[side].soldiers;
    auto& veterans = companies[side].veterans;
    companies[side].size = setup.forces[side].size();
    // Neighbours who are alike share an origin, so that it makes no difference which of them falls.
    for (int k = 1; k < companies[side].size; ++k)
      veterans[k].origin = soldiers[k] == soldiers[k - 1] ? veterans[k - 1].origin : k;
    std::iota(serials[side].begin(), serials[side].end(), 0);
  }
}

Soldier Books::soldier(const Setup& setup, Side side, int place) const {
  const Force& force = setup.forces[side];
  const Items& items = *setup.rules.items;
  const Veteran& veteran = companies[side].veterans[place];
  const Upgrades& bought = upgrades[side][place];
  Soldier soldier = veteran.origin >= 0 ? force.soldiers[veteran.origin] : force.recruit(items[-1 - veteran.origin]);
  soldier.extra_hero_points += bought.hero_points - veteran.weakened % Veteran::a_skill;
  soldier.skills.resize(soldier.skills.size() - veteran.weakened / Veteran::a_skill);
  for (int item = 0; item < items.size(); ++item) {
    if (bought.has(item)) soldier.take(items[item]);
  }
  soldier.wounded = false;
  return soldier;
}

void Books::bury(Side side, int place) {
  Company& company = companies[side];
  const auto close_up = [&](auto& column) {
    std::shift_left(column.begin() + place, column.begin() + company.size, 1);
    column[company.size - 1] = {};
  };
  close_up(company.veterans);
  close_up(upgrades[side]);
  close_up(serials[side]);
  --company.size;
  ++company.dead;
}

void Books::weaken(Side side, int place, const Soldier& now) {
  Upgrades& bought = upgrades[side][place];
  int& weakened = companies[side].veterans[place].weakened;
  if (now.hero_points() > 0) {
    ++weakened;
  } else if (!now.skills.empty() && bought.has(now.skills.back()->number)) {
    bought.flip(now.skills.back()->number);
  } else if (!now.skills.empty()) {
    weakened += Veteran::a_skill;
  }
}

void Books::buy(Side side, const Purchase& purchase) {
  const auto& [item, place] = purchase;
  Company& company = companies[side];
  company.purse -= item->cost;
  if (item->kind == Item::rank) {
    company.veterans[company.size++].origin = -1 - item->number;
    serials[side][place] = company.dead + place;
  } else if (item->kind == Item::hero_point) {
    ++upgrades[side][place].hero_points;
  } else {
    upgrades[side][place].flip(item->number);
  }
}

bool may_recruit(const Formation& formation, const Item& rank) {
  Formation larger = formation;
  larger.add({.rank = &rank});
  if (larger.size() > most_soldiers) return false;
  if (rank.grade == captain) return !larger.too_many_captains();
  if (rank.grade == lieutenant) return !larger.too_many_lieutenants();
  return formation.legal() && larger.legal();
}

bool may_buy(const Soldier& soldier, const Item& item) {
  Soldier better = soldier;
  better.take(item);
  if (item.kind == Item::hero_point)
    return better.hero_points() > soldier.hero_points() && better.hero_points() <= better.max_hero_points();
  // One who has been weakened may have too many skills already, and can still buy a helmet.
  return !soldier.has(item) && std::ssize(better.firearms()) <= most_firearms && better.excess() <= soldier.excess();
}

std::vector<int> order_of_battle(const Setup& setup, const Books& books) {
  constexpr int origins = most_soldiers + most_items;
  std::vector<int> key{books.companies[red].fielded()};
  key.reserve(1 + books.companies[red].size + books.companies[blue].size);
  for (const Side side : {red, blue}) {
    const bool upgraded = setup.forces[side].buys_upgrades();
    for (int place = 0; place < books.companies[side].size; ++place) {
      const Veteran& veteran = books.companies[side].veterans[place];
      if (veteran.fitness != Veteran::fit) continue;
      key.push_back(veteran.origin + origins * veteran.weakened);
      if (!upgraded) continue;
      const Upgrades& bought = books.upgrades[side][place];
      key.push_back(bought.hero_points);
      key.insert(key.end(), bought.items.begin(), bought.items.end());
    }
  }
  return key;
}

struct LineupCache {
  static constexpr std::size_t most_bytes = 32'000'000;

  std::mutex mutex;
  std::unordered_map<std::vector<int>, std::shared_ptr<const Lineup>, boost::hash<std::vector<int>>> lineups;
  std::size_t bytes = 0;
};

std::shared_ptr<LineupCache> new_lineup_cache() { return std::make_shared<LineupCache>(); }

std::shared_ptr<const Lineup> lineup_for(const Setup& setup, const Books& books, const std::vector<int>& key) {
  LineupCache& cache = *setup.lineups;
  {
    const std::lock_guard lock(cache.mutex);
    if (const auto found = cache.lineups.find(key); found != cache.lineups.end()) return found->second;
  }
  const Deployment deployment =
      deploy(setup.rules, setup.field, force_of(setup, red, books), force_of(setup, blue, books), Occasion::campaign);
  auto lineup = std::make_shared<const Lineup>(make_lineup(deployment, setup.plans));
  const std::lock_guard lock(cache.mutex);
  cache.bytes += sizeof(Lineup) + lineup->fighters.size() * 2 * sizeof(Fighter);
  if (cache.bytes > LineupCache::most_bytes) {
    cache.lineups.clear();
    cache.bytes = 0;
  }
  cache.lineups.emplace(key, lineup);
  return lineup;
}

}  // namespace fusillade::detail::oxford_front
