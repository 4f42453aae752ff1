#include "play/answer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <mutex>

#include "fusillade/error.hpp"
#include "fusillade/stats/interval.hpp"
#include "play/choose.hpp"
#include "play/simulate.hpp"
#include "play/solve.hpp"
#include "play/workers.hpp"

namespace fusillade::detail {
namespace {

constexpr double finest_precision = 1e-6;  // which takes nearly the most trials allowed
constexpr int most_threads = 1024;
constexpr std::uint64_t second_dice_start = most_trials;  // a chunk that the first set never reaches

/// A million for one quick engagement, and a tenth of that for a whole battle or for each of many.
std::uint64_t usual_trials(const EngagementInfo& about, std::size_t matches) {
  return about.long_game || matches > 1 ? 100'000 : 1'000'000;
}

/// How many more games would bring every outcome within `precision`, in whole chunks; 0 if they all are.
std::uint64_t games_to_go(const Distribution& distribution, double precision) {
  constexpr std::uint64_t enough_to_give_up = 10'000'000;  // on a condition that no game has met
  const std::uint64_t played = distribution.played();
  if (distribution.games == 0) return played < enough_to_give_up ? std::max<std::uint64_t>(chunk_size, played) : 0;
  double widest = 0;
  for (const double share : distribution.rows[outcome_row]) {
    const Estimate estimate = share_of(share, distribution.games);
    widest = std::max({widest, estimate.high - share, share - estimate.low});
  }
  if (widest <= precision) return 0;
  // An early guess at the variance is rough, so the run grows at most 16 times at once.
  const double growth = std::min(16.0, (widest / precision) * (widest / precision));
  const auto chunks = static_cast<std::uint64_t>(std::ceil((growth - 1) * static_cast<double>(played) / chunk_size));
  return std::min(chunks, (most_trials - played) / chunk_size) * chunk_size;
}

/// The solver has no game to show for a fault, so some are played to find one.
Distribution solved(const Match& match, const SolverLimit& limit, const Options& options) try {
  return solve(match, limit).value_or(Distribution{});
} catch (const GameFault& fault) {
  const Job job{&match, 10 * chunk_size, options.seed};
  simulate({&job, 1}, {.threads = 1, .simd = options.simd, .stop = options.stop});
  throw Error(fmt::format("{}\nThis can happen, though it did not in {} games.", fault.what(), job.trials));
}

/// The exact answer to each match that the method wants solved; the others get no rows.
std::vector<Distribution> solve_all(std::span<const Match> matches, const Options& options,
                                    const Comparing& comparing) {
  std::vector<Distribution> distributions(matches.size());
  const Method method = method_of(options);
  if (method == Method::simulate) return distributions;

  // Small chains are solved side by side. In a large table, a cell that fails must not cost much more than its games.
  SolverLimit quick = quick_limit;
  quick.stop = options.stop;
  if (method == Method::automatic) {
    if (matches.size() <= 4) quick = {4 * quick.work, 4 * quick.bytes, options.stop};
    quick.work = quick.work * 500 / std::clamp<std::int64_t>(std::ssize(matches), 500, 5000);
    if (comparing.solver_work > 0) quick.work = comparing.solver_work;
  }
  SolverLimit full = full_limit;
  full.stop = options.stop;
  const auto too_large = [&](std::size_t i) {
    return fmt::format("this {} has too many states to solve exactly. Simulate it instead.", matches[i].about().name);
  };
  std::mutex large;  // large ones go one at a time, so that memory stays bounded
  std::size_t refused = matches.size();
  parallel_for(matches.size(), options, [&](std::uint64_t i, int /*thread*/) {
    if (method == Method::automatic || matches.size() > 1) distributions[i] = solved(matches[i], quick, options);
    if (method == Method::automatic || distributions[i].is_answered()) return;
    const std::lock_guard lock(large);
    if (i > refused) return;
    distributions[i] = solved(matches[i], full, options);
    if (distributions[i].is_answered() || options.stopped() || comparing.refused) return;
    refused = i;
    throw OptionError("method", too_large(i), "simulate");
  });
  for (std::size_t i = 0; i < matches.size() && method == Method::exact && !options.stopped(); ++i) {
    if (!distributions[i].is_answered()) comparing.refused(i, too_large(i));
  }
  return distributions;
}

}  // namespace

Method method_of(const Options& options) {
  instruction_set(options);
  if (options.threads < 0 || options.threads > most_threads)
    throw OptionError("threads", fmt::format("the number of threads is from 1 to {}", most_threads));
  if (options.trials && (*options.trials < 1 || *options.trials > most_trials))
    throw OptionError("trials", "the number of trials is from 1 to 1e12");
  if (options.precision && !(*options.precision >= finest_precision && *options.precision < 1)) {
    throw OptionError("precision", "the precision is at least 0.000001 and less than 1, such as 0.001 or 0.1%");
  }
  if (options.trials && options.precision)
    throw OptionError("precision", "give a number of trials or a precision, not both");
  return options.method.value_or(options.trials || options.precision ? Method::simulate : Method::automatic);
}

std::vector<Distribution> answer_all(std::span<Match> matches, const Options& options, const Comparing& comparing) {
  method_of(options);
  choose_plans(matches, options);
  std::vector<Distribution> distributions = solve_all(matches, options, comparing);
  if (method_of(options) == Method::exact) return distributions;
  std::vector<Tally> tallies(matches.size());
  const auto games_wanted = [&](std::size_t i) -> std::uint64_t {
    const std::uint64_t played = distributions[i].played();
    if (played == 0 && distributions[i].is_answered()) return 0;
    if (options.precision) return games_to_go(distributions[i], *options.precision);
    if (options.trials || !comparing.enough)
      return options.trials.value_or(usual_trials(matches[i].about(), matches.size())) - played;
    return played > 0 && comparing.enough(i, distributions)
               ? 0
               : std::max<std::uint64_t>(2, played / 2 / chunk_size) * chunk_size;
  };
  while (!options.stopped()) {
    std::vector<Job> jobs;
    for (std::size_t i = 0; i < matches.size(); ++i) {
      const std::uint64_t start = comparing.second_dice && comparing.second_dice(i) ? second_dice_start : 0;
      jobs.push_back({&matches[i], games_wanted(i), options.seed, start + distributions[i].played() / chunk_size});
    }
    if (std::ranges::all_of(jobs, [](const Job& job) { return job.trials == 0; })) break;
    std::vector<Tally> more = simulate(jobs, options);
    for (std::size_t i = 0; i < matches.size(); ++i) {
      if (more[i].played() == 0) continue;
      tallies[i].merge(std::move(more[i]));
      distributions[i] = distribution_of(tallies[i]);
      distributions[i].query = matches[i].query;
    }
  }
  return distributions;
}

}  // namespace fusillade::detail
