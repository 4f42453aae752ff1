#pragma once

#include <optional>

#include "forces.hpp"
#include "fusillade/dice/phrases.hpp"

// What a soldier's rank, equipment and skills come to. The rules know these effects, and not the items that give them.
namespace fusillade::detail::oxford_front {

/// A number with the reason for each of its parts. The reasons are views of the Rules.
using Score = SumOf<std::vector<Addend>>;

struct Weapon {
  std::string_view name;
  int range = 0;
  Score penalty{};  ///< added to the score that its target needs to save
};

struct Profile {
  Score shooting{};
  Score fighting{};
  Score save_against_shots{};  ///< the score that his die must show, before cover and obstacles
  Score save_in_fights{};
  std::vector<Weapon> firearms{};
  Score penalty_on_ten{};     ///< added to his target's save score, when his die to hit shows 10
  Score penalty_in_fights{};  ///< added to the save score of an enemy whom he hits in a fight
  std::optional<int> tap_load_hits_on{};
  int recover_on = 0;
  int hero_points = 0;
  int move = 0;
  int rough_move = 0;
  int wounded_move = 0;
  FreeRerolls rerolls{};
};

Profile profile_of(const Soldier& soldier, const Rules& rules);

}  // namespace fusillade::detail::oxford_front
