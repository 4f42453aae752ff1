#include "fusillade/stats/portable_math.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace fusillade::detail {

double portable_exp(double x) {
  x = std::clamp(x, -700.0, 700.0);
  const double twos = std::round(x / std::numbers::ln2);
  const double rest = x - twos * std::numbers::ln2;
  double sum = 1;
  for (int term = 13; term > 0; --term) sum = 1 + sum * (rest / term);
  return std::ldexp(sum, static_cast<int>(twos));
}

double portable_log(double x) {
  // log m = 2 atanh((m - 1) / (m + 1))
  int twos = 0;
  const double m = std::frexp(x, &twos);
  const double ratio = (m - 1) / (m + 1);
  double sum = 0;
  for (int odd = 33; odd > 0; odd -= 2) sum = 1.0 / odd + sum * ratio * ratio;
  return 2 * ratio * sum + twos * std::numbers::ln2;
}

}  // namespace fusillade::detail
