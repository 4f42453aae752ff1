#include "balance/matchups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/random/linear_congruential.hpp>
#include <boost/random/uniform_int_distribution.hpp>

#include "fusillade/error.hpp"
#include "play/choose.hpp"
#include "play/simulate.hpp"

namespace fusillade::detail {

Value MatchupRunner::document_of(const Matchup& matchup, std::span<const Choice> assumed) const {
  Value document = problem_.ground;
  boost::random::rand48 fields(matchup.seed & ((1ULL << 48) - 1));
  for (const auto choices : {std::span<const Choice>(problem_.mix), assumed}) {
    for (const Choice& choice : choices) {
      choose(choice,
             choice.values[boost::random::uniform_int_distribution<std::size_t>(0, choice.values.size() - 1)(fields)],
             document);
    }
  }
  document.at("red").put("units", problem_.units_of(matchup.first_is_blue ? matchup.second : matchup.first));
  document.at("blue").put("units", problem_.units_of(matchup.first_is_blue ? matchup.first : matchup.second));
  return document;
}

ValidScenario MatchupRunner::scenario_of(const Matchup& matchup) const {
  return validate_document(document_of(matchup, {}), *problem_.scenario.ruleset, *problem_.scenario.engagement);
}

std::shared_ptr<const Validator> MatchupRunner::field_of(const Value& ground) {
  constexpr std::size_t most_kept = 1000;
  const std::lock_guard lock(reading_);
  if (fields_.size() == most_kept) fields_.clear();
  auto& field = fields_[to_toml(ground)];
  if (!field)
    field = std::make_shared<const Validator>(ground, *problem_.scenario.ruleset, *problem_.scenario.engagement);
  return field;
}

std::uint64_t MatchupRunner::half_points(const Matchup& matchup, std::span<const Choice> assumed) {
  Value ground = document_of(matchup, assumed);
  std::array<Value, 2> sides;
  for (const Side side : {red, blue}) {
    sides[side].origin = ground.origin;
    sides[side].items.swap(ground.at(side_keys[side]).items);
  }
  Match match;
  try {
    const auto field = field_of(ground);
    const TypedForce red_force = field->read_force(red, std::move(sides[red]));
    match = field->match(red_force, field->read_force(blue, std::move(sides[blue])));
  } catch (const Error& error) {
    throw Error(fmt::format("balance cannot play the forces that it draws in this {}:\n{}",
                            problem_.scenario.match.about().name, error.what()));
  }
  match = with_quick_choice(match, matchup.seed, options_);
  const Job job{
      .match = &match, .trials = static_cast<std::uint64_t>(matchup.games), .seed = matchup.seed, .replayable = false};
  std::vector<std::uint64_t> outcomes =
      simulate(std::span(&job, 1), {.threads = 1, .simd = options_.simd})[0].rows()[outcome_row];
  outcomes.resize(std::max<std::size_t>(outcomes.size(), 2));
  if (matchup.first_is_blue) std::swap(outcomes[red_wins], outcomes[blue_wins]);
  return matchup.games + outcomes[red_wins] - outcomes[blue_wins];
}

std::vector<double> MatchupRunner::play(std::span<const Matchup> matchups, std::span<const Choice> assumed) {
  // Each process takes a stretch of the match-ups, so that gathering puts them back in order.
  const std::size_t rank = options_.processes != nullptr ? options_.processes->rank() : 0;
  const std::size_t ranks = options_.processes != nullptr ? options_.processes->size() : 1;
  const std::size_t first = matchups.size() * rank / ranks;
  std::vector<std::uint64_t> points(matchups.size() * (rank + 1) / ranks - first);
  parallel_for(points.size(), options_,
               [&](std::uint64_t i, int /*thread*/) { points[i] = half_points(matchups[first + i], assumed); });
  if (options_.stopped()) throw Stopped{};
  if (options_.processes != nullptr) points = options_.processes->gather(points);

  std::vector<double> scores;
  for (std::size_t i = 0; i < matchups.size(); ++i) {
    scores.push_back(static_cast<double>(points[i]) / (2 * matchups[i].games));
    games_played_ += matchups[i].games;
  }
  return scores;
}

}  // namespace fusillade::detail
