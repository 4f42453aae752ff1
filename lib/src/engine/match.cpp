#include "fusillade/engine/match.hpp"

#include <algorithm>

namespace fusillade::detail {

bool Offer::has_choice() const {
  return std::ranges::any_of(decisions, [](const Decision& decision) { return decision.options.size() > 1; });
}

Match PreparedGame::rehearsal() const { return {}; }

Match Match::with_plans(const std::array<Plan, 2>& plans) const { return {game->with_plans(plans), turns, attacker}; }

}  // namespace fusillade::detail
