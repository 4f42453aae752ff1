#include "play/double_oracle.hpp"

#include <algorithm>
#include <boost/container_hash/hash.hpp>
#include <cmath>
#include <limits>
#include <numeric>
#include <set>
#include <utility>

#include "play/matrix_game.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail {
namespace {

constexpr int most_rounds = 12;
constexpr double least_share = 0.03;  // a plan that would be played less often is left out
constexpr double least_gain = 0.002;  // in score; nobody changes his plan for less
constexpr double large_gain = 0.04;

/// How a plan does for its own side against the enemy's strategy.
struct Showing {
  double worth = 0;
  double variance = 0;
  std::size_t first_games = 0;
};

/// A plan that is being tried, as a change from one that is played.
struct Candidate {
  Plan plan;
  Plan from;
  double gain = 0;
  double error = 0;  ///< the standard error of `gain`
};

std::size_t course_length(const Offer& offer) {
  return offer.courses.empty() ? offer.decisions.size() : offer.courses.front().size();
}

/// Every plan that takes one of the side's courses, or changes one decision. Where there are few plans, all of them.
std::vector<Plan> changes_from(const Plan& from, const Offer& offer, bool courses_only) {
  constexpr std::size_t few = 32;
  const auto options = [&](std::size_t i) { return std::max<std::size_t>(offer.decisions[i].options.size(), 1); };
  std::size_t all = 1;
  for (std::size_t i = 0; i < offer.decisions.size() && all <= few; ++i) all *= options(i);

  std::vector<Plan> plans{from};
  for (std::size_t i = 0; i < (courses_only ? course_length(offer) : offer.decisions.size()); ++i) {
    for (std::size_t base = 0, bases = all <= few ? plans.size() : 1; base < bases; ++base) {
      for (std::size_t option = 0; option < options(i); ++option) {
        if (option != from[i]) plans.emplace_back(Plan(plans[base]))[i] = static_cast<std::uint8_t>(option);
      }
    }
  }
  for (const Course& course : offer.courses) plans.push_back(offer.on_course(from, course));
  return plans;
}

Strategy played(const Strategy& all) {
  Strategy some;
  for (std::size_t i = 0; i < all.plans.size(); ++i) {
    if (all.shares[i] == 0) continue;
    some.plans.push_back(all.plans[i]);
    some.shares.push_back(all.shares[i]);
  }
  return some;
}

class DoubleOracle {
 public:
  DoubleOracle(const std::array<Offer, 2>& offers, const Plans& start, Payoffs& payoffs, int fewest_games)
      : offers_(offers),
        payoffs_(payoffs),
        fewest_games_(fewest_games),
        sides_{{{{start[red]}, {1}}, {{start[blue]}, {1}}}} {}

  void run(const Stage& stage) {
    const auto has_played = [&](int turns) { return std::cmp_greater(payoffs_.turns_played(), turns); };
    settle(stage.games);
    for (int round = 0; round < most_rounds; ++round) {
      double gain = 0;
      for (const Side side : {red, blue}) gain = std::max(gain, reply(side, single_changes(side, stage), stage));
      if (has_played(stage.most_turns)) return;
      if (gain > (has_played(stage.turns_for_small_gains) ? large_gain : 0)) continue;
      if (stage.changes != Changes::paired) return;
      gain = 0;
      for (const Side side : {red, blue}) gain = std::max(gain, reply(side, double_changes(side, stage), stage));
      if (gain <= (has_played(stage.turns_for_small_gains) ? large_gain : 0)) return;
    }
  }

  /// The plans that are played. A side drops any whose loss costs it less than the games can show.
  std::array<Strategy, 2> result() {
    std::array<Strategy, 2> found;
    for (const Side side : {red, blue}) {
      const Showing value = showing(side, likeliest(side));
      const double enough = value.worth - std::sqrt(value.variance) - 1e-12;
      Strategy& kept = found[side] = played(sides_[side]);
      while (kept.plans.size() > 1) {
        std::pair<double, Strategy> best{-std::numeric_limits<double>::infinity(), {}};
        for (std::size_t dropped = 0; dropped < kept.plans.size(); ++dropped) {
          std::vector<Plan> rest = kept.plans;
          rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(dropped));
          if (auto tried = safest(side, rest); tried.first > best.first) best = std::move(tried);
        }
        if (best.first < enough) break;
        kept = played(best.second);
      }
    }
    return found;
  }

 private:
  static Plans pair(Side side, const Plan& own, const Plan& enemys) {
    return side == red ? Plans{own, enemys} : Plans{enemys, own};
  }
  const Payoff& payoff(Side side, const Plan& own, const Plan& enemys) { return payoffs_.of(pair(side, own, enemys)); }
  static double worth(Side side, const Payoff& payoff) { return side == red ? payoff.worth : 1 - payoff.worth; }

  const Plan& likeliest(Side side) const {
    const Strategy& own = sides_[side];
    return own.plans[std::ranges::max_element(own.shares) - own.shares.begin()];
  }

  /// Gives each plan about so many games against the enemy's strategy, shared among his plans as he shares his own.
  void play(Side side, const std::vector<Plan>& plans, int games) {
    const Strategy enemy = played(sides_[enemy_of(side)]);
    std::map<Plans, int> wanted;
    for (const Plan& plan : plans) {
      for (std::size_t i = 0; i < enemy.plans.size(); ++i)
        wanted[pair(side, plan, enemy.plans[i])] = static_cast<int>(0.75 * enemy.shares[i] * games);
    }
    payoffs_.play(wanted);
  }

  Showing showing(Side side, const Plan& plan) {
    const Strategy& enemy = sides_[enemy_of(side)];
    Showing sum;
    for (std::size_t i = 0; i < enemy.plans.size(); ++i) {
      const double share = enemy.shares[i];
      if (share == 0) continue;
      const Payoff& cell = payoff(side, plan, enemy.plans[i]);
      sum.worth += share * worth(side, cell);
      sum.variance += share * share * cell.variance;
      boost::hash_combine(sum.first_games, cell.first_games);
    }
    return sum;
  }

  /// The side's best mixture of these plans against all the enemy's, and what that is sure of.
  std::pair<double, Strategy> safest(Side side, const std::vector<Plan>& plans) {
    const std::vector<Plan>& replies = sides_[enemy_of(side)].plans;
    Eigen::MatrixXd matrix(plans.size(), replies.size());
    for (Eigen::Index row = 0; row < matrix.rows(); ++row) {
      for (Eigen::Index column = 0; column < matrix.cols(); ++column)
        matrix(row, column) = worth(side, payoff(side, plans[row], replies[column]));
    }
    auto [value, shares] = solve_matrix_game(matrix);
    const double least = std::min(least_share, std::ranges::max(shares));
    std::ranges::replace_if(
        shares, [&](double share) { return share < least; }, 0);
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double& share : shares) share /= total;
    return {value, {plans, shares}};
  }

  /// Solves the game between the plans so far, with more games for the pairs that it turns on, until it stands.
  void settle(int most_games) {
    std::map<Plans, int> every_pair;
    for (const Plan& reds : sides_[red].plans) {
      for (const Plan& blues : sides_[blue].plans) every_pair[{reds, blues}] = fewest_games_;
    }
    payoffs_.play(every_pair);
    for (int games = fewest_games_, before = -1;; games = std::min(2 * games, most_games)) {
      for (const Side side : {red, blue}) sides_[side] = safest(side, sides_[side].plans).second;
      for (const Side side : {red, blue}) {
        const double value = showing(side, likeliest(side)).worth;
        std::vector<Plan> close = sides_[side].plans;
        std::erase_if(close, [&](const Plan& plan) {
          const Showing known = showing(side, plan);
          return known.worth + 1.5 * std::sqrt(known.variance) < value;
        });
        play(side, close, games);
      }
      if (games == most_games && std::exchange(before, games_in_matrix()) == games_in_matrix()) return;
    }
  }

  int games_in_matrix() {
    int games = 0;
    for (const Plan& reds : sides_[red].plans) {
      for (const Plan& blues : sides_[blue].plans) games += payoff(red, reds, blues).games;
    }
    return games;
  }

  std::vector<Candidate> single_changes(Side side, const Stage& stage) {
    const Strategy& own = sides_[side];
    std::vector<Candidate> all;
    for (std::size_t i = 0; i < own.plans.size(); ++i) {
      if (own.plans[i] != likeliest(side) && own.shares[i] < 0.3) continue;
      for (const Plan& plan : changes_from(own.plans[i], offers_[side], stage.changes == Changes::of_course))
        all.push_back({plan, own.plans[i]});
    }
    return all;
  }

  /// Each of the side's courses, and unless the game is among the largest, the changes that came nearest to gaining.
  std::vector<Plan> first_steps(Side side, const Plan& from, const Stage& stage) {
    const std::size_t most_near = stage.games > 256 ? 3 : 0;
    const Offer& offer = offers_[side];
    std::vector<Plan> steps =
        mapped(offer.courses, [&](const Course& course) { return offer.on_course(from, course); });
    std::vector<Candidate> others;
    for (const Plan& plan : changes_from(from, offer, false)) {
      if (std::ranges::count(steps, plan) == 0) others.push_back({plan, from});
    }
    others = distinct(side, others);
    std::ranges::stable_sort(others, std::greater(),
                             [&](const Candidate& each) { return showing(side, each.plan).worth; });
    for (std::size_t i = 0; i < std::min(others.size(), most_near); ++i) steps.push_back(others[i].plan);
    return steps;
  }

  /// Two changes may gain together where neither does alone. Tries each first step with each change to it, and keeps
  /// the best few by successive halving. They play only the enemy's likeliest plan. Against his others, each is taken
  /// to do as its first step did.
  std::vector<Candidate> double_changes(Side side, const Stage& stage) {
    const Plan from = likeliest(side);
    const Plan enemys = likeliest(enemy_of(side));
    const double share = std::ranges::max(sides_[enemy_of(side)].shares);
    const auto against_likeliest = [&](const Plan& plan) { return share * worth(side, payoff(side, plan, enemys)); };
    const std::vector<Plan> steps = first_steps(side, from, stage);
    play(side, steps, 0);
    const std::vector<double> against_others =
        mapped(steps, [&](const Plan& step) { return showing(side, step).worth - against_likeliest(step); });
    std::map<Plan, std::size_t> step_of;  // of several, the one whose course it keeps
    for (std::size_t i = 0; i < steps.size(); ++i) {
      for (const Plan& plan : changes_from(steps[i], offers_[side], false)) {
        const auto course_end = plan.begin() + static_cast<std::ptrdiff_t>(course_length(offers_[side]));
        if (!step_of.contains(plan) || std::equal(plan.begin(), course_end, steps[i].begin())) step_of[plan] = i;
      }
    }
    std::vector<Plan> plans = mapped(step_of, [](const auto& entry) { return entry.first; });
    int games = fewest_games_;
    for (std::size_t kept = stage.games >= 2048 ? 108 : 36; kept >= 12; kept /= 3, games *= 2) {
      std::map<Plans, int> wanted;
      for (const Plan& plan : plans) wanted[pair(side, plan, enemys)] = games;
      payoffs_.play(wanted);
      std::ranges::stable_sort(plans, std::greater(), [&](const Plan& plan) {
        return against_likeliest(plan) + against_others[step_of.at(plan)];
      });
      std::set<std::size_t> seen;
      std::erase_if(plans,
                    [&](const Plan& plan) { return !seen.insert(payoff(side, plan, enemys).first_games).second; });
      plans.resize(std::min(plans.size(), kept));
    }
    return mapped(plans, [&](const Plan& plan) { return Candidate{plan, from}; });
  }

  /// Leaves out those that play the same games as another, or as a plan that the side has already.
  std::vector<Candidate> distinct(Side side, const std::vector<Candidate>& all) {
    play(side, mapped(all, &Candidate::plan), 0);
    std::set<std::size_t> seen;
    for (const Plan& plan : sides_[side].plans) seen.insert(showing(side, plan).first_games);
    std::vector<Candidate> kept;
    for (const Candidate& one : all) {
      if (seen.insert(showing(side, one.plan).first_games).second) kept.push_back(one);
    }
    return kept;
  }

  /// Races the candidates: the games double, and those that are unlikely to gain enough drop out. Gives those that
  /// gain, the best first.
  std::vector<Candidate> race(Side side, std::vector<Candidate> runners, const Stage& stage) {
    Showing value = showing(side, likeliest(side));
    const double enough = least_gain + 2 * std::sqrt(value.variance);  // less could be luck, after all the games
    for (int games = fewest_games_; !runners.empty(); games *= 2) {
      // The best of many is often only the luckiest, so those that lead at the end run once more.
      const bool last = games > stage.games;
      std::vector<Plan> plans = mapped(runners, &Candidate::plan);
      plans.push_back(likeliest(side));
      play(side, plans, games);
      value = showing(side, likeliest(side));
      for (Candidate& runner : runners) {
        const Showing shown = showing(side, runner.plan);
        runner.gain = shown.worth - value.worth;
        runner.error = std::sqrt(shown.variance + value.variance);
      }
      std::ranges::stable_sort(runners, std::greater(), &Candidate::gain);
      const Candidate leader = runners.front();
      if (last || (leader.gain > 5 * leader.error + enough && games > fewest_games_)) break;
      const double bar = std::max(enough, leader.gain - leader.error);
      std::erase_if(runners, [&](const Candidate& runner) {
        return games < stage.games ? runner.gain + 2.2 * runner.error < bar
                                   : runner.gain < std::max(0.7 * runner.error, leader.gain - 2 * runner.error);
      });
    }
    std::erase_if(runners, [&](const Candidate& runner) { return runner.gain <= least_gain + 1.3 * runner.error; });
    return runners;
  }

  /// Adds the best of the changes, and that together with the others that gained and are no part of a course. Gives
  /// what the best gained.
  double reply(Side side, const std::vector<Candidate>& changes, const Stage& stage) {
    const std::vector<Candidate> gains = race(side, distinct(side, changes), stage);
    if (gains.empty()) return 0;
    Plan together = gains.front().plan;
    for (const Candidate& other : gains) {
      for (std::size_t i = course_length(offers_[side]); i < together.size(); ++i) {
        if (together[i] == gains.front().from[i] && other.plan[i] != other.from[i]) together[i] = other.plan[i];
      }
    }
    std::vector<Plan>& plans = sides_[side].plans;
    plans.push_back(gains.front().plan);
    if (std::ranges::count(plans, together) == 0) plans.push_back(together);
    settle(stage.games);
    return gains.front().gain;
  }

  const std::array<Offer, 2>& offers_;
  Payoffs& payoffs_;
  int fewest_games_;
  std::array<Strategy, 2> sides_;
};

}  // namespace

std::array<Strategy, 2> find_equilibrium(const std::array<Offer, 2>& offers, const Plans& start, Payoffs& payoffs,
                                         int fewest_games, std::span<const Stage> stages) {
  DoubleOracle oracle(offers, start, payoffs, fewest_games);
  for (const Stage& stage : stages) oracle.run(stage);
  return oracle.result();
}

}  // namespace fusillade::detail
