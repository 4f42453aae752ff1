#pragma once

#include <algorithm>
#include <bit>
#include <bitset>
#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <vector>

#include "fusillade/engine/chain.hpp"

namespace fusillade::detail {

/// Numbers the distinct states that it is shown, from 0. Their length is known only at run time, and millions must fit
/// in memory, so they are packed end to end, in blocks. One array would need three times its size each time it grew.
class StateTable {
 public:
  StateTable(std::size_t ints, SolverLimit& limit)
      : ints_(ints), stride_((ints / 4 + 1) * 4), probe_(stride_), limit_(limit) {}

  std::size_t size() const { return size_; }

  int number(const int* state) {
    std::transform(state, state + ints_, probe_.begin(), [](int value) { return static_cast<std::int16_t>(value); });
    if (!std::equal(state, state + ints_, probe_.begin()))
      throw std::logic_error("a number in a state is beyond 16 bits");
    int& slot = slot_for(probe_.data());
    if (slot >= 0) return slot;
    limit_.spend(work_per_state, 2 * stride_ + bytes_per_state);
    const int fresh = slot = static_cast<int>(size());
    if (size_++ % states_per_block == 0) blocks_.emplace_back();
    blocks_.back().insert(blocks_.back().end(), probe_.begin(), probe_.end());
    if (2 * size() > slots_.size()) grow();
    if (limit_.reserve_work > 0 && !limit_.looks_endless) limit_.looks_endless = looks_endless();
    return fresh;
  }

  void unpack(std::size_t number, int* state) const { std::copy_n(packed(number), ints_, state); }

 private:
  static constexpr std::size_t work_per_state = 100;
  static constexpr std::size_t bytes_per_state = 36;  // its slots, its chance and its column in the next step
  static constexpr std::size_t states_per_block = 8192;

  const std::int16_t* packed(std::size_t number) const {
    return &blocks_[number / states_per_block][number % states_per_block * stride_];
  }

  /// Large chains that can be finished follow a few counts, such as each side's figures, and their states differ in
  /// some 15 to 35 bits. Those that follow many units at once differ in 45 to 200, and multiply with every step.
  bool looks_endless() const {
    constexpr std::size_t most_states = 750'000;
    constexpr std::size_t most_bits = 40;
    if (size() < 1024 || !std::has_single_bit(size())) return size() > most_states;
    std::size_t bits = 0;
    for (std::size_t at = 0; at < ints_; ++at) {
      std::bitset<65536> seen;
      for (std::size_t i = 0; i < size_; ++i) seen.set(static_cast<std::uint16_t>(packed(i)[at]));
      bits += std::bit_width(seen.count() - 1);
    }
    return bits > most_bits;
  }

  int& slot_for(const std::int16_t* state) {
    std::uint64_t hash = 0;
    for (std::size_t at = 0; at < stride_; at += 4) {
      std::uint64_t word = 0;
      std::memcpy(&word, state + at, sizeof word);
      hash = (hash ^ word) * 0x9E3779B97F4A7C15;
      hash ^= hash >> 32;
    }
    for (hash = hash * 0x9E3779B97F4A7C15 >> 32;; ++hash) {
      int& slot = slots_[hash & (slots_.size() - 1)];
      if (slot < 0 || std::equal(state, state + stride_, packed(slot))) return slot;
    }
  }

  void grow() {
    slots_.assign(2 * slots_.size(), -1);
    for (std::size_t number = 0; number < size(); ++number) slot_for(packed(number)) = static_cast<int>(number);
  }

  std::size_t ints_;
  std::size_t stride_;
  std::vector<std::int16_t> probe_;
  std::size_t size_ = 0;
  std::vector<std::vector<std::int16_t>> blocks_;
  std::vector<int> slots_ = std::vector<int>(16, -1);
  SolverLimit& limit_;
};

}  // namespace fusillade::detail
