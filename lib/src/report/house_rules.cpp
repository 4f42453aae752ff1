#include "report/house_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "questions/tune.hpp"
#include "report/wording.hpp"
#include "text/text.hpp"

namespace fusillade::detail {
namespace {

void add_key_names(const Value& table, const std::string& path, std::vector<std::string>& names) {
  for (const Value& item : table.items) {
    const std::string inner = path + toml_key(item.key);
    item.is_table() ? add_key_names(item, inner + ".", names) : names.push_back(inner);
  }
}

/// It names the keys, so that a file that has grown by hand is not taken for one that may be replaced.
std::string house_rules_heading(const Value& document) {
  std::vector<std::string> names;
  add_key_names(document, "", names);
  std::erase_if(names, [](const std::string& name) { return name == "format" || name == "ruleset"; });
  std::ranges::sort(names);
  return fmt::format("# House rules from tune: {}. Lay this file over a scenario to use them.\n",
                     names.empty() ? "no change" : printable(listed(names, "and")));
}

/// A file cannot change one entry of a list, so it gives the list whole.
Override as_file_has_it(const Tuning& tuning, std::size_t which) {
  const TunedKey& key = tuning.keys[which];
  Override change = key.at(tuning.found[which]);
  const auto index =
      std::find_if(change.path.begin() + (is_named_things(change.path[0]) ? 2 : 0), change.path.end(), is_index);
  if (index == change.path.end()) return change;
  change.path.erase(index, change.path.end());
  std::vector<Value> lists;
  for (std::size_t i = 0; i < tuning.scenarios.size(); ++i) {
    if (key.is_in[i]) lists.push_back(*validate(tuning.after.suite.entries[i].draft).document.follow(change.path));
  }
  if (std::ranges::count(lists, to_toml(lists[0]), to_toml) == std::ssize(lists)) return {change.path, lists[0]};
  throw Error(fmt::format(
      "no file can hold this change, since a file gives {} whole and the scenarios have different ones", change.key()));
}

}  // namespace

std::string house_rules_file(const Tuning& tuning) {
  if (!tuning.met()) throw Error("there are no house rules to write, since no change met the targets");
  Value file;
  file.put("format", Value::whole(scenario_format));
  const ValidScenario& first = tuning.scenarios[0];
  const auto is_same_game = [&](const ValidScenario& other) { return other.ruleset == first.ruleset; };
  // A game file's path would not hold from another folder.
  if (!first.engagement->is_scripted() && std::ranges::all_of(tuning.scenarios, is_same_game))
    file.put("ruleset", Value::word(first.ruleset->game.name));
  for (const std::size_t key : tuning.changed_keys()) {
    const Override change = as_file_has_it(tuning, key);
    Value* node = &file;
    for (const std::string& step : change.path) node = &node->at(step);
    node->override_with(change.value);
  }
  return house_rules_heading(file) + as_toml_file(file);
}

bool is_house_rules_file(std::string_view bytes, const Value& document) {
  return bytes.starts_with(house_rules_heading(document));
}

}  // namespace fusillade::detail
