#include "scenario/asking.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fusillade/error.hpp"
#include "fusillade/lanes/simd.hpp"

namespace fusillade::detail {
namespace {

Statistic counted_figure(ValidScenario& scenario, const std::string& text) {
  Statistic figure = Statistic::named(text, with_points_lost(scenario.match.about()));
  const std::size_t last_row = figure.joined ? std::ranges::max(figure.joined->rows()) : figure.row;
  if (last_row < first_measure_row + scenario.match.about().measures.size() || count_points(scenario)) return figure;
  throw Error(
      fmt::format("points lost are counted only if every unit has a cost, in a way that the game can follow, and no "
                  "side costs over "
                  "{}. See the roster, and give the units types with costs.",
                  wide_limit));
}

Query query_of(const Match& match) { return match.query ? *match.query : Query{}; }

}  // namespace

std::optional<Match> counting_points(const ValidScenario& scenario) {
  const Match& match = scenario.match;
  if (match.uncounted) return match;
  if (!match.about().counts_points) return std::nullopt;
  UnitCosts costs;
  for (const Side side : {red, blue}) {
    for (const Roster::Entry& unit : scenario.roster(side).entries) {
      if (!unit.cost) return std::nullopt;
      costs.of[side].push_back(*unit.cost);
    }
    if (costs.of[side].empty()) return std::nullopt;
  }
  const Match counted{.game = match.game->counting_points(costs),
                      .turns = match.turns,
                      .attacker = match.attacker,
                      .query = match.query,
                      .uncounted = match.game};
  return counted.game && counted.shape.bound <= wide_limit ? std::optional(counted) : std::nullopt;
}

bool count_points(ValidScenario& scenario) {
  const std::optional<Match> counted = counting_points(scenario);
  if (!counted) return false;
  scenario.match = *counted;
  for (Declaration& setting : scenario.settings) {
    if (setting.idle == only_a_price) setting.idle.clear();
  }
  return true;
}

Statistic ask_for(ValidScenario& scenario, const std::string& figure) {
  Statistic statistic = counted_figure(scenario, figure);
  Query query = query_of(scenario.match);
  if (!statistic.joined || std::ranges::count(query.events, *statistic.joined) > 0) return statistic;
  query.events.push_back(*statistic.joined);
  scenario.match.query = std::make_shared<const Query>(std::move(query));
  return statistic;
}

std::vector<Statistic> ask_to_show(ValidScenario& scenario, const std::vector<std::string>& figures) {
  return mapped(figures, [&](const std::string& figure) {
    try {
      return ask_for(scenario, figure);
    } catch (const Error& error) {
      throw cannot_show(figure, error);
    }
  });
}

void ask_given(ValidScenario& scenario, const std::string& condition) try {
  const Statistic statistic = counted_figure(scenario, condition);
  Query query = query_of(scenario.match);
  query.given = {std::string(trimmed(condition)), as_clause(statistic), statistic.predicate()};
  scenario.match.query = std::make_shared<const Query>(std::move(query));
} catch (const Error& error) {
  throw OptionError("given", error.what());
}

}  // namespace fusillade::detail
