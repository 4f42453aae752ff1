// `balance` for programs: JSON, CSV and a cost file.

#include "balance_data.hpp"

#include <algorithm>

#include "report/csv.hpp"
#include "report/wording.hpp"

namespace fusillade::detail {
namespace {

Json whole_or_null(const std::optional<double>& value) {
  return value ? Json(static_cast<std::int64_t>(*value)) : Json();
}

Json item_json(const Balance& balance, std::size_t item) {
  const Fitted fitted = balance.worth(item);
  Json json{{"printed", whole_or_null(balance.problem.items[item].printed)},
            {"fitted", {}},
            {"low", {}},
            {"high", {}},
            {"suggested", or_null(balance.suggested[item])},
            {"picked", or_null(balance.picked(item))}};
  if (fitted.price) json.update(json_of(*fitted.price, "fitted"));
  if (!fitted.note.empty()) json["note"] = fitted.note;
  if (const auto range = price_range(balance, item)) json["range"] = {{"low", range->first}, {"high", range->second}};
  return json;
}

Json strongest_json(const Balance& balance, const std::optional<StrongForces>& found) {
  if (!found) return {};
  const auto entry = [&](const StrongForces::Entry& each) {
    Json json = json_of(each.score, "score");
    json.update(Json{{"cost", whole_or_null(each.cost)}, {"units", json_of(balance.problem.units_of(each.force))}});
    return json;
  };
  Json json = entry(found->strongest());
  json["counter"] = entry(found->counter);
  json["forces"] = mapped(found->kinds, entry);
  for (std::size_t i = 0; i < found->head_to_head.size(); ++i)
    json["forces"][i]["against"] = mapped(found->head_to_head[i], &Estimate::value);
  json["search"] = {{"short", !balance.effort.full_search},
                    {"forces", found->forces_tried},
                    {"scores", found->by_search},
                    {"agreed", found->by_search.empty() ? Json() : Json(found->searches_agree())}};
  return json;
}

Json advice_json(const PricingProblem& problem, const Advice& advice) {
  const bool ban = advice.kind == Advice::Kind::ban;
  const double scale = ban ? 1 : 2;
  Json json = json_of(advice.strongest, "score");
  json["budget"] = scale * problem.budget;
  if (ban) json["ban"] = mapped(advice.banned, [&](int item) { return problem.items[item].name; });
  for (std::size_t item = 0; item < advice.prices.size(); ++item)
    json["costs"][problem.items[item].name] = whole_or_null(scale * advice.prices[item]);
  return json;
}

/// The headings of the sheets that the types came from.
std::vector<std::string> own_headings(const Value& sheet_cells) {
  Value all;
  for (const Value& row : sheet_cells.items) all.override_with(row);
  return mapped(all.items, &Value::key);
}

void add_price_rows(Csv& csv, const Balance& balance, const std::vector<Override>& at,
                    const std::vector<std::string>& own) {
  const PricingProblem& problem = balance.problem;
  for (std::size_t item = 0; item < balance.fit.items.size(); ++item) {
    const Fitted fitted = balance.worth(item);
    for (const Override& setting : at) csv << setting.value;
    csv << problem.items[item].name << problem.items[item].printed << fitted.price << balance.suggested[item];
    const auto range = price_range(balance, item);
    const std::optional<double> blank;
    csv << (range ? range->first : blank) << (range ? range->second : blank);
    csv << fitted.note << (balance.partial ? "true" : "false") << balance.picked(item);
    for (const std::string& heading : own) {
      const Value* const cell = problem.sheet_cells.follow(std::array{problem.items[item].name, heading});
      const std::string text = cell != nullptr ? cell->text : "";
      const auto number = text.starts_with('-') ? number_in(text) : std::nullopt;  // and so is no formula
      number ? csv << *number : csv << text;
    }
    csv.end_row();
  }
}

bool is_one_unit(const Value& force) { return force.find("units") == nullptr && force.find("count") == nullptr; }

}  // namespace

std::optional<std::pair<double, double>> price_range(const Balance& balance, std::size_t item) {
  const auto price = balance.worth(item).price;
  if (!price || balance.shifts.empty()) return std::nullopt;
  std::pair range(price->value, price->value);
  for (const Balance::Shift& shift : balance.shifts) {
    const double value = std::max(0.0, shift.prices[item].value_or(price->value));
    range = {std::min(range.first, value), std::max(range.second, value)};
  }
  return range;
}

Json balance_json(const Balance& balance) {
  const PricingProblem& problem = balance.problem;
  Json json = json_heading(problem.scenario);
  if (balance.partial) json["partial"] = true;
  json.update(Json{{"method", "simulate"},
                   {"trials", balance.trials},
                   {"seed", balance.seed},
                   {"match_ups", balance.match_ups},
                   {"items", Json::object()}});
  for (std::size_t item = 0; item < balance.fit.items.size(); ++item)
    json["items"][problem.items[item].name] = item_json(balance, item);
  for (const auto& [name, mean] :
       {std::pair("printed", balance.printed_imbalance), std::pair("suggested", balance.suggested_imbalance),
        std::pair("dice_alone", balance.dice_alone)}) {
    json["imbalance"][name] = mean ? Json(mean->value) : Json();
  }
  json["strongest"] = {{"printed", strongest_json(balance, balance.printed_strongest)},
                       {"suggested", strongest_json(balance, balance.suggested_strongest)}};
  json["advice"] = mapped(balance.advice, [&](const Advice& advice) { return advice_json(problem, advice); });
  json["combinations"] = Json::array();
  for (const Combination& pair : balance.combinations) {
    json["combinations"].push_back(
        {{"items", Json::array({problem.items[pair.first].name, problem.items[pair.second].name})},
         {"extra", pair.extra}});
  }
  json["findings"] = findings(balance);
  for (const Balance::Shift& shift : balance.shifts) {
    for (std::size_t item = 0; item < shift.prices.size(); ++item)
      json["shifts"][shift.name][problem.items[item].name] =
          shift.prices[item] ? Json(std::max(0.0, *shift.prices[item])) : Json();
  }
  json["assumptions"] = json_of(balance.guesses);
  json["conditions"] = ground_lines(problem.scenario);
  return json;
}

std::string balance_csv(std::span<const Balance> cells, const Axes& axes) {
  const std::vector<std::string> own = own_headings(cells[0].problem.sheet_cells);
  Csv csv;
  for (const Axis& axis : axes) csv << axis.key;
  for (const std::string_view heading : {"item", "printed", "fitted", "low", "high", "suggested", "assumptions_low",
                                         "assumptions_high", "note", "partial", "picked"})
    csv << heading;
  for (const std::string& heading : own) csv << (same_word(heading, "note") ? "# " + heading : heading);
  csv.end_row();
  for (std::size_t cell = 0; cell < cells.size(); ++cell)
    add_price_rows(csv, cells[cell], overrides_at(axes, cell), own);
  return csv.text();
}

std::string costs_toml(const Balance& balance) {
  const PricingProblem& problem = balance.problem;
  Value file;
  file.put("format", Value::whole(scenario_format));
  // A game file's path would not hold from another folder, and would undo any house rules.
  if (!problem.scenario.engagement->is_scripted())
    file.put("ruleset", Value::word(problem.scenario.ruleset->game.name));
  Value priced = problem.sells_items ? problem.types : problem.troop_types;
  for (Value& type : priced.items) {
    if (problem.scenario.engagement->is_scripted())
      std::erase_if(type.items, [](const Value& key) { return key.origin.kind == Origin::Kind::stock; });
  }
  for (std::size_t item = 0; item < balance.suggested.size(); ++item) {
    const std::string& name = problem.items[item].name;
    if (const auto& price = balance.suggested[item])
      (priced.find(name) == nullptr ? file.at("rules").at("costs").at(name) : priced.at(name).at("cost"))
          .override_with(Value::whole(*price));
  }
  if (!problem.sells_items && !problem.prices_types) file.put("forces", priced);
  const bool stock = problem.scenario.document.find("forces") == nullptr;
  if (problem.prices_types || !problem.types.items.empty() ||
      (!problem.sells_items && stock && std::ranges::all_of(priced.items, is_one_unit)))
    file.put("types", priced);
  return std::string(costs_heading) + (balance.partial ? ", from a run that was interrupted" : "") +
         ". Lay this file over a scenario to use them.\n" + as_toml_file(file);
}

}  // namespace fusillade::detail
