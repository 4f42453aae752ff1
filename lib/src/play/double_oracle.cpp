#include "play/double_oracle.hpp"

#include <algorithm>
#include <boost/container_hash/hash.hpp>
#include <cmath>
#include <numeric>
#include <set>

#include "play/matrix_game.hpp"

namespace fusillade::detail {
namespace {

constexpr double least_share = 0.03;  // a plan that would be played less often is left out
constexpr double least_gain = 0.002;  // in score; nobody changes his plan for less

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
  for (const Course& course : offer.courses) {
    Plan& plan = plans.emplace_back(from);
    for (std::size_t i = 0; i < course.size(); ++i) plan[i] = course[i] < options(i) ? course[i] : 0;
  }
  return plans;
}

class DoubleOracle {
 public:
  DoubleOracle(const std::array<Offer, 2>& offers, Payoffs& payoffs, int fewest_games)
      : offers_(offers), payoffs_(payoffs), fewest_games_(fewest_games) {}

  void run(const Stage& stage) {
    settle(stage.games);
    for (int round = 0; round < stage.rounds; ++round) {
      bool gained = false;
      for (const Side side : {red, blue}) {
        const std::vector<Plan> replies = best_replies(side, stage);
        if (replies.empty()) continue;
        gained = true;
        for (const Plan& plan : replies) sides_[side].plans.push_back(plan);
        settle(stage.games);
      }
      if (!gained) return;
    }
  }

  /// The plans that are played. A side keeps to one, if mixing gains it nothing that the games can show.
  std::array<Strategy, 2> result(int games) {
    std::array<Strategy, 2> found;
    for (const Side side : {red, blue}) {
      const Strategy& mixed = sides_[side];
      const Plan& likeliest = this->likeliest(side);
      const Showing value = showing(side, likeliest, games);
      const bool safe = std::ranges::all_of(sides_[enemy_of(side)].plans, [&](const Plan& reply) {
        return worth(side, payoff(side, likeliest, reply, 0)) >= value.worth - std::sqrt(value.variance) - 1e-12;
      });
      for (std::size_t i = 0; i < mixed.plans.size(); ++i) {
        if (safe ? mixed.plans[i] != likeliest : mixed.shares[i] == 0) continue;
        found[side].plans.push_back(mixed.plans[i]);
        found[side].shares.push_back(safe ? 1 : mixed.shares[i]);
      }
    }
    return found;
  }

 private:
  const Payoff& payoff(Side side, const Plan& own, const Plan& enemys, int games) {
    return payoffs_.of(side == red ? Plans{own, enemys} : Plans{enemys, own}, games);
  }
  static double worth(Side side, const Payoff& payoff) { return side == red ? payoff.worth : 1 - payoff.worth; }

  const Plan& likeliest(Side side) const {
    const Strategy& own = sides_[side];
    return own.plans[std::ranges::max_element(own.shares) - own.shares.begin()];
  }

  /// The games are shared among the enemy's plans as he shares his own.
  Showing showing(Side side, const Plan& plan, int games) {
    const Strategy& enemy = sides_[enemy_of(side)];
    Showing sum;
    for (std::size_t i = 0; i < enemy.plans.size(); ++i) {
      const double share = enemy.shares[i];
      if (share == 0) continue;
      const Payoff& cell = payoff(side, plan, enemy.plans[i], static_cast<int>(0.75 * share * games));
      sum.worth += share * worth(side, cell);
      sum.variance += share * share * cell.variance;
      boost::hash_combine(sum.first_games, cell.first_games);
    }
    return sum;
  }

  void solve_matrix() {
    Eigen::MatrixXd matrix(sides_[red].plans.size(), sides_[blue].plans.size());
    for (Eigen::Index row = 0; row < matrix.rows(); ++row) {
      for (Eigen::Index column = 0; column < matrix.cols(); ++column)
        matrix(row, column) = payoff(red, sides_[red].plans[row], sides_[blue].plans[column], 0).worth;
    }
    auto mixtures = solve_matrix_game(matrix);
    for (const Side side : {red, blue}) {
      std::vector<double>& shares = sides_[side].shares = std::move(mixtures[side]);
      const double least = std::min(least_share, std::ranges::max(shares));
      std::ranges::replace_if(shares, [&](double share) { return share < least; }, 0);
      const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
      for (double& share : shares) share /= total;
    }
  }

  /// Solves the game between the plans so far, with more games for the pairs that it turns on, until it stands.
  void settle(int most_games) {
    for (int games = fewest_games_, before = -1;; games = std::min(2 * games, most_games)) {
      solve_matrix();
      for (const Side side : {red, blue}) {
        const Showing value = showing(side, likeliest(side), games);
        for (const Plan& plan : sides_[side].plans) {
          const Showing known = showing(side, plan, 0);
          if (known.worth + 1.5 * std::sqrt(known.variance) >= value.worth) showing(side, plan, games);
        }
      }
      if (games == most_games && std::exchange(before, games_in_matrix()) == games_in_matrix()) return;
    }
  }

  int games_in_matrix() {
    int games = 0;
    for (const Plan& reds : sides_[red].plans) {
      for (const Plan& blues : sides_[blue].plans) games += payoff(red, reds, blues, 0).games;
    }
    return games;
  }

  /// Leaves out those that play the same games as another.
  std::vector<Candidate> candidates(Side side, const Stage& stage) {
    const Strategy& own = sides_[side];
    std::set<std::size_t> seen;
    for (const Plan& plan : own.plans) seen.insert(showing(side, plan, 0).first_games);
    std::vector<Candidate> all;
    for (std::size_t i = 0; i < own.plans.size(); ++i) {
      if (own.plans[i] != likeliest(side) && own.shares[i] < 0.3) continue;
      for (const Plan& plan : changes_from(own.plans[i], offers_[side], stage.courses_only)) {
        if (seen.insert(showing(side, plan, 0).first_games).second) all.push_back({plan, own.plans[i]});
      }
    }
    return all;
  }

  /// Races the candidates: the games double, and those that are unlikely to gain enough drop out. Gives those that
  /// gain, the best first.
  std::vector<Candidate> race(Side side, const Stage& stage) {
    std::vector<Candidate> runners = candidates(side, stage);
    const Showing value = showing(side, likeliest(side), stage.games);
    // A smaller gain than this could be luck, even after all the games.
    const double enough = least_gain + 1.5 * std::sqrt(value.variance);
    for (int games = fewest_games_; games <= stage.games && !runners.empty(); games *= 2) {
      for (Candidate& runner : runners) {
        const Showing shown = showing(side, runner.plan, games);
        runner.gain = shown.worth - value.worth;
        runner.error = std::sqrt(shown.variance + value.variance);
      }
      std::ranges::stable_sort(runners, std::greater(), &Candidate::gain);
      const Candidate leader = runners.front();
      if (leader.gain > 5 * leader.error + enough && games >= 2 * fewest_games_) break;
      const double bar = std::max(1.5 * enough, leader.gain - leader.error);
      std::erase_if(runners, [&](const Candidate& runner) { return runner.gain + 1.5 * runner.error < bar; });
    }
    std::erase_if(runners, [&](const Candidate& runner) { return runner.gain <= std::max(enough, runner.error); });
    return runners;
  }

  /// The best change, and that together with the others that gained and are no part of a course.
  std::vector<Plan> best_replies(Side side, const Stage& stage) {
    const std::vector<Candidate> gains = race(side, stage);
    if (gains.empty()) return {};
    Plan together = gains.front().plan;
    for (const Candidate& other : gains) {
      for (std::size_t i = course_length(offers_[side]); i < together.size(); ++i) {
        if (together[i] == gains.front().from[i] && other.plan[i] != other.from[i]) together[i] = other.plan[i];
      }
    }
    std::vector<Plan> replies{gains.front().plan};
    if (together != replies[0] && std::ranges::count(sides_[side].plans, together) == 0) replies.push_back(together);
    return replies;
  }

  const std::array<Offer, 2>& offers_;
  Payoffs& payoffs_;
  int fewest_games_;
  std::array<Strategy, 2> sides_{{{{Plan{}}, {1}}, {{Plan{}}, {1}}}};
};

}  // namespace

std::array<Strategy, 2> find_equilibrium(const std::array<Offer, 2>& offers, Payoffs& payoffs, int fewest_games,
                                         std::span<const Stage> stages) {
  DoubleOracle oracle(offers, payoffs, fewest_games);
  for (const Stage& stage : stages) oracle.run(stage);
  return oracle.result(stages.back().games);
}

}  // namespace fusillade::detail
