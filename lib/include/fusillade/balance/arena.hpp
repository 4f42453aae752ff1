#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "fusillade/balance/shop.hpp"
#include "fusillade/options.hpp"

namespace fusillade::detail {

/// Some games between two forces on one field.
struct Bout {
  Force first;
  Force second;
  std::uint64_t lot = 0;  ///< picks the field and the dice
  int games = 0;
  bool first_is_blue = false;
};

/// Thrown when the options' `stop` is set.
struct Stopped {};

/// Plays bouts on the shop's mix of fields.
class Arena {
 public:
  Arena(const Shop& shop, const Options& options) : shop_(shop), options_(options) {}

  /// The first force's score in each bout. An assumption's choices take the place of the mix's.
  std::vector<double> play(std::span<const Bout> bouts, std::span<const Choice> assumed = {});

  /// The scenario that a bout plays.
  Reading reading_of(const Bout& bout, std::span<const Choice> assumed = {}) const;
  std::uint64_t games_played() const { return games_played_; }

 private:
  std::uint64_t half_points(const Bout& bout, std::span<const Choice> assumed) const;

  const Shop& shop_;
  const Options& options_;
  std::uint64_t games_played_ = 0;
};

}  // namespace fusillade::detail
