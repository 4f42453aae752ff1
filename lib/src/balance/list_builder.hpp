#pragma once

#include <boost/container_hash/hash.hpp>
#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "balance/force_sampler.hpp"

namespace fusillade::detail {

/// Improves forces by small changes, as a player with an army list would. It adds to the problem's recruits any outfit
/// that it comes upon, so no match-up may be under way meanwhile.
class ListBuilder {
 public:
  using Appeal = std::function<double(const Force&)>;

  ListBuilder(PricingProblem& problem, Rng& rng);

  /// Keeps each of so many changes that is legal, within the budget, and no less appealing.
  Force improved(Force force, const Appeal& appeal, int changes, const ForceSampler& list);
  /// For each item, the force with one more of it, paid for with what it misses least. Small random changes seldom
  /// find such a trade, if several things must go at once.
  std::vector<Force> trades(const Force& force, const Appeal& appeal, const ForceSampler& list);
  /// The force with each of its units copied over each other, paid for in the same way.
  std::vector<Force> copies(const Force& force, const Appeal& appeal, const ForceSampler& list);
  /// The force cut down to the budget, and with what is left over spent. Nothing if that makes it illegal.
  std::optional<Force> fitted_to(Force force, const ForceSampler& list);
  /// The force with one item for another, on each unit where that is legal.
  Force with_swap(Force force, int item, int other);
  /// The force within the budget, less what it would miss least, but with all that it has of the item `kept`.
  std::optional<Force> trimmed(Force force, const Appeal& appeal, const ForceSampler& list, int kept = -1);
  /// For each item, the force with as many more of it as it can afford and use.
  std::vector<Force> top_ups(const Force& force, const Appeal& appeal, const ForceSampler& list);

 private:
  static constexpr int none = -1;

  /// The recruit who gives up the item at a place in his list, or takes an item, or both. He is the same if that is
  /// illegal.
  int neighbour(int number, int given, int taken);
  int any_neighbour(int number);
  std::optional<int> recruit_with(std::vector<int> items);
  std::vector<Force> with_one_more(const Force& force, int item);
  /// With a unit or an item less, but with all that it has of `kept`.
  std::vector<Force> with_one_less(const Force& force, int kept);
  void change(Force& force, const ForceSampler& list);
  void cut_down(Force& force, const ForceSampler& list);
  void spend_the_rest(Force& force, const ForceSampler& list);
  int& any_of(Force& force) { return force[rng_.below(force.size())]; }

  PricingProblem& problem_;
  Rng& rng_;
  std::unordered_map<std::vector<int>, std::optional<int>, boost::hash<std::vector<int>>> by_items_;
  std::vector<std::vector<int>> neighbours_;  ///< by recruit, and by what he gives and takes; -1 until it is asked
};

}  // namespace fusillade::detail
