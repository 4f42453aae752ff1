#pragma once

#include <span>

#include "fusillade/options.hpp"
#include "play/mixture.hpp"

namespace fusillade::detail {

/// Gives each match that has plans to choose its mixture, unless the work is stopped first. The choice owes nothing to
/// the options' seed, trials, method or threads.
void choose_plans(std::span<Match> matches, const Options& options);

/// A rough choice at a small part of the cost, for one of thousands of match-ups. The seed picks its dice, and its
/// attacker where that may be either. Throws Stopped.
Match with_quick_choice(const Match& match, std::uint64_t seed, const Options& options);

}  // namespace fusillade::detail
