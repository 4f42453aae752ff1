#include "balance/list_builder.hpp"

#include <algorithm>

#include "fusillade/settings/parse.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail {
namespace {

double left_over(const Force& force, const ForceSampler& list) { return list.budget() + 1e-9 - list.cost(force); }

Force with_unit(Force force, std::size_t place, std::optional<int> recruit) {
  if (place < force.size()) force.erase(force.begin() + static_cast<std::ptrdiff_t>(place));
  if (recruit) force.insert(std::ranges::upper_bound(force, *recruit), *recruit);
  return force;
}

/// Nothing if there is none.
Force most_by(const std::vector<Force>& forces, const ListBuilder::Appeal& measure) {
  const std::vector<double> values = mapped(forces, measure);
  return forces.empty() ? Force() : forces[std::ranges::max_element(values) - values.begin()];
}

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

int ListBuilder::neighbour(int number, int given, int taken) {
  const std::size_t takings = problem_.items.size() + 1;
  if (number >= std::ssize(neighbours_)) neighbours_.resize(problem_.recruits.size());
  if (neighbours_[number].empty())
    neighbours_[number].resize((problem_.recruits[number].items.size() + 1) * takings, -1);
  int& known = neighbours_[number][(given + 1) * takings + (taken + 1)];
  if (known >= 0) return known;
  std::vector<int> items = problem_.recruits[number].items;
  if (given != none) items.erase(items.begin() + given);
  if (taken != none) items.push_back(taken);
  return known = recruit_with(items).value_or(number);
}

int ListBuilder::any_neighbour(int number) {
  const std::size_t own = problem_.recruits[number].items.size();
  int other = number;
  for (int tries = 0; tries < 12 && other == number; ++tries) {
    const std::size_t way = rng_.below(4);
    const int given = way > 0 ? static_cast<int>(rng_.below(own)) : none;
    const int taken = way != 1 ? static_cast<int>(rng_.below(problem_.items.size())) : none;
    other = neighbour(number, given, taken);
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
    const auto drawn = list.has_room(force) ? list.draw_recruit(left, rng_) : std::nullopt;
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
  return list.is_legal(force) ? std::optional(std::move(force)) : std::nullopt;
}

std::vector<Force> ListBuilder::with_one_more(const Force& force, int item) {
  std::vector<Force> all;
  for (std::size_t place = 0; place < force.size(); ++place) {
    const int other = neighbour(force[place], none, item);
    if (other != force[place]) all.push_back(with_unit(force, place, other));
  }
  if (const auto recruit = recruit_with({item})) all.push_back(with_unit(force, force.size(), recruit));
  return all;
}

std::vector<Force> ListBuilder::with_one_less(const Force& force, int kept) {
  std::vector<Force> all;
  for (std::size_t place = 0; place < force.size(); ++place) {
    if (place > 0 && force[place] == force[place - 1]) continue;
    const std::vector<int> items = problem_.recruits[force[place]].items;
    if (force.size() > 1 && std::ranges::count(items, kept) == 0) all.push_back(with_unit(force, place, std::nullopt));
    for (int given = 0; given < std::ssize(items) && items.size() > 1; ++given) {
      const int other = items[given] != kept ? neighbour(force[place], given, none) : force[place];
      if (other != force[place]) all.push_back(with_unit(force, place, other));
    }
  }
  return all;
}

std::optional<Force> ListBuilder::trimmed(Force force, const Appeal& appeal, const ForceSampler& list, int kept) {
  while (!force.empty() && left_over(force, list) < 0) {
    const double before = appeal(force);
    const double cost = list.cost(force);
    force = most_by(with_one_less(force, kept), [&](const Force& less) {
      return (appeal(less) - before) / std::clamp(cost - list.cost(less), 1e-9, cost - list.budget());
    });
  }
  return force.empty() ? std::nullopt : fitted_to(force, list);
}

std::vector<Force> ListBuilder::trades(const Force& force, const Appeal& appeal, const ForceSampler& list) {
  std::vector<Force> all;
  for (int item = 0; item < std::ssize(problem_.items); ++item) {
    const auto other = trimmed(most_by(with_one_more(force, item), appeal), appeal, list, item);
    if (other && *other != force) add_once(all, *other);
  }
  return all;
}

std::vector<Force> ListBuilder::top_ups(const Force& force, const Appeal& appeal, const ForceSampler& list) {
  std::vector<Force> all;
  for (int item = 0; item < std::ssize(problem_.items); ++item) {
    Force fuller = force;
    while (list.prices()[item] > 0) {
      std::vector<Force> more = with_one_more(fuller, item);
      std::erase_if(more, [&](const Force& other) { return left_over(other, list) < 0 || !list.is_legal(other); });
      if (more.empty()) break;
      fuller = most_by(more, appeal);
    }
    if (const auto full = fuller != force ? fitted_to(fuller, list) : std::nullopt) add_once(all, *full);
  }
  return all;
}

std::vector<Force> ListBuilder::copies(const Force& force, const Appeal& appeal, const ForceSampler& list) {
  std::vector<Force> all;
  const std::vector<int> different = mapped(counted(force), &std::pair<int, int>::first);
  for (const int copied : different) {
    for (const int dropped : different) {
      if (copied == dropped) continue;
      const auto place = static_cast<std::size_t>(std::ranges::find(force, dropped) - force.begin());
      const auto other = trimmed(with_unit(force, place, copied), appeal, list);
      if (other && *other != force) add_once(all, *other);
    }
  }
  return all;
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
  Force other;
  for (double best = appeal(force); changes > 0; --changes) {
    other = force;
    change(other, list);
    cut_down(other, list);
    if (other.empty() || rng_.below(4) > 0) spend_the_rest(other, list);
    std::ranges::sort(other);
    if (other == force) continue;
    if (const double appeals = appeal(other); appeals >= best && list.is_legal(other)) {
      force.swap(other);
      best = appeals;
    }
  }
  return force;
}

}  // namespace fusillade::detail
