#include "balance/force_sampler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/random/seed_seq.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <boost/random/uniform_real_distribution.hpp>
#include <numeric>

#include "fusillade/error.hpp"

namespace fusillade::detail {

Rng::Rng(std::uint64_t seed, Purpose purpose) {
  boost::random::seed_seq sequence{static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32),
                                   static_cast<std::uint32_t>(purpose)};
  engine_.seed(sequence);
}

std::size_t Rng::below(std::size_t count) {
  return boost::random::uniform_int_distribution<std::size_t>(0, count - 1)(engine_);
}

double Rng::between(double low, double high) {
  return low < high ? boost::random::uniform_real_distribution<double>(low, high)(engine_) : low;
}

ForceSampler::ForceSampler(const PricingProblem& problem, Prices prices, std::vector<int> ban)
    : problem_(problem), prices_(std::move(prices)), ban_(std::move(ban)), cheapest_first_(problem.recruits.size()) {
  if (problem.recruits.empty())
    throw Error("no prices can be fitted: there are no legal forces, since nothing is left to buy");
  std::iota(cheapest_first_.begin(), cheapest_first_.end(), 0);
  std::erase_if(cheapest_first_, [&](int number) { return problem.recruits[number].weight == 0 || bans({number}); });
  std::ranges::stable_sort(cheapest_first_, {}, [&](int number) { return cost_of(number); });
  double weight = 0;
  for (const int number : cheapest_first_) {
    costs_.push_back(cost_of(number));
    weights_so_far_.push_back(weight += problem.recruits[number].weight);
  }
}

ForceSampler ForceSampler::up_to(int recruits) const {
  ForceSampler smaller = *this;
  smaller.most_recruits_ = recruits;
  return smaller;
}

bool ForceSampler::bans(const Force& force) const {
  if (std::ssize(force) > most_recruits_) return true;
  return !ban_.empty() && std::ranges::any_of(force, [&](int number) {
    return std::ranges::includes(problem_.recruits[number].items, ban_);
  });
}

double ForceSampler::budget() const { return problem_.budget > 0 ? problem_.budget : costs_[costs_.size() / 2]; }

bool ForceSampler::allows(const Force& force) const { return cost(force) <= budget() + 1e-9 && !bans(force); }

std::optional<int> ForceSampler::draw_recruit(double most, Rng& rng) const {
  const auto affordable = std::ranges::upper_bound(costs_, most + 1e-9) - costs_.begin();
  if (affordable == 0) return std::nullopt;
  const double drawn = rng.between(0, weights_so_far_[affordable - 1]);
  const auto place = std::ranges::upper_bound(weights_so_far_, drawn) - weights_so_far_.begin();
  return cheapest_first_[std::min(place, affordable - 1)];
}

bool ForceSampler::fill(Force& force, double budget, Rng& rng, bool stepwise) const {
  constexpr int most_refused = 50;
  int refused = 0;
  int size = 0;
  for (const int number : force) size += problem_.recruits[number].size;
  for (double left = budget - cost(force); size < problem_.most_units() && has_room(force) && refused < most_refused;) {
    const std::optional<int> drawn = draw_recruit(left, rng);
    if (!drawn) break;
    if (stepwise) {
      Force larger = force;
      larger.insert(std::ranges::upper_bound(larger, *drawn), *drawn);
      if (!problem_.is_legal(larger) && problem_.is_legal(force)) {
        ++refused;
        continue;
      }
      refused = 0;
      force = std::move(larger);
    } else {
      force.push_back(*drawn);
    }
    left -= cost_of(*drawn);
    size += problem_.recruits[*drawn].size;
  }
  std::ranges::sort(force);
  return cost(force) <= budget + 1e-9 && problem_.is_legal(force);
}

std::optional<Force> ForceSampler::draw(double budget, Rng& rng) const {
  // A large force is all but never legal by luck, so after a while it is kept legal as it grows.
  constexpr int tries_by_luck = 40;
  Force force;
  for (int attempt = 0; attempt < 200; ++attempt) {
    force.clear();
    if (fill(force, budget, rng, attempt >= tries_by_luck)) return force;
  }
  return std::nullopt;
}

Force ForceSampler::draw_between(double low, double high, Rng& rng) const {
  for (int attempt = 0; attempt < 500; ++attempt) {
    if (auto force = draw(rng.between(low, high), rng)) return std::move(*force);
  }
  throw Error(
      fmt::format("no prices can be fitted: there are too few legal forces for a budget of {:g}. Change the budget, or "
                  "allow more items.",
                  budget()));
}

Force ForceSampler::draw_for_a_game(Rng& rng) const {
  const double most = problem_.budget > 0 ? problem_.budget : costs_.back();
  return draw_between(most, most, rng);
}

Force ForceSampler::draw_rival(Rng& rng) const {
  Force best = draw_between(budget(), budget(), rng);
  for (int draw = 0; draw < 20 && cost(best) < 0.99 * budget(); ++draw) {
    const Force other = draw_between(budget(), budget(), rng);
    if (cost(other) > cost(best)) best = other;
  }
  return best;
}

}  // namespace fusillade::detail
