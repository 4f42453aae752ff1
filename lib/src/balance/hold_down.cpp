#include "balance/hold_down.hpp"

#include <algorithm>
#include <limits>
#include <list>

#include "balance/price_list.hpp"

namespace fusillade::detail {
namespace {

/// By how much a list is taken to hide a stronger force, in log-odds, divided by the generations that it has had.
constexpr double usually_unseen = 0.08;

constexpr double small_steps = 0.02;  // as a share of a price
constexpr int forces_for_a_close_look = 16'000;
constexpr int rounds_to_fine_tune = 10;

/// A price list, and the random forces that it allows.
struct Tried {
  ForceSampler list;
  Field field;
  int generations = 0;
};

class Rounds {
 public:
  Rounds(Arena& arena, ForceSearch& search, const ForceSampler& start, double step)
      : arena_(arena), search_(search), start_(start), lists_(arena.problem, arena.fit, arena.average, step) {}

  /// Null if the prices allow no force.
  Tried* at(const Prices& prices) {
    const auto known = std::ranges::find(tried_, prices, [](const Tried& each) { return each.list.prices(); });
    if (known != tried_.end()) return &*known;
    const ForceSampler list = start_.at(prices);
    if (!list.draw(list.budget(), arena_.rng)) return nullptr;
    return &tried_.emplace_back(Tried{list, Field(list, Field::for_a_first_look, arena_.rng)});
  }

  void face(const Tried& tried) { search_.face(arena_.field_at(tried.list), handicap_of(tried)); }

  void play(Tried& tried, int generations) {
    // Lists differ little in unfairness, so one may have been chosen for the luck of its first sample.
    if (tried.generations == 0 && arena_.effort.full_search)
      tried.field = Field(tried.list, forces_for_a_close_look, arena_.rng);
    face(tried);
    search_.improve(tried.list, generations);
    tried.generations += generations;
  }

  /// Prices and forces answer each other a few times, by the regression alone.
  Tried& answered(Tried& start, double reach) {
    std::vector<Tried*> visited{&start};
    for (int reply = 0; reply < 6; ++reply) {
      const Tried& last = *visited.back();
      Tried* const next = at(lists_.improved(last.list, last.field, search_.strength(), reach));
      if (next == nullptr || next == &last) break;
      // A first look is too rough to tell which of two like lists is the fairer. Only a full search looks again.
      if (arena_.effort.full_search && reach <= small_steps && next->generations == 0)
        next->field.covariance = start.field.covariance;
      search_.imagine(next->list, (arena_.effort.proposals + 1) / 2);
      visited.push_back(next);
    }
    return **std::ranges::min_element(visited, {}, [&](const Tried* each) { return faults_of(*each); });
  }

  double faults_of(const Tried& tried) const {
    return std::max(strongest_at(tried), log_odds_of(weak_enough)) + lists_.drawbacks(tried.list.prices(), tried.field);
  }

  /// Of the lists that have been played, and that leave no force stronger than `given` does.
  Tried& best(const Tried* given, double unseen = 0) {
    return *std::ranges::min_element(tried_, {}, [&](const Tried& each) {
      if (each.generations == 0) return std::numeric_limits<double>::infinity();
      const bool worse = given != nullptr && strongest_at(each) > strongest_at(*given);
      return (worse ? 100 : 0) + faults_of(each) + unseen / each.generations;
    });
  }

  /// Plays the best list until it stays the best, since it may look so only because it has been searched least.
  void settle(const Tried* given, int most_rounds) {
    imagine_at_each();
    for (int round = 0; round < most_rounds; ++round) {
      Tried& next = answered(best(given), small_steps);
      if (&next == &best(given) && next.generations >= 8) break;
      play(next, 2);
    }
  }

  /// The best lists differ by a point or two of score, which takes far more games to see, and searched plans.
  void fine_tune(const Tried* given) {
    imagine_at_each();
    for (int round = 0; round < rounds_to_fine_tune; ++round) {
      Tried& next = best_answer(given);
      play(next, 1);
      search_.sharpen(next.list);
    }
  }

  /// Against the list's own field.
  double strongest_at(const Tried& tried) const { return search_.best_log_odds(tried.list) - handicap_of(tried); }

  /// The first list is the one whose field the search has faced so far.
  double handicap_of(const Tried& tried) const {
    return handicap_ + lists_.log_odds_of(tried.field) - lists_.log_odds_of(tried_.front().field);
  }

 private:
  void imagine_at_each() {
    for (const Tried& each : tried_) search_.imagine(each.list, each.generations > 0 ? arena_.effort.proposals : 0);
  }

  /// Small steps from the best list can end short of a better one, so they are also taken from any that has been
  /// played.
  Tried& best_answer(const Tried* given) {
    std::vector<Tried*> played;
    for (Tried& each : tried_) {
      if (each.generations > 0) played.push_back(&each);
    }
    Tried& other = answered(*played[arena_.rng.below(played.size())], small_steps);
    Tried& from_the_best = answered(best(given), small_steps);
    return faults_of(other) < faults_of(from_the_best) ? other : from_the_best;
  }

  Arena& arena_;
  ForceSearch& search_;
  const ForceSampler& start_;
  const double handicap_ = search_.handicap();
  PriceLists lists_;
  std::list<Tried> tried_;
};

}  // namespace

Prices hold_down(Arena& arena, ForceSearch& search, const ForceSampler& start, const std::optional<Prices>& given,
                 double step, Care care) {
  Rounds all(arena, search, start, step);
  Tried* last = all.at(start.prices());
  if (last == nullptr) return start.prices();
  Tried* const as_given = given ? all.at(*given) : nullptr;
  if (as_given != nullptr) all.play(*as_given, 1);
  all.play(*last, 2);
  const bool fine_tunes = care == Care::thorough && arena.effort.full_search;
  const int rounds = care == Care::brief ? 3 : fine_tunes ? 6 : 10;
  for (int round = 0; round < rounds; ++round) {
    last = &all.answered(*last, 0.5 / (round + 2));
    all.play(*last, 2);
  }
  fine_tunes ? all.fine_tune(as_given) : all.settle(as_given, rounds);
  Tried& best = all.best(as_given, usually_unseen);
  all.face(best);
  return best.list.prices();
}

double foreseen_score(Arena& arena, ForceSearch search, const ForceSampler& start, double step) {
  Rounds all(arena, search, start, step);
  Tried* const first = all.at(start.prices());
  if (first == nullptr) return 1;
  search.imagine(first->list, arena.effort.proposals);
  Tried& last = all.answered(all.answered(*first, 0.25), 0.1);
  all.face(last);
  return search.best_score(last.list);
}

}  // namespace fusillade::detail
