#pragma once

#include <vector>

#include "balance/force_sampler.hpp"

namespace fusillade::detail {

/// The share of the budget that one force spends on what the other has not, from their counts of each item.
double difference(const std::vector<double>& one, const std::vector<double>& other, const Prices& prices,
                  double budget);

/// Each force that differs by more than `least` from all that are kept before it.
std::vector<Force> unlike(const std::vector<Force>& forces, double least, std::size_t most, const ForceSampler& list);

}  // namespace fusillade::detail
