#pragma once

#include <boost/random/mersenne_twister.hpp>
#include <cstdint>
#include <optional>
#include <vector>

#include "balance/problem.hpp"

namespace fusillade::detail {

enum class Purpose : std::uint32_t { fitting, proving, searching };

/// The random choices of one stage of a balance. They are made on one thread, so that threads cannot change them.
class Rng {
 public:
  Rng(std::uint64_t seed, Purpose purpose);
  std::size_t below(std::size_t count);
  double between(double low, double high);
  std::uint64_t word() { return engine_(); }

 private:
  boost::random::mt19937_64 engine_;
};

/// Draws legal forces at a set of prices.
class ForceSampler {
 public:
  /// No unit may have all the items of `ban`, if there are any.
  ForceSampler(const PricingProblem& problem, Prices prices, std::vector<int> ban = {});

  /// The same list at other prices.
  ForceSampler at(Prices prices) const { return {problem_, std::move(prices), ban_}; }
  /// The same list, for forces of at most so many recruits.
  ForceSampler up_to(int recruits) const;

  /// Recruits are drawn by weight until no more can be afforded. Nothing if no legal force turns up.
  std::optional<Force> draw(double budget, Rng& rng) const;
  /// The same, but throws Error instead of giving nothing. The budget is from `low` to `high`.
  Force draw_between(double low, double high, Rng& rng) const;
  /// A force for a game at the budget. With one unit a side and no budget, any recruit.
  Force draw_for_a_game(Rng& rng) const;
  /// One of "the field", which a strong force is measured against: a draw that spends the budget to within 1%, as a
  /// player would, or else the dearest of twenty.
  Force draw_rival(Rng& rng) const;
  /// One recruit, by weight, who costs at most so much.
  std::optional<int> draw_recruit(double most, Rng& rng) const;

  const PricingProblem& problem() const { return problem_; }
  const Prices& prices() const { return prices_; }
  double cost(const Force& force) const { return problem_.cost(force, prices_); }
  double cost_of(int recruit) const { return problem_.cost_of(recruit, prices_); }
  bool has_room(const Force& force) const { return std::ssize(force) < most_recruits_; }
  bool bans(const Force& force) const;
  /// Cost apart.
  bool is_legal(const Force& force) const { return !bans(force) && problem_.is_legal(force); }
  /// Whether a force that was once legal can be bought now.
  bool allows(const Force& force) const;
  /// The problem's budget, or with one unit a side and no budget, the cost of the middle recruit.
  double budget() const;

 private:
  /// With `stepwise`, a recruit who would make a legal force illegal is sent away.
  bool fill(Force& force, double budget, Rng& rng, bool stepwise) const;

  const PricingProblem& problem_;
  Prices prices_;
  std::vector<int> ban_;
  int most_recruits_ = problem_.most_units();
  std::vector<int> cheapest_first_;
  std::vector<double> costs_;
  std::vector<double> weights_so_far_;
};

}  // namespace fusillade::detail
