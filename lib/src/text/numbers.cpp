#include "text/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace fusillade::detail {
namespace {

/// Numbers in steps of the last decimal that is printed.
class Steps {
 public:
  Steps(bool chance, int decimals) : decimals_(chance ? decimals : decimals + 1), unit_(chance ? "%" : "") {
    for (int i = 0; i < decimals_; ++i) per_printed_ *= 10;
    per_one_ = per_printed_ * (chance ? 100 : 1);
  }

  double nearest(double value) const { return std::round(value * per_one_); }
  double down(double value) const { return std::floor(value * per_one_ + 1e-9); }
  double up(double value) const { return std::ceil(value * per_one_ - 1e-9); }
  double whole() const { return per_one_; }
  std::string number(double steps) const { return fmt::format("{:.{}f}", steps / per_printed_ + 0.0, decimals_); }
  std::string text(double steps) const { return number(steps) + unit_; }

 private:
  int decimals_;
  const char* unit_;
  double per_printed_ = 1;
  double per_one_;
};

}  // namespace

std::string percent(const Estimate& chance, int decimals) {
  const Steps steps(true, decimals);
  if (chance.high <= 0) return "0%";
  if (chance.low >= 1) return "100%";
  if (steps.down(chance.value) < 1) return "under " + steps.text(std::max(1.0, steps.up(chance.high)));
  if (steps.up(chance.value) > steps.whole() - 1)
    return "over " + steps.text(std::min(steps.whole() - 1, steps.down(chance.low)));
  return steps.text(steps.nearest(chance.value));
}

std::string amount(const Estimate& mean, int decimals) {
  const Steps steps(false, decimals);
  if (mean.low < 0) return steps.text(steps.nearest(mean.value));
  if (mean.high == 0) return "0";
  if (steps.nearest(mean.value) == 0) return "under " + steps.text(std::max(1.0, steps.up(mean.high)));
  return steps.text(steps.nearest(mean.value));
}

std::string statistic_text(const Estimate& estimate, bool chance, int decimals) {
  return chance ? percent(estimate, decimals) : amount(estimate, decimals);
}

std::string interval_text(const Estimate& estimate, bool chance, int decimals) {
  const Steps steps(chance, decimals);
  const double low = steps.down(estimate.low);
  const double high = std::max(steps.up(estimate.high), estimate.high > 0 ? 1.0 : 0.0);
  if (low == 0) return "up to " + steps.text(chance ? std::min(high, steps.whole()) : high);
  if (chance && high >= steps.whole()) return steps.text(std::min(low, steps.whole() - 1)) + " or more";
  return fmt::format("{} to {}", steps.text(low), steps.text(high));
}

std::string change_text(double change, bool chance, int decimals) {
  const Steps steps(chance, decimals);
  const double rounded = steps.nearest(change);
  if (std::abs(change) < 1e-12) return "0";
  return (rounded > 0 ? "+" : rounded < 0 ? "-" : "") + steps.number(std::abs(rounded));
}

std::string points(double value, int decimals) {
  const std::string text = fmt::format("{:.{}f}", value, decimals);
  return text.find_first_of("123456789") == std::string::npos && text[0] == '-' ? text.substr(1) : text;
}

std::string with_commas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, ",");
  return digits;
}

}  // namespace fusillade::detail
