#include "fusillade/balance/recruiter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/random/seed_seq.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <boost/random/uniform_real_distribution.hpp>
#include <numeric>

#include "fusillade/error.hpp"

namespace fusillade::detail {

Lots::Lots(std::uint64_t seed, std::uint32_t stage) {
  boost::random::seed_seq sequence{static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32), stage};
  engine_.seed(sequence);
}

std::size_t Lots::below(std::size_t count) {
  return boost::random::uniform_int_distribution<std::size_t>(0, count - 1)(engine_);
}

double Lots::between(double low, double high) {
  return low < high ? boost::random::uniform_real_distribution<double>(low, high)(engine_) : low;
}

Recruiter::Recruiter(const Shop& shop, Prices prices)
    : shop_(shop), prices_(std::move(prices)), cheapest_first_(shop.recruits.size()) {
  if (shop.recruits.empty())
    throw Error("no prices can be fitted: there are no legal forces, since nothing is left to buy");
  std::iota(cheapest_first_.begin(), cheapest_first_.end(), 0);
  std::ranges::stable_sort(cheapest_first_, {}, [&](int number) { return cost({number}); });
  double weight = 0;
  for (const int number : cheapest_first_) {
    costs_.push_back(cost({number}));
    weights_so_far_.push_back(weight += shop.recruits[number].weight);
  }
}

double Recruiter::budget() const { return shop_.budget > 0 ? shop_.budget : costs_[costs_.size() / 2]; }

bool Recruiter::fill(Force& force, double budget, Lots& lots) const {
  int size = 0;
  for (const int number : force) size += shop_.recruits[number].size;
  for (double left = budget - cost(force); size < shop_.most_units();) {
    const auto affordable = std::ranges::upper_bound(costs_, left + 1e-9) - costs_.begin();
    if (affordable == 0) break;
    const double lot = lots.between(0, weights_so_far_[affordable - 1]);
    const auto place =
        std::min(std::ranges::upper_bound(weights_so_far_, lot) - weights_so_far_.begin(), affordable - 1);
    force.push_back(cheapest_first_[place]);
    left -= costs_[place];
    size += shop_.recruits[force.back()].size;
  }
  std::ranges::sort(force);
  return cost(force) <= budget + 1e-9 && shop_.is_legal(force);
}

std::optional<Force> Recruiter::draw(double budget, Lots& lots) const {
  for (int attempt = 0; attempt < 200; ++attempt) {
    if (Force force; fill(force, budget, lots)) return force;
  }
  return std::nullopt;
}

Force Recruiter::draw_between(double low, double high, Lots& lots) const {
  for (int attempt = 0; attempt < 500; ++attempt) {
    if (auto force = draw(lots.between(low, high), lots)) return std::move(*force);
  }
  throw Error(
      fmt::format("no prices can be fitted: there are too few legal forces for a budget of {:g}. Change the budget, or "
                  "allow more items.",
                  budget()));
}

Force Recruiter::draw_for_a_game(Lots& lots) const {
  const double most = shop_.budget > 0 ? shop_.budget : costs_.back();
  return draw_between(most, most, lots);
}

Force Recruiter::vary(const Force& force, double budget, Lots& lots) const {
  Force varied = force;
  for (std::size_t dropped = 1 + lots.below(2); dropped > 0 && !varied.empty(); --dropped) {
    varied.erase(varied.begin() + static_cast<std::ptrdiff_t>(lots.below(varied.size())));
  }
  // What works once often works twice.
  if (!varied.empty() && lots.below(4) == 0) varied.push_back(varied[lots.below(varied.size())]);
  return fill(varied, budget, lots) ? varied : force;
}

}  // namespace fusillade::detail
