#pragma once

#include <array>
#include <vector>

#include "fusillade/options.hpp"
#include "play/payoffs.hpp"

namespace fusillade::detail {

/// A match-up, with numbers that describe it from each side's point of view.
struct Situation {
  Match match;
  Side attacker = red;
  std::array<std::vector<double>, 2> features{};
  std::uint64_t seed = 0;  ///< of the dice that its plans are tried on
};

/// Plans that are learnt, for when there are too many match-ups to search each one's. What each course, and each option
/// of the other decisions, gains over its alternatives is fitted as linear in the features.
class Playbook {
 public:
  /// Studies the situations in batches. In each, one side tries all its alternatives against the plan that the earlier
  /// batches give its enemy. Throws Stopped.
  Playbook(std::span<const Situation> situations, const Options& options);

  Plans plans_for(const Situation& situation) const;

 private:
  /// By part of a plan, and then by alternative.
  template <class Each>
  using ByAlternative = std::vector<std::vector<Each>>;

  ByAlternative<double> try_alternatives(const Situation& situation, Side side, const Options& options) const;

  ByAlternative<std::vector<double>> weights_;
};

}  // namespace fusillade::detail
