#include "script/play/stock.hpp"

#include <fmt/format.h>

#include "fusillade/settings/reader.hpp"
#include "script/play/roster.hpp"

namespace fusillade::detail::script {
namespace {

/// With every rule at its default.
Ground usual_ground(const SettingsReader& settings) {
  Value document{.origin = Origin::named("", Origin::Kind::stock)};
  document.put("types", types_of(settings.game.declared));
  const Reader reader(std::move(document), settings.engagement.about);
  return settings.ground(reader.root());
}

Value unit_of(const Row& type) {
  Value unit;
  unit.put("type", Value::word(type.cells.key));
  return unit;
}

}  // namespace

Value types_of(const Declarations& declared) {
  const auto make_stock = [](Value& value, const auto& self) -> void {
    value.origin.kind = Origin::Kind::stock;
    for (Value& item : value.items) self(item, self);
  };
  Value types;
  for (const Row& type : declared.types) types.items.push_back(type.cells);
  make_stock(types, make_stock);
  return types;
}

void check_types(const Game& game, const CompiledEngagement& engagement) {
  const SettingsReader settings{game, engagement};
  const Ground ground = usual_ground(settings);
  Mistakes mistakes;
  for (const Row& type : game.declared.types) {
    std::vector<Diagnostic> faults;
    settings.lone_unit(unit_of(type), ground, faults);
    if (const Value* const cost = type.cells.find("cost"); cost != nullptr && cost->is_number() && cost->number == 0)
      mistakes.add({type.places.at("cost"), "A type costs at least 1. Leave the cell empty if it has no cost."});
    for (const Diagnostic& fault : faults) {
      const std::string key = fault.path.substr(fault.path.rfind('.') + 1);
      const auto cell = type.places.find(key);
      mistakes.add({cell != type.places.end() ? cell->second : type.place, fmt::format("`{}` {}", key, fault.message)});
    }
  }
  mistakes.throw_if_any();
}

std::string stock_of(const Game& game, const CompiledEngagement& engagement) {
  const std::vector<Row>& types = game.declared.types;
  if (types.empty() || (engagement.about.most_units == 1 && !engagement.uses.costs)) return "";
  const SettingsReader settings{game, engagement};
  const Ground ground = usual_ground(settings);
  const Reader no_keys({}, engagement.about, "red");
  Army army{settings.army(no_keys.root(), ground).record};
  Value units = Value::list();
  std::size_t problems = 0;  // an army that is still too small has some
  for (const Row& type : types) {
    std::vector<Diagnostic> none;
    army.units.push_back(*settings.lone_unit(unit_of(type), ground, none));
    if (std::ssize(army.units) > engagement.about.most_units) break;
    const std::size_t now = roster_of(settings, ground, army).problems.size();
    if (now > problems && !units.items.empty()) {
      army.units.pop_back();
      continue;
    }
    problems = now;
    units.items.push_back(unit_of(type));
  }
  return fmt::format("red.units = {0}\nblue.units = {0}\n", to_toml(units));
}

}  // namespace fusillade::detail::script
