#include "fusillade/balance/search.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace fusillade::detail {
namespace {

constexpr std::size_t population = 40;
constexpr std::size_t survivors = 10;
constexpr std::size_t bouts_a_generation = 8;

/// An evolutionary search, in which the fitted prices propose and real games decide.
class Search {
 public:
  using Opponent = std::function<Force()>;

  Search(const Recruiter& recruiter, const std::vector<double>& worth, const Effort& effort, Arena& arena, Lots& lots)
      : recruiter_(recruiter),
        worth_(worth),
        effort_(effort),
        arena_(arena),
        lots_(lots),
        budget_(recruiter.budget()) {}

  /// The dearest of a few draws, since a single unit may leave much of the budget unspent.
  Force rival() {
    Force best = recruiter_.draw_between(budget_, budget_, lots_);
    for (int draw = 0; draw < 8 && recruiter_.cost(best) < 0.8 * budget_; ++draw) {
      const Force other = recruiter_.draw_between(budget_, budget_, lots_);
      if (recruiter_.cost(other) > recruiter_.cost(best)) best = other;
    }
    return best;
  }

  /// `barred` is not tried, unless there is nothing else.
  Force best_against(const Opponent& opponent, const Force& barred = {}) {
    std::vector<Force> forces;
    const auto enter = [&](Force force) {
      if (force != barred && std::ranges::find(forces, force) == forces.end()) forces.push_back(std::move(force));
    };
    for (std::size_t start = 0; start < population; ++start) enter(climbed(rival(), start * start));
    if (forces.empty()) return barred;
    for (std::size_t generation = 0; generation < effort_.generations; ++generation) {
      keep_best(forces, survivors, opponent, bouts_a_generation);
      const std::size_t parents = forces.size();
      for (std::size_t tries = 0; forces.size() < population && tries < 4 * population; ++tries) {
        enter(child_of(forces[std::min(lots_.below(parents), lots_.below(parents))]));
      }
    }
    keep_best(forces, survivors, opponent, bouts_a_generation);
    keep_best(forces, 1, opponent, 6 * effort_.generations);
    return forces[0];
  }

  Force better_of(const Force& one, const Force& other, const Opponent& opponent) {
    std::vector<Force> both{one, other};
    keep_best(both, 1, opponent, 20 * effort_.generations);
    return both[0];
  }

  Estimate score(const Force& force, const Opponent& opponent) {
    return mean_of_sample(scores_of({force}, opponent, 40 * effort_.generations));
  }

 private:
  double guess(const Force& force) const {
    return std::accumulate(force.begin(), force.end(), 0.0,
                           [&](double sum, int number) { return sum + worth_[number]; });
  }

  Force climbed(Force force, std::size_t steps) {
    for (; steps > 0; --steps) {
      if (Force other = recruiter_.vary(force, budget_, lots_); guess(other) > guess(force)) force = std::move(other);
    }
    return force;
  }

  /// The likeliest of a random number of variations: few for a wild one, and many for a safe one.
  Force child_of(const Force& parent) {
    Force best = parent;
    for (std::size_t tries = std::size_t{1} << lots_.below(9); tries > 0; --tries) {
      Force other = recruiter_.vary(parent, budget_, lots_);
      if (other != parent && (best == parent || guess(other) > guess(best))) best = std::move(other);
    }
    return best;
  }

  /// Every force meets the same opponents on the same fields, so that the differences between them are sharp.
  std::vector<double> scores_of(const std::vector<Force>& forces, const Opponent& opponent, std::size_t rounds) {
    std::vector<Bout> bouts;
    for (std::size_t round = 0; round < rounds; ++round) {
      const Force enemy = opponent();
      const std::uint64_t lot = lots_.word();
      for (const Force& force : forces) bouts.push_back({force, enemy, lot, effort_.games_a_bout, round % 2 == 1});
    }
    return arena_.play(bouts);
  }

  void keep_best(std::vector<Force>& forces, std::size_t kept, const Opponent& opponent, std::size_t rounds) {
    const std::vector<double> scores = scores_of(forces, opponent, rounds);
    std::vector<std::pair<double, Force>> ranked;
    for (Force& force : forces) ranked.emplace_back(0, std::move(force));
    for (std::size_t bout = 0; bout < scores.size(); ++bout) ranked[bout % ranked.size()].first += scores[bout];
    std::ranges::sort(ranked, std::greater<>());
    forces.resize(std::min(kept, ranked.size()));
    for (std::size_t place = 0; place < forces.size(); ++place) forces[place] = std::move(ranked[place].second);
  }

  const Recruiter& recruiter_;
  const std::vector<double>& worth_;
  const Effort& effort_;
  Arena& arena_;
  Lots& lots_;
  double budget_;
};

}  // namespace

Champion find_champion(const Recruiter& recruiter, const std::vector<double>& worth, const Effort& effort, Arena& arena,
                       Lots& lots) {
  Search search(recruiter, worth, effort, arena, lots);
  const auto the_field = [&] { return search.rival(); };
  Force force = search.best_against(the_field);
  const auto the_champion = [&] { return force; };
  Force counter = search.best_against(the_champion, force);
  // The search for a counter is a second search, and may have found the stronger force.
  if (search.better_of(force, counter, the_field) != force) {
    force = counter;
    counter = search.best_against(the_champion, force);
  }
  const Estimate score = search.score(force, the_field);
  return {recruiter.budget(),
          force,
          recruiter.cost(force),
          score,
          counter,
          recruiter.cost(counter),
          search.score(counter, the_champion)};
}

}  // namespace fusillade::detail
