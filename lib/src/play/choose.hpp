#pragma once

#include <span>

#include "fusillade/options.hpp"
#include "play/mixture.hpp"
#include "play/payoffs.hpp"

namespace fusillade::detail {

/// Gives each match that has plans to choose its mixture, unless the work is stopped first. The choice owes nothing to
/// the options' seed, trials, method or threads.
void choose_plans(std::span<Match> matches, const Options& options);

/// The same with a brief search, which starts from the given plans, and gives a pair of plans up to
/// `most_games`. It overlooks small gains, but on both sides, so it serves for the mean of many matches. Throws
/// Stopped.
void improve_plans(Match& match, Side attacker, const Plans& start, int most_games, const Options& options);

}  // namespace fusillade::detail
