#include "scenario/validator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "fusillade/error.hpp"
#include "fusillade/lanes/simd.hpp"
#include "scenario/statistic.hpp"
#include "scenario/types.hpp"

namespace fusillade::detail {
namespace {

constexpr std::size_t most_forces = 200;
/// Every command knows them, and `balance` reads their values.
constexpr std::array<std::string_view, 8> balance_keys{"budget", "items", "ban",         "fixed",
                                                       "field",  "sides", "assumptions", "yardsticks"};

std::optional<double> read_limit(const Keys& keys, std::string_view key) {
  const Value* const given = keys.scope().accept(key);
  if (given == nullptr) return std::nullopt;
  const auto limit = given->is_number() ? std::optional(given->number) : share_in(given->text);
  if (limit && std::isfinite(*limit)) return limit;
  keys.reject(key,
              fmt::format("is {}, but must be a number with a decimal point or a percentage, such as 0.45 or \"45%\"",
                          to_toml(*given)));
  return 0;
}

std::vector<Expectation> read_expectations(const Keys& root, const EngagementInfo& about) {
  std::vector<Expectation> all;
  for (const Keys& keys : root.tables("expect", 100)) {
    if (keys.scope().table == nullptr) continue;
    const Expectation& expect =
        all.emplace_back(Expectation{keys.text("of", "", ""), read_limit(keys, "min"), read_limit(keys, "max")});

    try {
      const bool chance = Statistic::named(expect.of, with_points_lost(about)).is_chance();
      for (const auto& [key, limit] : {std::pair("min", expect.min), std::pair("max", expect.max)}) {
        if (chance && limit && (*limit < 0 || *limit > 1))
          keys.reject(key, "a chance is from 0 to 1: write 0.45 or \"45%\"");
      }
    } catch (const Error& error) {
      keys.reject("of", error.what());
    }
    if (!expect.min && !expect.max) keys.reject("", "needs a min, a max or both");
    if (expect.min && expect.max && *expect.min > *expect.max) keys.reject("min", "is above max");
  }
  return all;
}

std::string read_side_heading(const Keys& side, const Value* forces) {
  const std::string name = side.text("name", "", "What the side is called").when(false, "it is only a label");
  const std::string force = side.text("force", "", "Takes the side's keys from [forces.NAME]; keys given here win");
  Declaration& setting = side.scope().reader.settings.back();
  setting.allowed = "the name of a force";
  const auto names = forces != nullptr ? mapped(forces->items, &Value::key) : std::vector<std::string>();
  setting.choices = mapped(names, Value::word);
  if (force.empty()) return name;
  const Value* const found = forces != nullptr ? forces->find(force) : nullptr;
  if (found != nullptr) return name.empty() ? found->key : name;
  side.reject("force", names.empty() ? fmt::format("there is no [forces.{}], nor any other force", force)
                                     : fmt::format("is \"{}\", but must be {}.{}", force, listed(names),
                                                   suggestion(force, names)));
  return name;
}

/// Reads all but [forces], [types], [[expect]] and [balance], and leaves the faults with the reader.
std::shared_ptr<const Settings> read_settings(Reader& reader, ValidScenario& scenario) {
  const Keys root = reader.root();
  const EngagementInfo& about = scenario.engagement->about;
  root.number("format", scenario_format, {1, scenario_format}, "The version of the scenario format");
  scenario.title = root.text("title", "", "A heading for results").when(false, "it is only a label");
  root.text("ruleset", scenario.ruleset->game.name, "The game");
  reader.settings.back().value.text = scenario.ruleset->game.name;
  root.text("engagement", about.name, "Which of its engagements to play");
  reader.settings.back().value.text = about.name;
  reader.turns =
      root.number("turns", about.turns, {1, most_turns}, "A game with no result after this many turns is undecided");
  const Value* const forces = root.scope().find("forces");
  root.scope().find("types");
  for (const Side side : {red, blue})
    scenario.side_names[side] = read_side_heading(root.table(side_keys[side]), forces);
  root.table("rules");
  root.table("field");
  std::shared_ptr<const Settings> settings = scenario.engagement->read(root);
  if (scenario.engagement->offers_plans) {
    scenario.match.attacker =
        root.table("field")
            .word(
                "attacker", Attacker::either, {"either", "red", "blue"},
                "The side that must bring on a decision when plans are chosen; with \"either\", each does in half the "
                "games")
            .gap("in choosing plans, the attacker counts an undecided game as a loss");
  }
  if (!about.lasts_turns && !reader.turns_used) root.idle("turns", "this engagement is over in one turn");
  return settings;
}

/// The document with other sides and their types, and nothing that is not played.
Value with_sides(const Value& document, const Value& reds, const Value& blues, const Value& types) {
  Value made{.origin = document.origin};
  for (const Value& item : document.items) {
    if (!is_named_things(item.key) && !same_word(item.key, "expect")) made.items.push_back(item);
  }
  made.put("red", reds);
  made.put("blue", blues);
  if (!types.items.empty()) made.put("types", types);
  return made;
}

/// A force that nobody takes must still have the right keys. Its size is checked only when it is played.
void check_forces(const Value& forces, Reader& main, ValidScenario heading) {
  if (!forces.is_table() || forces.items.size() > most_forces) {
    add_fault(main.faults, {forces.origin, "forces",
                            fmt::format("must be up to {} tables, each under a [forces.NAME] heading", most_forces)});
    return;
  }
  for (const Value& force : forces.items) {
    Reader reader(with_sides(main.document, force, {}, main.types), main.about);
    reader.checking_keys_only = true;
    reader.root().table("red").number("cost", 1, costs_allowed, "Its printed cost");
    read_settings(reader, heading);
    reader.find_unknown_keys();
    for (Diagnostic& fault : reader.faults) {
      if (!is_under(fault.path, "red")) continue;
      const std::string key = fault.path.substr(side_keys[red].size());
      // A side that takes this force has met the same fault.
      std::erase_if(main.faults, [&](const Diagnostic& met) {
        return met.origin.prefix() == fault.origin.prefix() && (met.path == "red" + key || met.path == "blue" + key);
      });
      fault.path = "forces." + force.key + key;
      add_fault(main.faults, std::move(fault));
    }
  }
}

constexpr std::string_view unit_of_a_type = "red.units.1";

/// Reads a type as if it were red's only unit. Null if the engagement has no units.
std::unique_ptr<Reader> read_as_a_unit(const Value& type, const Reader& main, ValidScenario& heading) {
  Value side{.origin = type.origin};
  side.put("units", Value::list({type}));
  auto reader = std::make_unique<Reader>(with_sides(main.document, side, {}, {}), main.about);
  reader->checking_keys_only = true;
  if (type.origin.kind == Origin::Kind::cell) {
    reader->advice[std::string(unit_of_a_type)] =
        "For a column that is only for you, begin its heading with # or call it notes.";
  }
  read_settings(*reader, heading);
  const auto scope = std::ranges::find(reader->scopes, unit_of_a_type, &Scope::path);
  if (scope == reader->scopes.end()) return nullptr;
  Keys(*scope).number("cost", 1, costs_allowed, "What one such unit costs");
  Keys(*scope).text("notes", "", "Anything that you like").when(false, "it is only for you");
  reader->find_unknown_keys();
  return reader;
}

std::vector<Diagnostic> faults_of_type(const Value& type, const Reader& main, ValidScenario& heading) {
  const std::string unit(unit_of_a_type);
  const std::unique_ptr<Reader> read = read_as_a_unit(type, main, heading);
  if (!read) return {{type.origin, "types", "this engagement has no units to take them"}};
  Reader& reader = *read;
  const auto is_for_a_unit = [&](const Diagnostic& fault) {
    return fault.path == unit + ".count" || fault.path == unit + ".type" || !is_under(fault.path, unit);
  };
  std::erase_if(reader.faults, is_for_a_unit);
  for (const Declaration& setting : reader.settings) {
    const std::string key = setting.path == unit + ".count" ? "count" : "type";
    const bool refused = setting.path == unit + "." + key && (key == "count" || setting.of_type);
    if (refused && setting.role == Role::unit && type.find(key) != nullptr) {
      add_fault(reader.faults,
                {type.find(key)->origin, setting.path, "a type is one unit, so give this where a side takes the type"});
    }
  }
  for (Diagnostic& fault : reader.faults) fault.path = "types." + type.key + fault.path.substr(unit.size());
  return std::move(reader.faults);
}

void check_types(const Value& types, Reader& main, ValidScenario heading) {
  if (!types.is_table() || types.items.size() > most_types) {
    add_fault(main.faults, {types.origin, "types",
                            fmt::format("must be up to {} tables, each under a [types.NAME] heading", most_types)});
    return;
  }
  std::set<std::string> bad_columns;
  for (const Value& type : types.items) {
    for (Diagnostic& fault : faults_of_type(type, main, heading)) {
      const bool bad_column = fault.origin.kind == Origin::Kind::cell && fault.message.starts_with("unknown key");
      if (!bad_column || bad_columns.insert(fault.path.substr(("types." + type.key).size())).second)
        add_fault(main.faults, std::move(fault));
    }
  }
}

/// A force whose every key is overridden cannot matter.
void mark_idle_forces(ValidScenario& scenario) {
  for (const std::string_view side : side_keys) {
    bool lent = false;
    bool used = false;
    for (const Declaration& setting : scenario.settings) {
      if (!is_under(setting.path, side) || !setting.value.origin.from_force) continue;
      lent = true;
      used = used || setting.matters();
    }
    const Value* const table = scenario.document.find(side);
    const bool own_units =
        table != nullptr && table->find("units") != nullptr && !table->find("units")->origin.from_force;
    if (used || !(lent || own_units)) continue;
    std::ranges::find(scenario.settings, std::string(side) + ".force", &Declaration::path)->idle =
        "the side's own keys and units override all that the force gives";
  }
}

bool is_of_a_side(const Declaration& setting) {
  return is_under(setting.path, "red") || is_under(setting.path, "blue");
}

}  // namespace

Validator::Validator(Value document, const Ruleset& ruleset, const Engagement& engagement, Checked checked)
    : reader_(std::make_unique<Reader>(std::move(document), engagement.about)) {
  heading_.ruleset = &ruleset;
  heading_.engagement = &engagement;
  settings_ = read_settings(*reader_, heading_);

  const Keys root = reader_->root();
  const std::size_t played = reader_->settings.size();
  heading_.expectations = read_expectations(root, settings_->about());
  for (const std::string_view key : balance_keys) root.table("balance").scope().accept(key);
  reader_->find_unknown_keys();
  reader_->settings.resize(played);
  const Value* const forces = reader_->document.find("forces");
  if (forces != nullptr && checked == every_force) check_forces(*forces, *reader_, heading_);
  const Value* const types = reader_->document.find("types");
  if (types != nullptr && checked == every_force) check_types(*types, *reader_, heading_);
}

Match Validator::validate(const Settings& settings, std::deque<Declaration>* declared,
                          std::vector<Diagnostic> faults) const {
  Diagnostics found(reader_->about, declared, faults);
  settings.validate(found);
  throw_faults(faults);
  Match match{settings.prepare(), settings.about().lasts_turns ? reader_->turns : 1, heading_.match.attacker};
  if (declared != nullptr && heading_.engagement->offers_plans && !match.has_choice())
    std::ranges::find(*declared, "field.attacker", &Declaration::path)->idle = "neither side has a plan to choose";
  if (match.shape.bound <= wide_limit) return match;
  throw Error(
      fmt::format("{}together these settings could take a number in the game to {}, and the limit is {}. Make the "
                  "forces or the field smaller.",
                  reader_->document.origin.prefix(), match.shape.bound, wide_limit));
}

ValidScenario Validator::scenario() const {
  ValidScenario valid = heading_;
  valid.settings = reader_->settings;
  valid.document = reader_->document;
  valid.match = validate(*settings_, &valid.settings, reader_->faults);
  mark_idle_forces(valid);
  return valid;
}

Inspection Validator::inspect() const {
  Inspection read{heading_, reader_->faults, reader_->lists, &settings_->about()};
  std::deque<Declaration>& declared = read.scenario.settings = reader_->settings;
  read.scenario.document = reader_->document;
  Diagnostics found(reader_->about, &declared, read.faults);
  settings_->validate(found);
  if (reader_->types.items.size() > most_types) return read;
  ValidScenario heading = heading_;
  for (const Value& type : reader_->types.items) {
    const std::unique_ptr<Reader> unit = read_as_a_unit(type, *reader_, heading);
    if (!unit) break;
    for (Declaration& setting : unit->settings) {
      if (!is_under(setting.path, unit_of_a_type)) continue;
      const std::string key = setting.path.substr(unit_of_a_type.size());
      setting.path = "types." + toml_key(type.key) + key;
      if (key != ".count" && key != ".name" && !setting.of_type) declared.push_back(std::move(setting));
    }
  }
  return read;
}

TypedForce Validator::read_force(Side side, Value table, const Value* forces, Value types, Wanted wanted) const {
  TypedForce made{std::make_unique<Reader>(std::move(table), reader_->about, side_keys[side]), "", {}};
  if (!made.reader->document.is_table()) return made;
  made.reader->turns = reader_->turns;
  made.reader->values_only = wanted == match_only;
  made.reader->types = std::move(types);
  made.name = read_side_heading(made.reader->root(), forces);
  made.force = settings_->read_force(made.reader->root(), side);
  if (made.force.has_value()) made.reader->find_unknown_keys();
  if (!made.reader->faults.empty()) made.force.reset();
  return made;
}

/// Null if the two cannot be swapped in. The whole scenario is then read, which also words any fault in its context.
std::shared_ptr<const Settings> Validator::swapped(const TypedForce& reds, const TypedForce& blues) const {
  const bool sound = reader_->faults.empty() && reds.force.has_value() && blues.force.has_value();
  return sound ? settings_->with_forces(reds.force, blues.force) : nullptr;
}

ValidScenario Validator::scenario(const TypedForce& reds, const TypedForce& blues, Value document) const {
  const std::shared_ptr<const Settings> settings = swapped(reds, blues);
  if (!settings)
    return Validator(std::move(document), *heading_.ruleset, *heading_.engagement, played_forces).scenario();
  ValidScenario valid = heading_;
  valid.side_names = {reds.name, blues.name};
  valid.document = std::move(document);
  std::ranges::remove_copy_if(reader_->settings, std::back_inserter(valid.settings), is_of_a_side);
  for (const TypedForce* side : {&reds, &blues})
    std::ranges::copy(side->reader->settings, std::back_inserter(valid.settings));
  valid.match = validate(*settings, &valid.settings, {});
  mark_idle_forces(valid);
  return valid;
}

Match Validator::match(const TypedForce& reds, const TypedForce& blues) const {
  const std::shared_ptr<const Settings> settings = swapped(reds, blues);
  if (settings) return validate(*settings, nullptr, {});
  Value types = reds.reader->types;
  types.override_with(blues.reader->types);
  Value document = with_sides(reader_->document, reds.reader->document, blues.reader->document, types);
  return validate_document(std::move(document), *heading_.ruleset, *heading_.engagement).match;
}

}  // namespace fusillade::detail
