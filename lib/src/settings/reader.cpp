#include "fusillade/settings/reader.hpp"

#include <fmt/format.h>

#include "settings/lists.hpp"

namespace fusillade::detail {

bool is_under(std::string_view path, std::string_view prefix) {
  return prefix.empty() || (path.starts_with(prefix) && (path.size() == prefix.size() || path[prefix.size()] == '.'));
}

std::string Scope::path_to(std::string_view key) const {
  std::string whole;
  whole.reserve(path.size() + 1 + key.size());
  whole.append(path).append(path.empty() || key.empty() ? "" : ".").append(key);
  return whole;
}

const Value* Scope::peek(std::string_view key) const {
  if (const Value* const own = table != nullptr ? table->find(key) : nullptr) return own;
  const Value* const of_side = side != nullptr && key != "name" ? side->peek(key) : nullptr;
  const Value* const of_type = type != nullptr ? type->find(key) : nullptr;
  const bool type_wins = of_type != nullptr && table != nullptr && table->find("type") != nullptr;
  return of_side == nullptr || type_wins ? of_type : of_side;
}

const Value* Scope::find(std::string_view key) const {
  const Value* const found = peek(key);
  if (found != nullptr) reader.known.insert(found);
  return found;
}

const Value* Scope::accept(std::string_view key) const {
  declare(key, "", "", {});  // so that it can be suggested
  return find(key);
}

Scope& Scope::open(std::string inner_path, const Value* inner, Role inner_role, const Scope* of_side) const {
  if (inner != nullptr && !inner->is_table()) {
    add_fault(reader.faults, {inner->origin, inner_path,
                              fmt::format("is {}, but must be a table of keys, as under a [{}] heading",
                                          shortened(to_toml(*inner)), inner_path)});
    inner = nullptr;
  }
  return reader.scopes.emplace_back(Scope{reader, std::move(inner_path), inner, inner_role, of_side});
}

Declaration& Scope::declare(std::string_view key, std::string_view help, std::string allowed, Value usual) const {
  Declaration& setting = reader.settings.emplace_back();
  setting.path = path_to(key);
  setting.role = role;
  setting.help = help;
  setting.allowed = std::move(allowed);
  setting.value = usual;
  setting.usual = std::move(usual);
  return setting;
}

Diagnostic Scope::fault_at(std::string_view key, const Value* at, std::string_view why) const {
  // A unit's key that stands on its type or its side is reported there, and so only once.
  if (type != nullptr && at != nullptr && type->find(key) == at)
    return {at->origin, fmt::format("types.{}.{}", type->key, key), std::string(why)};
  const bool inherited = side != nullptr && at != nullptr && side->table != nullptr && side->table->find(key) == at;
  const Value* const near = at != nullptr ? at : table != nullptr ? table : side != nullptr ? side->table : nullptr;
  return {(near != nullptr ? *near : reader.document).origin, (inherited ? side : this)->path_to(key),
          std::string(why)};
}

void Scope::fault(std::string_view key, const Value* at, std::string_view why) const {
  add_fault(reader.faults, fault_at(key, at, why));
}

void Scope::refuse(const Declaration& setting, const Value& given, std::string_view advice) const {
  reader.refused.push_back(setting.path);
  const std::string_view key = std::string_view(setting.path).substr(path.empty() ? 0 : path.size() + 1);
  fault(key, find(key), fmt::format("is {}, but must be {}.{}", shortened(to_toml(given)), setting.allowed, advice));
}

Reader::Reader(Value table, const EngagementInfo& engagement, std::string_view side)
    : document(std::move(table)), about(engagement) {
  if (const Value* const declared = side.empty() ? document.find("types") : nullptr) types = *declared;
  scopes.push_back({*this, std::string(side), &document, side.empty() ? Role::plain : Role::side});
}

std::string Reader::advice_on(const Scope& scope, const std::string& key) const {
  std::vector<std::string> here;
  std::string elsewhere;
  const auto consider = [&](std::string_view path) {
    if (path.size() > scope.path.size() && is_under(path, scope.path)) {
      path.remove_prefix(scope.path.empty() ? 0 : scope.path.size() + 1);
      add_once(here, std::string(path.substr(0, path.find('.'))));
    }
  };
  for (const Declaration& setting : settings) {
    if (setting.role == Role::remark) continue;
    consider(setting.path);
    const std::string_view path = setting.path;
    if (elsewhere.empty() && same_word(path.substr(path.rfind('.') + 1), key)) elsewhere = path;
  }
  for (const Scope& other : scopes) {
    consider(other.path);
    if (other.path.ends_with("." + folded(key)) && scope.table->find(key)->is_table()) elsewhere = other.path;
  }
  if (scope.path.empty()) {
    for (const char* heading : {"extends", "forces", "types", "expect", "balance"}) consider(heading);
  }
  const auto own = advice.find(scope.path);
  std::string words = suggestion(key, here);
  if (words.empty() && !elsewhere.empty() && own == advice.end())
    words = fmt::format(" It belongs under another heading, as in {}.", elsewhere);
  if (!here.empty()) words += fmt::format(" The keys here are {}.", listed(here, "and"));
  return own == advice.end() ? words : words + " " + own->second;
}

void Reader::find_unknown_keys() {
  for (const Scope& scope : scopes) {
    if (scope.table == nullptr) continue;
    for (const Value& item : scope.table->items) {
      if (faults.size() < 100 && known.insert(&item).second) {
        scope.fault(shortened(item.key), &item, "unknown key." + advice_on(scope, item.key));
      }
    }
  }
}

}  // namespace fusillade::detail
