#include "report/conditions_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fusillade/error.hpp"
#include "scenario/labels.hpp"

namespace fusillade::detail {
namespace {

using Entries = std::vector<Conditions::Entry>;
using Items = std::vector<std::string>;

std::string last_step(const std::string& path) { return path.substr(path.rfind('.') + 1); }

struct Speller {
  const ValidScenario& scenario;
  Spelling spelling;

  std::string key(const std::string& path) const {
    return spelling == Spelling::keys ? path : in_a_sentence(KeyLabel(split(path, '.'), scenario).name());
  }

  /// `shown` is as much of the key's `path` as the line has not told already.
  std::string assignment(const std::string& path, const std::string& shown, const Value& value) const {
    if (spelling == Spelling::keys)
      return shown + " = " +
             (value.is_list() ? "[" + joined(mapped(value.items, to_plain), ", ") + "]" : to_plain(value));
    if (value.kind == Value::Kind::flag) return (value.number != 0 ? "" : "no ") + key(shown);
    return key(shown) + " " + KeyLabel(split(path, '.'), scenario).text(value);
  }
};

/// The roster's units, with runs of like ones counted.
Items roster_items(const Roster& roster) {
  Items items;
  for (auto entry = roster.entries.begin(); entry != roster.entries.end();) {
    const auto other =
        std::find_if(entry, roster.entries.end(), [&](const Roster::Entry& next) { return next.what != entry->what; });
    items.push_back(other - entry > 1 ? fmt::format("{} × {}", other - entry, entry->what) : entry->what);
    entry = other;
  }
  return items;
}

/// Whether the game's own words for a side tell of a unit's key, which is so if they change when the key is left out.
bool roster_tells(const ValidScenario& scenario, Side side, const std::string& key) {
  Value document = scenario.document;
  for (const std::string_view unplayed : {"forces", "expect"}) document.erase(unplayed);
  for (const std::string_view each : side_keys) document.at(each).erase("force");
  Value& table = document.at(side_keys[side]);
  table.erase(key);
  if (Value* const types = document.find("types")) {
    for (Value& type : types->items) type.erase(key);
  }
  if (Value* const units = table.find("units")) {
    units->erase(key);
    for (Value& unit : units->items) unit.erase(key);
  }
  try {
    return roster_items(validate_document(document, *scenario.ruleset, *scenario.engagement).roster(side)) !=
           roster_items(scenario.roster(side));
  } catch (const Error&) {
    return true;  // the unit is nothing without it
  }
}

/// "cover = heavy" for the side, and then "unit 2: figures = 24, count = 3".
void add_keys(Items& items, const Entries& entries, const Speller& speller) {
  std::map<double, Items> units;
  for (const Conditions::Entry& entry : entries) {
    const std::vector<std::string> steps = split(entry.path, '.');
    const bool of_one_unit = steps.size() > 3 && steps[1] == "units";
    (of_one_unit ? units[number_in(steps[2]).value_or(0)] : items)
        .push_back(speller.assignment(entry.path, of_one_unit ? steps.back() : entry.path.substr(steps[0].size() + 1),
                                      entry.value));
  }
  for (const auto& [number, keys] : units) items.push_back(fmt::format("unit {}: {}", number, fmt::join(keys, ", ")));
}

/// In the game's own words where one description fits every scenario, and otherwise key by key.
std::string side_line(const Conditions& all, const Speller& speller, Side side, bool even_if_stock) {
  const ValidScenario& first = speller.scenario;
  Entries entries = all.common(side_keys[side]);
  std::erase_if(entries, [](const Conditions::Entry& entry) { return entry.path.ends_with(".force"); });
  const Roster roster = first.roster(side);
  const bool changed_units = std::ranges::count(entries, Role::unit, &Conditions::Entry::role) > 0;
  const bool keeps_stock_army = !all.lists_units(side) && roster.entries.size() > 1;
  const bool described =
      !all.varies(side) && (even_if_stock || all.lists_units(side) || (changed_units && !keeps_stock_army));
  Items items;
  if (described && !roster.entries.empty()) {
    items = roster_items(roster);
    std::map<std::string, bool> told;
    std::erase_if(entries, [&](const Conditions::Entry& entry) {
      const auto [known, fresh] = told.try_emplace(last_step(entry.path));
      if (fresh) known->second = entry.role == Role::unit && roster_tells(first, side, known->first);
      return known->second;
    });
  } else if (described) {
    // A game with no roster is described by all of its units' keys.
    std::erase_if(entries, [](const Conditions::Entry& entry) { return entry.role == Role::unit; });
    for (const Declaration& setting : first.settings) {
      const bool one = setting.path.ends_with(".count") && setting.value.number == 1;
      const bool no_type = setting.of_type && setting.value.kind == Value::Kind::text && setting.value.text.empty();
      if (setting.role == Role::unit && setting.matters() && is_under(setting.path, side_keys[side]) && !one &&
          !no_type)
        items.push_back(speller.assignment(setting.path, last_step(setting.path), setting.value));
    }
  } else if (all.lists_units(side) && first.engagement->about.most_units > 1) {
    items.emplace_back("its own units");
  }
  add_keys(items, entries, speller);
  if (items.empty()) return "";
  const std::string& name = first.side_names[side];
  const bool priced = described && roster.cost.has_value();
  return fmt::format("{}{}{}: {}", capitalized(side_keys[side]), name.empty() || all.varies(side) ? "" : ", " + name,
                     priced ? fmt::format(" ({} point{})", *roster.cost, *roster.cost == 1 ? "" : "s") : "",
                     fmt::join(items, "; "));
}

std::string rules_line(const Entries& entries, const Speller& speller) {
  constexpr int most_of_a_list = 3;
  const auto list_of = [](const Conditions::Entry& entry) {
    return entry.path.substr(0, entry.path.find_first_of("0123456789"));
  };
  Items items;
  std::map<std::string, Items> declared;
  for (const Conditions::Entry& entry : entries) {
    if (const std::string table = item_table_of(entry.path); !table.empty()) {
      declared[last_step(table)].push_back(speller.assignment(entry.path, last_step(entry.path), entry.value));
      continue;
    }
    const std::string list = list_of(entry);
    const bool many = list.ends_with('.') && std::ranges::count(entries, list, list_of) > most_of_a_list;
    std::string item = many ? "its own " + speller.key(list.substr(0, list.size() - 1))
                            : speller.assignment(entry.path, entry.path, entry.value);
    if (items.empty() || items.back() != item) items.push_back(std::move(item));
  }
  for (const auto& [name, keys] : declared) items.push_back(fmt::format("{} ({})", name, fmt::join(keys, ", ")));
  return items.empty() ? "" : fmt::format("With {}", fmt::join(items, "; "));
}

Items condition_lines(const Conditions& all, const Speller& speller, bool even_if_stock) {
  Items lines{side_line(all, speller, red, even_if_stock), side_line(all, speller, blue, even_if_stock),
              rules_line(all.common(""), speller)};
  std::erase(lines, "");
  return lines;
}

}  // namespace

std::vector<std::string> conditions(const Conditions& all, const ValidScenario& first, Spelling spelling) {
  return condition_lines(all, {first, spelling}, false);
}

std::vector<std::string> force_lines(const ValidScenario& scenario, Spelling spelling) {
  return condition_lines(Conditions(scenario), {scenario, spelling}, true);
}

std::vector<std::string> ground_lines(ValidScenario scenario, Spelling spelling) {
  // A rule that the scenario's own units do not use still counts for the forces that are drawn.
  for (Declaration& setting : scenario.settings) {
    const bool price = is_under(setting.path, "rules.costs") || setting.path.ends_with(".cost");
    if (is_under(setting.path, "rules") && !setting.elsewhere && !price) setting.idle.clear();
  }
  const Conditions all(scenario);
  Entries entries = all.common("");
  for (const std::string_view side : side_keys) {
    std::ranges::copy_if(all.common(side), std::back_inserter(entries), [](const Conditions::Entry& entry) {
      return entry.role == Role::side && !entry.path.ends_with(".force");
    });
  }
  return entries.empty() ? Items{} : Items{rules_line(entries, {scenario, spelling})};
}

std::string subtitle_with(std::string subtitle, const std::vector<std::string>& lines, std::size_t room) {
  for (const std::string& line : lines) {
    // A short line leaves its share of the room to the others.
    const auto long_ones =
        std::ranges::count_if(lines, [&](const std::string& each) { return each.size() > room / 5; });
    const std::size_t longest = (room - (lines.size() - long_ones) * (room / 5)) / std::max<std::size_t>(1, long_ones);
    const std::size_t end =
        line.size() <= longest ? std::string::npos : std::min(line.rfind("; ", longest), line.find("; ", longest));
    const auto left_out =
        end == std::string::npos ? 0 : std::count(line.begin() + static_cast<std::ptrdiff_t>(end), line.end(), ';');
    if (!subtitle.empty()) subtitle += std::string_view(".?!").find(subtitle.back()) == std::string::npos ? ". " : " ";
    subtitle += line.substr(0, end) + (left_out > 0 ? fmt::format("; and {} more.", left_out) : ".");
  }
  return subtitle;
}

}  // namespace fusillade::detail
