#include "play/solve.hpp"

#include <numeric>
#include <stdexcept>

#include "play/mixture.hpp"
#include "stats/query.hpp"

namespace fusillade::detail {
namespace {

/// Adds up the endings of a match's chains.
class EndingSum {
 public:
  explicit EndingSum(const Match& match) : match_(match), game_(first_measure_row + match.about().measures.size()) {
    sum_.rows.resize(game_.size() + (match.query ? match.query->events.size() : 0));
    sum_.lowest.resize(sum_.rows.size());
  }

  void add(const Endings& endings, double share) {
    sum_.cut_off = std::max(sum_.cut_off, endings.cut_off);
    sum_.unexplored = sum_.unexplored || endings.unexplored;
    if (match_.query) return add_asked(endings, *match_.query, share);
    for (std::size_t i = 0; i < endings.chances.size(); ++i) {
      if (!read(endings, i)) continue;
      for (std::size_t row = 0; row < game_.size(); ++row) {
        if (row != turns_row) add(row, game_[row], share * endings.chances[i]);
      }
    }
    for (int turn = 0; turn < std::ssize(endings.by_turn); ++turn) add(turns_row, turn, share * endings.by_turn[turn]);
  }

  Distribution distribution() && {
    const double met = total_of(sum_.rows[outcome_row]);
    // Games that were not followed could be most of so few.
    constexpr double least_known = 1e-12;
    if (met == 0 || (met < least_known && (sum_.cut_off > 0 || sum_.unexplored))) return {.rows = {}, .given = 0};
    sum_.given = met / (met + left_out_);
    for (auto& row : sum_.rows) {
      // Dividing out the rounding makes a certainty exactly 1.
      const double total = total_of(row);
      if (std::abs(total + left_out_ - 1) > 1e-9) throw std::logic_error("the chances of this game do not add up to 1");
      for (double& chance : row) chance /= total;
    }
    return std::move(sum_);
  }

 private:
  static double total_of(const std::vector<double>& row) { return std::accumulate(row.begin(), row.end(), 0.0); }

  void add(std::size_t row, int value, double chance) {
    if (chance != 0) entry_for(value, sum_.rows[row], sum_.lowest[row]) += chance;
  }

  void add_asked(const Endings& endings, const Query& query, double share) {
    for (const Endings::Dated& dated : endings.dated) {
      if (!read(endings, dated.ending)) continue;
      game_[turns_row] = dated.turn;
      const double chance = share * dated.chance;
      if (!query.count(game_, [&](std::size_t row, int value) { add(row, value, chance); })) left_out_ += chance;
    }
  }

  /// Puts one ending in `game_`, unless it is no real one.
  bool read(const Endings& endings, std::size_t ending) {
    const std::vector<int>& values = endings.values[ending];
    // Rolling ties again has no last roll, so a trace of the chance is always left over.
    if (!match_.about().lasts_turns && values[0] == undecided && endings.chances[ending] < 1e-15) return false;
    if (!match_.shape.checks_itself && std::ranges::min(values) < 0) throw_past_bound();
    game_[outcome_row] = values[0];
    for (std::size_t row = first_measure_row; row < game_.size(); ++row) game_[row] = values[row - 1];
    return true;
  }

  const Match& match_;
  std::vector<int> game_;
  Distribution sum_;
  double left_out_ = 0;
};

}  // namespace

std::optional<Distribution> solve(const Match& match, const SolverLimit& limit) {
  EndingSum sum(match);
  const int tosses = match.shape.tosses ? 2 : 1;
  try {
    for (const Mixture::Pairing& pairing : pairings_of(match)) {
      SolverLimit left = limit;
      left.dates_endings = match.query != nullptr;
      for (int toss = 0; toss < tosses; ++toss) {
        left.bytes = limit.bytes;  // the first chain is gone before the second is built
        sum.add(pairing.match.game->solve(left, match.turns, toss == 1),
                static_cast<double>(pairing.weight) / Mixture::whole / tosses);
      }
    }
  } catch (const TooLarge&) {
    return std::nullopt;
  }
  Distribution distribution = std::move(sum).distribution();
  distribution.query = match.query;
  return distribution;
}

}  // namespace fusillade::detail
