#include "script/play/market.hpp"

#include <fmt/format.h>

#include "fusillade/settings/reader.hpp"
#include "script/game/rows.hpp"
#include "script/play/roster.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail::script {
namespace {

/// With no budget of the game's own, an army is about so many units.
constexpr int usual_units = 6;

using Kit = std::vector<int>;

/// Every set of upgrades that a type may take.
std::vector<Kit> kits_for(const Value& type, const std::vector<Row>& upgrades, std::size_t room) {
  std::vector<Kit> kits{{}};
  for (int number = 0; number < std::ssize(upgrades) && type.find("upgrades") == nullptr; ++number) {
    const auto clashes = [&](int other) { return slot_of(upgrades[other]) == slot_of(upgrades[number]); };
    for (std::size_t i = 0, known = kits.size(); i < known && is_for(upgrades[number], type.key); ++i) {
      if (std::ranges::none_of(kits[i], clashes)) kits.emplace_back(Kit(kits[i])).push_back(number);
    }
    if (kits.size() > room) {
      throw Error(
          fmt::format("balance: with their upgrades the types make more than {} different units. Give the "
                      "upgrades a `slot` or a `for`, so that fewer go together.",
                      most_recruits));
    }
  }
  return kits;
}

void add_recruits(const Value& type, int item, const SettingsReader& settings, const Ground& ground, Market& market,
                  std::vector<Unit>& units) {
  const std::vector<Row>& upgrades = settings.game.declared.upgrades;
  const std::size_t first = market.recruits.size();
  double weight = 0;
  for (const Kit& kit : kits_for(type, upgrades, most_recruits - std::min(first, most_recruits))) {
    Value keys;
    keys.put("type", Value::word(type.key));
    if (!kit.empty())
      keys.put("upgrades",
               Value::list(mapped(kit, [&](int number) { return Value::word(upgrades[number].cells.key); })));
    std::vector<Diagnostic> faults;
    const std::optional<Unit> unit = settings.lone_unit(keys, ground, faults);
    if (!unit) continue;  // an upgrade takes a key past its range
    units.push_back(*unit);
    Market::Recruit& recruit = market.recruits.emplace_back(Market::Recruit{to_toml(keys), {item}});
    // Each type is drawn as often as any other, and takes each upgrade about a third of the time.
    for (const int number : kit) {
      recruit.items.push_back(static_cast<int>(ground.types.items.size()) + number);
      recruit.weight /= 2;
    }
    weight += recruit.weight;
  }
  for (Market::Recruit& recruit : std::span(market.recruits).subspan(first)) recruit.weight /= weight;
  market.items.push_back(
      {.name = type.key, .printed = first < units.size() ? units[first].record[cost_column] : 0, .is_type = true});
}

}  // namespace

Market market_of(const std::shared_ptr<const Game>& game, const CompiledEngagement& engagement,
                 const std::shared_ptr<const Ground>& ground, const Army& side) {
  const std::vector<Value>& types = ground->types.items;
  const std::vector<Row>& upgrades = game->declared.upgrades;
  const int units_bought =
      engagement.about.stacks ? 2 * usual_units : std::min(usual_units, (engagement.about.most_units + 2) / 2);
  const auto budget_of = [&](int budget) {
    return engagement.about.most_units > 1 ? fmt::format("balance.budget = {}", budget) : "";
  };
  const auto unpriced = std::ranges::find_if(types, [](const Value& type) { return type.find("cost") == nullptr; });
  const bool needs_costs = engagement.uses.costs || !upgrades.empty();
  if (unpriced != types.end() && needs_costs)
    throw Error(fmt::format(
        "balance: {} has no cost, and in this game each type needs one to start from. A rough guess will do.",
        unpriced->key));
  Market market;
  if (types.empty() && needs_costs)
    throw Error("balance needs some types to price. Give the game a `types` table, or the scenario [types.NAME].");
  if (unpriced != types.end() || types.empty()) {
    market.defaults = budget_of(100 * units_bought);
    if (engagement.legality)
      market.legal = [](std::span<const int> /*recruits*/) { return true; };  // so that rosters are asked
    return market;
  }

  const auto units = std::make_shared<std::vector<Unit>>();
  for (const Value& type : types)
    add_recruits(type, static_cast<int>(market.items.size()), {*game, engagement}, *ground, market, *units);
  std::vector<int> costs = mapped(market.items, &Market::Item::printed);
  std::ranges::sort(costs);
  market.defaults = budget_of(ground->budget.value_or(units_bought * costs[costs.size() / 2]));
  for (std::size_t i = 0; i < upgrades.size(); ++i)
    market.items.push_back({upgrades[i].cells.key, ground->upgrade_costs[i]});
  if (!engagement.legality) return market;
  market.legal = [game, &engagement, ground, units, record = side.record](std::span<const int> recruits) {
    Army army{record};
    for (const int recruit : recruits) army.add((*units)[recruit], game->declared.stacks);
    return problems_of(engagement, *ground, army).empty();
  };
  return market;
}

}  // namespace fusillade::detail::script
