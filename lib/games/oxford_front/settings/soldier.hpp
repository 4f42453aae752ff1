#pragma once

#include "field.hpp"

namespace fusillade::detail::oxford_front {

enum class Tactic { automatic, hold, charge };

struct Soldier {
  std::string name{};
  const Item* rank = nullptr;
  ItemList equipment{};  ///< as paid for: a firearm in place of the one that he comes with is its upgrade
  ItemList skills{};
  int extra_hero_points = 0;  ///< below 0 once a campaign has worn him down
  bool wounded = false;
  Cover cover = Cover::none;
  bool higher_ground = false;
  Tactic tactic = Tactic::automatic;
  std::optional<int> cost{};  ///< his type's, in place of what his purchases add up to

  bool operator==(const Soldier&) const = default;

  /// What he came with and has not traded in.
  ItemList issue() const;
  /// That, and his own equipment and skills.
  ItemList kit() const;
  ItemList firearms() const;
  /// His rank, and the gear and skills that work for him: all whose effects add up to his numbers.
  ItemList in_effect() const;
  bool has(const Item& item) const { return std::ranges::count(kit(), &item.carried()) > 0; }
  /// It is, or started from, the same printed item as something that he has.
  bool has_the_like_of(const Item& item) const;
  bool has_sword() const;
  /// False if it needs a sword or a firearm that he lacks.
  bool can_use(const Item& item) const;

  int hero_points() const;
  int max_hero_points() const;
  int most_skills() const { return std::max(hero_points(), 1); }
  /// By how much he breaks the limits on hero points, skills and firearms. It is 0 for a legal soldier.
  int excess() const;

  /// What he would pay for to get it: its upgrade, if he has a firearm to trade in.
  const Item& as_sold(const Item& item) const;
  /// Adds anything but a rank, as it was sold.
  void take(const Item& item);
  ItemList purchases(const Items& items) const;
};

}  // namespace fusillade::detail::oxford_front
