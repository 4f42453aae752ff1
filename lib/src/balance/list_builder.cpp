#include "balance/list_builder.hpp"

#include <algorithm>

#include "fusillade/settings/parse.hpp"

namespace fusillade::detail {
namespace {

double left_over(const Force& force, const ForceSampler& list) { return list.budget() + 1e-9 - list.cost(force); }

}  // namespace

ListBuilder::ListBuilder(PricingProblem& problem, Rng& rng) : problem_(problem), rng_(rng) {
  for (int number = 0; const PricingProblem::Recruit& recruit : problem.recruits)
    by_items_.emplace(recruit.items, number++);
}

std::optional<int> ListBuilder::recruit_with(std::vector<int> items) {
  std::ranges::sort(items);
  if (problem_.is_banned(items)) return std::nullopt;
  const auto [known, fresh] = by_items_.try_emplace(items);
  if (const auto outfit = fresh && problem_.outfit ? problem_.outfit(items) : std::nullopt) {
    known->second = static_cast<int>(problem_.recruits.size());
    problem_.recruits.push_back({.units = {parse_value(outfit->keys, Origin::named("a force that balance built"))},
                                 .items = items,
                                 .weight = 0,
                                 .in_market = outfit->number});
  }
  return known->second;
}

int ListBuilder::neighbour(int number, bool gives, bool takes) {
  const std::size_t sold = problem_.items.size();
  const std::size_t own = problem_.recruits[number].items.size();
  const std::size_t given = gives ? rng_.below(own) : own;
  const std::size_t taken = takes ? rng_.below(sold) : sold;
  neighbours_.resize(problem_.recruits.size());
  neighbours_[number].resize((own + 1) * (sold + 1), -1);
  int& known = neighbours_[number][given * (sold + 1) + taken];
  if (known >= 0) return known;
  std::vector<int> items = problem_.recruits[number].items;
  if (gives) items.erase(items.begin() + static_cast<std::ptrdiff_t>(given));
  if (takes) items.push_back(static_cast<int>(taken));
  return known = recruit_with(items).value_or(number);
}

int ListBuilder::any_neighbour(int number) {
  int other = number;
  for (int tries = 0; tries < 12 && other == number; ++tries) {
    const std::size_t way = rng_.below(4);
    other = neighbour(number, way > 0, way != 1);
  }
  return other;
}

void ListBuilder::change(Force& force, const ForceSampler& list) {
  int& one = any_of(force);
  switch (rng_.below(8)) {
    case 0:  // what works once often works twice
      one = any_of(force);
      break;
    case 1:
      force.push_back(int{one});
      break;
    case 2:
      if (const auto drawn = list.draw_recruit(list.budget(), rng_)) force.push_back(*drawn);
      break;
    case 3:
      one = force.back();
      force.pop_back();
      break;
    default:
      const int other = any_neighbour(one);
      if (rng_.below(4) == 0) std::ranges::replace(force, int{one}, other);
      one = other;
  }
}

void ListBuilder::cut_down(Force& force, const ForceSampler& list) {
  for (int failures = 0; !force.empty() && left_over(force, list) < 0;) {
    int& one = any_of(force);
    if (const int other = any_neighbour(one); list.cost_of(other) < list.cost_of(one)) {
      one = other;
    } else if (++failures % 8 == 0) {
      one = force.back();
      force.pop_back();
    }
  }
}

void ListBuilder::spend_the_rest(Force& force, const ForceSampler& list) {
  double left = left_over(force, list);
  for (int failures = 0; failures < 8 && left >= 1;) {
    const auto drawn = std::ssize(force) < problem_.most_units() ? list.draw_recruit(left, rng_) : std::nullopt;
    if (drawn && (force.empty() || rng_.below(2) == 0)) {
      force.push_back(*drawn);
      left -= list.cost_of(*drawn);
      continue;
    }
    if (force.empty()) return;
    int& one = any_of(force);
    const int other = any_neighbour(one);
    if (const double dearer = list.cost_of(other) - list.cost_of(one); dearer > 0 && dearer <= left) {
      one = other;
      left -= dearer;
    } else {
      ++failures;
    }
  }
}

std::optional<Force> ListBuilder::fitted_to(Force force, const ForceSampler& list) {
  cut_down(force, list);
  spend_the_rest(force, list);
  std::ranges::sort(force);
  return problem_.is_legal(force) ? std::optional(std::move(force)) : std::nullopt;
}

Force ListBuilder::with_swap(Force force, int item, int other) {
  for (const int number : Force(force)) {
    std::vector<int> items = problem_.recruits[number].items;
    std::ranges::replace(items, item, other);
    Force swapped = force;
    *std::ranges::find(swapped, number) = recruit_with(items).value_or(number);
    std::ranges::sort(swapped);
    if (problem_.is_legal(swapped)) force = std::move(swapped);
  }
  return force;
}

Force ListBuilder::improved(Force force, const Appeal& appeal, int changes, const ForceSampler& list) {
  for (double best = appeal(force); changes > 0; --changes) {
    Force other = force;
    change(other, list);
    cut_down(other, list);
    if (other.empty() || rng_.below(4) > 0) spend_the_rest(other, list);
    std::ranges::sort(other);
    if (other == force) continue;
    if (const double appeals = appeal(other); appeals >= best && problem_.is_legal(other)) {
      force = std::move(other);
      best = appeals;
    }
  }
  return force;
}

}  // namespace fusillade::detail
