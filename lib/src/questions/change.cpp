#include "questions/change.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace fusillade::detail {
namespace {

std::vector<double> chances_of_at_least(const std::vector<double>& chances) {
  const auto least = std::ranges::find_if(chances, [](double chance) { return chance > 0; }) - chances.begin();
  std::vector<double> tail(chances.size() - 1, 1.0);
  double sum = 0;
  for (auto value = std::ssize(tail); value > least; --value)
    tail[value - 1] = std::min(sum += chances[value], std::nextafter(1.0, 0.0));
  return tail;
}

Sample sample_of_chance(double chance, std::uint64_t games) { return {chance, chance * (1 - chance), 0, 1, games}; }

std::optional<Estimate> estimate_of(const Statistic& statistic, const std::optional<Sample>& sample) {
  if (!sample) return std::nullopt;
  const bool yes_or_no = statistic.shown_as_percentage() && statistic.kind != Statistic::Kind::score;
  return yes_or_no ? share_of(sample->mean, sample->games) : interval_of(*sample);
}

Change figure_change(const Statistic& statistic, const std::optional<Sample>& before,
                     const std::optional<Sample>& after, const Judge& judge, std::uint64_t budget, bool last) {
  Change change{Aspect::figure, statistic.name, statistic, estimate_of(statistic, before),
                estimate_of(statistic, after)};
  if (!before || !after) return change;
  change.difference = difference_of(interval_of(*before), interval_of(*after));
  change.allowed = judge.allowance(*before, statistic.is_chance());
  change.movement = judge.moved(*before, *after, statistic.is_chance(), budget, last);
  return change;
}

/// The chance of reaching each value is held to the tolerance, which bounds the Kolmogorov distance. The value that is
/// reported is picked for its size, so the risks of an alarm and of its interval are shared among them all.
Change distribution_change(const Summary::Figure& before, const Summary::Figure& after, const Judge& judge) {
  const Statistic& measure = after.statistic;
  Change change{Aspect::distribution, measure.name, measure};
  if (!before.sample || !after.sample || !before.at_least || !after.at_least) return change;
  const auto reaching = [](const Summary::Figure& figure, int value) {
    const int place = value - figure.lowest - 1;
    return sample_of_chance(place < 0                              ? 1
                            : place < std::ssize(*figure.at_least) ? (*figure.at_least)[place]
                                                                   : 0,
                            figure.sample->games);
  };
  const auto highest = [](const Summary::Figure& figure) {
    return figure.lowest + static_cast<int>(figure.at_least->size());
  };
  const int from = std::min(before.lowest, after.lowest) + 1;
  const int values = std::max({highest(before), highest(after), from}) - from + 1;
  const Judge each = judge.shared_among(values);
  std::pair<Concern, double> worst{Concern::same, -1};
  std::array<Sample, 2> samples;
  int threshold = from;
  for (int value = from; value < from + values; ++value) {
    const Sample first = reaching(before, value);
    const Sample second = reaching(after, value);
    const Movement movement = each.moved(first, second, true, 0, false);
    // Of values that tie, the highest says most.
    const std::pair rank(concern_of(movement), std::round(std::abs(second.mean - first.mean) * 1e9));
    if (rank < worst || (rank == worst && rank.second == 0)) continue;
    std::tie(worst, samples, threshold, change.movement) = std::tuple(rank, std::array{first, second}, value, movement);
  }
  change.statistic = {.kind = Statistic::Kind::event,
                      .name = fmt::format("{}>={}", measure.name, threshold),
                      .label = fmt::format("{}, at least {}", measure.label, threshold)};
  change.before = estimate_of(change.statistic, samples[0]);
  change.after = estimate_of(change.statistic, samples[1]);
  const double risk = 0.05 / static_cast<double>(values);
  change.difference = difference_of(interval_of(samples[0], risk), interval_of(samples[1], risk));
  change.allowed = judge.allowance(samples[0], true);
  return change;
}

/// A roster has no luck in it, so any difference counts.
Change roster_change(Aspect aspect, std::size_t side, std::optional<int> before, std::optional<int> after) {
  const auto exactly = [](std::optional<double> value) {
    return value ? std::optional(Estimate{*value, *value, *value}) : std::nullopt;
  };
  const bool cost = aspect == Aspect::cost;
  const double difference = static_cast<double>(after.value_or(0)) - before.value_or(0);
  return {.aspect = aspect,
          .of = std::string(side_keys[side]),
          .statistic = {.kind = Statistic::Kind::measure,
                        .name = fmt::format("{}.{}", side_keys[side], cost ? "cost" : "legal"),
                        .label = fmt::format("{} {}", side == red ? "Red" : "Blue", cost ? "cost" : "force")},
          .before = exactly(before),
          .after = exactly(after),
          .difference = {difference, difference, difference},
          .movement = after == before  ? Movement::same
                      : after > before ? Movement::higher
                                       : Movement::lower,
          .worth_telling = after != before};
}

}  // namespace

std::vector<Summary::Force> forces_of(const ValidScenario& scenario) {
  std::vector<Summary::Force> forces;
  for (const Side side : {red, blue}) {
    const Roster roster = scenario.roster(side);
    forces.push_back({roster.cost, roster.problems.empty()});
  }
  return forces;
}

Summary summarize(const std::vector<Statistic>& statistics, std::vector<Summary::Force> forces,
                  const Distribution& distribution) {
  Summary summary{.forces = std::move(forces), .games = distribution.games};
  const bool played = !distribution.rows.empty();
  for (const Statistic& statistic : statistics) {
    Summary::Figure& figure = summary.figures.emplace_back(Summary::Figure{statistic});
    if (played) figure.sample = statistic.sample(distribution);
    if (statistic.kind != Statistic::Kind::measure) continue;
    figure.at_least = played ? chances_of_at_least(distribution.rows[statistic.row]) : std::vector<double>();
    figure.lowest = distribution.value_at(statistic.row, 0);
  }
  return summary;
}

bool is_sharp(const Summary& summary, const Judge& judge) {
  const auto sharp_chance = [&](double chance) {
    return judge.is_sharp(sample_of_chance(chance, summary.games), true);
  };
  return std::ranges::all_of(summary.figures, [&](const Summary::Figure& figure) {
    return figure.sample && judge.is_sharp(*figure.sample, figure.statistic.is_chance()) &&
           (!figure.at_least || std::ranges::all_of(*figure.at_least, sharp_chance));
  });
}

Concern concern_of(Movement movement) {
  return movement == Movement::same ? Concern::same : movement == Movement::unclear ? Concern::unclear : Concern::moved;
}

Estimate Change::size() const {
  const double scale =
      std::max({1.0, std::abs(before.value_or(Estimate{}).value), std::abs(after.value_or(Estimate{}).value)});
  const auto [low, high] = std::minmax({std::abs(difference.low), std::abs(difference.high)});
  return {std::abs(difference.value) / scale, difference.low * difference.high > 0 ? low / scale : 0,
          std::min(1.0, high / scale)};
}

Change::Importance Change::importance() const {
  const int kind = statistic.kind == Statistic::Kind::outcome ? 3
                   : is_of_roster()                           ? 2
                   : aspect == Aspect::figure                 ? 1
                                                              : 0;
  // In a contest red's gain is blue's loss, so a tie must not be settled by rounding.
  return {concern_of(movement), kind, std::round(size().value * 1e9)};
}

std::vector<Change> compare(const Summary& before, const Summary& after, const Judge& judge, std::uint64_t budget,
                            bool last) {
  std::vector<Change> changes;
  for (std::size_t i = 0; i < before.figures.size(); ++i) {
    const Summary::Figure& first = before.figures[i];
    const Summary::Figure& second = after.figures[i];
    changes.push_back(figure_change(second.statistic, first.sample, second.sample, judge, budget, last));
    if (!first.at_least || !second.at_least) continue;
    Change distribution = distribution_change(first, second, judge);
    distribution.worth_telling = concern_of(distribution.movement) > concern_of(changes.back().movement);
    changes.push_back(std::move(distribution));
  }
  for (std::size_t side = 0; side < before.forces.size(); ++side) {
    const Summary::Force& first = before.forces[side];
    const Summary::Force& second = after.forces[side];
    if (first.cost || second.cost) changes.push_back(roster_change(Aspect::cost, side, first.cost, second.cost));
    changes.push_back(roster_change(Aspect::legality, side, first.legal, second.legal));
  }
  return changes;
}

}  // namespace fusillade::detail
