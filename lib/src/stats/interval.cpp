#include "fusillade/stats/interval.hpp"

#include <algorithm>
#include <boost/math/distributions/normal.hpp>
#include <cmath>

namespace fusillade::detail {
namespace {

/// Agresti and Coull's interval, for any bounded quantity: z^2 / 2 imagined games at each extreme keep the interval
/// open when a rare value has not turned up yet.
Estimate padded(double mean, double variance, double least, double most, std::uint64_t games) {
  if (games == 0) return {mean, mean, mean};
  const auto real = static_cast<double>(games);
  const double pad = z95() * z95() / 2;
  const double all = real + 2 * pad;
  const double centre = (real * mean + pad * (least + most)) / all;
  const auto away = [&](double value) { return (value - centre) * (value - centre); };
  const double squares = real * (variance + away(mean)) + pad * (away(least) + away(most));
  const double half = z95() * std::sqrt(squares) / all;
  return {mean, std::clamp(centre - half, std::min(least, mean), mean),
          std::clamp(centre + half, mean, std::max(most, mean))};
}

}  // namespace

double z95() {
  // Rounded, so that the last bit of no machine's logarithm can reach a result.
  static const double z = std::round(quantile(boost::math::normal(), 0.975) * 1e12) / 1e12;
  return z;
}

Estimate share_of(double share, std::uint64_t games) {
  share = std::clamp(share, 0.0, 1.0);
  if (games == 0) return {share, share, share};
  const auto n = static_cast<double>(games);
  const double z2 = z95() * z95();
  const double centre = (share + z2 / (2 * n)) / (1 + z2 / n);
  const double half = z95() * std::sqrt(share * (1 - share) / n + z2 / (4 * n * n)) / (1 + z2 / n);
  return {share, std::clamp(centre - half, 0.0, share), std::clamp(centre + half, share, 1.0)};
}

Estimate mean_of(std::span<const double> chances, std::uint64_t games) {
  double mean = 0;
  double least = -1;
  double most = 0;
  for (double value = 0; const double chance : chances) {
    mean += chance * value;
    if (chance > 0 && least < 0) least = value;
    if (chance > 0) most = value;
    ++value;
  }
  double variance = 0;
  for (double value = 0; const double chance : chances) {
    variance += chance * (value - mean) * (value - mean);
    ++value;
  }
  return least < most ? padded(mean, variance, least, most, games)
                      : padded(mean, variance, std::max(0.0, least - 1), most + 1, games);
}

Estimate score_of(double wins, double losses, std::uint64_t games) {
  const double lead = std::clamp(wins - losses, -1.0, 1.0);
  return padded(0.5 + lead / 2, (wins + losses - lead * lead) / 4, 0, 1, games);
}

}  // namespace fusillade::detail
