#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "fusillade/engine/match.hpp"
#include "fusillade/options.hpp"

namespace fusillade::detail {

/// Trials are cut into chunks of this many, each with its own random bits, whoever plays it.
inline constexpr int chunk_size = 8192;

/// Which numbers a job is played on. All but `plain` give the same games.
enum class Numbers { narrowest, wide, plain };

struct Job {
  const Match* match = nullptr;
  std::uint64_t trials = 0;
  std::uint64_t seed = 1;
  std::uint64_t first_chunk = 0;
  /// Trial n is the same game however many are played. Tiny jobs are quicker without that.
  bool replayable = true;
  Numbers numbers = Numbers::narrowest;
};

/// Plays the jobs, shared among the threads and the processes. A stopped job has fewer games than it asked for.
std::vector<Tally> simulate(std::span<const Job> jobs, const Options& options);

/// All that chance gave one game.
struct Trial {
  std::size_t pairing;  ///< its place in `pairings_of` the match
  DiceLog dice;         ///< starting with the toss, if there is one
};

/// Trials are counted from 0.
Trial trial_of(const Job& job, std::uint64_t number, const Options& options);

/// Throws Error unless this machine can run `options.simd`.
std::string_view instruction_set(const Options& options);

}  // namespace fusillade::detail
