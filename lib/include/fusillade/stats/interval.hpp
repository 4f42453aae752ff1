#pragma once

#include <cstdint>
#include <span>

namespace fusillade {

/// A figure with its 95% interval. An exact one has low = value = high.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

namespace detail {

/// The standard normal's 97.5% point.
double z95();

/// Wilson's interval for a share of `games` games. With 0 games the share is exact, here and below.
Estimate share_of(double share, std::uint64_t games);

/// The mean of a measure, from the chance of each value 0, 1, 2...
Estimate mean_of(std::span<const double> chances, std::uint64_t games);

/// Red's score, where any result but a win or a loss counts a half.
Estimate score_of(double wins, double losses, std::uint64_t games);

}  // namespace detail
}  // namespace fusillade
