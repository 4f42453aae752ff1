#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "fusillade/error.hpp"
#include "fusillade/settings/parse.hpp"
#include "questions/grid.hpp"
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

/// The declaration of a key, wherever the key stands: a force's, a type's and a unit's keys are also their side's.
const Declaration* declaration_of(const std::vector<std::string>& path, const ValidScenario& scenario) {
  const bool force = is_named_things(path[0]) && path.size() > 2;
  std::string key = force ? "red" : path[0];
  for (const std::string& step : std::span(path).subspan(force ? 2 : 1)) {
    const bool index = number_in(step) || same_word(step, "all");
    if (same_word(step, "units") || (index && (force || path.size() < 2 || same_word(path[1], "units")))) continue;
    key += "." + (index ? "all" : step);
  }
  const auto found = std::ranges::find_if(
      scenario.settings, [&](const Declaration& setting) { return same_word(general_key(setting), key); });
  return found == scenario.settings.end() ? nullptr : &*found;
}

/// "red.units.2.count" becomes "Red unit 2 count", or "Red line infantry count" if that unit has the name.
std::string label_of(const std::vector<std::string>& path) {
  std::string label;
  for (const std::string& step : path) {
    if (same_word(step, "all") ||
        (label.empty() && (same_word(step, "rules") || same_word(step, "field") || is_named_things(step))))
      continue;
    label += (label.empty() ? "" : " ") + (same_word(step, "units") ? "unit" : step);
  }
  std::ranges::replace(label, '_', ' ');
  if (!label.empty()) label[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(label[0])));
  return label;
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
  if (setting == nullptr && same_word(path.back(), "type")) {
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
  axis.label = label_of(path);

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

}  // namespace fusillade::detail
