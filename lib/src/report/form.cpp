#include "report/form.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <set>

#include "json.hpp"
#include "report/reports.hpp"
#include "report/wording.hpp"
#include "scenario/assembler.hpp"
#include "scenario/editing.hpp"
#include "scenario/labels.hpp"
#include "scenario/validator.hpp"
#include "settings/rewrite.hpp"

namespace fusillade::detail {
namespace {

std::string_view control_for(const Declaration& setting, bool has_choices) {
  if (setting.usual.is_list()) return has_choices ? "words" : setting.range ? "numbers" : "texts";
  if (setting.usual.kind == Value::Kind::flag) return "flag";
  return has_choices ? "word" : setting.range ? "number" : "text";
}

class FormWriter {
 public:
  FormWriter(const Draft& draft, Inspection read) : draft_(draft), read_(std::move(read)) {
    for (const Diagnostic& fault : read_.faults) faults_.emplace(folded(fault.path), fault.message);
  }

  Json keys() const {
    Json all = Json::array();
    std::set<std::string> seen{"format", "ruleset", "engagement"};
    for (const Declaration& setting : scenario().settings) {
      const bool shown = (setting.is_played() || setting.role == Role::absent) && !setting.elsewhere;
      const bool no_forces = setting.role == Role::side && setting.path.ends_with(".force") && setting.choices.empty();
      if (shown && !no_forces && seen.insert(setting.path).second) all.push_back(key(setting));
    }
    return all;
  }

  Json lists() const {
    std::map<std::string, int> lists = read_.lists;
    lists.erase("expect");
    for (const Declaration& setting : scenario().settings) {
      if (setting.role == Role::unit_defaults)
        lists[setting.path.substr(0, setting.path.find('.')) + ".units"] = read_.about->most_units;
    }
    Json all = Json::array();
    for (const auto& [path, most] : lists) {
      const Value* const list = scenario().document.follow(split(path, '.'));
      const Value lone = path.ends_with(".units") ? Value::list({list != nullptr ? *list : Value{}}) : Value::list();
      const Value& entries = list != nullptr && list->is_list() ? *list : lone;
      all.push_back({{"key", path},
                     {"most", most},
                     {"entries", mapped(entries.items, to_toml)},
                     {"overridden_by", overridden_by(split(path, '.'))},
                     {"fault", fault_at(path)}});
    }
    return all;
  }

  /// The tables that the scenario names itself, such as its types.
  Json named(const std::string& table) const {
    const std::vector<std::string> path = split(table, '.');
    const Value* const all = scenario().document.follow(path);
    Json names = Json::array();
    for (const Value& each : all != nullptr && all->is_table() ? all->items : std::vector<Value>()) {
      const Value* const written =
          draft_.file.follow(path) != nullptr ? draft_.file.follow(path)->find(each.key) : nullptr;
      names.push_back({{"name", each.key}, {"key", table + "." + toml_key(each.key)}, {"own", is_own(written)}});
    }
    return names;
  }

  Json figures() const {
    Json figures = Json::array();
    for (const Statistic& each : Statistic::all(*read_.about)) {
      if (each.kind == Statistic::Kind::outcome && read_.about->outcomes.size() == 1) continue;
      figures.push_back({{"name", each.name},
                         {"label", label_of(each, scenario().side_names)},
                         {"kind", each.kind_name()},
                         {"chance", each.shown_as_percentage()}});
    }
    return figures;
  }

  Json budget() const {
    const Value* const given = scenario().document.follow(std::array<std::string, 2>{"balance", "budget"});
    return given != nullptr ? json_of(*given) : Json();
  }

  Json faults() const { return mapped(read_.faults, &Diagnostic::text); }

 private:
  const ValidScenario& scenario() const { return read_.scenario; }

  bool is_own(const Value* written) const {
    return written != nullptr && written->origin.source && *written->origin.source == draft_.name;
  }

  std::string fault_at(const std::string& path) const {
    const auto found = faults_.find(folded(path));
    return found != faults_.end() ? found->second : "";
  }

  /// The file that gives the key, if it is laid over the scenario and so wins.
  std::string overridden_by(KeyPath path) const {
    for (std::size_t steps = 1; steps <= path.size(); ++steps) {
      const Value* const laid = draft_.document.follow(path.first(steps));
      if (laid == nullptr || laid->is_table() || !laid->origin.source) continue;
      const Value* const filed = draft_.file.follow(path.first(steps));
      if (filed != nullptr && filed->origin.source == laid->origin.source) break;
      return laid->origin.kind == Origin::Kind::cell ? "a sheet" : *laid->origin.source;
    }
    return "";
  }

  Json key(const Declaration& setting) const {
    const std::vector<std::string> path = Override::of(setting.path, {}, "").path;
    const std::vector<std::string> written = written_path(path, scenario().document);
    const KeyLabel label(path, scenario());
    std::vector<Value> choices = setting.choices;
    if (const Value* const types = scenario().document.find("types"); types && setting.of_type && !setting.range)
      choices = mapped(types->items, [](const Value& type) { return Value::word(type.key); });
    const std::string fault = fault_at(joined(written, "."));
    const Value* const typed = value_at(scenario().document, written);
    Json json{{"key", setting.path},
              {"label", label.name()},
              {"control", control_for(setting, !choices.empty())},
              {"value", json_of(!fault.empty() && typed != nullptr ? *typed : setting.value)},
              {"default", json_of(setting.usual)},
              {"choices", mapped(choices, to_plain)},
              {"unit", label.unit()},
              {"help", setting.help},
              {"allowed", setting.allowed},
              {"mark", mark_of(setting)},
              {"why", setting.why},
              {"idle", setting.role == Role::absent ? "its unit has a count of 0" : setting.idle},
              {"given", setting.value.origin.source != nullptr},
              {"own", is_own(value_at(draft_.file, written))},
              {"overridden_by", overridden_by(written)},
              {"fault", fault.empty() ? fault_at(setting.path) : fault}};
    if (setting.range) json.update(Json{{"low", setting.range->low}, {"high", setting.range->high}});
    return json;
  }

  const Draft& draft_;
  Inspection read_;
  std::map<std::string, std::string> faults_;
};

/// What a scenario may add to the rules, each with the keys that a new one starts with.
Json samples_in(const ValidScenario& stock) {
  Json all = Json::array();
  std::string last;
  for (const Declaration& setting : stock.settings) {
    const std::string table = item_table_of(setting.path);
    if (setting.role != Role::sample || std::exchange(last, table) == table) continue;
    Value start;
    start.put(setting.path.substr(table.size() + 1), setting.usual);
    all.push_back(
        {{"what", spaced(boost::to_lower_copy(table.substr(table.rfind('.') + 1)))}, {"start", to_toml(start)}});
  }
  return all;
}

}  // namespace

std::string form_json(const Draft& draft) {
  const Assembler assembler(draft);
  const Ruleset& ruleset = *assembler.ruleset;
  const Validator validator(assembler.whole(), ruleset, *assembler.engagement);
  const FormWriter form(draft, validator.inspect());
  Json json{{"format", json_format}};
  json.update(game_json(ruleset, nullptr));
  json.update(Json{{"engagement", assembler.engagement->about.name},
                   {"keys", form.keys()},
                   {"lists", form.lists()},
                   {"types", form.named("types")},
                   {"items", form.named("rules.items")},
                   {"new_items", samples_in(stock_scenario(ruleset, *assembler.engagement))},
                   {"figures", form.figures()},
                   {"budget", form.budget()},
                   {"faults", form.faults()}});
  return dumped(json) + '\n';
}

}  // namespace fusillade::detail
