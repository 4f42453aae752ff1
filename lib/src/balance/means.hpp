#pragma once

#include <span>

#include "fusillade/stats/interval.hpp"

namespace fusillade::detail {

// Means of values from 0 to 1, with 95% intervals.

/// Of independent values.
Estimate mean_of_sample(std::span<const double> values);
/// Of a two-phase sample: so many were `drawn` and sorted into equal strata, and each in turn gave a value.
Estimate mean_of_strata(std::span<const double> values, std::size_t drawn);
/// Of a two-phase sample, by the regression estimator: each case has a `rough` value, which may be biased, and the
/// first few have true `values` too. It takes at least three.
Estimate mean_by_regression(std::span<const double> values, std::span<const double> rough);

}  // namespace fusillade::detail
