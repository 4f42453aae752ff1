#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "fusillade/dice/faces.hpp"
#include "fusillade/dice/story.hpp"
#include "fusillade/error.hpp"
#include "fusillade/options.hpp"
#include "fusillade/result.hpp"
#include "fusillade/scenario.hpp"

namespace fusillade {

/// One game, die by die.
struct Replay {
  Story story;
  std::string outcome;
  std::map<std::string, int> measures;
};

/// The game that a simulation with this seed plays as its trial number `trial`, counted from 1.
Replay replay(const Scenario& scenario, std::uint64_t trial, const Options& options = {});

/// The same game with its forces and its result, ready for `render`.
Result transcript(const Scenario& scenario, std::uint64_t trial, const Options& options = {});

/// A game with the given dice. If the engagement starts with a toss, the first die is a d2. Where plans
/// are chosen, it is played with the likeliest pair.
Replay play(const Scenario& scenario, Faces& faces);

}  // namespace fusillade
