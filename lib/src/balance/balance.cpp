#include "balance/balance.hpp"

#include <algorithm>
#include <cmath>

#include "balance/price_list.hpp"
#include "balance/proof.hpp"
#include "balance/suggest.hpp"
#include "fusillade/error.hpp"
#include "play/answer.hpp"

namespace fusillade::detail {
namespace {

/// Forces of equal cost would leave the fit blind along the printed prices, which it would then seem to confirm.
constexpr double budget_spread = 0.16;

class Fitter {
 public:
  Fitter(Balance& balance, MatchupRunner& runner, const Options& options)
      : balance_(balance),
        problem_(balance.problem),
        runner_(runner),
        options_(options),
        rng_(options.seed, Purpose::fitting) {}

  /// A third of the match-ups are drawn at the printed prices. The rest are drawn at the prices that those give, since
  /// the new list has to be fair among the forces that it allows.
  void run() {
    const std::size_t matchups = balance_.effort.fit_matchups;
    play(problem_.first_guess(), matchups / 3);
    average.resize(problem_.items.size());
    for (const Matchup& matchup : evidence.matchups) {
      for (const Force* force : {&matchup.first, &matchup.second})
        std::ranges::transform(average, item_counts(problem_, *force), average.begin(), std::plus<>());
    }
    for (double& count : average) count /= 2 * static_cast<double>(evidence.matchups.size());
    Prices prices = problem_.first_guess();
    try {
      refit();
      prices = balance_.fit.prices(prices);
      if (!problem_.sells_items) steady(prices);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): more match-ups may yet be enough
    }
    play(prices, matchups - matchups / 3);
    refit();
    for (int more = 0; more < 4 && !options_.trials && problem_.sells_items && widest_interval() > 0.25; ++more) {
      play(prices, matchups / 2);
      refit();
    }
  }

  /// Plays some of the same match-ups again, so that the difference is the assumption's and not the sample's.
  Balance::Shift shift_under(const PricingProblem::Assumption& assumption) {
    Evidence usual;
    const std::size_t stride = std::max<std::size_t>(1, evidence.matchups.size() / balance_.effort.assumption_matchups);
    for (std::size_t i = 0; i < evidence.matchups.size(); i += stride) {
      usual.matchups.push_back(evidence.matchups[i]);
      usual.scores.push_back(evidence.scores[i]);
    }
    const Evidence assumed{usual.matchups, runner_.under(assumption.choices).play(usual.matchups)};
    Balance::Shift shift{assumption.name, std::vector<std::optional<double>>(problem_.items.size()), ""};
    try {
      const PriceFit before = fit_prices(problem_, usual, average);
      const PriceFit after = fit_prices(problem_, assumed, average);
      for (std::size_t item = 0; item < problem_.items.size(); ++item) {
        const auto& price = balance_.fit.items[item].price;
        if (price && before.items[item].price && after.items[item].price) {
          shift.prices[item] = price->value + after.items[item].price->value - before.items[item].price->value;
        }
      }
    } catch (const Error& error) {
      shift.note = error.what();
    }
    return shift;
  }

  Evidence evidence;
  std::vector<double> average;  ///< each item's count in a force that is drawn at the printed prices

 private:
  /// An army is a few large pieces, so the prices that it is drawn at decide what it looks like, and move the fit. They
  /// leave the first guess only on clear evidence, and no troops are drawn for next to nothing.
  void steady(Prices& prices) const {
    const Prices guess = problem_.first_guess();
    for (std::size_t item = 0; item < prices.size(); ++item) {
      const auto& price = balance_.fit.items[item].price;
      if (!price) continue;
      const bool clearly_other = std::abs(price->value - guess[item]) > price->high - price->low;
      prices[item] = clearly_other ? std::max(price->value, guess[item] / 4) : guess[item];
    }
  }

  Force draw(const ForceSampler& sampler) {
    if (problem_.needs_yardsticks())
      return {static_cast<int>(rng_.below(problem_.recruits.size() + problem_.yardsticks.size()))};
    if (problem_.budget == 0) return sampler.draw_for_a_game(rng_);
    return sampler.draw_between((1 - budget_spread) * problem_.budget, (1 + budget_spread) * problem_.budget, rng_);
  }

  void play(const Prices& prices, std::size_t count) {
    const ForceSampler sampler(problem_, prices);
    std::vector<Matchup> matchups;
    std::uint64_t games_left = options_.trials ? *options_.trials - runner_.games_played() : most_trials;
    while (matchups.size() < count) {
      Matchup matchup{draw(sampler), draw(sampler), rng_.word(),
                      static_cast<int>(std::min<std::uint64_t>(balance_.effort.games_a_fit_matchup, games_left))};
      // A walkover says little about prices.
      for (int tries = 0; tries < 8 && !problem_.needs_yardsticks(); ++tries) {
        const auto [less, more] = std::minmax({sampler.cost(matchup.first), sampler.cost(matchup.second)});
        if (more <= 1.6 * less) break;
        matchup.second = draw(sampler);
      }
      games_left -= matchup.games;
      matchups.push_back(std::move(matchup));
    }
    std::ranges::copy(runner_.play(matchups), std::back_inserter(evidence.scores));
    std::ranges::move(matchups, std::back_inserter(evidence.matchups));
  }

  void refit() {
    balance_.fit = fit_prices(problem_, evidence, average);
    balance_.match_ups = evidence.matchups.size();
    balance_.trials = runner_.games_played();
    suggest(balance_, PriceLists(problem_, balance_.fit, average, 1).rounded());
  }

  double widest_interval() const {
    double widest = 0;
    for (const Fitted& item : balance_.fit.items)
      widest = std::max(widest, item.price ? item.price->high - item.price->value : 0);
    return widest;
  }

  Balance& balance_;
  const PricingProblem& problem_;
  MatchupRunner& runner_;
  const Options& options_;
  Rng rng_;
};

void prove(Balance& balance, const Prices& suggested, MatchupRunner& runner) {
  const ForceSampler new_list(balance.problem, suggested);
  const std::optional<Prices> printed = balance.problem.printed();
  const ForceSampler old_list(balance.problem, printed.value_or(suggested));
  const Prices worth = balance.fit.prices(balance.problem.first_guess());
  Rng rng(balance.seed, Purpose::proving);
  const auto measured = [&](const ForceSampler& list, bool mirrored, std::size_t pairs) {
    return imbalance(list, worth, mirrored, pairs, balance.effort.games_a_matchup, runner, rng);
  };
  const Effort::Pairs& pairs = balance.effort.pairs;
  balance.suggested_imbalance = measured(new_list, false, pairs.suggested);
  if (printed)
    balance.printed_imbalance =
        balance.keeps_printed_costs() ? balance.suggested_imbalance : measured(old_list, false, pairs.printed);
  balance.dice_alone = measured(balance.suggested_imbalance ? new_list : old_list, true, pairs.dice_alone);
}

/// A few heroes with combinations need other plans than their items alone would suggest.
MatchupRunner::Traits traits_of(const Force& force, const Balance& balance) {
  const auto extra_in_points = [&](const Force& units) {
    return extra_in(balance.problem, units, balance.combinations) / balance.small();
  };
  const double most = std::ranges::max(mapped(force, [&](int number) { return extra_in_points({number}); }));
  const auto units = static_cast<double>(force.size());
  return {.numbers = {most, most > 4 ? 3.0 : 0.0, extra_in_points(force), 6 / units},
          .oddity = std::min(most, 6.0) * 0.375 / units};
}

/// Plans are learnt afresh for the search, from forces of every taste. They end better than the fit's, so the fairness
/// check plays them too.
void search_and_prove(Balance& balance, const std::vector<double>& average, MatchupRunner& of_the_fit,
                      const Options& options, Planning planning) {
  const Effort& effort = balance.effort;
  Options staged = options;
  MatchupRunner runner(balance.problem, staged, planning,
                       [&](const Force& force) { return traits_of(force, balance); });
  // In match-ups with learnt plans. One with searched plans takes as long as 50, and one that is studied as long as 12.
  const auto expected = static_cast<double>((effort.full_search ? 1800 : 1300) * effort.proposals +
                                            (corrects_scores(effort, runner) ? 140 : 30) * effort.rounds_to_score);
  if (options.progress)
    staged.progress = [&](double /*of_a_batch*/) {
      const std::uint64_t played = runner.games_played() / effort.games_a_matchup + 50 * runner.matchups_searched();
      const auto studied = static_cast<double>(12 * runner.matchups_studied());
      options.progress(std::min(0.99, (static_cast<double>(played) + studied) / (expected + studied)));
    };
  const Prices suggested = search_for_prices(balance, average, runner);
  staged.progress = options.progress;
  prove(balance, suggested, balance.held_down ? runner : of_the_fit);
}

/// The readings and gaps behind a sample of the match-ups.
std::vector<Assumption> guesses_behind(const Evidence& evidence, const MatchupRunner& runner) {
  std::vector<Assumption> guesses;
  for (const Matchup& matchup :
       std::span(evidence.matchups).first(std::min<std::size_t>(200, evidence.matchups.size())))
    add_assumptions(runner.scenario_of(matchup), guesses);
  return guesses;
}

}  // namespace

Fitted Balance::worth(std::size_t item) const {
  Fitted told = fit.items[item];
  if (told.price && told.price->high < -small() / 4)
    return {std::nullopt, "forces do worse with it, so either the rules punish it or our players misuse it"};
  if (told.price)
    told.price = {std::max(0.0, told.price->value), std::max(0.0, told.price->low), std::max(0.0, told.price->high)};
  return told;
}

std::optional<double> Balance::picked(std::size_t item) const {
  if (!held_down || !suggested_strongest || !problem.items[item].no_price.empty()) return std::nullopt;
  return suggested_strongest->picked[item];
}

Balance plan_balance(const Draft& draft, const BalanceOptions& how) {
  Balance planned{read_problem(draft)};
  planned.searches = how.depth != Depth::prices && planned.problem.most_units() > 1;
  return planned;
}

void run_balance(Balance& balance, const BalanceOptions& how, const Options& options, Planning planning) {
  if (method_of(options) == Method::exact)
    throw OptionError("method", "balance plays thousands of match-ups, so it is always simulated", "simulate");
  balance.effort = effort_for(balance.problem, options);
  balance.seed = options.seed;
  MatchupRunner runner(balance.problem, options, planning);
  try {
    Fitter fitter(balance, runner, options);
    fitter.run();
    balance.guesses = guesses_behind(fitter.evidence, runner);
    balance.combinations = find_combinations(balance.problem, fitter.evidence, balance.fit);
    if (how.depth >= Depth::proof_and_search) search_and_prove(balance, fitter.average, runner, options, planning);
    if (how.depth == Depth::assumptions || how.assumptions) {
      for (const PricingProblem::Assumption& assumption : balance.problem.assumptions)
        balance.shifts.push_back(fitter.shift_under(assumption));
    }
  } catch (const Stopped&) {
    balance.partial = true;
  }
}

}  // namespace fusillade::detail
