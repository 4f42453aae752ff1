#include "questions/axis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "fusillade/error.hpp"
#include "fusillade/settings/parse.hpp"
#include "scenario/assembler.hpp"

namespace fusillade::detail {
namespace {

/// Splits at commas that are outside brackets and quotes.
std::vector<std::string> pieces_of(std::string_view text) {
  std::vector<std::string> pieces(1);
  int depth = 0;
  char quote = 0;
  for (const char c : text) {
    if (quote != 0) {
      if (c == quote) quote = 0;
    } else if (c == '"' || (c == '\'' && (depth > 0 || trimmed(pieces.back()).empty()))) {
      quote = c;
    } else if (c == '[' || c == '{' || c == ']' || c == '}') {
      depth += c == '[' || c == '{' ? 1 : -1;
    } else if (c == ',' && depth == 0) {
      pieces.emplace_back();
      continue;
    }
    pieces.back() += c;
  }
  return pieces;
}

void add_range(std::string_view text, Axis& axis) {
  const std::size_t dots = text.find("..");
  const std::size_t colon = std::min(text.find(':', dots), text.size());
  const auto whole = [&](std::string_view part) {
    const auto number = number_in(part);
    if (number && *number == std::floor(*number) && std::abs(*number) < 1e15) return static_cast<std::int64_t>(*number);
    throw Error(fmt::format("{}: a range is whole numbers, as in 1..6, or 8..32:4 for steps of 4", axis.source));
  };
  const std::int64_t first = whole(text.substr(0, dots));
  const std::int64_t last = whole(text.substr(dots + 2, colon - dots - 2));
  const std::int64_t step = colon < text.size() ? whole(text.substr(colon + 1)) : 1;
  if (step < 1 || last < first)
    throw Error(fmt::format("{}: a range runs upwards, in steps of 1 or more", axis.source));
  if ((last - first) / step + std::ssize(axis.values) >= static_cast<std::int64_t>(most_cells)) {
    throw Error(fmt::format("{}: a table has at most {} cells", axis.source, most_cells));
  }
  for (std::int64_t value = first; value <= last; value += step) axis.values.push_back(Value::whole(value));
}

/// The scenario may make sense only once the key is varied, so the choices come from its bare engagement. Its rules may
/// add to them, if they make sense by themselves.
ValidScenario bare_scenario(const Assembler& assembler, const Value& document) try {
  return stock_scenario(*assembler.ruleset, *assembler.engagement, document.find("rules"));
} catch (const Error&) {
  return stock_scenario(*assembler.ruleset, *assembler.engagement);
}

std::vector<Value> every_choice(const Axis& axis, const std::vector<std::string>& path, const Draft& draft) {
  const Assembler assembler(draft);
  const Value document = assembler.whole();
  const ValidScenario defaults = bare_scenario(assembler, document);
  const Declaration* const setting = declaration_of(path, defaults);
  std::vector<Value> choices = setting != nullptr ? setting->choices : std::vector<Value>();
  if ((setting == nullptr || setting->of_type) && same_word(path.back(), "type")) {
    const Value* const types = document.find("types");
    if (types == nullptr || types->items.empty())
      throw Error(axis.source + ": the scenario has no [types.NAME] to choose from");
    for (const Value& type : types->items) choices.push_back(Value::word(type.key));
  } else if (setting == nullptr) {
    Draft unknown = draft;
    unknown.overrides.push_back(Override::of(axis.key, Value::word("all"), axis.source));
    validate(unknown);
  } else if (setting->path.ends_with(".force")) {
    const Value* const forces = document.find("forces");
    if (forces == nullptr || forces->items.empty())
      throw Error(axis.source + ": the scenario has no [forces.NAME] to choose from");
    for (const Value& force : forces->items) choices.push_back(Value::word(force.key));
  }
  if (choices.empty())
    throw Error(axis.source + ": \"all\" is for a word, a force or a type. List the values, as in 1,2,3 or 1..6");
  return choices;
}

}  // namespace

Axis Axis::parse(const Variation& variation, const Draft& draft) {
  const auto& [key, values, source] = variation;
  Axis axis{.key = std::string(trimmed(key)), .values = {}, .source = source.empty() ? key + "=" + values : source};
  const std::vector<std::string> path = Override::of(axis.key, {}, axis.source).path;
  if (same_word(values, "all")) {
    axis.values = every_choice(axis, path, draft);
    return axis;
  }
  for (const std::string& piece : pieces_of(values)) {
    if (trimmed(piece).empty()) throw Error(axis.source + ": a value is missing");
    if (piece.find("..") != std::string::npos && piece.find_first_of("\"'[{") == std::string::npos) {
      add_range(piece, axis);
    } else {
      axis.values.push_back(parse_value(piece, Origin::named(axis.source)));
    }
  }
  return axis;
}

bool Axis::is_numeric() const { return std::ranges::all_of(values, &Value::is_number); }

Axes parse_axes(const std::vector<Variation>& variations, const Draft& draft) {
  return mapped(variations, [&](const Variation& variation) { return Axis::parse(variation, draft); });
}

std::size_t count_cells(const Axes& axes, std::size_t most) {
  std::size_t cells = 1;
  for (const Axis& axis : axes) {
    cells *= axis.values.size();
    if (cells > most) throw Error(fmt::format("{}: a table has at most {} cells", axis.source, most));
    if (same_word(axis.key, "ruleset") || same_word(axis.key, "engagement")) {
      throw Error(axis.source + ": a table is of one engagement, since each has its own outcomes");
    }
    if (std::ranges::count_if(axes, [&](const Axis& other) { return same_word(other.key, axis.key); }) > 1) {
      throw Error(fmt::format("{}: {} is varied twice", axis.source, axis.key));
    }
  }
  return cells;
}

std::vector<std::size_t> place_of(const Axes& axes, std::size_t cell) {
  std::vector<std::size_t> at(axes.size());
  for (std::size_t axis = axes.size(); axis-- > 0; cell /= axes[axis].values.size())
    at[axis] = cell % axes[axis].values.size();
  return at;
}

std::size_t cell_at(const Axes& axes, const std::vector<std::size_t>& place) {
  if (place.size() != axes.size()) throw Error("a cell has one place for each axis of its table");
  std::size_t cell = 0;
  for (std::size_t axis = 0; axis < place.size(); ++axis) {
    if (place[axis] >= axes[axis].values.size()) throw Error("the table has no such cell");
    cell = cell * axes[axis].values.size() + place[axis];
  }
  return cell;
}

std::vector<Override> overrides_at(const Axes& axes, std::size_t cell) {
  std::vector<Override> overrides;
  for (const std::size_t place : place_of(axes, cell)) overrides.push_back(axes[overrides.size()].at(place));
  return overrides;
}

void name_axes(Axes& axes, std::size_t cell, const ValidScenario& scenario) {
  const std::vector<std::size_t> at = place_of(axes, cell);
  for (std::size_t i = 0; i < axes.size(); ++i) {
    const Override change = axes[i].at(at[i]);
    if (cell == 0) axes[i].label = KeyLabel(change.path, scenario);
    if (change.value.kind != Value::Kind::text) continue;
    for (const Declaration& setting : scenario.settings) {
      if (setting.value.origin.same_override(change.value.origin) && !setting.value.is_list())
        axes[i].values[at[i]] = setting.value;
    }
  }
}

std::string place_text(const Axes& axes, std::size_t cell, bool named, std::span<const std::size_t> but) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; const std::size_t place : place_of(axes, cell)) {
    const Axis& axis = axes[i];
    if (std::ranges::count(but, i++) > 0) continue;
    const std::string name = parts.empty() ? axis.label.name() : in_a_sentence(axis.label.name());
    parts.push_back(named ? name + ": " + axis.label.text(axis.values[place]) : axis.tick(place));
  }
  return joined(parts, ", ");
}

std::vector<std::string> values_along(const Axes& axes, std::size_t axis) {
  if (axis >= axes.size()) throw Error("the table has no such axis");
  return mapped(axes[axis].values, to_plain);
}

}  // namespace fusillade::detail
