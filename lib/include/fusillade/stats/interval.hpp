#pragma once

#include <cstdint>

namespace fusillade {

/// A figure with its 95% interval. An exact one has low = value = high.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

namespace detail {

/// What some games say about the mean of a quantity. With 0 games the mean is exact.
struct Sample {
  double mean = 0;
  double variance = 0;
  double least = 0;  ///< the quantity is taken to lie between these
  double most = 1;
  std::uint64_t games = 0;
};

/// How many standard errors either way leave a `risk` of missing.
double z_for(double risk);
double z95();

/// Wilson's 95% interval, for a quantity that is 0 or 1.
Estimate share_of(double share, std::uint64_t games);

/// An interval that misses with chance `risk`, if the number of games was settled beforehand.
Estimate interval_of(const Sample& sample, double risk = 0.05);

/// A confidence sequence: the chance that it ever misses is at most `risk`, however often it is looked at.
Estimate sequence_of(const Sample& sample, double risk);

/// after - before, for independent estimates: the distances to their ends add as squares (Newcombe).
Estimate difference_of(const Estimate& before, const Estimate& after);

}  // namespace detail
}  // namespace fusillade
