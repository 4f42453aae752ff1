#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "fusillade/engine/match.hpp"
#include "fusillade/options.hpp"
#include "fusillade/stats/interval.hpp"

namespace fusillade::detail {

inline constexpr double usual_tolerance = 0.01;

/// Throws Error unless it is a share below 1.
double checked_tolerance(double tolerance);

enum class Movement { same, higher, lower, unclear };
enum class CheckStatus { pass, fail, unclear };

/// The most games that are spent on a question that will not settle.
std::uint64_t games_budget(const Match& match);

/// Decides the questions of one run. All of them together raise a false alarm less than once in 1,000 runs, and each is
/// wrongly cleared less than once in 100, even when the truth lies right on the line.
class Judge {
 public:
  Judge(std::size_t questions, double tolerance, const Options& options);

  /// For one question that is asked in several parts, any of which may raise the alarm.
  Judge shared_among(std::size_t parts) const;

  CheckStatus within(const Sample& sample, std::optional<double> min, std::optional<double> max) const;

  /// How far a figure may move and still be the same.
  double allowance(const Sample& before, bool chance) const {
    return chance ? tolerance_ : tolerance_ * std::abs(before.mean);
  }
  /// `budget` is the match's games_budget, and `last` says that more games would not help. An average that is small
  /// beside its spread cannot be pinned to a share of itself: if it shows no sign of having moved, it is in the end
  /// held to the tolerance as a share of 1, or of twice its standard deviation.
  Movement moved(const Sample& before, const Sample& after, bool chance, std::uint64_t budget, bool last) const;

  /// Whether a baseline is sharp enough to show a later change of twice the tolerance.
  bool is_sharp(const Sample& sample, bool chance) const;

 private:
  Estimate interval(const Sample& sample, double risk) const;
  Estimate change(const Sample& before, const Sample& after, double risk) const;

  double alarm_risk_;
  double tolerance_;
  bool sequential_;
};

}  // namespace fusillade::detail
