// Which settings and assumptions bear on a scenario.

#include <fmt/format.h>

#include <bitset>

#include "../setup.hpp"

namespace fusillade::detail::oxford_front {
namespace {

constexpr std::string_view still = "everyone holds";
constexpr std::string_view apart = "nobody can come into contact";

/// What one side, or both, can bring to the table.
struct Inventory {
  std::bitset<most_items> has{};  ///< by number: the items whose keys are played with
  std::bitset<most_items> armed_ranks{};
  bool armed = false, several_firearms = false, heroes = false, moves = false, wounded = false, higher_ground = false;
  bool frail = false;        ///< somebody's score to recover depends on rules.recover_on
  bool falls_short = false;  ///< somebody has a firearm that does not reach the enemy
  bool new_items = false;
  bool own_move = false;
  std::array<bool, 3> covers{};

  bool behind(Cover cover) const { return covers[static_cast<int>(cover)]; }

  /// A new item may take any number from the one that it is like.
  static void mark(std::bitset<most_items>& items, const Item& item) {
    items.set(item.number);
    if (item.like != nullptr) items.set(item.like->number);
  }

  void add(const Soldier& soldier, const Setup& setup) {
    const Profile profile = profile_of(soldier, setup.rules);
    ItemList items = soldier.kit();
    items.push_back(soldier.rank);
    bool all_printed = true;
    for (const Item* item : items) {
      if (!item->is_printed() || soldier.can_use(*item)) mark(has, *item);
      all_printed &= item->is_printed();
      own_move |= item->effects.move != 0;
    }
    // What a new firearm is like decides whether he trades it in.
    for (const Item* item : soldier.rank->issue) has[item->number] = has[item->number] || !item->is_printed();
    if (!profile.firearms.empty()) mark(armed_ranks, *soldier.rank);
    for (const Weapon& weapon : profile.firearms) falls_short |= weapon.range < setup.field.range;
    armed |= !profile.firearms.empty();
    several_firearms |= profile.firearms.size() > 1;
    heroes |= profile.hero_points > 0;
    moves |= soldier.tactic != Tactic::hold;
    wounded |= soldier.wounded;
    higher_ground |= soldier.higher_ground;
    frail |= !all_printed || std::ranges::none_of(items, &Item::sets_recovery);
    new_items |= !all_printed;
    covers[static_cast<int>(soldier.cover)] = true;
  }

  /// Upgrades could give anybody anything.
  void add_all_items(const Items& items) {
    has.set();
    armed_ranks.set();
    armed = several_firearms = heroes = frail = falls_short = new_items = true;
    own_move = std::ranges::any_of(items, [](const Item& item) { return item.effects.move != 0; });
  }
};

/// What can happen in a scenario. A key is idle only if it reaches no number that the rules or "auto" then read.
struct Circumstances {
  const Setup& setup;
  Diagnostics& found;
  const Rules& rules = setup.rules;
  const Items& items = *rules.items;
  const Field& field = setup.field;
  const std::array<Force, 2>& forces = setup.forces;
  bool shot = setup.occasion == Occasion::shot;
  bool fight = setup.occasion == Occasion::fight;
  bool spends = setup.occasion == Occasion::campaign && field.income > 0 && field.battles > 1;
  std::array<Inventory, 2> sides{inventory_of({red}), inventory_of({blue})};
  Inventory both = inventory_of({red, blue});
  bool contact = fight || field.range == 0 || both.moves;
  bool crowd = forces[red].size() + forces[blue].size() > 2 || spends;
  /// "auto" ranks soldiers by all that they could do, even what they never will.
  bool ranked = crowd && std::ranges::count(forces, Targeting::automatic, &Force::targeting) > 0;
  bool armour_counts = contact || ranked || both.heroes;

  bool wants(Side side, Want::What what) const {
    return spends && std::ranges::count(forces[side].spending, what, &Want::what) > 0;
  }
  /// It buys more than plain recruits.
  bool shops(Side side) const { return wants(side, Want::upgrades) || wants(side, Want::one_item); }

  Inventory inventory_of(std::initializer_list<Side> which) const {
    Inventory all;
    for (const Side side : which) {
      for (const Soldier& soldier : forces[side].soldiers) all.add(soldier, setup);
      for (const Grade grade : {lieutenant, sergeant, line_infantry}) {
        if (spends) all.add(forces[side].recruit(items.plain(grade)), setup);
      }
      if (shops(side)) all.add_all_items(items);
    }
    return all;
  }

  bool is_paid_for(const Item& item) const {
    const auto pays = [&](const Soldier& soldier) {
      return !soldier.cost && std::ranges::count(soldier.purchases(items), &item) > 0;
    };
    return std::ranges::any_of(forces[red].soldiers, pays) || std::ranges::any_of(forces[blue].soldiers, pays);
  }

  void mark_items() const {
    const Inventory& shooters = shot ? sides[red] : both;
    const bool shopping = shops(red) || shops(blue);
    for (const Item& item : items) {
      const bool for_shots = item.is_printed() && (item.kind == Item::firearm || item.needs_firearm);
      for (const auto& [table, key] : item.sources)
        found.idle_unless((for_shots ? shooters : both).has[item.number], table, key, item.unused);
      const bool recruited = spends && item.kind == Item::rank && item.is_printed() && item.grade != captain;
      const std::string_view why = is_paid_for(item) ? only_a_price : "it is the price of what nobody here buys";
      found.idle_unless(recruited || shopping, rules.keys, "costs." + item.name, why);
      if (!item.is_printed()) found.idle_unless(shopping, rules.keys, "items." + item.name + ".cost", why);
      if (item.sources.empty()) continue;
      const Keys& keys = item.sources[0].table;
      if (item.kind == Item::rank || !item.is_printed())
        found.idle_unless(shopping, keys, "max_hero_points", "it only decides whether a roster is legal");
      if (item.kind != Item::rank) continue;
      found.idle_unless(shooters.armed_ranks[item.number], keys, "shooting", "nobody of that rank shoots");
      found.idle_unless(!shot || sides[blue].has[item.number], keys, "save", "nobody of that rank is shot at");
      found.idle_unless(contact || ranked, keys, "fighting", apart);
    }
  }

  void mark_combat() const {
    const auto behind = [&](Cover cover) {
      return sides[blue].behind(cover) || (!shot && (sides[red].behind(cover) || field.moving_cover == cover));
    };
    const Keys& shooting = rules.shooting_save.keys;
    found.idle_unless(behind(Cover::stone), shooting, "stone", "no target is behind stone");
    found.idle_unless(behind(Cover::wood), shooting, "wood", "no target is behind wood");
    found.idle_unless(field.obstacles > 0, shooting, "obstacle", "field.obstacles is 0");
    const Keys& fighting = rules.fighting_save.keys;
    found.idle_unless(armour_counts || shops(red) || shops(blue), fighting, "", apart);
    found.idle_unless(both.higher_ground, fighting, "higher_ground", "nobody has it");
    found.idle_unless(contact, rules.keys, "wounded_fighting", apart);
    found.idle_unless(!fight || both.wounded, rules.keys, "wounded_fighting", "nobody starts wounded");
    found.idle_unless(both.frail || setup.occasion == Occasion::campaign, rules.keys, "recover_on",
                      "everyone is Tough as Nails");
    found.idle_unless(crowd, rules.keys, "break_at", "each side has one soldier");
  }

  void mark_moves() const {
    const bool pace_counts = both.moves || (ranked && both.falls_short);
    const bool slowed = rules.obstacles_slow && field.obstacles > 0;
    found.idle_unless(pace_counts, rules.keys, {"move", "rough_move", "obstacles_slow"}, still);
    found.idle_unless(pace_counts, field.keys, "rough", still);
    // A soldier's own rough move is worked out from the rules' move.
    found.idle_unless(!field.rough || both.new_items, rules.keys, "move", "the ground is rough");
    found.idle_unless(field.rough || slowed, rules.keys, "rough_move", "the ground is not rough");
    found.idle_unless(field.obstacles > 0, rules.keys, "obstacles_slow", "field.obstacles is 0");
    found.idle_unless(both.moves, rules.keys, "wounded_move", still);
    found.idle_unless(both.moves, field.keys, "moving_cover", still);
    const auto may_seize = [&](Side side) {
      return sides[side].heroes &&
             (forces[side].heroics == Heroics::initiative || forces[side].heroics == Heroics::automatic);
    };
    found.idle_unless(may_seize(red) || may_seize(blue), rules.keys, "initiative_range",
                      "nobody seizes the initiative");
  }

  void mark_side(Side side) const {
    const Force& force = forces[side];
    for (const Keys& keys : force.unit_keys) {  // the first are the side's own
      found.idle_unless(!shot || side == blue, keys, "cover", "nobody shoots at that side");
      found.idle_unless(armour_counts, keys, "higher_ground", apart);
    }
    found.idle_unless(force.lends_cover || spends, force.keys, "cover", "every unit gives its own");
    found.idle_unless(force.lends_higher_ground || spends, force.keys, "higher_ground", "every unit gives its own");
    found.idle_unless(sides[side].heroes, force.keys, "heroics", "that side has no hero points");
    found.idle_unless(spends, force.keys, "spending", "there is no income between battles");
    // Targeting also sets the order in which a side acts, and in a fight that is all that a tactic does.
    const bool chooses =
        forces[enemy_of(side)].size() > 1 || (force.size() > 1 && (!fight || sides[side].heroes)) || spends;
    found.idle_unless(chooses, force.keys, "targeting", "that side never has a choice of enemy");
    const bool alike = std::ranges::count(force.soldiers, force.soldiers[0]) == force.size();
    found.idle_unless(!fight || !alike, force.keys, "units.1.tactic", "nobody moves in a fight");
  }

  void note_assumptions() const {
    const auto battle = [&](std::string_view name, std::string_view what) {
      return found.gap(name, what).in(with_turns);
    };
    found.reading("rerolls", "a hero point rerolls only its owner's dice").when(both.heroes, "there are no heroes");
    battle("table", "the table is a line with everyone in sight, and nobody falls back");
    battle("loaded", "everyone starts loaded").when(both.armed, "nobody shoots");
    battle("contact", "a soldier in contact takes no actions and cannot be shot at").when(contact, apart);
    battle("pairing", "soldiers pair off, and every fight is one against one or more")
        .when(contact && crowd, "there is at most one fight, of two soldiers");
    battle("victory", "a side loses when it has nobody in action").when(rules.break_at == 100, "it breaks before that");
    battle("pace",
           "a soldier's own move changes his rough move by as many inches, and never lengthens his wounded move")
        .when(both.own_move && both.moves, "everyone has the rules' move");
    found.gap("firearms", "of several firearms, a soldier fires the deadliest that is loaded and reaches")
        .in(with_shots)
        .when(both.several_firearms, "nobody has two");
    found.reading("weakened", "a weakened soldier loses a hero point, or with none his last-listed skill")
        .in({"campaign"});
    found.gap("rested", "everyone starts each battle unwounded, with all his hero points").in({"campaign"});
    found.gap("forfeit", "a side that can field nobody loses the battle, and nobody wins an undecided one")
        .in({"campaign"});
    found.gap("campaign", "the side that wins more battles wins the campaign").in({"campaign"});
    found.gap("recruits", "income buys plain line infantry, or else a lieutenant or a sergeant, as the ranks allow")
        .in({"campaign"})
        .when(wants(red, Want::recruits) || wants(blue, Want::recruits), "nobody recruits");
    found.gap("upgrades", "an upgrade is the cheapest thing that helps somebody, and goes to the most senior")
        .in({"campaign"})
        .when(wants(red, Want::upgrades) || wants(blue, Want::upgrades), "nobody buys upgrades");
    found.reading("lieutenants", "a unit with a captain needs no lieutenant")
        .when(spends, "it only decides whether a roster is legal");
  }
};

}  // namespace

void Setup::validate(Diagnostics& found) const {
  const Aftermath& table = rules.aftermath;
  if (table.dead > table.misses_battle || table.misses_battle > table.weakened) {
    found.reject(rules.keys, "aftermath",
                 fmt::format("dead, misses_battle and weakened are {}, {} and {}, but each is the top of a band, and "
                             "must be at least the one before",
                             table.dead, table.misses_battle, table.weakened));
  }
  if (occasion == Occasion::fight && forces[red].size() > 1 && forces[blue].size() > 1) {
    found.reject(forces[blue].keys, "units",
                 fmt::format("it is {} against {}, but a fight has one soldier on at least one side. For more, play a "
                             "skirmish at field.range = 0",
                             forces[red].size(), forces[blue].size()));
  }
  if (!found.takes_remarks()) return;
  const Circumstances circumstances{*this, found};
  circumstances.mark_items();
  circumstances.mark_combat();
  circumstances.mark_moves();
  for (const Side side : {red, blue}) circumstances.mark_side(side);
  found.idle_unless(field.battles > 1, field.keys, "income", "there is only one battle");
  circumstances.note_assumptions();
}

}  // namespace fusillade::detail::oxford_front
