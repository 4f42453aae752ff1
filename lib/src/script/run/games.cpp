#include "script/run/games.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace fusillade::detail::script {

double Games::total() const { return std::accumulate(chances_.begin(), chances_.end(), 0.0); }

Games::Number* Games::add(const Number* registers, double chance) {
  registers != nullptr ? void(values_.insert(values_.end(), registers, registers + stride_))
                       : values_.resize(values_.size() + stride_);
  chances_.push_back(chance);
  may_merge_ = size() > 1;
  return (*this)[size() - 1];
}

void Games::clear() {
  // Or each place where games wait would keep room for the most that it ever had.
  constexpr std::size_t small = 1 << 16;
  values_.capacity() > small ? void(*this = Games(stride_ - 1)) : keep(0);
}

void Games::give_to(Games& other) {
  if (other.empty()) return std::swap(*this, other);
  other.values_.insert(other.values_.end(), values_.begin(), values_.end());
  other.chances_.insert(other.chances_.end(), chances_.begin(), chances_.end());
  other.may_merge_ |= !empty();
  clear();
}

void Games::merge(std::span<const int> live) {
  slots_.assign(std::bit_ceil(2 * size()), -1);
  std::size_t kept = 0;
  for (std::size_t game = 0; game < size(); ++game) {
    const Number* const own = (*this)[game];
    std::uint64_t hash = 0;
    for (const int reg : live) hash = (hash + static_cast<std::uint16_t>(own[reg])) * 0x9E3779B97F4A7C15;
    const auto differs = [&](const Number* other) {
      return std::ranges::any_of(live, [&](int reg) { return own[reg] != other[reg]; });
    };
    std::size_t at = hash >> 32;
    while (slots_[at &= slots_.size() - 1] >= 0 && differs((*this)[slots_[at]])) ++at;
    if (slots_[at] >= 0) {
      chances_[slots_[at]] += chances_[game];
    } else {
      slots_[at] = static_cast<int>(kept);
      move(game, kept++);
    }
  }
  keep(kept);
  may_merge_ = false;
}

void Games::move(std::size_t from, std::size_t to) {
  if (from == to) return;
  std::copy_n((*this)[from], stride_, (*this)[to]);
  chances_[to] = chances_[from];
}

void Games::keep(std::size_t games) {
  values_.resize(games * stride_);
  chances_.resize(games);
}

}  // namespace fusillade::detail::script
