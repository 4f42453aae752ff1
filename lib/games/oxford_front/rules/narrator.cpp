#include <fmt/format.h>

#include <bit>

#include "../setup.hpp"

namespace fusillade::detail::oxford_front {
namespace {

struct Identity {
  const Force& force;
  int serial;
  Soldier soldier;
};

Identity identify(const Narrator& narrator, int fighter) {
  const Side side = narrator.lineup.fighters[fighter].side;
  const Force& force = narrator.setup.forces[side];
  int place = narrator.lineup.fighters[fighter].listed_as;
  if (narrator.books == nullptr) return {force, place, force.soldiers[place]};
  const auto& veterans = narrator.books->companies[side].veterans;
  for (int k = 0; k <= place; ++k) place += veterans[k].fitness == Veteran::fit ? 0 : 1;
  return {force, narrator.books->serials[side][place], narrator.books->soldier(narrator.setup, side, place)};
}

Profile profile(const Narrator& narrator, int fighter) {
  return profile_of(identify(narrator, fighter).soldier, narrator.setup.rules);
}

int number_of(const Lineup& lineup, int side, Group one) { return lineup.parties[side].begin + std::countr_zero(one); }

const Weapon& weapon_of(const Profile& profile, const Fighter& fighter, int firearm) {
  return profile.firearms[fighter.firearms[std::countr_zero(static_cast<unsigned>(firearm))].listed_as];
}

void add(Score& score, const Score& more) {
  score.parts.insert(score.parts.end(), more.parts.begin(), more.parts.end());
}

std::string needs(const Narrator& narrator, int victim, std::string_view by, bool wounded, const Score& save) {
  if (wounded)
    return fmt::format("{} is hit{} while wounded, and needs {} to save.", narrator[victim], by, save.words());
  return fmt::format("{} is hit{}, and needs {} to save, or {} to be only wounded.", narrator[victim], by, save.words(),
                     save.total() - narrator.lineup.wound_margin);
}

}  // namespace

std::string name_of(const Force& force, int serial) {
  if (serial >= force.size()) return fmt::format("{} recruit {}", force.colour, serial - force.size() + 1);
  const Soldier& soldier = force.soldiers[serial];
  const auto same = [&](const Soldier& other) {
    return other.name == soldier.name && (!soldier.name.empty() || other.rank == soldier.rank);
  };
  std::string name = soldier.name.empty() ? force.colour + ' ' + soldier.rank->title : soldier.name;
  if (std::ranges::count_if(force.soldiers, same) == 1) return name;
  return name + ' ' + std::to_string(1 + std::count_if(force.soldiers.begin(), force.soldiers.begin() + serial, same));
}

std::string Narrator::operator[](std::size_t fighter) const {
  const Identity who = identify(*this, static_cast<int>(fighter));
  return name_of(who.force, who.serial);
}

std::string Narrator::name(int side, Group one) const { return (*this)[number_of(lineup, side, one)]; }

std::string Narrator::moves(const Fighter& man, int inches, int from_enemy) const {
  return fmt::format("{} moves {} {}, to {} from the enemy.", name(man.side, man.bit), inches,
                     inches == 1 ? "inch" : "inches", from_enemy);
}

std::string Narrator::fires(const Fighter& fighter, int firearm, bool tapped, Group target) const {
  const int shooter = number_of(lineup, fighter.side, fighter.bit);
  const Profile his = profile(*this, shooter);
  const std::string aimed = target == 0 ? "" : " at " + name(enemy_of(fighter.side), target);
  return fmt::format("{} {} his {}{}, needing {}.", (*this)[shooter], tapped ? "tap-loads and fires" : "fires",
                     weapon_of(his, fighter, firearm).name, aimed,
                     tapped ? std::to_string(fighter.tap_load_hits_on) : his.shooting.words());
}

std::string Narrator::hit_by_shot(const Fighter& fighter, int firearm, bool ten, Group target, Group wounded,
                                  Group moved) const {
  const int victim = number_of(lineup, enemy_of(fighter.side), target);
  const Cover cover = (target & moved) != 0 ? setup.field.moving_cover : identify(*this, victim).soldier.cover;
  const Profile his = profile(*this, number_of(lineup, fighter.side, fighter.bit));
  Score save = save_against_shots(setup.rules, setup.field, profile(*this, victim), cover);
  add(save, weapon_of(his, fighter, firearm).penalty);
  if (ten) add(save, his.penalty_on_ten);
  const std::string by = fighter.conduct.volley_firearm >= 0 ? " by " + name(fighter.side, fighter.bit) : "";
  return needs(*this, victim, by, (target & wounded) != 0, save);
}

std::string Narrator::hit_in_volley(Side side, Group firer, bool ten, Group target, Group wounded, Group moved) const {
  const Fighter& man = lineup.fighters[number_of(lineup, side, firer)];
  return hit_by_shot(man, 1 << man.conduct.volley_firearm, ten, target, wounded, moved);
}

std::string Narrator::fight(Group reds, Group blues, Group reds_wounded, Group blues_wounded) const {
  const auto scored = [&](int soldier) {
    const Fighter& fighter = lineup.fighters[soldier];
    Score score = profile(*this, soldier).fighting;
    if ((fighter.bit & (fighter.side == red ? reds_wounded : blues_wounded)) != 0)
      score.parts.push_back({lineup.wounded_fighting, "his wound"});
    return fmt::format("{} with a score of {}", (*this)[soldier], score.words());
  };
  const Side crowd = std::has_single_bit(reds) ? blue : red;
  const int one = number_of(lineup, enemy_of(crowd), crowd == red ? blues : reds);
  std::vector<std::string> enemies;
  for (Group rest = crowd == red ? reds : blues; rest != 0; rest &= rest - 1)
    enemies.push_back(scored(number_of(lineup, crowd, rest)));
  return fmt::format("{} fights {}.", scored(one), listed(enemies, "and"));
}

std::string Narrator::totals(Group reds, Group blues, int red_die, int red_score, int blue_die, int blue_score) const {
  const auto sum = [](int die, int score) { return fmt::format("{} + {} = {}", die, score, die + score); };
  const std::array sums{sum(red_die, red_score), sum(blue_die, blue_score)};
  const Side lone = std::has_single_bit(reds) ? red : blue;
  return fmt::format("{} has {}, and the best against him is {}.", name(lone, lone == red ? reds : blues), sums[lone],
                     sums[enemy_of(lone)]);
}

std::string Narrator::hit_in_fight(Side winner, Group winners, Group victim, Group wounded) const {
  int deadliest = number_of(lineup, winner, winners);
  for (; winners != 0; winners &= winners - 1) {
    const int other = number_of(lineup, winner, winners);
    if (lineup.fighters[other].penalty_in_fights > lineup.fighters[deadliest].penalty_in_fights) deadliest = other;
  }
  const int loser = number_of(lineup, enemy_of(winner), victim);
  Score save = profile(*this, loser).save_in_fights;
  add(save, profile(*this, deadliest).penalty_in_fights);
  return needs(*this, loser, "", (victim & wounded) != 0, save);
}

}  // namespace fusillade::detail::oxford_front
