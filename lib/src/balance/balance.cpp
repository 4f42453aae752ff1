#include "fusillade/balance/balance.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "fusillade/error.hpp"
#include "fusillade/questions/answer.hpp"

namespace fusillade::detail {
namespace {

/// Forces of equal cost would leave the fit blind along the printed prices, which it would then seem to confirm.
constexpr double budget_spread = 0.16;
constexpr std::uint64_t fewest_trials = 2000;
constexpr std::uint64_t most_fit_bouts = 1'000'000;

enum Stage : std::uint32_t { fitting, proving, searching };

Effort effort_for(const Shop& shop, const Options& options) {
  const Engagement& engagement = *shop.scenario.match.engagement;
  const bool slow = engagement.about.long_game || engagement.kernels.empty();
  // A bout fills the lanes whatever its games, but many match-ups tell more than many games of each.
  std::uint64_t games = engagement.kernels.empty() ? 16 : shop.scenario.match.shape.tosses ? 112 : 64;
  std::uint64_t bouts = slow ? 6000 : 24'000;
  if (const auto trials = options.trials) {
    if (*trials < fewest_trials || *trials > 1000 * most_fit_bouts)
      throw Error("balance takes --trials from 2,000 to 1e9");
    games = std::max(std::clamp<std::uint64_t>(*trials / 4000, 8, games), *trials / most_fit_bouts);
    bouts = (*trials + games - 1) / games;
  }
  const auto share = [&](std::uint64_t divisor, std::uint64_t least, std::uint64_t most) {
    return std::clamp(bouts / divisor, least, most);
  };
  return {static_cast<int>(games), bouts, share(60, 20, 4000), share(1500, 1, 40), share(3, 200, most_fit_bouts)};
}

class Fitter {
 public:
  Fitter(Balance& balance, Arena& arena, const Options& options)
      : balance_(balance), shop_(balance.shop), arena_(arena), options_(options), lots_(options.seed, fitting) {}

  /// A third of the match-ups are drawn at the printed prices. The rest are drawn at the prices that those give, since
  /// the new list has to be fair among the forces that it allows.
  void run() {
    const std::size_t bouts = balance_.effort.fit_bouts;
    play(shop_.first_guess(), bouts / 3);
    average_.resize(shop_.items.size());
    for (const Bout& bout : evidence.bouts) {
      for (const Force* force : {&bout.first, &bout.second})
        std::ranges::transform(average_, item_counts(shop_, *force), average_.begin(), std::plus<>());
    }
    for (double& count : average_) count /= 2 * static_cast<double>(evidence.bouts.size());
    Prices prices = shop_.first_guess();
    try {
      refit();
      prices = balance_.fit.prices(prices);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): more match-ups may yet be enough
    }
    play(prices, bouts - bouts / 3);
    refit();
    for (int more = 0; more < 4 && !options_.trials && shop_.prints_costs && widest_interval() > 0.25; ++more) {
      play(prices, bouts / 2);
      refit();
    }
  }

  /// Plays some of the same match-ups again, so that the difference is the assumption's and not the sample's.
  Balance::Shift shift_under(const Shop::Assumption& assumption) {
    Evidence usual;
    const std::size_t stride = std::max<std::size_t>(1, evidence.bouts.size() / balance_.effort.assumption_bouts);
    for (std::size_t i = 0; i < evidence.bouts.size(); i += stride) {
      usual.bouts.push_back(evidence.bouts[i]);
      usual.scores.push_back(evidence.scores[i]);
    }
    const Evidence assumed{usual.bouts, arena_.play(usual.bouts, assumption.choices)};
    Balance::Shift shift{assumption.name, std::vector<std::optional<double>>(shop_.items.size()), ""};
    try {
      const PriceFit before = fit_prices(shop_, usual, average_);
      const PriceFit after = fit_prices(shop_, assumed, average_);
      for (std::size_t item = 0; item < shop_.items.size(); ++item) {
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

 private:
  Force draw(const Recruiter& recruiter) {
    if (shop_.needs_yardsticks())
      return {static_cast<int>(lots_.below(shop_.recruits.size() + shop_.yardsticks.size()))};
    if (shop_.budget == 0) return recruiter.draw_for_a_game(lots_);
    return recruiter.draw_between((1 - budget_spread) * shop_.budget, (1 + budget_spread) * shop_.budget, lots_);
  }

  void play(const Prices& prices, std::size_t count) {
    const Recruiter recruiter(shop_, prices);
    std::vector<Bout> bouts;
    std::uint64_t games_left = options_.trials ? *options_.trials - arena_.games_played() : most_trials;
    while (bouts.size() < count) {
      Bout bout{draw(recruiter), draw(recruiter), lots_.word(),
                static_cast<int>(std::min<std::uint64_t>(balance_.effort.games_a_bout, games_left))};
      // A walkover says little about prices.
      for (int tries = 0; tries < 8 && !shop_.needs_yardsticks(); ++tries) {
        const auto [less, more] = std::minmax({recruiter.cost(bout.first), recruiter.cost(bout.second)});
        if (more <= 1.6 * less) break;
        bout.second = draw(recruiter);
      }
      games_left -= bout.games;
      bouts.push_back(std::move(bout));
    }
    std::ranges::copy(arena_.play(bouts), std::back_inserter(evidence.scores));
    std::ranges::move(bouts, std::back_inserter(evidence.bouts));
  }

  void refit() {
    balance_.fit = fit_prices(shop_, evidence, average_);
    balance_.match_ups = evidence.bouts.size();
    balance_.trials = arena_.games_played();
    balance_.suggested.clear();
    for (int item = 0; item < std::ssize(shop_.items); ++item) {
      const auto& price = balance_.fit.items[item].price;
      const std::optional<double> value = price ? price->value : shop_.items[item].printed;
      // A whole unit is never free.
      const bool stands_alone = std::ranges::any_of(
          shop_.recruits, [&](const Shop::Recruit& recruit) { return recruit.items == std::vector{item}; });
      const double least = stands_alone && price && !shop_.items[item].fixed ? 1 : 0;
      balance_.suggested.push_back(value ? std::optional(static_cast<int>(std::clamp(std::round(*value), least, 1e9)))
                                         : std::nullopt);
    }
  }

  double widest_interval() const {
    double widest = 0;
    for (const Fitted& item : balance_.fit.items)
      widest = std::max(widest, item.price ? item.price->high - item.price->value : 0);
    return widest;
  }

  Balance& balance_;
  const Shop& shop_;
  Arena& arena_;
  const Options& options_;
  Lots lots_;
  std::vector<double> average_;
};

std::vector<double> worth_of_recruits(const Balance& balance) {
  const Shop& shop = balance.shop;
  const Prices prices = balance.fit.prices(shop.first_guess());
  std::vector<double> worth;
  for (int number = 0; number < std::ssize(shop.recruits); ++number) {
    worth.push_back(shop.cost({number}, prices));
    // Half of each, since the prices already hold an average share of it.
    for (const Combination& pair : balance.combinations)
      worth.back() += pair.extra / 2 * times_combined(shop.recruits[number], pair.first, pair.second);
  }
  return worth;
}

void prove_and_search(Balance& balance, Arena& arena) {
  const Shop& shop = balance.shop;
  Prices suggested = shop.first_guess();
  for (std::size_t item = 0; item < suggested.size(); ++item)
    suggested[item] = balance.suggested[item].value_or(suggested[item]);
  const Recruiter new_list(shop, suggested);
  const std::optional<Prices> printed = shop.printed();
  const Recruiter old_list(shop, printed.value_or(suggested));
  const Effort& effort = balance.effort;

  Lots proof_lots(balance.seed, proving);
  if (printed) balance.printed_imbalance = imbalance(old_list, false, effort, arena, proof_lots);
  balance.suggested_imbalance =
      balance.keeps_printed_costs() ? balance.printed_imbalance : imbalance(new_list, false, effort, arena, proof_lots);
  Effort fewer = effort;
  fewer.proof_pairs = (effort.proof_pairs + 2) / 3;
  balance.dice_alone = imbalance(balance.suggested_imbalance ? new_list : old_list, true, fewer, arena, proof_lots);

  Lots search_lots(balance.seed, searching);
  const std::vector<double> worth = worth_of_recruits(balance);
  const auto search = [&](const Recruiter& list) -> std::optional<Champion> {
    if (!list.draw(list.budget(), search_lots)) return std::nullopt;
    return find_champion(list, worth, effort, arena, search_lots);
  };
  if (printed) balance.printed_champion = search(old_list);
  balance.suggested_champion = balance.keeps_printed_costs() ? balance.printed_champion : search(new_list);
}

/// The readings and gaps behind a sample of the match-ups.
std::vector<Assumption> guesses_behind(const Evidence& evidence, const Arena& arena) {
  std::vector<Assumption> guesses;
  for (const Bout& bout : std::span(evidence.bouts).first(std::min<std::size_t>(200, evidence.bouts.size())))
    add_assumptions(arena.reading_of(bout), guesses);
  return guesses;
}

}  // namespace

void run_balance(Balance& balance, Depth depth, const Options& options) {
  if (method_of(options) == Method::exact)
    throw Error("balance plays thousands of match-ups, so it is always simulated");
  balance.effort = effort_for(balance.shop, options);
  balance.seed = options.seed;
  Arena arena(balance.shop, options);
  try {
    Fitter fitter(balance, arena, options);
    fitter.run();
    balance.guesses = guesses_behind(fitter.evidence, arena);
    balance.combinations = find_combinations(balance.shop, fitter.evidence, balance.fit);
    if (depth >= Depth::proof_and_search) prove_and_search(balance, arena);
    if (depth == Depth::assumptions) {
      for (const Shop::Assumption& assumption : balance.shop.assumptions)
        balance.shifts.push_back(fitter.shift_under(assumption));
    }
  } catch (const Stopped&) {
    balance.partial = true;
  }
  balance.all_games = arena.games_played();
}

}  // namespace fusillade::detail
