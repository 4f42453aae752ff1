#include "fusillade/engine/part.hpp"

#include <stdexcept>

namespace fusillade::detail {

void throw_past_bound() { throw std::logic_error("a measure of this game is below 0 or above its bound()"); }

void Counters::add_to(Tally& tally) const {
  for (std::size_t row = 0; row * width_ < counts_.size(); ++row) {
    for (std::size_t value = width_; value-- > 0;) {
      if (const std::uint32_t games = counts_[row * width_ + value]; games != 0) tally.add(row, value, games);
    }
  }
}

}  // namespace fusillade::detail
