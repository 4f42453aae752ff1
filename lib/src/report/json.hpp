#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "fusillade/stats/interval.hpp"
#include "questions/axis.hpp"
#include "questions/suite.hpp"
#include "scenario/assumptions.hpp"

namespace fusillade::detail {

using Json = nlohmann::ordered_json;

inline constexpr int json_format = 1;

inline Json json_of(const Value& value) {
  if (value.kind == Value::Kind::whole) return static_cast<std::int64_t>(value.number);
  if (value.kind == Value::Kind::real) return value.number;
  if (value.kind == Value::Kind::flag) return value.number != 0;
  if (value.kind == Value::Kind::text) return value.text;
  Json all = value.is_list() ? Json::array() : Json::object();
  for (const Value& item : value.items) (value.is_list() ? all.emplace_back() : all[item.key]) = json_of(item);
  return all;
}

Json or_null(const auto& maybe) { return maybe ? Json(*maybe) : Json(); }

inline Json json_of(const Estimate& estimate, const char* name) {
  return {{name, estimate.value}, {"low", estimate.low}, {"high", estimate.high}};
}

inline Json json_of(const std::vector<Assumption>& assumptions) { return mapped(assumptions, &Assumption::key); }

inline Json json_of(const std::vector<Suite::Fault>& faults) {
  Json all = Json::array();
  for (const Suite::Fault& fault : faults) all.push_back({{"scenario", fault.name}, {"message", fault.message}});
  return all;
}

/// Each value that a row takes, with its chance.
inline Json distribution_json(const Distribution& distribution, std::size_t row) {
  const std::vector<double>& chances = distribution.rows[row];
  Json points = Json::array();
  for (std::size_t value = 0; value < chances.size(); ++value) {
    if (chances[value] > 0) points.push_back({{"value", distribution.value_at(row, value)}, {"p", chances[value]}});
  }
  return points;
}

inline Json json_of(const Axes& axes, std::size_t cell) {
  Json at = Json::object();
  for (const Override& change : overrides_at(axes, cell)) at[change.value.origin.override_key] = json_of(change.value);
  return at;
}

inline void add_method(Json& json, std::uint64_t games, std::uint64_t seed) {
  json["method"] = games == 0 ? "exact" : "simulate";
  if (games > 0) json.update(Json{{"trials", games}, {"seed", seed}});
}

/// What every answer about one engagement starts with.
inline Json json_heading(const ValidScenario& scenario) {
  return {
      {"format", json_format}, {"ruleset", scenario.ruleset->game.name}, {"engagement", scenario.match.about().name}};
}

/// A game and its engagements, or `only` one of them.
Json game_json(const Ruleset& ruleset, const Engagement* only);

inline std::string dumped(const Json& json, int indent = 2) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace fusillade::detail
