#pragma once

#include "field.hpp"
#include "fusillade/dice/phrases.hpp"
#include "rules.hpp"

// A side and its formations, as the scenario gives them.
namespace fusillade::detail::memoir {

inline constexpr int most_regiments = 30;
inline constexpr int most_formations = 40;
inline constexpr int most_fleets = 12;

/// So many regiments of each arm.
struct Strength {
  int infantry = 0;
  int artillery = 0;
  int tanks = 0;

  int size() const { return infantry + artillery + tanks; }
  Strength operator+(const Strength& more) const {
    return {infantry + more.infantry, artillery + more.artillery, tanks + more.tanks};
  }
  int cost(const Costs& costs) const {
    return infantry * costs.infantry + artillery * costs.artillery + tanks * costs.tanks;
  }
};

inline constexpr Strength infantry_division{.infantry = 3, .artillery = 1};
inline constexpr Strength tank_division{.infantry = 2, .artillery = 1, .tanks = 2};

/// Only infantry regiments and infantry divisions may enter mountains.
Areas ground_for(const Map& map, const auto& formation) {
  return formation.infantry > 0 && formation.tanks == 0 ? map.all : map.all & ~map.mountains;
}

inline constexpr std::string_view illegal_kind = "formation";
/// "tank division", "infantry regiment" and so on.
std::string_view kind_of(const Strength& has);
/// "2 tanks, 2 infantry and 1 artillery".
std::string regiments_in(int infantry, int artillery, int tanks);

Strength read_strength(const Keys& formation);

struct Formation {
  Keys keys;
  std::string name = keys.name("");
  Strength strength = read_strength(keys);
  std::string area = keys.text("area", "", "The area that it starts in").in({"war"});
  bool leader = keys.flag("leader", false, "A leader goes with it, as in a reader's variant").in({"war"});
  int start = off_map;  ///< `area` on the map
};

enum class Stance { advance, defend, automatic };
enum class Purchase { infantry_division, tank_division, infantry, artillery, tanks };

struct Force {
  Keys keys;
  std::string name;
  std::vector<Formation> formations = keys.units<Formation>();
  int gives_up_at =
      keys.percent("gives_up_at", 50, {0, 99}, "It gives up when it has no more than this share of its regiments left")
          .gap("the author's invader gave up at about half strength, but no rule ends a war")
          .in({"war"});
  Stance stance =
      keys.word("stance", Stance::advance, {"advance", "defend", "auto"},
                "Whether it seeks the enemy anywhere, keeps to its own areas, or does whichever plays better")
          .gap("a side makes the attacks that should kill most, and otherwise closes on the enemy")
          .in({"war"});
  int attack_odds = keys.percent("attack_odds", 75, {0, 1000},
                                 "In simultaneous combat, it attacks if it expects to kill this share of what it loses")
                        .gap("a side declines an attack that should cost it much more than the enemy")
                        .in({"war"});
  Purchase builds = keys.word("builds", Purchase::infantry_division,
                              {"infantry division", "tank division", "infantry", "artillery", "tanks"},
                              "What it spends its points on: one of the author's two divisions, or separate regiments")
                        .gap("a side builds one kind of formation, in its rear areas, and saves the points left over")
                        .in({"war"});
  std::vector<std::string> fleets =
      keys.texts("fleets", "The area that each of its fleets lies off, in a reader's variant").in({"war"});
  std::vector<int> fleet_areas{};  ///< `fleets` on the map

  Strength total() const;
  Strength purchase() const;
};

}  // namespace fusillade::detail::memoir
