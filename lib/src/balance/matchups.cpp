#include "balance/matchups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <boost/random/linear_congruential.hpp>
#include <boost/random/uniform_int_distribution.hpp>

#include "balance/fit.hpp"
#include "fusillade/error.hpp"
#include "play/choose.hpp"
#include "play/simulate.hpp"

namespace fusillade::detail {

Value MatchupRunner::document_of(const Matchup& matchup, std::vector<double>& features) const {
  Value document = problem_.ground;
  boost::random::rand48 fields(matchup.seed & ((1ULL << 48) - 1));
  for (const auto choices : {std::span<const Choice>(problem_.mix), assumed_}) {
    for (const Choice& choice : choices) {
      const auto drawn = boost::random::uniform_int_distribution<std::size_t>(0, choice.values.size() - 1)(fields);
      choose(choice, choice.values[drawn], document);
      for (std::size_t i = 0; i < choice.values.size(); ++i) features.push_back(i == drawn ? 1 : 0);
    }
  }
  document.at("red").put("units", problem_.units_of(matchup.first_is_blue ? matchup.second : matchup.first));
  document.at("blue").put("units", problem_.units_of(matchup.first_is_blue ? matchup.first : matchup.second));
  return document;
}

ValidScenario MatchupRunner::scenario_of(const Matchup& matchup) const {
  std::vector<double> unused;
  return validate_document(document_of(matchup, unused), *problem_.scenario.ruleset, *problem_.scenario.engagement);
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

Situation MatchupRunner::situation_of(const Matchup& matchup) {
  std::vector<double> of_field;
  Value ground = document_of(matchup, of_field);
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
  const std::vector<Side> attackers = match.attackers();
  // A match-up that is played again with the colours exchanged differs in the top bit, and so keeps its attacker.
  Situation situation{match, attackers[std::popcount(matchup.seed) % attackers.size()], {}, matchup.seed};
  for (const Side side : {red, blue}) {
    const bool first = (side == blue) == matchup.first_is_blue;
    std::vector<double>& features = situation.features[side] = of_field;
    features.push_back(side == red ? 0.5 : -0.5);
    for (const Force* force : {first ? &matchup.first : &matchup.second, first ? &matchup.second : &matchup.first})
      std::ranges::copy(item_counts(problem_, *force), std::back_inserter(features));
  }
  return situation;
}

void MatchupRunner::learn_plans(std::span<const Matchup> matchups) {
  const std::size_t enough = problem_.scenario.match.about().long_game ? 600 : 2000;
  std::vector<Situation> situations(std::min(matchups.size(), enough));
  parallel_for(situations.size(), options_,
               [&](std::uint64_t i, int /*thread*/) { situations[i] = situation_of(matchups[i]); });
  if (options_.stopped()) throw Stopped{};
  playbook_.emplace(situations, options_);
}

std::uint64_t MatchupRunner::half_points(const Matchup& matchup) {
  const Situation situation = situation_of(matchup);
  Match match = situation.match;
  if (planning_ == Planning::searched) {
    match.attacker = situation.attacker == red ? Attacker::red : Attacker::blue;
    choose_plans({&match, 1}, {.threads = 1, .simd = options_.simd, .stop = options_.stop});
  } else if (match.has_choice()) {
    match = match.with_plans(playbook_->plans_for(situation));
  }
  const Job job{
      .match = &match, .trials = static_cast<std::uint64_t>(matchup.games), .seed = matchup.seed, .replayable = false};
  std::vector<std::uint64_t> outcomes =
      simulate(std::span(&job, 1), {.threads = 1, .simd = options_.simd})[0].rows()[outcome_row];
  outcomes.resize(std::max<std::size_t>(outcomes.size(), 2));
  if (matchup.first_is_blue) std::swap(outcomes[red_wins], outcomes[blue_wins]);
  return matchup.games + outcomes[red_wins] - outcomes[blue_wins];
}

std::vector<double> MatchupRunner::play(std::span<const Matchup> matchups) {
  if (planning_ == Planning::learnt && !playbook_) learn_plans(matchups);
  // Each process takes a stretch of the match-ups, so that gathering puts them back in order.
  const std::size_t rank = options_.processes != nullptr ? options_.processes->rank() : 0;
  const std::size_t ranks = options_.processes != nullptr ? options_.processes->size() : 1;
  const std::size_t first = matchups.size() * rank / ranks;
  std::vector<std::uint64_t> points(matchups.size() * (rank + 1) / ranks - first);
  parallel_for(points.size(), options_,
               [&](std::uint64_t i, int /*thread*/) { points[i] = half_points(matchups[first + i]); });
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
