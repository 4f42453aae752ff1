#include "fusillade/stats/tally.hpp"

#include <numeric>

namespace fusillade::detail {

void Tally::add(std::size_t row, int value, std::uint64_t games) {
  if (games == 0) return;
  if (row >= rows_.size()) {
    rows_.resize(row + 1);
    lowest_.resize(row + 1);
  }
  entry_for(value, rows_[row], lowest_[row]) += games;
}

void Tally::merge(Tally other) {
  if (rows_.empty()) {
    rows_.swap(other.rows_);
    lowest_.swap(other.lowest_);
  }
  for (std::size_t row = 0; row < other.rows_.size(); ++row) {
    for (int value = other.lowest_[row]; const std::uint64_t games : other.rows_[row]) add(row, value++, games);
  }
  left_out_ += other.left_out_;
}

std::uint64_t Tally::games() const {
  return rows_.empty() ? 0 : std::accumulate(rows_[outcome_row].begin(), rows_[outcome_row].end(), std::uint64_t{0});
}

void Tally::pack(std::vector<std::uint64_t>& words) const {
  words.push_back(left_out_);
  words.push_back(rows_.size());
  for (std::size_t i = 0; const auto& row : rows_) {
    words.push_back(-lowest_[i++]);
    words.push_back(row.size());
    words.insert(words.end(), row.begin(), row.end());
  }
}

void Tally::merge_packed(std::span<const std::uint64_t>& words) {
  const auto take = [&] {
    const std::uint64_t word = words.front();
    words = words.subspan(1);
    return word;
  };
  left_out_ += take();
  for (std::size_t row = 0, rows = take(); row < rows; ++row) {
    int value = -static_cast<int>(take());
    for (std::size_t values = take(); values > 0; --values) add(row, value++, take());
  }
}

Distribution distribution_of(const Tally& tally) {
  Distribution distribution{.rows = {}, .games = tally.games(), .lowest = tally.lowest()};
  distribution.left_out = tally.played() - tally.games();
  if (distribution.left_out > 0)
    distribution.given = static_cast<double>(tally.games()) / static_cast<double>(tally.played());
  for (const auto& counts : tally.rows()) {
    auto& row = distribution.rows.emplace_back();
    for (const std::uint64_t count : counts)
      row.push_back(static_cast<double>(count) / static_cast<double>(distribution.games));
  }
  return distribution;
}

int Distribution::quantile(std::size_t row, double share) const {
  const std::vector<double>& chances = rows[row];
  std::size_t value = 0;
  for (double sum = chances[0]; sum < share * (1 - 1e-14) && value + 1 < chances.size(); sum += chances[value]) ++value;
  return value_at(row, value);
}

}  // namespace fusillade::detail
