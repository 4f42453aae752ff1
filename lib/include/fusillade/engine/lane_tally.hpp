#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "fusillade/engine/batch.hpp"
#include "fusillade/engine/rule.hpp"
#include "fusillade/lanes/lanes.hpp"

FUSILLADE_BEGIN_TARGET;
namespace fusillade::detail::FUSILLADE_TARGET {

/// Counts the games that end. Their rows are kept for a while and then counted together: a comparison finds a value
/// in all the lanes of a register at once, which is much quicker than an increment for each game.
///
/// With `std::dynamic_extent`, the number of measures is given at run time, and a value outside the bound is counted
/// too, though more slowly.
template <class Int, std::size_t Measures>
class LaneTally {
 public:
  explicit LaneTally(int bound, std::size_t measures = Measures, const EachGame* each_game = nullptr)
      : measures_(measures), bound_(bound), each_game_(each_game), counts_(rows() * (bound + 1)) {}

  /// Adds the games that have ended in `lanes`, whose mask is `ended`.
  FUSILLADE_INLINE void add(const auto& ending, const Int& turns, const typename Int::Mask& ended,
                            std::uint64_t lanes) {
    const std::size_t at = kept_;
    only_if(ended, ending.outcome).store(&values_[outcome_row][at]);
    only_if(ended, turns).store(&values_[turns_row][at]);
    const std::size_t used = is_open ? rows() : most_rows;
#pragma GCC unroll 16
    for (std::size_t row = first_measure_row; row < used; ++row)
      only_if(ended, ending.measures[row - first_measure_row]).store(&values_[row][at]);
    lanes_[at / lane_count] = lanes;
    games_ += __builtin_popcountll(lanes);
    kept_ = at + (lanes != 0 ? lane_count : 0);
    if (kept_ == most_kept) [[unlikely]] {
      count();
    }
  }

  void add_to(Tally& tally) {
    count();
    for (std::size_t row = 0; row < rows(); ++row) {
      int zeros = counted_ - set_apart_[row];
      for (int value = largest_[row]; value > 0; --value) {
        tally.add(row, value, counts_of(row)[value]);
        zeros -= counts_of(row)[value];
      }
      tally.add(row, 0, zeros);
    }
    tally.merge(std::move(out_of_bound_));
  }

 private:
  using Lane = typename Int::Lane;
  using Bytes = Block<std::int8_t, Register<std::int8_t>::lanes>;

  static constexpr bool is_open = Measures == std::dynamic_extent;
  static constexpr std::size_t most_rows = first_measure_row + (is_open ? 16 : Measures);
  static constexpr std::size_t most_kept = 48 * lane_count;  // so that a byte holds the count of a register's lane
  static constexpr int abreast = 4;

  FUSILLADE_INLINE std::size_t rows() const {
    return first_measure_row + std::min(measures_, most_rows - first_measure_row);
  }
  int* counts_of(std::size_t row) { return &counts_[row * (bound_ + 1)]; }

  /// A lane with no game holds 0, so zeros are not counted: they are the games that are left over.
  [[gnu::noinline]] void count() {
    if (each_game_ != nullptr) return hand_over();
    bool placed = false;
    for (std::size_t row = 0; row < rows(); ++row) {
      int most = largest_of(values_[row].data());
      if (most > bound_) most = set_apart(row);
      largest_[row] = std::max(largest_[row], most);
      // Looking for a value in a block costs about half as much as counting one game.
      if (most <= narrow_limit && most * static_cast<int>(kept_ / lane_count) <= 2 * games_) {
        count_by_value(values_[row].data(), most, counts_of(row));
      } else {
        if (!std::exchange(placed, true)) find_places();
        count_by_game(values_[row].data(), counts_of(row));
      }
    }
    counted_ += std::exchange(games_, 0);
    kept_ = 0;
  }

  void hand_over() {
    find_places();
    std::array<int, most_rows> game{};
    for (const std::uint16_t place : std::span(places_).first(std::exchange(games_, 0))) {
      for (std::size_t row = 0; row < rows(); ++row) game[row] = +values_[row][place];
      (*each_game_)(std::span(game).first(rows()));
    }
    kept_ = 0;
  }

  int largest_of(const Lane* values) const {
    using Unsigned = Lanes<std::make_unsigned_t<Lane>>;  // in which what is below 0 is past any bound
    Unsigned most = 0;
#pragma GCC unroll 4
    for (std::size_t at = 0; at < kept_; at += lane_count)
      most = max(most, same_bits<Unsigned>(Int::load(values + at)));
    typename Unsigned::Lane largest = 0;
    for (const auto value : most.array()) largest = std::max(largest, value);
    return largest;
  }

  /// Counts the values that are outside the bound, and leaves 0 in their place. Gives the largest of the rest.
  int set_apart(std::size_t row) {
    if (!is_open) throw_past_bound();
    for (Lane& value : std::span(values_[row]).first(kept_)) {
      if (value >= 0 && value <= bound_) continue;
      out_of_bound_.add(row, std::exchange(value, 0));
      ++set_apart_[row];
    }
    return largest_of(values_[row].data());
  }

  void count_by_value(const std::int16_t* values, int most, int* counts) const {
    alignas(64) std::array<std::int8_t, most_kept> bytes;
    for (std::size_t at = 0; at < kept_; at += lane_count) convert<Narrow>(Wide::load(values + at)).store(&bytes[at]);
    count_by_value(bytes.data(), most, counts);
  }

  void count_by_value(const std::int8_t* values, int most, int* counts) const {
    for (int first = most; first > 0; first -= abreast) {
      std::array<Bytes, abreast> found{0, 0, 0, 0};
#pragma GCC unroll 4
      for (std::size_t at = 0; at < kept_; at += sizeof(Bytes)) {
#pragma GCC unroll 4
        for (int k = 0; k < abreast; ++k) found[k] -= minus_one_if(Bytes::load(values + at) == first - k);
      }
#pragma GCC unroll 4
      for (int k = 0; k < abreast; ++k) counts[std::max(first - k, 0)] += Bytes::R::sum_of_bytes(found[k].parts[0]);
    }
  }

  void count_by_game(const Lane* values, int* counts) const {
#pragma GCC unroll 4
    for (const std::uint16_t place : std::span(places_).first(games_)) ++counts[values[place]];
  }

  /// Writes several places at a time, and then overwrites those that were too many, since that saves on branches.
  void find_places() {
    constexpr std::uint64_t last_lane = std::uint64_t{1} << 63;  // without which counting zeros has a branch
    const int usual = 4 * games_ / std::max(3 * static_cast<int>(kept_ / lane_count), 1);
    std::uint16_t* next = places_.data();
    for (std::size_t first = 0; first < kept_; first += lane_count) {
      std::uint64_t lanes = lanes_[first / lane_count];
      const int games = __builtin_popcountll(lanes);
      for (int done = 0; done < std::max(games, std::min(usual, lane_count)); done += abreast) {
#pragma GCC unroll 4
        for (int k = 0; k < abreast; ++k, lanes &= lanes - 1)
          next[done + k] = static_cast<std::uint16_t>(first + std::countr_zero(lanes | last_lane));
      }
      next += games;
    }
  }

  alignas(64) std::array<std::array<Lane, most_kept>, most_rows> values_;
  std::array<std::uint64_t, most_kept / lane_count> lanes_;
  std::array<std::uint16_t, most_kept> places_;  ///< of the games, in each row of `values_`
  std::size_t kept_ = 0;
  int games_ = 0;    ///< among those kept
  int counted_ = 0;  ///< before those
  std::size_t measures_;
  int bound_;
  const EachGame* each_game_;
  std::array<int, most_rows> largest_{};
  std::vector<int> counts_;
  Tally out_of_bound_;
  std::array<int, most_rows> set_apart_{};  ///< how many of each row are there
};

}  // namespace fusillade::detail::FUSILLADE_TARGET
FUSILLADE_END_TARGET;
