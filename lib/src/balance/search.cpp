#include "balance/search.hpp"

#include <algorithm>
#include <limits>

#include "balance/likeness.hpp"

namespace fusillade::detail {
namespace {

constexpr std::size_t matchups_a_trial = 12;
constexpr std::size_t searched_to_sharpen = 5;  // match-ups, for each force
constexpr int changes_a_climb = 300;

std::vector<Threat> greatest(std::vector<Threat> all, std::size_t most) {
  std::ranges::stable_sort(all, std::greater(), &Threat::log_odds);
  all.resize(std::min(all.size(), most));
  return all;
}

std::vector<Force> forces_of(const std::vector<Threat>& threats) {
  return mapped(threats, [](const Threat& each) { return *each.force; });
}

}  // namespace

std::vector<Threat> threats_at(const ForceSampler& list, const Strength& known, double slope, std::size_t most) {
  std::vector<Threat> all;
  for (const auto& [force, record] : known.records()) {
    if (!list.bans(force))
      all.push_back({&force, record.log_odds - slope * std::max(0.0, list.cost(force) - list.budget())});
  }
  return greatest(std::move(all), most);
}

/// Each force has opponents of its own, so that nobody's luck with them is shared and the regression averages it out.
Evidence ForceSearch::play_rounds(const std::vector<Force>& forces, std::size_t rounds) {
  std::vector<Matchup> matchups;
  const std::vector<std::uint64_t> seeds = mapped(forces, [&](const Force& /*force*/) { return arena_.rng.word(); });
  for (std::size_t round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < forces.size(); ++i) {
      matchups.push_back({forces[i], opponent_(), seeds[i] + round, arena_.effort.games_a_matchup,
                          (round + (seeds[i] >> 63)) % 2 == 1});
    }
  }
  // An unusual force may need unusual plans.
  arena_.runner.study(matchups);
  std::vector<double> scores = arena_.runner.play(matchups);
  for (std::size_t i = 0; i < scores.size(); ++i) strength_.add(matchups[i].first, scores[i], handicap_);
  return {std::move(matchups), std::move(scores)};
}

void ForceSearch::try_out(const std::vector<Force>& forces) {
  play_rounds(forces, matchups_a_trial);
  strength_.refit();
}

/// One of a few units carries far more than any in a random force, so the regression misjudges him until he has played.
std::optional<ForceSampler> ForceSearch::next_small_forces(const ForceSampler& list) {
  if (!arena_.problem.outfit) return std::nullopt;
  small_size_ = 2 * small_size_ < std::ssize(list.draw_rival(arena_.rng)) ? std::max(1, 2 * small_size_) : 1;
  const ForceSampler small = list.up_to(small_size_);
  return small.draw(small.budget(), arena_.rng) ? std::optional(small) : std::nullopt;
}

void ForceSearch::explore(const ForceSampler& list) {
  const PricingProblem& problem = arena_.problem;
  Rng& rng = arena_.rng;
  std::vector<Force> forces;
  for (std::size_t i = 0; i < std::max(5 * arena_.effort.proposals, problem.items.size()); ++i) {
    // First each item has a force that cares for nothing else.
    const bool single_minded = i < problem.items.size();
    Prices tastes(problem.items.size());
    for (std::size_t item = 0; item < tastes.size(); ++item)
      tastes[item] = std::max(list.prices()[item], 0.5) * (!single_minded ? rng.between(0, 2) : item == i ? 100 : 1);
    const double for_combinations = !single_minded && i % 3 == 0 ? rng.between(0, 4) : 0;
    const auto appeal = [&](const Force& force) {
      return problem.cost(force, tastes) + for_combinations * extra_in(problem, force, arena_.combinations);
    };
    const std::optional<ForceSampler> small = !single_minded && i % 5 == 0 ? next_small_forces(list) : std::nullopt;
    const ForceSampler& from = small ? *small : list;
    const int changes = single_minded || small || for_combinations > 0 ? 2 * changes_a_climb : 1 << rng.below(8);
    add_once(forces, arena_.builder.improved(from.draw_rival(rng), appeal, changes, from));
  }
  try_out(forces);
}

/// A strong force that is too dear may be strong still when it is cut down.
std::vector<Force> ForceSearch::parents_at(const ForceSampler& list) const {
  return forces_of(threats_at(list, strength_, arena_.fit.log_odds_per_point, 3 * arena_.effort.proposals));
}

Force ForceSearch::climb(const ForceSampler& list, const std::vector<Force>& parents, const Eigen::VectorXd& weights) {
  Rng& rng = arena_.rng;
  std::optional<Force> start;
  if (!parents.empty() && rng.below(3) > 0) start = arena_.builder.fitted_to(parents[rng.below(parents.size())], list);
  const auto appeal = [&](const Force& force) { return strength_.guess(force, weights); };
  return arena_.builder.improved(start ? *start : list.draw_rival(rng), appeal, changes_a_climb, list);
}

Force ForceSearch::climb_at_its_size(const Force& start, const ForceSampler& list, const Eigen::VectorXd& weights) {
  const auto appeal = [&](const Force& force) {
    return strength_.guess(force, weights) + (force.size() == start.size() ? 100 : 0);
  };
  return arena_.builder.improved(start, appeal, changes_a_climb, list);
}

/// A unit may owe its strength to a combination that the regression has not learnt, and so would take apart.
Force ForceSearch::built_around(int recruit, const ForceSampler& list, const Eigen::VectorXd& weights) {
  const PricingProblem& problem = arena_.problem;
  const std::vector<int> items = problem.recruits[recruit].items;
  const auto has_them = [&](int number) { return std::ranges::includes(problem.recruits[number].items, items); };
  const auto appeal = [&](const Force& force) {
    return strength_.guess(force, weights) + (std::ranges::any_of(force, has_them) ? 100 : 0);
  };
  const std::optional<Force> start = arena_.builder.fitted_to({recruit}, list);
  return arena_.builder.improved(start ? *start : list.draw_rival(arena_.rng), appeal, changes_a_climb, list);
}

std::vector<Force> ForceSearch::trades(const Force& force, const ForceSampler& list, std::size_t most) const {
  const auto appeal = [&](const Force& other) { return strength_.guess(other, strength_.weights()); };
  std::vector<Force> all = arena_.builder.trades(force, appeal, list);
  for (const Force& other : arena_.builder.copies(force, appeal, list)) add_once(all, other);
  const auto rated = [&](const Force& other) { return Threat{&other, appeal(other)}; };
  return forces_of(greatest(mapped(all, rated), most));
}

/// A climb seldom finds the one way in which a force just fits the budget.
void ForceSearch::imagine_trades(const ForceSampler& list) {
  const auto appeal = [&](const Force& force) { return strength_.guess(force, strength_.weights()); };
  for (const Force& parent : parents_at(list)) {
    const auto cheaper = list.allows(parent) ? std::nullopt : arena_.builder.trimmed(parent, appeal, list);
    if (cheaper) strength_.imagine(*cheaper);
  }
  std::vector<Force> leaders = best(list, 2);
  for (const Force& force : best_of_each_size(list, 4, 0)) add_once(leaders, force);
  for (const Force& leader : leaders) {
    for (const Force& force : trades(leader, list, 3)) strength_.imagine(force);
  }
}

void ForceSearch::imagine(const ForceSampler& list, std::size_t climbs) {
  if (climbs == 0) return;
  const std::vector<Force> parents = parents_at(list);
  for (; climbs > 0; --climbs) strength_.imagine(climb(list, parents, strength_.weights()));
  imagine_trades(list);
}

void ForceSearch::propose(const ForceSampler& list, std::size_t count, std::vector<Force>& forces) {
  const std::vector<Force> parents = parents_at(list);
  const std::vector<Threat> at_any_price = threats_at(list, strength_, 0, 2 * count);
  const std::vector<Force> sizes = best_of_each_size(list, count / 6, 0);
  for (std::size_t i = 0; i < count; ++i) {
    Eigen::VectorXd weights = strength_.weights();
    const Eigen::VectorXd plausible = strength_.plausible_weights(arena_.rng);  // apart, so that draws have an order
    weights += arena_.rng.between(0, 1.5) * (plausible - weights);
    // So that each item gets its chance, one proposal in three must have the next.
    if (i % 3 == 2) strength_.insist_on(next_item_++ % arena_.problem.items.size(), weights);
    if (i % 6 == 1 && arena_.problem.outfit && !at_any_price.empty()) {
      const Force& known = *at_any_price[arena_.rng.below(at_any_price.size())].force;
      const int dearest = std::ranges::max(known, {}, [&](int number) { return list.cost_of(number); });
      add_once(forces, built_around(dearest, list, weights));
    } else if ((i % 6 == 0 || i % 6 == 5) && !sizes.empty()) {
      add_once(forces, climb_at_its_size(sizes[next_size_++ % sizes.size()], list, weights));
    } else {
      add_once(forces, climb(list, parents, weights));
    }
  }
  imagine_trades(list);
  std::vector<Force> again = best_of_each_size(list, count / 6, 1.5);
  std::ranges::copy(best_of_each_size(list, count / 6, 0), std::back_inserter(again));
  for (const Force& force : ranked(list, count / 2, 1.5)) {
    if (again.size() < count / 2) add_once(again, force);
  }
  std::ranges::move(again, std::back_inserter(forces));
}

void ForceSearch::improve(const ForceSampler& list, int generations) {
  const std::size_t size = arena_.effort.proposals;
  for (; generations > 0; --generations) {
    std::vector<Force> forces;
    propose(list, size, forces);
    if (const auto small = size >= 6 ? next_small_forces(list) : std::nullopt) propose(*small, size / 6, forces);
    try_out(forces);
  }
}

void ForceSearch::top_up_bargains(const ForceSampler& list) {
  std::vector<Threat> all;
  for (const auto& [force, record] : strength_.records()) {
    const double spare = list.budget() - list.cost(force);
    if (spare >= list.budget() / 20 && list.allows(force))
      all.push_back({&force, record.log_odds + arena_.fit.log_odds_per_point * spare});
  }
  const auto appeal = [&](const Force& force) { return strength_.guess(force, strength_.weights()); };
  std::vector<Force> forces;
  for (const Force& bargain :
       unlike(forces_of(greatest(std::move(all), 1000)), 0.15, arena_.effort.proposals / 4, list)) {
    for (const Force& force : arena_.builder.top_ups(bargain, appeal, list)) add_once(forces, force);
  }
  try_out(forces);
}

void ForceSearch::sharpen(const ForceSampler& list) {
  std::vector<Force> forces = best_of_each_size(list, arena_.effort.proposals / 6, 1.5);
  for (const Force& force : ranked(list, arena_.effort.proposals / 3, 1.5)) add_once(forces, force);
  for (const Threat& threat : threats_at(list, strength_, arena_.fit.log_odds_per_point, arena_.effort.proposals / 4))
    add_once(forces, *threat.force);
  const Evidence learnt = play_rounds(forces, 8 * matchups_a_trial);
  if (corrects_scores(arena_.effort, arena_.runner)) {
    const std::span again = std::span(learnt.matchups).first(searched_to_sharpen * forces.size());
    const std::vector<double> searched = arena_.runner.play_with_searched_plans(again, BriefSearch::rough);
    for (std::size_t i = 0; i < again.size(); ++i)
      strength_.add_gain_by_searching(again[i].first, searched[i] - learnt.scores[i]);
  }
  strength_.refit();
}

std::size_t ForceSearch::forces_played() const {
  return std::ranges::count_if(strength_.records(), [](const auto& each) { return each.second.matchups > 0; });
}

void ForceSearch::adopt(const std::vector<Force>& forces, const ForceSampler& list) {
  std::vector<Force> allowed;
  std::ranges::copy_if(forces, std::back_inserter(allowed), [&](const Force& force) { return list.allows(force); });
  try_out(allowed);
}

std::vector<Estimate> ForceSearch::score(const std::vector<Force>& forces, std::size_t rounds, BriefSearch search) {
  std::vector<Estimate> scores = arena_.scores(forces, opponent_, rounds, search);
  for (std::size_t i = 0; i < forces.size(); ++i) strength_.correct(forces[i], scores[i], handicap_);
  strength_.refit();
  return scores;
}

std::vector<Force> ForceSearch::ranked(const ForceSampler& list, std::size_t most, double optimism) const {
  std::vector<Threat> all;
  for (const auto& [force, record] : strength_.records()) {
    if (list.allows(force)) all.push_back({&force, record.log_odds + optimism * record.error});
  }
  return forces_of(greatest(std::move(all), most));
}

std::vector<Force> ForceSearch::best_of_each_size(const ForceSampler& list, std::size_t most, double optimism) const {
  std::vector<Force> each;
  for (const Force& force : ranked(list, 500, optimism)) {
    const auto is_as_large = [&](const Force& other) { return other.size() == force.size(); };
    if (each.size() < most && std::ranges::none_of(each, is_as_large)) each.push_back(force);
  }
  return each;
}

double ForceSearch::best_log_odds(const ForceSampler& list) const {
  double best = -std::numeric_limits<double>::infinity();
  for (const auto& [force, record] : strength_.records()) {
    if (record.log_odds > best && list.allows(force)) best = record.log_odds;
  }
  return best;
}

std::vector<Force> ForceSearch::best(const ForceSampler& list, std::size_t most) const { return ranked(list, most, 0); }

}  // namespace fusillade::detail
