#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "fusillade/engine/match.hpp"

namespace fusillade::detail {

/// The plans that the two sides play, and how often.
struct Mixture {
  /// Each side's shares are whole percentages, and there are up to two attackers.
  static constexpr int whole = 2 * 100 * 100;

  struct Pairing {
    Match match;
    int weight = 0;                      ///< out of `whole`
    std::array<std::string, 2> plans{};  ///< in words; empty for a side that had no choice
  };
  struct Share {
    std::string plan;
    double p;
  };

  std::vector<Pairing> pairings{};  ///< the likeliest first
  Attacker attacker = Attacker::either;
  /// How much more red scores when it attacks than when blue does, in the games that chose the plans.
  double red_gains_by_attacking = 0;

  /// The likeliest first. None if the side had no choice.
  std::vector<Share> shares(Side side) const;
  bool attacker_matters() const;
};

/// The match's pairings, or if it has no mixture, itself as the only one.
std::vector<Mixture::Pairing> pairings_of(const Match& match);

/// "foot and guns hold, cavalry charge".
std::string plan_text(const Offer& offer, const Plan& plan);

}  // namespace fusillade::detail
