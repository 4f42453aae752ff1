#include "play/choose.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "play/double_oracle.hpp"
#include "play/workers.hpp"

namespace fusillade::detail {
namespace {

/// How hard plans are searched for.
struct Thoroughness {
  int fewest_games;
  std::vector<Stage> stages;
  std::int64_t solver_work = 0;
};

/// A larger game gets fewer trials, so that choosing takes about the same time.
Thoroughness thoroughness_for(const Shape& shape) {
  constexpr unsigned least = 256;
  constexpr unsigned most = 4096;
  const int games = static_cast<int>(std::bit_floor(std::clamp(6'000'000U / shape.cost, least, most)));
  const int fewest_games = games < 1024 && !shape.tosses ? 64 : 128;
  Thoroughness how{.fewest_games = fewest_games,
                   .stages = {{std::max(games / 4, 128), 400 * games, 800 * games, Changes::of_course},
                              {games, 1200 * games, (games == least ? 3000 : 8000) * games, Changes::paired}},
                   .solver_work = 4'000'000};
  // Close plans are told apart with more games, unless they have had enough or there is no time.
  if (games != least && games != most) how.stages.push_back({2 * games, 3000 * games, 10'000 * games, Changes::single});
  return how;
}

/// The equilibrium with one side as the attacker.
struct Attack {
  std::size_t match;
  Side attacker;
  std::array<Strategy, 2> strategies{};
  double score = 0;  ///< red's
  double undecided = 0;
  bool mirrors_the_last = false;  ///< and so needs no search of its own
};

std::array<Offer, 2> offers_of(const Match& match) {
  std::array offers{match.game->offer(red), match.game->offer(blue)};
  for (const Offer& offer : offers) {
    const auto fits = [](const Decision& decision) { return decision.options.size() <= 256; };
    if (offer.decisions.size() > Plan().size() || !std::ranges::all_of(offer.decisions, fits))
      throw std::logic_error("a side may have up to 12 decisions, of up to 256 options each");
  }
  if (!match.about().is_contest()) throw std::logic_error("only a contest of red and blue can have plans");
  return offers;
}

/// The attacker plays as red if the game allows, so that exchanging the sides exchanges their plans exactly.
void solve_attack(Attack& attack, const Match& real, Plans start, const Thoroughness& how, const Options& options) {
  Match match = real.for_trying_plans();
  const auto mirrored = attack.attacker == blue ? match.game->mirrored() : nullptr;
  if (mirrored) {
    match = {mirrored, match.turns};
    std::swap(start[red], start[blue]);
  }
  Payoffs payoffs(match, mirrored ? red : attack.attacker, how.fewest_games, how.solver_work, 0, options);
  attack.strategies = find_equilibrium(offers_of(match), start, payoffs, how.fewest_games, how.stages);
  const auto& [reds, blues] = attack.strategies;
  for (std::size_t r = 0; r < reds.plans.size(); ++r) {
    for (std::size_t b = 0; b < blues.plans.size(); ++b) {
      const Payoff& payoff = payoffs.of({reds.plans[r], blues.plans[b]});
      attack.score += reds.shares[r] * blues.shares[b] * (mirrored ? 1 - payoff.score : payoff.score);
      attack.undecided += reds.shares[r] * blues.shares[b] * payoff.undecided;
    }
  }
  if (mirrored) std::swap(attack.strategies[red], attack.strategies[blue]);
  for (Plan& plan : attack.strategies[attack.attacker].plans) plan = real.game->for_attacker(attack.attacker, plan);
}

/// Whether the two sides play the very same games when they are exchanged, on every course. Then one attack is the
/// mirror of the other.
bool has_twin_sides(const Match& real, const Options& options) {
  const Match match = real.for_trying_plans();
  const auto mirrored = match.game->mirrored();
  const auto [reds, blues] = offers_of(match);
  if (!mirrored || reds.courses.empty() ||
      !std::ranges::equal(reds.decisions, blues.decisions, {}, &Decision::options, &Decision::options))
    return false;
  const int games = thoroughness_for(match.shape).fewest_games;
  Payoffs as_they_are(match, red, games, 0, 0, options);
  Payoffs exchanged({mirrored, match.turns}, red, games, 0, 0, options);
  return std::ranges::all_of(reds.courses, [&, offer = reds](const Course& course) {
    const Plans plans{offer.on_course({}, course), Plan{}};
    return as_they_are.of(plans).first_games == exchanged.of(plans).first_games;
  });
}

Attack mirror_of(Attack attack) {
  std::swap(attack.strategies[red], attack.strategies[blue]);
  return {attack.match, enemy_of(attack.attacker), attack.strategies, 1 - attack.score, attack.undecided};
}

std::vector<int> percentages(const std::vector<double>& shares) {
  std::vector<int> whole;
  double sum = 0;
  for (const double share : shares) {
    const double before = std::exchange(sum, sum + share);
    whole.push_back(static_cast<int>(std::round(100 * sum) - std::round(100 * before)));
  }
  return whole;
}

std::shared_ptr<const Mixture> mixture_of(const Match& match, std::span<const Attack> attacks) {
  // A side that cannot bring on a decision, where the other can, is not free to attack.
  if (attacks.size() == 2 && std::abs(attacks[red].undecided - attacks[blue].undecided) > 0.5 &&
      std::max(attacks[red].undecided, attacks[blue].undecided) > stand_off_share)
    attacks = attacks.subspan(attacks[red].undecided < attacks[blue].undecided ? red : blue, 1);
  Mixture mixture;
  if (attacks.size() == 1) {
    mixture.attacker = attacks[0].attacker == red ? Attacker::red : Attacker::blue;
  } else {
    mixture.red_gains_by_attacking = attacks[red].score - attacks[blue].score;
  }
  std::map<Plans, int> weights;
  for (const Attack& attack : attacks) {
    const auto& [reds, blues] = attack.strategies;
    for (std::size_t r = 0; const int red_share : percentages(reds.shares)) {
      for (std::size_t b = 0; const int blue_share : percentages(blues.shares))
        weights[{reds.plans[r], blues.plans[b++]}] += red_share * blue_share * (attacks.size() == 1 ? 2 : 1);
      ++r;
    }
  }
  const std::array<Offer, 2> offers = offers_of(match);
  for (const auto& [plans, weight] : weights) {
    mixture.pairings.push_back(
        {match.with_plans(plans), weight, {plan_text(offers[red], plans[red]), plan_text(offers[blue], plans[blue])}});
  }
  std::ranges::stable_sort(mixture.pairings, std::greater(), &Mixture::Pairing::weight);
  return std::make_shared<const Mixture>(std::move(mixture));
}

}  // namespace

void choose_plans(std::span<Match> matches, const Options& options) {
  std::vector<Attack> attacks;
  for (std::size_t i = 0; i < matches.size(); ++i) {
    if (matches[i].mixture || !matches[i].has_choice()) continue;
    for (const Side attacker : matches[i].attackers()) attacks.push_back({i, attacker});
  }
  if (attacks.empty()) return;
  Options quiet = options;
  quiet.progress = {};
  Options each = quiet;
  each.threads = 1;
  try {
    parallel_for(attacks.size(), quiet, [&](std::uint64_t i, int /*thread*/) {
      const bool second = i > 0 && attacks[i - 1].match == attacks[i].match;
      attacks[i].mirrors_the_last = second && has_twin_sides(matches[attacks[i].match], each);
    });
    std::vector<Attack*> searches;
    for (Attack& attack : attacks) {
      if (!attack.mirrors_the_last) searches.push_back(&attack);
    }
    // One search shares out its own games, if they are long enough to be worth it.
    if (searches.size() == 1 && matches[attacks[0].match].shape.cost > 4000) each.threads = thread_count(options);
    // For one match it is over too soon to show progress.
    parallel_for(searches.size(), matches.size() == 1 ? quiet : options, [&](std::uint64_t i, int /*thread*/) {
      const Match& match = matches[searches[i]->match];
      solve_attack(*searches[i], match, {}, thoroughness_for(match.shape), each);
    });
    for (std::size_t i = 1; i < attacks.size(); ++i) {
      if (attacks[i].mirrors_the_last) attacks[i] = mirror_of(attacks[i - 1]);
    }
  } catch (const Stopped&) {
    return;
  }
  for (auto first = attacks.begin(); first != attacks.end() && !options.stopped();) {
    const auto end = std::find_if(first, attacks.end(), [&](const Attack& next) { return next.match != first->match; });
    matches[first->match].mixture = mixture_of(matches[first->match], {first, end});
    first = end;
  }
}

void improve_plans(Match& match, Side attacker, const Plans& start, int most_games, const Options& options) {
  Thoroughness how = thoroughness_for(match.shape);
  const int games = std::min(how.stages[1].games, most_games);
  how = {how.fewest_games, {{games, 400 * games, 800 * games, Changes::single}}};
  Attack attack{0, attacker};
  solve_attack(attack, match, start, how, options);
  match.mixture = mixture_of(match, {&attack, 1});
}

}  // namespace fusillade::detail
