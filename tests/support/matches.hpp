#pragma once

#include "scenario/valid_scenario.hpp"
#include "support.hpp"

// Matches with plans that the test picks.
namespace support {

/// Before any plan is chosen, so each side takes its first options.
fusillade::detail::Match match_of(const fusillade::Scenario& scenario);

/// Each side takes the options that are named as an answer words them, such as "cavalry charge", and else the first.
fusillade::detail::Match planned(const fusillade::Scenario& scenario, const std::vector<std::string>& reds,
                                 const std::vector<std::string>& blues = {});

/// The same match with options drawn by the seed.
fusillade::detail::Match with_random_plans(const fusillade::detail::Match& match, std::uint64_t seed);

/// Plays one game, and checks that it takes exactly these dice.
fusillade::Replay scripted(const fusillade::detail::Match& match, std::vector<int> faces);
/// The same, for a simulated game.
fusillade::Replay replayed(const fusillade::detail::Match& match, std::uint64_t trial);

bool same_games(const fusillade::detail::Match& one, const fusillade::detail::Match& other);

}  // namespace support
