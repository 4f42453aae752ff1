// The part of Keys that opens tables, lists of tables, and units.

#include <fmt/format.h>

#include <algorithm>

#include "fusillade/settings/keys.hpp"
#include "fusillade/settings/reader.hpp"
#include "settings/lists.hpp"

namespace fusillade {

using detail::Role;
using detail::Scope;
using detail::Value;

namespace {

constexpr int most_listed_units = 200;

std::span<const Value> entries(const Scope& scope, std::string_view key, const Value& list, int most) {
  if (list.is_table()) return {&list, 1};  // [red.units] for [[red.units]]
  if (!list.is_list()) {
    scope.fault(key, &list, fmt::format("must be a list of tables, each under a [[{}]] heading", scope.path_to(key)));
    return {};
  }
  if (std::ssize(list.items) > most) {
    scope.fault(key, &list, fmt::format("lists {}, but {} is the most", list.items.size(), most));
    return std::span(list.items).first(most);
  }
  return list.items;
}

int declare_count(const Keys& unit) {
  return unit.number("count", 1, {0, 1000}, "How many of this unit there are; 0 leaves it out");
}

/// Whether the game's units have that key for a purpose of their own.
bool game_uses(const Scope& side, std::string_view key) {
  return std::ranges::any_of(side.reader.settings, [path = side.path_to(key)](const detail::Declaration& setting) {
    return setting.role == Role::unit_defaults && setting.path == path && !setting.of_type;
  });
}

/// The one of the scenario's [types] that a unit, or a side for its units, names.
const Value* read_type(const Scope& scope) {
  const Value& types = scope.reader.types;
  if (types.items.empty() && scope.peek("type") == nullptr) return nullptr;
  const Keys keys(scope);
  const std::string name = keys.text("type", "", "Takes a unit's keys from [types.NAME]; keys given here win");
  scope.reader.settings.back().of_type = true;
  const Value* const type = types.find(name);
  if (type != nullptr || name.empty()) return type;
  const std::vector<std::string> names = detail::mapped(types.items, &Value::key);
  scope.fault("type", scope.peek("type"),
              names.empty()
                  ? fmt::format("there is no [types.{}], nor any other type", detail::toml_key(name))
                  : fmt::format("is \"{}\", but must be {}.{}", name, detail::listed(names), suggestion(name, names)));
  return nullptr;
}

void take_type(Scope& unit) {
  unit.type = read_type(unit);
  if (unit.type == nullptr || unit.peek("cost") == nullptr || game_uses(*unit.side, "cost")) return;
  unit.cost = Keys(unit).number("cost", 1, detail::costs_allowed, "What one such unit costs");
  unit.reader.settings.back().of_type = true;
}

}  // namespace

Keys Keys::table(std::string_view key) const {
  const std::string path = scope_->path_to(key);
  const auto& scopes = scope_->reader.scopes;
  if (const auto open = std::ranges::find(scopes, path, &Scope::path); open != scopes.end()) return Keys(*open);
  const bool side = path == "red" || path == "blue";
  return Keys(scope_->open(path, scope_->find(key), side ? Role::side : scope_->role));
}

std::vector<Keys> Keys::tables(std::string_view key, int most) const {
  scope_->reader.lists[scope_->path_to(key)] = most;
  std::vector<Keys> all;
  const Value* const list = scope_->find(key);
  if (list == nullptr) return all;
  for (const Value& entry : entries(*scope_, key, *list, most)) {
    all.emplace_back(scope_->open(fmt::format("{}.{}", scope_->path_to(key), all.size() + 1), &entry, scope_->role));
  }
  return all;
}

std::vector<std::string> Keys::names() const {
  return scope_->table != nullptr ? detail::mapped(scope_->table->items, &Value::key) : std::vector<std::string>();
}

std::optional<Keys> Keys::sample(std::string_view what) const {
  if (scope_->reader.document.origin.kind != detail::Origin::Kind::stock) return std::nullopt;
  return Keys(scope_->open(scope_->path_to(what), nullptr, Role::sample));
}

bool Keys::inherits(std::string_view key) const {
  return scope_->role == Role::unit && scope_->peek(key) == scope_->side->peek(key);
}

Keys Keys::unit_defaults() const {
  const Keys defaults(scope_->open(scope_->path, scope_->table, Role::unit_defaults));
  declare_count(defaults);
  return defaults;
}

std::vector<std::pair<Keys, int>> Keys::listed_units() const {
  detail::Reader& reader = scope_->reader;
  const Value* const list = scope_->find("units");
  std::vector<const Value*> tables;
  if (list == nullptr) {
    tables.push_back(nullptr);
  } else {
    for (const Value& entry : entries(*scope_, "units", *list, most_listed_units)) tables.push_back(&entry);
  }

  const bool typed = !game_uses(*scope_, "type");
  if (typed) read_type(scope_->open(scope_->path, scope_->table, Role::unit_defaults));

  std::vector<std::pair<Keys, int>> units;
  int total = 0;
  for (const Value* table : tables) {
    const std::string path = fmt::format("{}.units.{}", scope_->path, units.size() + 1);
    Scope& scope = scope_->open(path, table, Role::unit, scope_);
    const Keys unit(scope);
    const int count = declare_count(unit);
    if (typed) take_type(scope);
    unit.text("name", "", "What the unit is called").when(false, "it is only a label");
    const int room = std::max(0, reader.about.most_units - total);
    const int places = reader.about.stacks ? std::min(count, 1) : count;
    units.emplace_back(count > 0 ? unit : Keys(scope_->open(path, table, Role::absent, scope_)),
                       places <= room ? count : room);
    total += places;
  }
  if (total == 0) {
    reject("units", "the side is empty, but needs at least one unit with a count of 1 or more");
    units.emplace_back(Keys(scope_->open(scope_->path + ".units.0", nullptr, Role::absent)), 1);
  } else if (total > reader.about.most_units) {
    reject(list != nullptr ? "units" : "count", fmt::format("the side has {} units, but {} takes at most {}", total,
                                                            reader.about.name, reader.about.most_units));
  }
  return units;
}

std::string Keys::name(std::string_view usual) const {
  const Value* const name = scope_->find("name");
  if (name != nullptr && !to_plain(*name).empty()) return to_plain(*name);
  return scope_->type != nullptr ? scope_->type->key : std::string(usual);
}

std::optional<int> Keys::cost() const { return scope_->cost; }

}  // namespace fusillade
