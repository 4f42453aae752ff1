#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace fusillade::detail {

/// Rows of a Tally and of a Distribution: the outcome, the turns begun, and then the engagement's own measures.
enum Row : std::uint8_t { outcome_row, turns_row, first_measure_row };

/// Is given one game's value for each Row.
using EachGame = std::function<void(std::span<const int> rows)>;

struct Query;

/// How many games ended with each value of each row. Whole numbers, so the order of merging cannot matter.
class Tally {
 public:
  void add(std::size_t row, int value, std::uint64_t games = 1);
  /// For a game that did not meet the condition.
  void leave_out() { ++left_out_; }
  void merge(Tally other);

  std::uint64_t games() const;
  /// With those that were left out.
  std::uint64_t played() const { return games() + left_out_; }
  const std::vector<std::vector<std::uint64_t>>& rows() const { return rows_; }
  /// The value that each row starts at, which is 0 unless some game ended below that.
  const std::vector<int>& lowest() const { return lowest_; }

  /// For sending between machines. `merge_packed` takes one tally off the front of `words`.
  void pack(std::vector<std::uint64_t>& words) const;
  void merge_packed(std::span<const std::uint64_t>& words);

  bool operator==(const Tally&) const = default;

 private:
  std::vector<std::vector<std::uint64_t>> rows_;
  std::vector<int> lowest_;
  std::uint64_t left_out_ = 0;
};

/// The chance of each value of each row, from `games` games, or exact if that is 0.
struct Distribution {
  std::vector<std::vector<double>> rows;
  std::uint64_t games = 0;
  // The solver stops following games once they are all but impossible. A chance of 0 is then not always a certainty:
  int cut_off = 0;            ///< if not 0, games may end in any later turn than this
  bool unexplored = false;    ///< or in ways that were not met
  std::vector<int> lowest{};  ///< as in a Tally
  /// Its events have the last rows. If it has a condition, `rows` and `games` are only of the games that met that.
  std::shared_ptr<const Query> query{};
  std::uint64_t left_out = 0;  ///< games that did not
  double given = 1;            ///< the chance of meeting it

  std::uint64_t played() const { return games + left_out; }
  /// No game met the condition, so it has no rows although it was answered.
  bool never() const { return given == 0; }
  bool is_answered() const { return !rows.empty() || never(); }

  /// The value that a place in a row stands for.
  int value_at(std::size_t row, std::size_t place) const {
    return (row < lowest.size() ? lowest[row] : 0) + static_cast<int>(place);
  }
  /// The least value of a row that is reached or undercut with at least this chance.
  int quantile(std::size_t row, double share) const;
};

/// A value's entry in a row that starts at `lowest`. The row grows to have it.
template <class Count>
Count& entry_for(int value, std::vector<Count>& row, int& lowest) {
  if (value < lowest && !row.empty()) row.insert(row.begin(), lowest - value, 0);
  lowest = std::min(lowest, value);
  row.resize(std::max<std::size_t>(row.size(), value - lowest + 1));
  return row[value - lowest];
}

Distribution distribution_of(const Tally& tally);

}  // namespace fusillade::detail
