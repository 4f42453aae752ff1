#pragma once

#include <span>

#include "fusillade/options.hpp"
#include "play/mixture.hpp"

namespace fusillade::detail {

/// A brief search takes a tenth as long. Its plans are further from the best, but alike for both sides, so it serves
/// for the mean of many matches.
enum class Search { full, brief };

/// Gives each match that has plans to choose its mixture, unless the work is stopped first. The choice owes nothing to
/// the options' seed, trials, method or threads.
void choose_plans(std::span<Match> matches, const Options& options, Search search = Search::full);

}  // namespace fusillade::detail
