#include "scenario/assembler.hpp"

#include <algorithm>

#include "scenario/override.hpp"
#include "scenario/types.hpp"

namespace fusillade::detail {
namespace {

/// An override of one unit waits until the units are known, since they may come from a force or the stock.
bool waits(const Override& change) {
  return !is_named_things(change.path[0]) && std::ranges::any_of(change.path, is_index);
}

bool replaces(const Override& later, const Override& earlier) {
  if (later.path.size() > earlier.path.size() ||
      !std::equal(later.path.begin(), later.path.end(), earlier.path.begin(), same_word))
    return false;
  const Value* value = &later.value;
  for (const std::string& step : std::span(earlier.path).subspan(later.path.size())) {
    if (value != nullptr && value->is_table()) value = value->find(step);
  }
  return value != nullptr && !value->is_table();
}

void apply_or_queue(const Override& change, Value& document, std::vector<const Override*>& waiting) {
  std::erase_if(waiting, [&](const Override* earlier) { return replaces(change, *earlier); });
  if (waits(change)) {
    waiting.push_back(&change);
  } else {
    apply(change, document);
  }
}

/// Whether a side, as its file has it, describes a unit of its own.
bool describes_a_unit(const Value* side, std::string_view side_key, const ValidScenario& defaults) {
  return side != nullptr && std::ranges::any_of(defaults.settings, [&](const Declaration& setting) {
           return setting.role == Role::unit_defaults && is_under(setting.path, side_key) &&
                  side->find(setting.path.substr(side_key.size() + 1)) != nullptr;
         });
}

void add_force(Value& side, const Value* forces) {
  const Value* const name = side.find("force");
  const Value* const force = name != nullptr && forces != nullptr ? forces->find(to_plain(*name)) : nullptr;
  if (force == nullptr || !force->is_table()) return;  // reported when the side is read
  Value merged = *force;
  merged.erase("cost");
  const auto lend = [](Value& value, const auto& self) -> void {
    value.origin.from_force = true;
    for (Value& item : value.items) self(item, self);
  };
  lend(merged, lend);
  merged.override_with(side);
  side.items = std::move(merged.items);
}

}  // namespace

Assembler::Assembler(const Draft& draft) : draft_(draft), document_(draft.document) {
  for (const Override& change : draft.overrides) apply_or_queue(change, document_, waiting_);
  ruleset = ruleset_of(document_, draft);
  if (draft.is_whole_game && document_.find("engagement") == nullptr)
    document_.put("engagement", Value::word(ruleset->engagements[0].about.name));
  engagement = &engagement_of(document_, *ruleset);
  if (Value types = engagement->types; !types.items.empty()) {
    if (const Value* const own = document_.find("types")) types.override_with(*own);
    document_.put("types", std::move(types));
  }
  lean_ = document_;
  lean_.erase("forces");
  if (Value* const types = lean_.find("types")) types->items.clear();
}

const ValidScenario& Assembler::defaults() const {
  if (!defaults_) defaults_ = stock_scenario(*ruleset, *engagement);
  return *defaults_;
}

void Assembler::borrow(Value& document, const std::string& heading, const std::string& name) const {
  const std::array path{heading, name};
  const Value* const named = document_.follow(path);
  if (named != nullptr && document.follow(path) == nullptr) document.at(heading).items.push_back(*named);
}

void Assembler::add_stock(Value& document) const {
  if (engagement->about.stock.empty()) return;
  Value stock = defaults().document;
  stock.erase("types");
  for (const std::string_view key : side_keys) {
    const Value* const side = document.find(key);
    const auto gives = [&](std::string_view what) { return side != nullptr && side->find(what) != nullptr; };
    const bool has_units = gives("units") || gives("force") || (gives("type") && document.find("types") != nullptr);
    if (has_units || describes_a_unit(draft_.file.find(key), key, defaults())) {
      stock.erase(key);
      stock.erase("title");
      if (Value* const field = stock.find("field")) field->erase("attacker");
    }
  }
  stock.override_with(document);
  stock.origin = document.origin;
  document = std::move(stock);
}

/// One entry of a list of numbers can be changed even if the scenario leaves the list at its default.
void Assembler::add_usual_list(Value& document, const Override& change) const {
  Override whole{{change.path.begin(), change.path.end() - 1}, {}};
  if (!is_index(change.path.back()) || document.follow(whole.path) != nullptr) return;
  for (const Declaration& setting : defaults().settings) {
    if (!setting.usual.is_list() || !same_word(setting.path, whole.key())) continue;
    whole.value = setting.usual;
    whole.value.set_origin(change.value.origin);
    apply(whole, document);
  }
}

Value Assembler::finish(Value document, std::span<const Override> more) const {
  std::vector<const Override*> waiting = waiting_;
  for (const Override& change : more) {
    if (is_named_things(change.path[0])) {
      if (change.path.size() > 1) borrow(document, change.path[0], change.path[1]);
      for (const Value& named : change.value.items) borrow(document, change.path[0], named.key);
    }
    apply_or_queue(change, document, waiting);
  }
  add_stock(document);
  for (const std::string_view key : side_keys) {
    const Value* const name = document.follow(std::array{std::string(key), std::string("force")});
    if (name == nullptr) continue;
    borrow(document, "forces", to_plain(*name));
    add_force(*document.find(key), document.find("forces"));
  }
  for (const Override* change : waiting) {
    add_usual_list(document, *change);
    apply(*change, document);
  }
  for (const std::string_view key : side_keys) {
    if (document.find(key) == nullptr) continue;
    const Value named = types_named(*document.find(key), document_.find("types"));
    for (const Value& type : named.items) borrow(document, "types", type.key);
  }
  return document;
}

}  // namespace fusillade::detail
