#include "balance/strength.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "play/workers.hpp"

namespace fusillade::detail {
namespace {

using Eigen::Index;

constexpr Index most_items_to_pair = 32;
constexpr std::size_t most_combining = 6;
constexpr Index few = 4;             // units; larger forces count as this many
constexpr double dispersion = 0.15;  // a match-up's score varies about this share as much as a single game's
constexpr int usual_matchups = 8;    // what that counts for, beside a force's own
constexpr double misfit = 0.1;       // how far a force's log-odds are from the regression, however many games it has
constexpr double spread_of_a_gain = 0.09;  // by searching for plans, in one match-up's score

Index pair_of(Index one, Index other) {
  return std::max(one, other) * (std::max(one, other) + 1) / 2 + std::min(one, other);
}

double variance_of_a_game(double score) {
  const double usual = std::clamp(score, 0.05, 0.95);
  return usual * (1 - usual);
}

}  // namespace

// The features are a constant, each item's count, whether there is any, the pairs in a force, the pairs on a unit, the
// sets of three or more combining items on a unit, and what such a set adds times the unit's items (again, if it is
// alone) and the force's size.
void Strength::each_feature(const Force& force, const auto& use) const {
  const bool all_pairs = items_ <= most_items_to_pair;
  const auto original = [&](int item) { return problem_.original_of(item); };
  const std::vector<double> counts = problem_.counts_in(force);
  use(0, 1.0);
  for (Index i = 0; i < items_; ++i) {
    if (counts[i] == 0) continue;
    use(1 + i, counts[i]);
    use(1 + items_ + i, 1.0);
    for (Index j = all_pairs ? 0 : i; j <= i; ++j) {
      if (counts[j] > 0)
        use(1 + 2 * items_ + (all_pairs ? pair_of(i, j) : i), counts[i] / unit_[i] * counts[j] / unit_[j]);
    }
  }
  if (!all_pairs || !problem_.sells_items) return;
  const Index sets_start = 1 + 2 * items_ + 2 * paired_;
  const Index loaded_start = sets_start + std::ssize(loads_);
  for (const int number : force) {
    const std::vector<int>& own = problem_.recruits[number].items;
    for (std::size_t i = 0; i < own.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j)
        use(1 + 2 * items_ + paired_ + pair_of(original(own[i]), original(own[j])), 1.0);
    }
    unsigned set = 0;
    for (std::size_t i = 0; i < combining_.size(); ++i)
      set |= std::ranges::binary_search(own, combining_[i]) ? 1U << i : 0;
    for (unsigned part = set; part > 0; part = (part - 1) & set) {
      if (std::popcount(part) >= 3) use(sets_start + part, 1.0);
    }
    const double load = loads_[set];
    if (load == 0) continue;
    for (const int item : own) {
      use(loaded_start + original(item), load);
      if (force.size() == 1) use(loaded_start + items_ + original(item), 2 * load);
    }
    use(loaded_start + 2 * items_ + std::min<Index>(std::ssize(force), few) - 1, 2 * load);
  }
}

Strength::Strength(const PricingProblem& problem, const PriceFit& fit, const std::vector<double>& average,
                   const std::vector<Combination>& combinations, int threads)
    : problem_(problem),
      threads_(threads),
      unit_(mapped(average, [](double count) { return std::max(1.0, count); })),
      items_(std::ssize(problem.items)),
      paired_(items_ <= most_items_to_pair ? pair_of(0, items_) : items_),
      corrections_(problem, fit.prices(problem.first_guess()), average) {
  const Index on_a_unit = problem.sells_items && items_ <= most_items_to_pair ? paired_ : 0;
  for (const Combination& pair : combinations) {
    for (const int item : {pair.first, pair.second}) {
      if (pair.extra > 0 && combining_.size() < most_combining && std::ranges::count(combining_, item) == 0)
        combining_.push_back(item);
    }
  }
  loads_.resize(std::size_t{1} << combining_.size());
  for (std::size_t set = 0; set < loads_.size(); ++set) {
    const auto has = [&](int item) {
      return (set >> (std::ranges::find(combining_, item) - combining_.begin()) & 1) != 0;
    };
    for (const Combination& pair : combinations)
      loads_[set] += pair.extra > 0 && has(pair.first) && has(pair.second) ? pair.extra * fit.log_odds_per_point : 0;
  }
  const Index sets = std::ssize(loads_) + 2 * items_ + few;
  Eigen::VectorXd spread(1 + 2 * items_ + paired_ + on_a_unit + sets);
  spread << 1, Eigen::VectorXd::Zero(items_), Eigen::VectorXd::Constant(items_, 0.08),
      Eigen::VectorXd::Constant(paired_, problem.sells_items ? 0.02 : 0.05), Eigen::VectorXd::Constant(on_a_unit, 0.08),
      Eigen::VectorXd::Constant(sets, 0.08);
  prior_ = Eigen::VectorXd::Zero(spread.size());
  const Prices worth = fit.prices(problem.first_guess());
  for (Index i = 0; i < items_; ++i) {
    prior_[1 + i] = worth[i] * fit.log_odds_per_point;
    prior_[0] -= prior_[1 + i] * average[i];
    spread[1 + i] = 0.05 + 0.2 * prior_[1 + i];
  }
  for (const Combination& pair : on_a_unit > 0 ? combinations : std::vector<Combination>())
    prior_[1 + 2 * items_ + paired_ + pair_of(pair.first, pair.second)] = pair.extra * fit.log_odds_per_point;
  prior_precision_ = spread.array().square().inverse();
  weights_ = prior_;
  refit();
}

void Strength::add(const Force& force, double score, double handicap) {
  Record& record = records_[force];
  record.scores += score;
  record.squares += score * score;
  record.handicaps += handicap;
  ++record.matchups;
}

void Strength::correct(const Force& force, const Estimate& score, double handicap) {
  imagine(force);
  const double error = std::max(0.005, (score.high - score.low) / (2 * z95())) / variance_of_a_game(score.value);
  reported_.emplace_back(force, Reading{log_odds_of(std::clamp(score.value, 0.01, 0.99)) + handicap, error * error});
}

void Strength::imagine(const Force& force) {
  if (!records_.contains(force))
    records_[force] = {.log_odds = guess(force, weights_) + corrections_.of(force), .error = misfit};
}

double Strength::guess(const Force& force, const Eigen::VectorXd& weights) const {
  double sum = 0;
  each_feature(force, [&](Index feature, double value) { sum += weights[feature] * value; });
  return sum;
}

Strength::Reading Strength::reading_of(const Record& record) {
  // Half a game each way keeps a clean sweep finite.
  const double score = (record.scores + dispersion / 2) / (record.matchups + dispersion);
  const double of_a_game = variance_of_a_game(score);
  // The scores of a few heroes vary three times as much as those of a line of muskets.
  const double spread = record.squares - record.scores * record.scores / record.matchups;
  const double variance = (spread + usual_matchups * dispersion * of_a_game) / (record.matchups - 1 + usual_matchups);
  return {log_odds_of(score) + record.handicaps / record.matchups,
          variance / (record.matchups * of_a_game * of_a_game)};
}

void Strength::for_each_record(const std::function<void(const Force&, Record&)>& update) {
  constexpr std::size_t together = 64;
  std::vector<std::pair<const Force, Record>*> all;
  for (auto& each : records_) all.push_back(&each);
  parallel_for((all.size() + together - 1) / together, {.threads = threads_}, [&](std::uint64_t part, int /*thread*/) {
    for (std::size_t i = part * together; i < std::min<std::size_t>(all.size(), (part + 1) * together); ++i)
      update(all[i]->first, all[i]->second);
  });
}

void Strength::apply_corrections() {
  auto measured = mapped(reported_, [&](const auto& each) {
    const auto& [force, read] = each;
    return Corrections::Measured{force, read.log_odds - records_.at(force).log_odds, read.variance};
  });
  for (const auto& [force, gains] : gains_by_searching_) {
    const auto count = static_cast<double>(gains.size());
    const double per_log_odds = variance_of_a_game(score_of(records_.at(force).log_odds));
    const double spread = spread_of_a_gain / per_log_odds;
    measured.push_back(
        {force, std::accumulate(gains.begin(), gains.end(), 0.0) / count / per_log_odds, spread * spread / count});
  }
  corrections_.fit(measured);
  for_each_record([&](const Force& force, Record& record) { record.log_odds += corrections_.of(force); });
}

void Strength::refit() {
  Eigen::MatrixXd precision = prior_precision_.asDiagonal();
  Eigen::VectorXd pull = prior_precision_.cwiseProduct(prior_);
  std::vector<std::pair<Index, double>> features;
  for (const auto& [force, record] : records_) {
    if (record.matchups == 0) continue;
    const Reading read = reading_of(record);
    // A hopeless force fits badly, and says little about the strong ones.
    const double slack = misfit * std::max(1.0, -2 * read.log_odds);
    const double weight = 1 / (read.variance + slack * slack);
    features.clear();
    each_feature(force, [&](Index feature, double value) { features.emplace_back(feature, value); });
    for (const auto& [i, x] : features) {
      pull[i] += weight * x * read.log_odds;
      for (const auto& [j, y] : features) precision(j, i) += weight * x * y;
    }
  }
  precision_.compute(precision);
  weights_ = precision_.solve(pull);
  for_each_record([&](const Force& force, Record& record) {
    const double guessed = record.log_odds = guess(force, weights_);
    if (record.matchups == 0) return;
    const Reading read = reading_of(record);
    // Now and then the regression is far out, so a surprise that luck cannot explain is believed.
    const double surprise = (read.log_odds - guessed) * (read.log_odds - guessed);
    const double doubt = std::max(misfit * misfit, surprise - 3 * read.variance);
    const double trust = doubt / (doubt + read.variance);
    record.log_odds = guessed + trust * (read.log_odds - guessed);
    record.error = std::sqrt(trust * read.variance);
  });
  apply_corrections();
}

Eigen::VectorXd Strength::plausible_weights(Rng& rng) const {
  const double reach = std::sqrt(3.0);  // of an even draw whose variance is 1
  Eigen::VectorXd noise(weights_.size());
  for (Index i = 0; i < noise.size(); ++i) noise[i] = rng.between(-reach, reach) / std::sqrt(precision_.vectorD()[i]);
  noise = precision_.matrixU().solve(noise);
  return weights_ + Eigen::VectorXd(precision_.transpositionsP().transpose() * noise);
}

}  // namespace fusillade::detail
