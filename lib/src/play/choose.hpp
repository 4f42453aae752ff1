#pragma once

#include <span>

#include "fusillade/options.hpp"
#include "play/mixture.hpp"

namespace fusillade::detail {

/// Gives each match that has plans to choose its mixture, unless the work is stopped first. The choice owes nothing to
/// the options' seed, trials, method or threads.
void choose_plans(std::span<Match> matches, const Options& options);

}  // namespace fusillade::detail
