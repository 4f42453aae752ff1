// `new`: a scenario that plays as it stands, with every other key ready to be uncommented.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "report/reports.hpp"
#include "scenario/game_files.hpp"
#include "text/text.hpp"

namespace fusillade::detail {
namespace {

/// The TOML heading that a setting goes under, and its key there.
std::pair<std::string, std::string> place_of(const Declaration& setting) {
  const std::vector<std::string> steps = split(setting.path, '.');
  const auto index = std::ranges::find_if(steps, [](const std::string& step) { return number_in(step).has_value(); });
  const auto keys = index != steps.end() ? index + 1 : steps.begin() + (steps.size() > 1 ? 1 : 0);
  return {fmt::format("{}", fmt::join(steps.begin(), keys, ".")), fmt::format("{}", fmt::join(keys, steps.end(), "."))};
}

std::string line_of(const Declaration& setting, const std::string& key, bool explained) {
  // What a unit has from one of its game's types must not stay behind when the type is changed.
  const auto& source = setting.value.origin.source;
  const bool given =
      (source != nullptr && !is_game_file(*source)) || key == "ruleset" || key == "engagement" || key == "format";
  if (!given && !explained) return "";
  std::string line = fmt::format("{}{} = {}", given ? "" : "# ", key, to_toml(setting.value));
  if (!explained) return line + '\n';
  std::string comment = setting.help;
  if (setting.choices.size() > 1 && setting.usual.kind != Value::Kind::flag) comment += ": " + setting.allowed;
  if (setting.mark != Mark::author) comment += setting.mark == Mark::gap ? " (our guess)" : " (our reading)";
  for (const std::string& piece : wrapped(comment, 76)) {
    const std::size_t column = line.size() - (line.rfind('\n') + 1);
    line += fmt::format("{:{}}  # {}\n", "", 38 - std::min<std::size_t>(38, column), piece);
  }
  return line;
}

/// The tables that a scenario could add, all in comments.
std::string samples_of(const ValidScenario& scenario) {
  std::string lines;
  std::string table;
  for (const Declaration& setting : scenario.settings) {
    if (setting.role != Role::sample || setting.elsewhere) continue;
    if (table != item_table_of(setting.path)) {
      table = item_table_of(setting.path);
      lines += fmt::format("\n# To add your own, put its name in this heading.\n# [{}]\n", table);
    }
    const std::string key = setting.path.substr(table.size() + 1);
    lines += line_of(setting, key, true);
  }
  return lines;
}

}  // namespace

std::string starter_scenario(const Ruleset& ruleset, const Engagement& engagement) {
  std::vector<std::pair<std::string, std::string>> tables{{"", ""}, {"rules", ""}, {"field", ""}};
  const ValidScenario scenario = stock_scenario(ruleset, engagement);
  for (const Declaration& setting : by_table(scenario.settings)) {
    const bool unused = setting.elsewhere || (setting.path == "turns" && !setting.matters());
    if (!setting.is_played() || (unused && !setting.value.origin.source) || setting.path.ends_with(".force")) continue;
    const auto [heading, key] = place_of(setting);
    auto table = std::ranges::find(tables, heading, &decltype(tables)::value_type::first);
    if (table == tables.end()) table = tables.insert(table, {heading, ""});
    const std::string last = heading.substr(heading.rfind('.') + 1);
    table->second += line_of(setting, key, number_in(last).value_or(1) == 1);
  }
  std::ranges::stable_sort(
      tables, {}, [](const auto& table) { return is_under(table.first, "red") + 2 * is_under(table.first, "blue"); });

  std::string out = fmt::format("# {}: {}.\n# To change a key from its default, remove the # before it.\n\n",
                                ruleset.game.title, engagement.about.summary);
  for (const auto& [heading, lines] : tables) {
    const std::size_t dot = heading.rfind('.');
    if (dot != std::string::npos) {
      out += fmt::format("\n[[{}]]\n", heading.substr(0, dot));
    } else if (!heading.empty() && !lines.empty()) {
      out += fmt::format("\n[{}]\n", heading);
    }
    out += lines;
    if (heading == "rules") out += samples_of(scenario);
  }
  return out;
}

}  // namespace fusillade::detail
