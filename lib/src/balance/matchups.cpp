#include "balance/matchups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <boost/math/special_functions/prime.hpp>
#include <boost/random/linear_congruential.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <cmath>

#include "balance/fit.hpp"
#include "fusillade/error.hpp"
#include "play/choose.hpp"
#include "play/simulate.hpp"
#include "scenario/types.hpp"

namespace fusillade::detail {

namespace {

/// One of `count` for choice number `k`. It is the fraction of field x sqrt(a prime), as in Kronecker's sequence.
std::size_t drawn_for(std::uint64_t field, std::size_t k, std::size_t count) {
  const double root = std::sqrt(static_cast<double>(boost::math::prime(k % boost::math::max_prime)));
  const auto step = static_cast<std::uint64_t>(std::ldexp(root - std::floor(root), 64)) | 1;
  return ((field * step) >> 32) * count >> 32;
}

}  // namespace

Value MatchupRunner::document_of(const Matchup& matchup, std::vector<double>& features) const {
  Value document = problem_.ground;
  const std::uint64_t field = matchup.seed & ((1ULL << 48) - 1);
  for (std::size_t k = 0; const auto choices : {std::span<const Choice>(problem_.mix), assumed_}) {
    for (const Choice& choice : choices) {
      const std::size_t drawn = drawn_for(field, k++, choice.values.size());
      choose(choice, choice.values[drawn], document);
      for (std::size_t i = 0; i < choice.values.size(); ++i) features.push_back(i == drawn ? 1 : 0);
    }
  }
  // Where the order of a list matters, it must not favour the recruits that come first.
  boost::random::rand48 order((field * 0x9E3779B97F4A7C15) >> 16);
  for (const Side side : {red, blue}) {
    Value units = problem_.units_of(matchup.force_of(side));
    for (std::size_t i = 1; i < units.items.size(); ++i)
      std::swap(units.items[i], units.items[boost::random::uniform_int_distribution<std::size_t>(0, i)(order)]);
    document.at(side_keys[side]).put("units", std::move(units));
  }
  return document;
}

ValidScenario MatchupRunner::scenario_of(const Matchup& matchup) const {
  std::vector<double> unused;
  return problem_.validated(document_of(matchup, unused));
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

std::vector<double> MatchupRunner::features_of(const Force& force, const Force& enemy,
                                               const std::vector<double>& of_field) const {
  std::vector<double> features = item_counts(problem_, force);
  if (!describe_) return features;
  const Traits traits = describe_(force);
  std::ranges::copy(traits.numbers, std::back_inserter(features));
  for (const double feature : of_field) features.push_back(traits.oddity * feature);
  for (const double count : item_counts(problem_, enemy)) features.push_back(traits.oddity * count);
  return features;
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
    const auto force_of = [&](Side side) {
      Value types = types_named(sides[side], &problem_.types);
      return field->read_force(side, std::move(sides[side]), nullptr, std::move(types), Validator::match_only);
    };
    const TypedForce red_force = force_of(red);
    match = field->match(red_force, force_of(blue));
  } catch (const Error& error) {
    throw Error(
        fmt::format("balance needs an engagement in which any two forces that can be bought may meet, and this {} "
                    "refuses some:\n{}",
                    problem_.scenario.match.about().name, error.what()));
  }
  const std::vector<Side> attackers = match.attackers();
  // A match-up that is played again with the colours exchanged differs in the top bit, and so keeps its attacker.
  Situation situation{match, attackers[std::popcount(matchup.seed) % attackers.size()], {}, matchup.seed};
  const std::array of_force{features_of(matchup.force_of(red), matchup.force_of(blue), of_field),
                            features_of(matchup.force_of(blue), matchup.force_of(red), of_field)};
  for (const Side side : {red, blue}) {
    std::vector<double>& features = situation.features[side] = of_field;
    features.push_back(side == red ? 0.5 : -0.5);
    for (const Side whose : {side, enemy_of(side)}) std::ranges::copy(of_force[whose], std::back_inserter(features));
  }
  return situation;
}

void MatchupRunner::study(std::span<const Matchup> matchups) {
  if (!learns_plans()) return;
  const std::size_t at_first = problem_.scenario.match.about().long_game ? 600 : 2000;
  constexpr std::size_t well_studied = 4000;
  const std::size_t one_in = studied_ < well_studied ? 8 : 40;
  const std::size_t count = playbook_ ? matchups.size() / one_in : at_first;
  std::vector<Situation> situations(std::min(matchups.size(), count));
  parallel_for(situations.size(), options_, [&](std::uint64_t i, int /*thread*/) {
    Matchup matchup = matchups[i * matchups.size() / situations.size()];
    matchup.seed ^= 1ULL << 62 | 1ULL << 61;  // other dice, but the same field and attacker
    situations[i] = situation_of(matchup);
  });
  if (options_.stopped()) throw Stopped{};
  playbook_ ? playbook_->study(situations, options_) : void(playbook_.emplace(situations, options_));
  studied_ += situations.size();
}

MatchupRunner MatchupRunner::under(std::span<const Choice> assumed) const {
  return {problem_, options_, planning_, describe_, assumed};
}

Match MatchupRunner::with_plans(const Situation& situation, std::optional<BriefSearch> search) const {
  Match match = situation.match;
  if (std::ranges::none_of(situation.offers, &Offer::has_choice)) return match;
  if (planning_ == Planning::learnt && !search) return match.with_plans(playbook_->plans_for(situation));
  const Options alone{.threads = 1, .simd = options_.simd, .stop = options_.stop};
  match.attacker = situation.attacker == red ? Attacker::red : Attacker::blue;
  if (search == BriefSearch::rough) {
    improve_plans(match, situation.attacker, playbook_->plans_for(situation), 256, alone);
  } else if (search == BriefSearch::afresh) {
    improve_plans(match, situation.attacker, {}, 512, alone);
  } else {
    choose_plans({&match, 1}, alone);
  }
  return match;
}

std::uint64_t MatchupRunner::half_points(const Matchup& matchup, std::optional<BriefSearch> search) {
  const Match match = with_plans(situation_of(matchup), search);
  const Job job{
      .match = &match, .trials = static_cast<std::uint64_t>(matchup.games), .seed = matchup.seed, .replayable = false};
  std::vector<std::uint64_t> outcomes =
      simulate(std::span(&job, 1), {.threads = 1, .simd = options_.simd})[0].rows()[outcome_row];
  outcomes.resize(std::max<std::size_t>(outcomes.size(), 2));
  if (matchup.first_is_blue) std::swap(outcomes[red_wins], outcomes[blue_wins]);
  return matchup.games + outcomes[red_wins] - outcomes[blue_wins];
}

std::vector<double> MatchupRunner::play(std::span<const Matchup> matchups) {
  if (!playbook_) study(matchups);
  return scores_of(matchups, std::nullopt);
}

std::vector<double> MatchupRunner::play_with_searched_plans(std::span<const Matchup> matchups, BriefSearch search) {
  std::vector<double> scores = scores_of(matchups, search);
  matchups_searched_ += matchups.size();
  return scores;
}

std::vector<double> MatchupRunner::scores_of(std::span<const Matchup> matchups, std::optional<BriefSearch> search) {
  // Each process takes a stretch of the match-ups, so that gathering puts them back in order.
  const std::size_t rank = options_.processes != nullptr ? options_.processes->rank() : 0;
  const std::size_t ranks = options_.processes != nullptr ? options_.processes->size() : 1;
  const std::size_t first = matchups.size() * rank / ranks;
  std::vector<std::uint64_t> points(matchups.size() * (rank + 1) / ranks - first);
  parallel_for(points.size(), options_,
               [&](std::uint64_t i, int /*thread*/) { points[i] = half_points(matchups[first + i], search); });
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
