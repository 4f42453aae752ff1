#pragma once

#include <span>

#include "../settings/profile.hpp"
#include "../tactics/policy.hpp"

// The settings, worked into the numbers that the rules play with.
namespace fusillade::detail::oxford_front {

struct Firearm {
  int range = 0;
  int penalty = 0;    ///< added to the score that its target needs to save
  int listed_as = 0;  ///< its place in his Profile

  bool operator==(const Firearm&) const = default;
};

/// Where the state keeps a soldier.
struct Post {
  Group bit = 0;
  int file = 0;    ///< his place in the order that his side acts
  int record = 0;  ///< those whose numbers never change share one

  bool operator==(const Post&) const = default;
};

/// One soldier, as the rules see him. Saves are the score that the die must show.
struct Fighter : Post {
  Side side = red;
  Grade grade = line_infantry;
  int listed_as = 0;  ///< his place in his side's list
  int shooting = 0;
  int penalty_on_ten = 0;
  bool taps = false;
  int tap_load_hits_on = 0;
  int firearm_count = 0;
  std::array<Firearm, most_firearms> firearms{};  ///< the one that he prefers comes first
  int longest_range = -1;
  int fighting = 0;
  int penalty_in_fights = 0;
  int save_in_cover = 0;
  int save_on_the_move = 0;
  int save_in_fight = 0;
  int recover_on = 0;
  FreeRerolls rerolls{};
  int move = 0;
  int move_over_obstacle = 0;
  int wounded_move = 0;
  int points = 0;  ///< 0 if his side never spends them
  bool wounded = false;
  int first_fight = -1;  ///< the fight that he starts in
  Conduct conduct{};

  bool operator==(const Fighter&) const = default;
  int all_firearms() const { return (1 << firearm_count) - 1; }
};

/// One side's fighters, which are numbered `begin` to `end`, in the order that they act.
struct Party {
  Side side = red;
  int begin = 0;
  int end = 0;
  int beaten_at = 0;       ///< soldiers out of action
  bool can_break = false;  ///< that is fewer than all of them
  int points = 0;
  std::vector<Post> heroes{};
  Group all_heroes = 0;
  std::vector<int> fight_rerollers{};     ///< the heroes who may spend a point on one
  std::vector<int> free_fight_rerolls{};  ///< the fighters who have one
  bool has_free_save_rerolls = false;
  bool loses_cover = false;  ///< somebody's save changes when he moves
  Trait save_in_cover{}, save_on_the_move{}, save_in_fight{}, free_save_reroll{};
  Trait recover_on{}, free_recovery_reroll{};
  bool tens_count = false;  ///< somebody has a penalty_on_ten
  Trait penalty_in_volley{}, penalty_on_ten{};
  Trait fighting{}, penalty_in_fights{};
  Policy policy{};

  bool operator==(const Party&) const = default;
  int size() const { return end - begin; }
};

/// The nearest whole inches on either side of an obstacle.
struct Obstacle {
  int before;
  int after;

  bool operator==(const Obstacle&) const = default;
};

struct Lineup {
  std::vector<Fighter> fighters{};
  std::array<Party, 2> parties{};

  First first = First::random;
  int range = 0;
  int initiative_range = 0;
  int wound_margin = 0;
  int wounded_fighting = 0;
  std::vector<Obstacle> obstacles{};  ///< those that slow a move
  bool mobile = false;                ///< somebody can move, or starts in contact
  bool rerolls_fights = false;
  int records = 0;  ///< that can change
  int most_fights = 0;

  bool operator==(const Lineup&) const = default;
  int size() const { return parties[blue].end; }
  std::span<const Fighter> of(Side side) const {
    return std::span(fighters).subspan(parties[side].begin, parties[side].size());
  }
  /// His firearm carries from one edge of the table to the other.
  bool reaches(const Fighter& fighter) const { return fighter.longest_range >= range; }
  /// The size of the largest number that a game can meet.
  int bound() const;
};

enum class Occasion { shot, fight, skirmish, campaign };

/// The score that a soldier's die must show, before anything that the shot adds.
Score save_against_shots(const Rules& rules, const Field& field, const Profile& profile, Cover cover);

/// Each side's fighters, in an order that owes nothing to how they were listed.
using Order = std::array<std::vector<int>, 2>;

/// As much of a lineup as does not depend on the plans.
struct Deployment {
  Lineup lineup;
  Order order;
  Occasion occasion;
};

Deployment deploy(const Rules& rules, const Field& field, const Force& reds, const Force& blues, Occasion occasion);
Lineup make_lineup(const Deployment& deployment, const std::array<Plan, 2>& plans);

}  // namespace fusillade::detail::oxford_front
