// Whom "auto" attacks, and what it spends hero points on. Both follow from how many hits a soldier can take. The
// factors here are the best of those that were tried against each other.

#include <limits>
#include <utility>

#include "tactics.hpp"

namespace fusillade::detail::oxford_front {
namespace {

constexpr double menace_of_a_blade = 0.4;

/// What a soldier is measured against: his side's worst in a fight, and the enemy's longest range.
struct Yardstick {
  int fighting = std::numeric_limits<int>::max();
  int save_in_fight = std::numeric_limits<int>::min();
  int enemy_range = 0;

  Yardstick(const Lineup& lineup, Side side) {
    for (const Fighter& fighter : lineup.fighters) {
      if (fighter.side == side) {
        fighting = std::min(fighting, fighter.fighting);
        save_in_fight = std::max(save_in_fight, fighter.save_in_fight);
      } else {
        enemy_range = std::max(enemy_range, fighter.longest_range);
      }
    }
  }
};

/// Roughly the hits that a soldier can be expected to score in a turn. A hero who is hard to beat in a fight counts
/// for more, since a shot ignores his armour and his skill.
double menace(const Lineup& lineup, const Fighter& fighter, const Yardstick& yardstick) {
  const int armour = std::min(yardstick.save_in_fight - fighter.save_in_fight, 4);
  const int skill = std::min(fighter.fighting - yardstick.fighting, 2);
  // One who is out of range now will still shoot at those who come to shoot at him.
  if (lineup.reaches(fighter) || carries_far(fighter, yardstick.enemy_range))
    return std::max(chance(fighter.shooting), 0.1) * (1 + 0.06 * armour);
  if (fighter.conduct.stance == Stance::hold) return 0.08;
  return menace_of_a_blade * (fighter.points > 0 ? 1 + 0.17 * armour + 0.25 * skill : 1);
}

Effort effort_of(const Lineup& lineup, const Fighter& fighter, int need, double harm, bool in_fight) {
  const Stamina bare(need, lineup.wound_margin, 0);
  const Stamina whole(need, lineup.wound_margin, fighter.points);
  constexpr int hopeless = 127;
  const double unit = 2 / harm;
  const auto rounded = [&](double hits, int most) {
    return static_cast<int>(std::min<double>(hits * unit + 0.5, most));
  };
  Effort effort{.fit = rounded(bare.fit, hopeless - 1)};
  effort.wounded = std::min(rounded(bare.wounded, hopeless), effort.fit - 1);
  if (fighter.points > 0) {
    // A point that he spends under fire is one fewer for his fights, so it counts for less against shooting at him.
    const double per_point = (whole.fit - bare.fit) / fighter.points * (in_fight ? 1 : 0.5);
    const int for_points = fighter.points * rounded(per_point, (hopeless - 1 - effort.fit) / fighter.points);
    effort = {effort.fit + for_points, effort.wounded + for_points};
  }
  return effort;
}

/// What a hit on a soldier is worth, and one of his hero points, where a whole soldier is worth about 1.
struct Worth {
  double hit;
  double point;

  Worth(const Lineup& lineup, const Fighter& fighter, int need) {
    const double stamina = Stamina(need, lineup.wound_margin, fighter.points).fit;
    hit = 1 / (stamina + 0.4 * std::min(lineup.size() - 2, 10));  // in a crowd, one hit is more like another
    point = hit * (stamina - Stamina(need, lineup.wound_margin, 0).fit) / std::max(fighter.points, 1);
  }
};

/// The fewest faces of a d10 whose chance is more than `share`.
int faces_over(double share) { return static_cast<int>(std::clamp<double>(10 * share + 1, 1, never)); }

struct Target {
  int turn;  ///< by the side's Priority
  int effort;
  Group bit;
  int weaknesses;
};

int turn_of(Priority priority, Grade grade, bool hurt) {
  const int seniority = grade == line_infantry ? 2 : grade == sergeant ? 1 : 0;
  if (priority == Priority::easiest) return 0;
  if (priority == Priority::sergeants) return grade == sergeant ? 0 : 1;
  if (priority == Priority::line_infantry) return -seniority;
  if (priority == Priority::officers) return seniority;
  return hurt ? -1 : static_cast<int>(grade);
}

/// Adds him as he is when wounded, and when fit.
void add_target(std::vector<Target>& targets, Priority priority, const Fighter& man, const Effort& effort,
                int weaknesses) {
  targets.push_back({turn_of(priority, man.grade, true), effort.wounded, man.bit, weaknesses | is_wounded});
  targets.push_back({turn_of(priority, man.grade, false), effort.fit, man.bit, weaknesses});
}

Ranking ranking_of(std::vector<Target> targets) {
  std::ranges::stable_sort(targets, {}, [](const Target& target) { return std::pair(target.turn, target.effort); });
  std::vector<Ranking::Tier> tiers(1);
  bool minds_cover = false;
  for (Group last = 0; const Target& target : targets) {
    if (target.bit < std::exchange(last, target.bit)) tiers.emplace_back();
    tiers.back()[target.weaknesses] |= target.bit;
    minds_cover |= (target.weaknesses & is_exposed) != 0;
  }
  return {{tiers.rbegin() + 1, tiers.rend()}, minds_cover};
}

/// One with a long arm who stands moves so seldom that he is ranked as if he never did.
bool may_change_cover(const Lineup& lineup, const Fighter& man) {
  const Stance stance = man.conduct.stance;
  return man.save_on_the_move != man.save_in_cover &&
         (stance == Stance::charge || (stance != Stance::hold && (!lineup.reaches(man) || man.conduct.intercepts)));
}

}  // namespace

void weigh_targets(Lineup& lineup) {
  const std::array yardsticks{Yardstick(lineup, red), Yardstick(lineup, blue)};
  for (Fighter& fighter : lineup.fighters) {
    Conduct& conduct = fighter.conduct;
    const double harm = menace(lineup, fighter, yardsticks[fighter.side]);
    conduct.in_cover = effort_of(lineup, fighter, fighter.save_in_cover, harm, false);
    conduct.on_the_move = effort_of(lineup, fighter, fighter.save_on_the_move, harm, false);
    conduct.in_fight = effort_of(lineup, fighter, fighter.save_in_fight, menace_of_a_blade, true);
  }
}

void rank_targets(Lineup& lineup, const std::array<Preferences, 2>& preferences) {
  for (Party& party : lineup.parties) {
    Policy& policy = party.policy;
    const Preferences& prefers = preferences[party.side];
    std::vector<Target> to_fight;
    std::vector<Target> to_shoot;
    to_fight.reserve(2 * policy.enemies.size());
    to_shoot.reserve(4 * policy.enemies.size());
    Group sheltered = 0;
    for (const int enemy : policy.enemies) {
      const Fighter& man = lineup.fighters[enemy];
      const Conduct& conduct = man.conduct;
      if (policy.targeting == Targeting::listed) {
        for (auto* targets : {&to_fight, &to_shoot}) add_target(*targets, Priority::easiest, man, {.fit = 1}, 0);
        continue;
      }
      add_target(to_fight, prefers.blows, man, conduct.in_fight, 0);
      const bool changes = lineup.mobile && may_change_cover(lineup, man);
      const bool gains = changes && man.save_on_the_move < man.save_in_cover;
      if (gains) sheltered |= man.bit;
      if (changes) add_target(to_shoot, prefers.shots, man, gains ? conduct.in_cover : conduct.on_the_move, is_exposed);
      add_target(to_shoot, prefers.shots, man, gains ? conduct.on_the_move : conduct.in_cover, 0);
    }
    policy.to_fight = ranking_of(std::move(to_fight));
    policy.to_shoot = ranking_of(std::move(to_shoot));
    policy.to_shoot.sheltered = sheltered;
  }
}

/// A reroll is taken when the hits that it may win or avoid are worth more than the point is for a later save.
void choose_heroics(Lineup& lineup, const std::array<Preferences, 2>& preferences, Occasion occasion) {
  // After a single shot or round there is nothing to keep a point for.
  const bool last_chance = occasion == Occasion::shot || occasion == Occasion::fight;
  std::array<std::vector<Worth>, 2> fighting;
  std::array<std::vector<Worth>, 2> shot_at;
  for (const Fighter& fighter : lineup.fighters) {
    fighting[fighter.side].emplace_back(lineup, fighter, fighter.save_in_fight);
    shot_at[fighter.side].emplace_back(lineup, fighter, fighter.save_in_cover);
  }
  for (Fighter& hero : lineup.fighters) {
    Conduct& conduct = hero.conduct;
    Policy& policy = lineup.parties[hero.side].policy;
    const Rerolls rerolls = preferences[hero.side].rerolls;
    if (hero.points == 0 || rerolls == Rerolls::saves) continue;
    // In a fight a wound loses him the next rounds as well, but under fire it can wait.
    policy.shrugs_off_in_fight = last_chance ? 1 : lineup.wounded_fighting < -1 ? 4 : never;
    policy.shrugs_off_shot = last_chance ? 1 : rerolls == Rerolls::wounds ? 4 : never;

    const Side theirs = enemy_of(hero.side);
    const Worth& own = fighting[hero.side][hero.file];
    double their_hit = 0;  // on the average enemy
    for (const Worth& enemy : fighting[theirs]) their_hit += enemy.hit / lineup.parties[theirs].size();
    conduct.faces_if_losing = last_chance ? 0 : faces_over((0.85 * own.point - 0.1 * own.hit) / (their_hit + own.hit));
    conduct.faces_if_tied = last_chance ? 1 : faces_over(2 * own.point / their_hit);
    if (rerolls == Rerolls::fights) conduct.faces_if_losing = std::min(conduct.faces_if_losing, 2);
    conduct.rerolls_fights = std::min(conduct.faces_if_losing, conduct.faces_if_tied) < never;
    lineup.rerolls_fights |= conduct.rerolls_fights;
    const double point =
        last_chance || rerolls == Rerolls::misses ? 0 : std::max(shot_at[hero.side][hero.file].point, own.point);
    for (const Fighter& enemy : lineup.of(theirs)) {
      if (hero.firearm_count > 0 && chance(hero.shooting) * shot_at[theirs][enemy.file].hit > 2.5 * point)
        conduct.rerolls_misses |= enemy.bit;
    }
  }
}

}  // namespace fusillade::detail::oxford_front
