#include "lineup.hpp"

#include <tuple>

#include "../tactics/tactics.hpp"

namespace fusillade::detail::oxford_front {
namespace {

void arm(Fighter& fighter, const Profile& profile, int furthest) {
  for (const Weapon& weapon : profile.firearms) {
    const Firearm firearm{std::min(weapon.range, furthest), weapon.penalty.total(), fighter.firearm_count};
    fighter.firearms[fighter.firearm_count++] = firearm;
    fighter.longest_range = std::max(fighter.longest_range, firearm.range);
  }
  if (fighter.firearm_count == 0) {
    fighter.rerolls.shooting = 0;
    return;
  }
  // The deadliest comes first, and of equals the shortest, which keeps the longer one loaded.
  std::ranges::stable_sort(std::span(fighter.firearms).first(fighter.firearm_count), {},
                           [](const Firearm& one) { return std::pair(-one.penalty, one.range); });
  fighter.shooting = profile.shooting.total();
  fighter.penalty_on_ten = profile.penalty_on_ten.total();
  fighter.taps = profile.tap_load_hits_on.has_value();
  fighter.tap_load_hits_on = profile.tap_load_hits_on.value_or(0);
}

/// Nobody is ever further than `range` from anybody, so longer distances are cut to it.
Fighter fighter_of(const Soldier& soldier, const Force& force, const Rules& rules, const Field& field, int range) {
  const Profile profile = profile_of(soldier, rules);
  const Cover after_moving = soldier.tactic == Tactic::hold ? soldier.cover : field.moving_cover;
  Fighter fighter;
  fighter.grade = soldier.rank->grade;
  fighter.fighting = profile.fighting.total();
  fighter.penalty_in_fights = profile.penalty_in_fights.total();
  fighter.save_in_cover = save_against_shots(rules, field, profile, soldier.cover).total();
  fighter.save_on_the_move = save_against_shots(rules, field, profile, after_moving).total();
  fighter.save_in_fight = profile.save_in_fights.total();
  fighter.recover_on = profile.recover_on;
  fighter.rerolls = profile.rerolls;
  fighter.move = std::min(field.rough ? profile.rough_move : profile.move, range);
  fighter.move_over_obstacle = std::min(profile.rough_move, fighter.move);
  fighter.wounded_move = std::min(profile.wounded_move, range);
  fighter.points = force.heroics == Heroics::never ? 0 : profile.hero_points;
  fighter.wounded = soldier.wounded;
  fighter.conduct.tactic = soldier.tactic;
  arm(fighter, profile, range);
  return fighter;
}

/// Orders fighters by all that the rules can see of them. Those who shoot come before those who can only close, so that
/// nobody's target is taken from him, and then the hardiest.
auto canonical_key(const Fighter& man, bool slowed) {
  const Tactic tactic = man.conduct.tactic;
  std::array<std::pair<int, int>, most_firearms> arms{};
  for (int k = 0; k < man.firearm_count; ++k) arms[k] = {man.firearms[k].range, -man.firearms[k].penalty};
  const std::array moves{man.move, man.wounded_move, slowed ? man.move_over_obstacle : 0};
  return std::tuple(tactic == Tactic::charge, -man.longest_range, man.points, -man.save_in_fight, man.fighting,
                    !man.wounded, -man.save_in_cover, -man.save_on_the_move, -man.recover_on, man.shooting,
                    -man.penalty_on_ten, man.taps, tactic, man.firearm_count, arms, -man.tap_load_hits_on,
                    man.penalty_in_fights, man.rerolls, tactic == Tactic::hold ? std::array<int, 3>{} : moves,
                    man.grade);
}

/// Adds a side's fighters in the order that they act, and returns their numbers in the canonical order.
std::vector<int> add_side(Lineup& lineup, const Force& force, Side side, const Rules& rules, const Field& field) {
  std::vector<Fighter> fighters;
  std::vector<std::pair<decltype(canonical_key({}, false)), int>> sorted;
  fighters.reserve(force.soldiers.size());
  sorted.reserve(force.soldiers.size());
  for (const Soldier& soldier : force.soldiers) {
    fighters.push_back(fighter_of(soldier, force, rules, field, lineup.range));
    sorted.emplace_back(canonical_key(fighters.back(), !lineup.obstacles.empty()), sorted.size());
  }
  std::ranges::sort(sorted);

  const int begin = static_cast<int>(lineup.fighters.size());
  const bool listed = force.targeting == Targeting::listed;
  const int beaten_at = (force.size() * rules.break_at + 99) / 100;
  lineup.parties[side] = {.side = side,
                          .begin = begin,
                          .end = begin + force.size(),
                          .beaten_at = beaten_at,
                          .can_break = beaten_at < force.size(),
                          .policy = {.heroics = force.heroics, .targeting = force.targeting}};
  std::vector<int> canonical;
  for (int file = 0; file < force.size(); ++file) {
    const int index = listed ? file : sorted[file].second;
    Fighter& fighter = lineup.fighters.emplace_back(fighters[index]);
    fighter.side = side;
    fighter.listed_as = index;
    fighter.file = file;
    fighter.bit = Group{1} << file;
    canonical.push_back(begin + (listed ? sorted[file].second : file));
  }
  return canonical;
}

void sum_up(Party& party, std::span<const Fighter> fighters) {
  int on_ten = 0;
  for (const Fighter& fighter : fighters) {
    party.points += fighter.points;
    party.loses_cover |= fighter.save_on_the_move != fighter.save_in_cover;
    if (fighter.points > 0) party.heroes.push_back(fighter);
    if (fighter.points > 0) party.all_heroes |= fighter.bit;
    if (fighter.penalty_on_ten != 0) on_ten = fighter.penalty_on_ten;
    party.has_free_save_rerolls |= fighter.rerolls.save > 0;
    if (fighter.conduct.rerolls_fights) party.fight_rerollers.push_back(party.begin + fighter.file);
    if (fighter.rerolls.fighting > 0) party.free_fight_rerolls.push_back(party.begin + fighter.file);
  }
  const auto trait = [&](int Fighter::*number) { return Trait(fighters, std::mem_fn(number)); };
  party.save_in_cover = trait(&Fighter::save_in_cover);
  party.save_on_the_move = trait(&Fighter::save_on_the_move);
  party.save_in_fight = trait(&Fighter::save_in_fight);
  party.recover_on = trait(&Fighter::recover_on);
  party.fighting = trait(&Fighter::fighting);
  party.penalty_in_fights = trait(&Fighter::penalty_in_fights);
  party.tens_count = on_ten != 0;
  // Those who have none are never asked, and so are given another's to spare the lookup.
  party.penalty_on_ten =
      Trait(fighters, [&](const Fighter& man) { return man.penalty_on_ten != 0 ? man.penalty_on_ten : on_ten; });
  party.penalty_in_volley = Trait(fighters, [](const Fighter& man) {
    return man.conduct.volley_firearm >= 0 ? man.firearms[man.conduct.volley_firearm].penalty : 0;
  });
  party.free_save_reroll = Trait(fighters, [](const Fighter& fighter) { return fighter.rerolls.save; });
  party.free_recovery_reroll = Trait(fighters, [](const Fighter& fighter) { return fighter.rerolls.recovery; });
}

/// Evenly spaced between the sides.
std::vector<Obstacle> obstacles_on(int range, int count) {
  std::vector<Obstacle> obstacles;
  for (int k = 1; k <= count; ++k)
    obstacles.push_back({(k * range + count) / (count + 1) - 1, k * range / (count + 1) + 1});
  return obstacles;
}

/// The hardiest pair off first, and the larger side's spare men go round the fights in turn.
void start_in_contact(Lineup& lineup, Order order) {
  for (std::vector<int>& side : order) std::ranges::reverse(side);
  const bool red_is_fewer = order[red].size() <= order[blue].size();
  const std::vector<int>& few = order[red_is_fewer ? red : blue];
  const std::vector<int>& many = order[red_is_fewer ? blue : red];
  for (std::size_t k = 0; k < many.size(); ++k) {
    const int fight = static_cast<int>(k % few.size());
    lineup.fighters[few[fight]].first_fight = lineup.fighters[many[k]].first_fight = fight;
  }
}

/// Where nobody moves, one who has no hero points and is always loaded needs no record, which spares the lanes and the
/// solver. Those share the one after the last.
void assign_records(Lineup& lineup) {
  const auto changes = [&](const Fighter& man) {
    return lineup.mobile || man.points > 0 || !(man.conduct.idle || (man.conduct.volley_firearm >= 0 && !man.taps));
  };
  lineup.records = static_cast<int>(std::ranges::count_if(lineup.fighters, changes));
  for (int next = 0; Fighter & man : lineup.fighters) man.record = changes(man) ? next++ : lineup.records;
}

}  // namespace

int Lineup::bound() const {
  int save = 0;
  int penalty = 0;
  int fighting = 0;
  int others = std::max(range, size()) + 1;
  for (const Fighter& man : fighters) {
    save = std::max({save, std::abs(man.save_in_cover), std::abs(man.save_on_the_move), std::abs(man.save_in_fight)});
    penalty = std::max(penalty, std::abs(man.penalty_in_fights));
    for (const Firearm& arm : man.firearms)
      penalty = std::max(penalty, std::abs(arm.penalty) + std::abs(man.penalty_on_ten));
    fighting = std::max(fighting, std::abs(man.fighting) + std::abs(wounded_fighting) + d10.sides + 1);
    others = std::max({others, man.points, std::abs(man.shooting), std::abs(man.recover_on)});
  }
  return std::max({save + penalty + wound_margin, 2 * fighting, others});
}

Score save_against_shots(const Rules& rules, const Field& field, const Profile& profile, Cover cover) {
  const ShootingSave& help = rules.shooting_save;
  Score save = profile.save_against_shots;
  if (cover == Cover::stone) save.parts.push_back({-help.stone, "stone"});
  if (cover == Cover::wood) save.parts.push_back({-help.wood, "wood"});
  save.parts.push_back({-field.obstacles * help.obstacle, "obstacles"});
  return save;
}

Deployment deploy(const Rules& rules, const Field& field, const Force& reds, const Force& blues, Occasion occasion) {
  const int range = occasion == Occasion::fight ? 0 : field.range;
  Lineup lineup{.first = field.first,
                .range = range,
                .initiative_range = std::min(rules.initiative_range, range),
                .wound_margin = rules.wound_margin,
                .wounded_fighting = rules.wounded_fighting,
                .obstacles = obstacles_on(range, rules.obstacles_slow ? field.obstacles : 0)};
  lineup.fighters.reserve(reds.soldiers.size() + blues.soldiers.size());
  Order order;
  order[red] = add_side(lineup, reds, red, rules, field);
  order[blue] = add_side(lineup, blues, blue, rules, field);
  lineup.mobile = range == 0 && occasion != Occasion::shot;
  if (lineup.mobile) start_in_contact(lineup, order);
  return {std::move(lineup), std::move(order), occasion};
}

Lineup make_lineup(const Deployment& deployment, const std::array<Plan, 2>& plans) {
  Lineup lineup = deployment.lineup;
  choose_tactics(lineup, deployment.order, deployment.occasion, plans);
  if (lineup.mobile) lineup.most_fights = std::min(lineup.parties[red].size(), lineup.parties[blue].size());
  assign_records(lineup);
  for (const Side side : {red, blue}) sum_up(lineup.parties[side], lineup.of(side));
  return lineup;
}

}  // namespace fusillade::detail::oxford_front
