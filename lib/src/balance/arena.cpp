#include "fusillade/balance/arena.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/random/linear_congruential.hpp>
#include <boost/random/uniform_int_distribution.hpp>

#include "fusillade/engine/simulate.hpp"
#include "fusillade/engine/workers.hpp"
#include "fusillade/error.hpp"

namespace fusillade::detail {

Reading Arena::reading_of(const Bout& bout, std::span<const Choice> assumed) const {
  Value document = shop_.ground;
  boost::random::rand48 fields(bout.lot & ((1ULL << 48) - 1));
  for (const auto choices : {std::span<const Choice>(shop_.mix), assumed}) {
    for (const Choice& choice : choices) {
      choose(choice,
             choice.values[boost::random::uniform_int_distribution<std::size_t>(0, choice.values.size() - 1)(fields)],
             document);
    }
  }
  document.at("red").put("units", shop_.units_of(bout.first_is_blue ? bout.second : bout.first));
  document.at("blue").put("units", shop_.units_of(bout.first_is_blue ? bout.first : bout.second));
  try {
    return read_document(std::move(document), *shop_.scenario.ruleset, *shop_.scenario.match.engagement);
  } catch (const Error& error) {
    throw Error(fmt::format("balance cannot play the forces that it draws in this {}:\n{}",
                            shop_.scenario.match.about().name, error.what()));
  }
}

std::uint64_t Arena::half_points(const Bout& bout, std::span<const Choice> assumed) const {
  const Match match = reading_of(bout, assumed).match;
  const Job job{
      .match = &match, .trials = static_cast<std::uint64_t>(bout.games), .seed = bout.lot, .replayable = false};
  std::vector<std::uint64_t> outcomes =
      simulate(std::span(&job, 1), {.threads = 1, .simd = options_.simd})[0].rows()[outcome_row];
  outcomes.resize(std::max<std::size_t>(outcomes.size(), 2));
  if (bout.first_is_blue) std::swap(outcomes[red_wins], outcomes[blue_wins]);
  return bout.games + outcomes[red_wins] - outcomes[blue_wins];
}

std::vector<double> Arena::play(std::span<const Bout> bouts, std::span<const Choice> assumed) {
  // Each process takes a stretch of the bouts, so that gathering puts them back in order.
  const std::size_t rank = options_.team != nullptr ? options_.team->rank() : 0;
  const std::size_t ranks = options_.team != nullptr ? options_.team->size() : 1;
  const std::size_t first = bouts.size() * rank / ranks;
  std::vector<std::uint64_t> points(bouts.size() * (rank + 1) / ranks - first);
  share_out(points.size(), options_,
            [&](std::uint64_t i, int /*thread*/) { points[i] = half_points(bouts[first + i], assumed); });
  if (options_.stopped()) throw Stopped{};
  if (options_.team != nullptr) points = options_.team->gather(points);

  std::vector<double> scores;
  for (std::size_t i = 0; i < bouts.size(); ++i) {
    scores.push_back(static_cast<double>(points[i]) / (2 * bouts[i].games));
    games_played_ += bouts[i].games;
  }
  return scores;
}

}  // namespace fusillade::detail
