#include "play/payoffs.hpp"

#include <boost/container_hash/hash.hpp>
#include <set>

#include "play/simulate.hpp"
#include "play/solve.hpp"
#include "play/workers.hpp"

namespace fusillade::detail {
namespace {

/// How much worse than a loss an undecided game is for the attacker, where a win is worth 1.
constexpr double price_of_stalemate = 0.05;
constexpr int turns_to_settle_a_game = 20;
constexpr std::uint64_t planning_dice_start = 4 * most_trials;  // a chunk that no answer reaches
constexpr std::ptrdiff_t most_compared = 64;                    // pairs that play alike are mostly asked for together

bool has_enough(const Payoff& payoff, int games) { return payoff.exact || payoff.games >= std::max(games, 1); }

std::uint64_t turns_in(const Tally& tally) {
  const std::vector<std::uint64_t>& games = tally.rows()[turns_row];
  std::uint64_t all = 0;
  for (std::uint64_t turns = 0; turns < games.size(); ++turns) all += std::min(turns, 15 + turns / 4) * games[turns];
  return all;
}

}  // namespace

Payoffs::Payoffs(Match match, Side attacker, int fewest_games, std::int64_t solver_work, std::uint64_t seed,
                 const Options& options)
    : match_(std::move(match)),
      attacker_(attacker),
      fewest_games_(fewest_games),
      solver_work_(solver_work),
      seed_(seed),
      options_{.threads = options.threads, .simd = options.simd, .stop = options.stop} {}

Plans Payoffs::as_played(Plans plans) const {
  plans[attacker_] = match_.game->for_attacker(attacker_, plans[attacker_]);
  return plans;
}

const Payoff& Payoffs::of(const Plans& plans) {
  Cell& cell = cell_of(plans);
  if (!has_enough(cell.payoff, fewest_games_)) cell.payoff = play_up_to(*cell.series, fewest_games_);
  return cell.payoff;
}

void Payoffs::play(const std::map<Plans, int>& wanted) {
  std::vector<std::pair<Cell*, int>> short_of_games;
  for (const auto& [plans, games] : wanted) {
    Cell& cell = cell_of(plans);
    if (!has_enough(cell.payoff, games)) short_of_games.emplace_back(&cell, games);
  }
  std::ranges::stable_sort(short_of_games, std::greater(), [](const auto& each) { return each.second; });
  std::vector<std::pair<Series*, int>> work;
  std::set<const Series*> listed;
  for (const auto& [cell, games] : short_of_games) {
    if (listed.insert(cell->series).second) work.emplace_back(cell->series, games);
  }
  parallel_for(work.size(), options_,
               [&](std::uint64_t i, int /*thread*/) { play_up_to(*work[i].first, work[i].second); });
  for (const auto& [cell, games] : short_of_games) {
    if (!has_enough(cell->payoff, games)) cell->payoff = play_up_to(*cell->series, games);
  }
}

std::uint64_t Payoffs::turns_played() const {
  std::uint64_t all = 0;
  for (const auto& [plans, cell] : cells_) all += cell.payoff.turns;
  return all;
}

Payoffs::Cell& Payoffs::cell_of(const Plans& wanted) {
  const Plans plans = as_played(wanted);
  if (const auto found = cells_.find(plans); found != cells_.end()) return found->second;
  return cells_.emplace(plans, Cell{&series_of(match_.with_plans(plans))}).first->second;
}

Payoffs::Series& Payoffs::series_of(Match match) {
  const auto latest = series_.end() - std::min(std::ssize(series_), most_compared);
  const auto alike =
      std::find_if(latest, series_.end(), [&](const Series& other) { return match.game->plays_as(*other.match.game); });
  if (alike != series_.end()) return *alike;
  Series& series = series_.emplace_back(Series{std::move(match)});
  if (solver_work_ == 0) return series;
  if (const auto solved =
          solve(series.match, {.work = solver_work_, .bytes = quick_limit.bytes, .stop = options_.stop})) {
    sum_up(series.payoffs.emplace_back(Payoff{.exact = true, .first_games = boost::hash_value(solved->rows)}),
           solved->rows[outcome_row]);
  } else {
    solver_work_ = 0;  // the other pairs are probably as large
  }
  return series;
}

/// Every pair gets the same dice, so plans that differ in nothing that happens come out exactly equal.
const Payoff& Payoffs::play_up_to(Series& series, int games) const {
  for (const Payoff& known : series.payoffs) {
    if (has_enough(known, games)) return known;
  }
  for (Payoff payoff = series.payoffs.empty() ? Payoff() : series.payoffs.back(); !has_enough(payoff, games);) {
    const Job job{.match = &series.match,
                  .trials = static_cast<std::uint64_t>(std::max(payoff.games, fewest_games_)),
                  .seed = seed_,
                  .first_chunk = planning_dice_start + payoff.games,
                  .replayable = false};
    series.tally.merge(
        std::move(simulate(std::span(&job, 1), {.threads = 1, .simd = options_.simd, .stop = options_.stop})[0]));
    if (options_.stopped()) throw Stopped{};
    if (payoff.games == 0) payoff.first_games = boost::hash_value(series.tally.rows());
    payoff.games += static_cast<int>(job.trials);
    payoff.turns = turns_in(series.tally);
    std::vector<double> shares;
    for (const std::uint64_t ended : series.tally.rows()[outcome_row])
      shares.push_back(static_cast<double>(ended) / payoff.games);
    sum_up(payoff, shares);
    // As if one more game had gone each way, so that a run of equal results is not taken for a certainty.
    const double mean = std::clamp(payoff.worth, 0.0, 1.0);
    payoff.variance = (mean * (1 - mean) + 1.0 / payoff.games) / payoff.games;
    series.payoffs.push_back(payoff);
  }
  return series.payoffs.back();
}

void Payoffs::sum_up(Payoff& payoff, const std::vector<double>& outcomes) const {
  const auto share = [&](std::size_t outcome) { return outcome < outcomes.size() ? outcomes[outcome] : 0; };
  payoff.score = (1 + share(red_wins) - share(blue_wins)) / 2;
  payoff.undecided = match_.about().lasts_turns ? share(undecided) : 0;
  // A pair that all but never fights costs him far more, or he would sit still now and then as a bluff.
  const double stand_off =
      match_.turns < turns_to_settle_a_game ? 0 : std::max(0.0, 10 * (payoff.undecided - stand_off_share));
  payoff.worth =
      payoff.score + (attacker_ == red ? -1 : 1) * ((0.5 + price_of_stalemate) * payoff.undecided + stand_off);
}

}  // namespace fusillade::detail
