// [rules.items]: a scenario's own ranks, firearms, gear and skills.

#include <fmt/format.h>

#include <cctype>

#include "rules.hpp"

namespace fusillade::detail::oxford_front {
namespace {

constexpr std::string_view how_to_declare =
    R"(An item of your own has a heading such as [rules.items.corporal], and under it like = "sergeant", cost = 9 and what differs.)";

void read_new_rank(const Keys& keys, Item& rank, const Items& items, const Rules& rules) {
  Effects& own = rank.effects;
  read_rank_numbers(keys, own);
  // Unless the limit rises with the points, nobody of the rank is legal.
  read_max_hero_points(keys, own, keys.given("hero_points") ? own.hero_points : 0);
  own.move = keys.number("move", rules.move, inches, "Inches in his move").in(with_turns)-rules.move;
  own.sword = keys.flag("sword", own.sword, "He comes with a sword, as officers do");
  rank.issue = items.read(keys, "equipment", rank.issue, items.carried({Item::firearm, Item::gear}), Item::gear,
                          "All that he comes with");
  if (const auto count = std::ranges::count(rank.issue, Item::firearm, &Item::kind); count > most_firearms)
    keys.reject("equipment", fmt::format("has {} firearms, but {} is the most", count, most_firearms));
  for (const Item* skill : items.read(keys, "skills", {}, items.of({Item::skill}), Item::skill,
                                      "Skills that he comes with, which count against no limit"))
    rank.issue.push_back(skill);
  for (const Item* item : rank.issue) {
    if (item->kind != Item::firearm && std::ranges::count(rank.issue, item) > 1)
      keys.reject("", fmt::format("lists \"{}\" more than once, but a soldier can have only one", item->name));
  }
}

void read_new_firearm(const Keys& keys, Item& firearm, const Items& items) {
  Effects& own = firearm.effects;
  own.range = keys.number("range", own.range, inches, "Its range in inches").in(with_shots);
  own.enemy_shooting_save =
      keys.number("enemy_save", own.enemy_shooting_save, modifiers, "Added to its target's save die, so -1 is deadlier")
          .in(with_shots);
  ItemList choices = items.carried({Item::firearm});
  std::erase_if(choices, [](const Item* item) { return !item->is_printed(); });
  Keys::Names words = names_of(choices);
  choices.insert(choices.begin(), nullptr);
  words.insert(words.begin(), "none");
  const auto usual = std::ranges::find(choices, firearm.replaces) - choices.begin();
  firearm.replaces =
      choices[keys.word("replaces", usual, words,
                        "A soldier who comes with this, or its like, trades it in and pays costs.NAME-upgrade")];
}

void read_rerolls(const Keys& keys, FreeRerolls& rerolls) {
  constexpr Range faces{0, 10};
  const int any =
      keys.number("reroll", 0, faces, "He rerolls, once, any die of his that shows this or less, and keeps the better");
  const auto own = [&](std::string_view key, std::string_view help) { return keys.number(key, 0, faces, help); };
  rerolls.shooting = std::max<int>(any, own("reroll_shooting", "The same, for his shots alone").in(with_shots));
  rerolls.fighting = std::max<int>(any, own("reroll_fighting", "The same, for his die in a fight").in(with_fights));
  rerolls.save = std::max<int>(any, own("reroll_save", "The same, for his saves"));
  rerolls.recovery = std::max<int>(any, own("reroll_recovery", "The same, for his roll to recover").in(with_turns));
}

void read_gear_or_skill(const Keys& keys, Item& item) {
  Effects& own = item.effects;
  const auto added = [&](std::string_view key, int usual, std::string_view help) {
    return keys.number(key, usual, modifiers, help);
  };
  constexpr Range distances{-inches.high, inches.high};
  own.shooting = added("shooting", 0, "Added to the score that he needs to hit, so -1 is better").in(with_shots);
  own.fighting = added("fighting", 0, "Added to his die in a fight, so 1 is better").in(with_fights);
  // `save` and `enemy_save` are kept as their two halves, so that equal effects compare equal however they are written.
  const int save = added("save", 0, "Added to the score that he needs to save, so -1 is better");
  own.hero_points = added("hero_points", 0, "Added to his hero points");
  own.max_hero_points = added("max_hero_points", 0, "Added to the most hero points that he may have");
  own.move = keys.number("move", 0, distances, "Inches added to his move").in(with_turns);
  own.recover_on =
      added("recover_on", own.recover_on, "Added to the score that ends his wound, so -1 is better").in(with_turns);
  own.range = keys.number("range", 0, distances, "Inches added to the range of each of his firearms").in(with_shots);
  own.shooting_save =
      added("shooting_save", 0, "Added to his save die against a shot, so 1 is better").in(with_shots)-save;
  own.fighting_save = added("fighting_save", own.fighting_save, "Added to his save die in a fight, so 1 is better")
                          .in(with_fights)-save;
  const int enemy = added("enemy_save", 0, "Added to the save die of an enemy whom he hits, so -1 is deadlier");
  own.enemy_shooting_save = enemy + added("enemy_shooting_save", 0, "The same, for his shots alone").in(with_shots);
  own.enemy_fighting_save = enemy + added("enemy_fighting_save", 0, "The same, for fights alone").in(with_fights);
  own.enemy_save_on_ten =
      added("enemy_save_on_ten", own.enemy_save_on_ten, "The same, for a shot whose die shows 10").in(with_shots);
  own.tap_load_hits_on = keys.roll("tap_load_hits_on", own.tap_load_hits_on, scores,
                                   "He can tap-load, and such a shot hits on this; 0 if he cannot")
                             .in(with_turns);
  read_rerolls(keys, own.rerolls);
  own.sword = keys.flag("sword", false, "It counts as a sword");
  item.needs_sword = keys.flag("needs_sword", item.needs_sword, "It works only for a soldier with a sword");
  item.needs_firearm = own.only_on_own_shots();
}

class NewItems {
 public:
  NewItems(Items& items, const Rules& rules) : items_(items), rules_(rules) {
    for (const Item* item : items.carried({Item::rank, Item::firearm, Item::gear, Item::skill}))
      models_.push_back(item);
    models_.insert(models_.end(), {&blank_gear_, &blank_skill_});
  }

  /// Every item is named before any is read, since a rank may come with one that is declared after it.
  void add_all() {
    if (was_sound_ && !table_.sound()) rules_.keys.reject("items", how_to_declare);  // it is no table
    std::vector<std::pair<Item*, const Item*>> named;
    for (const std::string& name : table_.names()) {
      if (const std::string fault = fault_in_name(name); !fault.empty()) {
        table_.reject(name, fmt::format("{}. {}", fault, how_to_declare));
      } else if (has_room(name)) {
        const Item* const model = read_like(table_.table(name));
        named.emplace_back(&items_.add(copy_of(model, name)), model);
      }
    }
    for (const auto& [item, model] : named) read(*item, model);
    for (const std::string_view table : {"ranks", "range", "costs"})
      rules_.keys.table(table).advise(std::string(how_to_declare));
  }

  /// For the reference pages.
  void show_samples() const {
    const Item& firearm = *items_.of({Item::firearm}).front();
    for (const auto& [what, model] :
         {std::pair("RANK", &items_.plain(sergeant)), {"FIREARM", &firearm}, {"GEAR_OR_SKILL", &blank_gear_}}) {
      const std::optional<Keys> keys = table_.sample(what);
      if (!keys) return;
      ItemList models = models_;
      std::erase_if(models, [kind = model->kind](const Item* other) {
        return (other->kind == Item::skill ? Item::gear : other->kind) != kind;
      });
      keys->word("like", std::ranges::find(models, model) - models.begin(), names_of(models),
                 "What its other keys start from");
      Item sample = *model;
      read_keys(*keys, sample);
    }
  }

 private:
  /// A name is also a step of a key's path, and a value on the command line.
  std::string fault_in_name(const std::string& name) const {
    constexpr std::size_t longest = 40;
    const auto is_plain = [](unsigned char c) {
      return c >= 0x80 || std::isalnum(c) != 0 || std::string_view(" -_'").find(c) != std::string::npos;
    };
    if (name.empty() || name.size() > longest || name[0] == '\'' || number_in(name) ||
        !std::ranges::all_of(name, is_plain))
      return fmt::format("a name is a word or a few, of up to {} letters, with no dots, commas or quotation marks",
                         longest);
    if (const Item* const twin = items_.find(name))
      return fmt::format("\"{}\" is printed already, and [rules] has keys to change it. Give yours another name",
                         twin->name);
    for (const std::string_view word : {"all", "force", "gear", "none", "recruits", "skill", "units", "upgrades"}) {
      if (same_word(name, word)) return fmt::format("\"{}\" has a meaning already. Give yours another name", word);
    }
    return "";
  }

  bool has_room(const std::string& name) const {
    if (items_.size() < most_items) return true;
    if (table_.sound()) {
      table_.reject(
          name, fmt::format(
                    "is one too many: [rules.items] takes {} items, and a firearm that replaces another counts as two",
                    most_items - printed_));
    }
    table_.given(name);
    return false;
  }

  /// Null if it is at fault.
  const Item* read_like(const Keys& keys) const {
    const std::string like = keys.text("like", "", "What its other keys start from");
    const auto model = std::ranges::find_if(models_, [&](const Item* each) { return same_word(each->name, like); });
    if (model != models_.end()) return *model;
    std::vector<std::string> names;
    for (const Item* each : models_) names.push_back(each->name);
    keys.reject(
        "like",
        fmt::format(
            R"({}, but must be the printed item that this one starts from, or "gear" or "skill" for a blank: {}.{} {})",
            like.empty() ? "is missing" : "is \"" + like + "\"", listed(names), suggestion(like, names),
            how_to_declare));
    for (const std::string& key : keys.names()) keys.given(key);  // nobody knows which keys it should have
    return nullptr;
  }

  Item copy_of(const Item* model, const std::string& name) const {
    Item item = model != nullptr ? *model : Item{};
    item.name = name;
    item.title = item.kind == Item::rank || item.kind == Item::skill ? name : "the " + name;
    item.frown = Item::Frown::nobody;
    item.upgrade = nullptr;
    item.sources = {{table_.table(name), ""}};
    item.unused = "nobody has that item";
    return item;
  }

  void read_keys(const Keys& keys, Item& item) const {
    item.cost = keys.number("cost", item.cost, prices, "Its cost in Reputation, unless [rules.costs] gives one");
    if (item.kind == Item::rank) read_new_rank(keys, item, items_, rules_);
    if (item.kind == Item::firearm) read_new_firearm(keys, item, items_);
    if (item.kind == Item::gear || item.kind == Item::skill) read_gear_or_skill(keys, item);
  }

  void read(Item& item, const Item* model) {
    const Keys keys = table_.table(item.name);
    read_keys(keys, item);
    item.cost = costs_.number(item.name, item.cost, prices, "Its cost in Reputation");
    if (costs_.given(item.name)) keys.idle("cost", "[rules.costs] gives its cost");
    if (model == nullptr) return;
    keys.advise(fmt::format(R"(This item is {}, since it has like = "{}".{})", words_for(item.kind), model->name,
                            item.kind == Item::rank || item.kind == Item::firearm
                                ? R"( For other effects, declare another item with like = "gear" or "skill".)"
                                : ""));
    if (item.replaces != nullptr && has_room(item.name)) add_upgrade(item, *model);
  }

  /// By default he pays the difference: from the printed upgrade if there is one, or else from what he trades in.
  void add_upgrade(Item& firearm, const Item& model) {
    const Item& replaced = *firearm.replaces;
    const int allowance = model.replaces == &replaced ? model.cost - model.upgrade->cost : replaced.cost;
    Item& upgrade = items_.add_upgrade(firearm, replaced);
    if (items_.find(upgrade.name) != &upgrade)
      table_.reject(upgrade.name,
                    fmt::format("is the name of the price of \"{}\" in place of a {}. Give yours another name",
                                firearm.name, replaced.name));
    upgrade.cost = costs_.number(upgrade.name, std::clamp(firearm.cost - allowance, prices.low, prices.high), prices,
                                 fmt::format("Its cost in Reputation, in place of a {}", replaced.name));
  }

  Items& items_;
  const Rules& rules_;
  const bool was_sound_ = rules_.keys.sound();
  const Keys table_ = rules_.keys.table("items");
  const Keys costs_ = rules_.keys.table("costs");
  const int printed_ = items_.size();
  const Item blank_gear_{.name = "gear", .kind = Item::gear, .demand = {0.1, 0.2}};
  const Item blank_skill_{.name = "skill", .kind = Item::skill, .demand = {0.15, 0.15}};
  ItemList models_;  ///< all that an item may be like
};

}  // namespace

void add_new_items(Items& items, const Rules& rules) {
  NewItems reader(items, rules);
  reader.add_all();
  reader.show_samples();
}

}  // namespace fusillade::detail::oxford_front
