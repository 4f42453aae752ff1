#pragma once

#include "soldier.hpp"

namespace fusillade::detail::oxford_front {

enum class Heroics { automatic, never, saves, initiative };
enum class Targeting { automatic, listed };

/// One line of what a side spends its income on.
struct Want {
  enum What { recruits, upgrades, one_item };

  What what;
  const Item* item = nullptr;
};

struct Force {
  Keys keys;
  std::string colour;
  Cover cover =
      keys.word("cover", Cover::none, cover_words(), "What its soldiers start behind; a unit may give its own")
          .in(with_shots);
  bool higher_ground = keys.flag("higher_ground", false,
                                 "It fights from higher ground, or mounted against foot; a unit may give its own")
                           .in(with_fights);
  Heroics heroics = keys.word("heroics", Heroics::automatic, {"auto", "never", "saves", "initiative"},
                              "What hero points are spent on")
                        .gap("how hero points are spent is our choice");
  Targeting targeting = keys.word("targeting", Targeting::automatic, {"auto", "listed"}, "Which enemy a soldier picks")
                            .gap("which enemy a soldier picks is our choice")
                            .in(with_fights);
  std::vector<Want> spending{};
  std::vector<Soldier> soldiers{};

  std::vector<Keys> unit_keys{};
  bool lends_cover = false;  ///< to a unit that gives none of its own
  bool lends_higher_ground = false;

  int size() const { return static_cast<int>(soldiers.size()); }
  /// It may spend income on something other than new soldiers.
  bool buys_upgrades() const {
    return std::ranges::any_of(spending, [](const Want& want) {
      return want.what == Want::upgrades || (want.what == Want::one_item && want.item->kind != Item::rank);
    });
  }
  /// He stands where his side does, and fights as its soldiers do if those all agree.
  Soldier recruit(const Item& rank) const;
};

Force force_from(const Keys& side, std::string_view colour, const Items& items);

/// What is wrong with the mix of ranks. The unit's cost, and each soldier's own faults, are left aside.
struct Formation {
  std::array<int, 4> ranks{};
  int officers_points = 0;

  void add(Grade grade, int hero_points) {
    ++ranks[grade];
    if (grade == captain || grade == lieutenant) officers_points += hero_points;
  }
  void add(const Soldier& soldier) { add(soldier.rank->grade, soldier.hero_points()); }
  int size() const { return officers() + ranks[sergeant] + ranks[line_infantry]; }
  int officers() const { return ranks[captain] + ranks[lieutenant]; }
  bool leaderless() const { return officers() == 0; }
  bool too_many_captains() const { return ranks[captain] > 1; }
  bool too_many_lieutenants() const { return ranks[lieutenant] > 3; }
  bool too_many_sergeants() const { return ranks[sergeant] > officers() + 1; }
  bool too_many_infantry() const { return ranks[line_infantry] > 2 * officers_points; }
  bool legal() const {
    return !(leaderless() || too_many_captains() || too_many_lieutenants() || too_many_sergeants() ||
             too_many_infantry());
  }
};

}  // namespace fusillade::detail::oxford_front
