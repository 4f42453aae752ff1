#pragma once

#include <deque>
#include <memory>

#include "fusillade/game.hpp"

// All that can be bought, as data. The printed items are only the start of the list, and a scenario may add its own.
namespace fusillade::detail::oxford_front {

struct Rules;

/// A campaign keeps a soldier's purchases as a bit for each item.
inline constexpr int most_items = 64;

/// What a rank counts as in a legal unit.
enum Grade { captain, lieutenant, sergeant, line_infantry };

/// He throws a die again, once, if it fails and shows this or less. He keeps the better.
struct FreeRerolls {
  int shooting = 0;
  int fighting = 0;
  int save = 0;
  int recovery = 0;

  auto operator<=>(const FreeRerolls&) const =
      default;  // NOLINT(modernize-use-nullptr): it misreads the generated "< 0"
};

/// What an item adds to a soldier, whose numbers are the sums over his rank, gear and skills. A firearm's effects are
/// on its own shots only.
struct Effects {
  // Added to a score that he needs, so that less is better.
  int shooting = 0;
  int save = 0;
  int recover_on = 0;  ///< on top of the rules'
  // Added to his save die.
  int shooting_save = 0;
  int fighting_save = 0;
  // Added to the save die of an enemy whom he hits.
  int enemy_shooting_save = 0;
  int enemy_fighting_save = 0;
  int enemy_save_on_ten = 0;

  int fighting = 0;
  int hero_points = 0;
  int max_hero_points = 0;
  int move = 0;  ///< on top of the rules'
  int range = 0;
  // Not summed: the best counts.
  int tap_load_hits_on = 0;  ///< 0 if it does not let him tap-load
  FreeRerolls rerolls{};
  bool sword = false;

  bool operator==(const Effects&) const = default;
  bool none() const { return *this == Effects{}; }
  /// Whether any of them is for the better, or for the worse.
  bool help() const;
  bool harm() const;
  bool only_on_own_shots() const;
};

struct Item;
using ItemList = std::vector<const Item*>;

struct Item {
  /// An item whose declaration is at fault is `unknown`. It may stand in any list, so that the fault is told only once.
  enum Kind { rank, firearm, gear, skill, hero_point, unknown };
  /// On whom the author wants a good reason for it.
  enum class Frown { nobody, leaders, anybody };
  /// How often `balance` draws it, where going without is 1, by whether the soldier's rank comes with a firearm.
  struct Demand {
    double armed = 0;
    double unarmed = 0;
  };
  /// A key that gives it one of its numbers.
  struct Source {
    Keys table;
    std::string key;
  };

  std::string name;
  Kind kind = unknown;
  std::string title{};  ///< what a replay calls it
  int cost = 0;
  Effects effects{};
  bool needs_sword = false;
  bool needs_firearm = false;
  bool sets_recovery = false;  ///< its `recover_on` is worked out to cancel the rules'
  Frown frown = Frown::nobody;
  Demand demand{};

  Grade grade = line_infantry;  ///< of a rank
  ItemList issue{};             ///< what a rank comes with

  const Item* replaces = nullptr;    ///< a firearm takes the place of this one, or its like, if he comes with it
  const Item* upgrade = nullptr;     ///< what he then pays for
  const Item* upgrade_of = nullptr;  ///< of such an upgrade, the firearm that it gets him

  int number = 0;              ///< its place in the list
  const Item* like = nullptr;  ///< the printed item that it started from: itself if it is one, and null for a blank
  std::vector<Source> sources{};
  std::string_view unused = "nobody has it";  ///< why those keys are idle, if it is not played

  bool is_printed() const { return like == this; }
  /// What a soldier who pays for it carries.
  const Item& carried() const { return upgrade_of != nullptr ? *upgrade_of : *this; }
};

/// Items point at one another, so the list is never copied.
class Items {
 public:
  Items() = default;
  Items(const Items&) = delete;
  Items& operator=(const Items&) = delete;

  Item& add(Item item);
  /// Lets a firearm take the place of one that a soldier comes with, and adds the item that he then pays for.
  Item& add_upgrade(Item& firearm, const Item& replaced);

  auto begin() const { return all_.begin(); }
  auto end() const { return all_.end(); }
  int size() const { return static_cast<int>(all_.size()); }
  const Item& operator[](int number) const { return all_[number]; }

  const Item* find(std::string_view name) const;
  ItemList of(std::initializer_list<Item::Kind> kinds) const;
  /// The same, without upgrades.
  ItemList carried(std::initializer_list<Item::Kind> kinds) const;
  /// The printed rank of that grade.
  const Item& plain(Grade grade) const;
  const Item& hero_point() const;

  /// Reads a key that lists some of `choices`, which a scenario could add to with an item of that `kind`.
  ItemList read(const Keys& keys, std::string_view key, const ItemList& usual, const ItemList& choices, Item::Kind kind,
                std::string_view help) const;
  /// What to do about a word that was given where an item of that kind belongs.
  std::string advice_on(const std::string& word, Item::Kind kind) const;

 private:
  std::deque<Item> all_;
};

Keys::Names names_of(const ItemList& items);
/// "a firearm", "gear".
std::string_view words_for(Item::Kind kind);

/// The printed items and then the scenario's own. It uses only those of the Rules that are read before it.
std::shared_ptr<const Items> read_items(const Rules& rules);
void add_printed_items(Items& items, const Rules& rules);
void add_new_items(Items& items, const Rules& rules);
/// Reads the numbers that every rank has, over those in `rank`.
void read_rank_numbers(const Keys& keys, Effects& rank);
void read_max_hero_points(const Keys& keys, Effects& rank, int least_default = 0);

}  // namespace fusillade::detail::oxford_front
