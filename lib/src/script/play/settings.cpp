#include "script/play/settings.hpp"

#include <fmt/format.h>

#include "fusillade/settings/reader.hpp"
#include "script/game/literals.hpp"
#include "script/game/rows.hpp"
#include "script/limits.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail::script {
namespace {

Keys::Names names_of(const std::vector<std::string>& words) { return {words.begin(), words.end()}; }

int place_among(const std::vector<std::string>& words, const Value& word) {
  const std::string text = to_plain(word);
  return static_cast<int>(std::ranges::find_if(words, [&](const std::string& each) { return same_word(each, text); }) -
                          words.begin());
}

/// A number, or each of a list or a table of them. Gives the column after its last.
int* read_numbers(const Key& key, const Keys& table, const std::string& name, const Value& usual, int* columns) {
  if (usual.is_table()) {
    const Keys inner = table.table(name);
    for (const Value& entry : usual.items) columns = read_numbers(key, inner, entry.key, entry, columns);
    return columns;
  }
  if (usual.is_list()) {
    const Keys::Numbers defaults = mapped(usual.items, [](const Value& each) { return static_cast<int>(each.number); });
    const Range length{static_cast<int>(defaults.size()), static_cast<int>(defaults.size())};
    const Keys::Numbers all =
        (table.*(key.kind == Key::score ? &Keys::rolls : &Keys::numbers))(name, defaults, key.range, length, key.help);
    return std::ranges::copy(all, columns).out;
  }
  const auto read = key.kind == Key::score ? &Keys::roll : key.kind == Key::percent ? &Keys::percent : &Keys::number;
  *columns = (table.*read)(name, static_cast<int>(usual.number), key.range, key.help);
  return columns + 1;
}

void read_dice(const Key& key, const Keys& table, int* columns) {
  const std::string text = table.text(key.name, key.usual.text, key.help);
  Declaration& setting = table.scope().reader.settings.back();
  setting.allowed = "a number, or dice such as \"d6\" or \"2d6+1\"";
  const std::optional<DiceSum> dice = dice_in(text);
  if (dice) setting.value.text = dice_text(*dice);
  if (!dice) table.scope().refuse(setting, *table.scope().peek(key.name));
  const DiceSum sum = dice.value_or(DiceSum{});
  std::ranges::copy(std::array{sum.sides, sum.count, sum.plus}, columns);
}

}  // namespace

void Army::add(const Unit& unit, bool stacks) {
  const auto is_like = [&](Unit other) {
    other.record[count_column] = unit.record[count_column];
    other.name = unit.name;  // a label must not change the game
    return other == unit;
  };
  const auto like = stacks ? std::ranges::find_if(units, is_like) : units.end();
  if (like == units.end()) return units.push_back(unit);
  like->record[count_column] += unit.record[count_column];
  if (like->name.find(unit.name) == std::string::npos) like->name += (like->name.empty() ? "" : ", ") + unit.name;
}

void SettingsReader::read_key(const Key& key, const Keys& table, int* columns) const {
  const auto number_of = [&](const std::string& word) { return engagement.word_numbers.at(word); };
  if (key.is_numeric()) {
    read_numbers(key, table, key.name, key.usual, columns);
  } else if (key.kind == Key::flag) {
    *columns = table.flag(key.name, key.usual.number != 0, key.help) ? 1 : 0;
  } else if (key.kind == Key::word) {
    *columns = number_of(key.words[table.word(key.name, 0, names_of(key.words), key.help)]);
  } else if (key.kind == Key::keywords) {
    for (const int word : Keys::Numbers(table.words(key.name, names_of(key.words), key.help))) columns[word] = 1;
  } else if (key.kind == Key::dice) {
    read_dice(key, table, columns);
  } else if (key.kind == Key::plan) {
    Keys::Names options = names_of(key.words);
    options.insert(options.begin(), "auto");
    const int option = table.word(key.name, 0, options, key.help);
    *columns = option == 0 ? automatic : number_of(key.words[option - 1]);
  } else {
    *columns = key.words.empty() ? key.range.low : number_of(key.words[0]);
  }
}

void SettingsReader::remark_on(const Key& key, Declaration& setting) const {
  const Remarks remarks(engagement.about, &setting);
  if (!key.gap.empty() || !key.reading.empty()) remarks.mark(!key.gap.empty(), key.gap.empty() ? key.reading : key.gap);
  const auto readers = game.readers.find(&key);
  if (readers == game.readers.end()) {
    remarks.idle(engagement.legality_keys.contains(&key) ? "it only says which forces are legal" : "no rule reads it");
  } else if (readers->second.size() < game.engagements.size()) {
    remarks.only_in(readers->second);
  }
}

void SettingsReader::read(Owner owner, const Keys& table, std::vector<int>& record) const {
  record.resize(game.declared.widths[record_of(owner)]);
  std::deque<Declaration>& settings = table.scope().reader.settings;
  for (const Key& key : game.declared.keys) {
    if (key.owner != owner) continue;
    const std::size_t first = settings.size();
    read_key(key, table, &record[key.column]);
    for (std::size_t i = first; i < settings.size(); ++i) remark_on(key, settings[i]);
    if (owner == Owner::question && !table.given(key.name) && table.scope().table->origin.kind != Origin::Kind::stock)
      table.reject(key.name, fmt::format("the question uses this name, so set it or vary it, as in {}=3", key.name));
  }
}

Ground SettingsReader::ground(const Keys& scenario) const {
  const Declarations& declared = game.declared;
  const Keys rules = scenario.table("rules");
  Ground made{{}, {}, {}, scenario.scope().reader.types};
  read(Owner::rules, rules, made.record);
  read(Owner::field, scenario.table("field"), made.record);
  read(Owner::question, scenario, made.record);
  if (declared.budget)
    made.budget = rules.number("budget", *declared.budget, {1, 1'000'000}, "What an army may cost")
                      .when(false, "it only says which forces are legal");
  for (const Row& upgrade : declared.upgrades) {
    const Value* const cost = upgrade.cells.find("cost");
    made.upgrade_costs.push_back(rules.table("costs").number(upgrade.cells.key,
                                                             cost != nullptr ? static_cast<int>(cost->number) : 0,
                                                             {0, costs_allowed.high}, "What the upgrade costs"));
  }
  for (int number = 0; const Remark& remark : declared.remarks) {
    const std::string name = fmt::format("note-{}", ++number);
    remark.gap ? scenario.gap(name, remark.text) : scenario.reading(name, remark.text);
  }
  if (scenario.scope().peek("house_rules") != nullptr) {
    const Keys files = scenario.table("house_rules");
    for (const std::string& name : files.names())
      files.text(name, "", "A game file whose rules replace the game's own");
  }
  return made;
}

void SettingsReader::upgrade(const Row& upgrade, const Keys& keys, std::vector<int>& record) const {
  for (const Value& cell : upgrade.cells.items) {
    const Key* const key = game.declared.find_key(Owner::unit, cell.key);
    if (key == nullptr) continue;
    int* const columns = &record[key->column];
    if (key->is_numeric() || key->kind == Key::dice) {
      int& number = columns[key->kind == Key::dice ? 2 : 0];
      const std::int64_t sum = number + static_cast<std::int64_t>(cell.number);
      const Range range = key->kind == Key::dice ? Range{-most_dice, most_dice} : key->range;
      if (sum < range.low || sum > range.high) {
        keys.reject("upgrades", fmt::format("{} would make its {} {}, but that must be from {} to {}",
                                            upgrade.cells.key, key->name, sum, range.low, range.high));
      }
      number = static_cast<int>(std::clamp<std::int64_t>(sum, range.low, range.high));
    } else if (key->kind == Key::keywords) {
      for (const Value& word : cell.items) columns[place_among(key->words, word)] = 1;
    } else {
      *columns = key->kind != Key::flag ? engagement.word_numbers.at(key->words[place_among(key->words, cell)])
                 : same_word(cell.text, "yes") || same_word(cell.text, "true") ? 1
                                                                               : 0;
    }
  }
}

Unit SettingsReader::unit(const Keys& keys, const Ground& ground) const {
  const Declarations& declared = game.declared;
  Unit made{{}, keys.scope().role == Role::unit ? keys.name("") : ""};
  read(Owner::unit, keys, made.record);
  const bool sells_units = !declared.types.empty() || !declared.upgrades.empty() || engagement.uses.costs;
  int& cost = made.record[cost_column] =
      sells_units ? keys.number("cost", 0, {0, costs_allowed.high}, "What the unit costs, without its upgrades")
                  : keys.cost().value_or(0);
  made.has_cost = cost > 0;
  made.record[count_column] = 1;
  const auto is_given = [&](const Key& key) {
    return key.owner == Owner::unit && keys.scope().peek(key.name) != nullptr;
  };
  if (engagement.uses.costs && !declared.types.empty() && !keys.given("cost") &&
      std::ranges::any_of(declared.keys, is_given))
    keys.reject(
        "cost",
        "is missing, and this game's rules go by what units cost. Give the unit a cost, or a type that has one");
  if (declared.upgrades.empty()) return made;

  made.upgrades =
      keys.words("upgrades", mapped(declared.upgrades, [](const Row& row) { return std::string_view(row.cells.key); }),
                 "What it has bought");
  std::ranges::sort(made.upgrades);
  std::map<std::string, std::string> slots;
  for (const int number : made.upgrades) {
    const Row& row = declared.upgrades[number];
    const std::string& name = row.cells.key;
    const Value* const type = keys.scope().type;
    if (type != nullptr && !is_for(row, type->key))
      keys.reject("upgrades", fmt::format("{} is only for {}", name,
                                          listed(mapped(row.cells.find("for")->items, to_plain), "and")));
    if (const auto [other, fresh] = slots.try_emplace(slot_of(row), name); !fresh)
      keys.reject("upgrades", other->second == name
                                  ? name + " is listed twice"
                                  : fmt::format("a unit takes {} or {}, but not both", other->second, name));
    upgrade(row, keys, made.record);
    cost += ground.upgrade_costs[number];
  }
  return made;
}

Army SettingsReader::army(const Keys& side, const Ground& ground) const {
  Army made;
  read(Owner::side, side, made.record);
  for (const Unit& each : side.units([&](const Keys& keys) { return unit(keys, ground); }))
    made.add(each, game.declared.stacks);
  return made;
}

std::optional<Unit> SettingsReader::lone_unit(Value unit, const Ground& ground, std::vector<Diagnostic>& faults) const {
  Value side;
  side.put("units", Value::list({std::move(unit)}));
  Reader reader(std::move(side), engagement.about, "red");
  if (const Value* const name = reader.document.find("units")->items[0].find("type"))
    reader.types.put(name->text, *ground.types.find(name->text));
  Army read = army(reader.root(), ground);
  faults = std::move(reader.faults);
  return faults.empty() ? std::optional(std::move(read.units[0])) : std::nullopt;
}

}  // namespace fusillade::detail::script
