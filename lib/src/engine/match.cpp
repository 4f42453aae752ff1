#include "fusillade/engine/match.hpp"

#include <algorithm>

namespace fusillade::detail {

bool Offer::has_choice() const {
  return std::ranges::any_of(decisions, [](const Decision& decision) { return decision.options.size() > 1; });
}

Plan Offer::on_course(Plan plan, const Course& course) const {
  for (std::size_t i = 0; i < course.size(); ++i)
    plan[i] = i < decisions.size() && course[i] < decisions[i].options.size() ? course[i] : 0;
  return plan;
}

Match PreparedGame::rehearsal() const { return {}; }

std::vector<Side> Match::attackers() const {
  if (attacker != Attacker::either) return {attacker == Attacker::red ? red : blue};
  const bool reds = game->offer(red).may_attack;
  if (reds != game->offer(blue).may_attack) return {reds ? red : blue};
  return {red, blue};
}

Match Match::for_trying_plans() const {
  const Match plain{uncounted ? uncounted : game, turns, attacker};
  const Match rehearsal = plain.game->rehearsal();
  return rehearsal.game ? rehearsal : plain;
}

Match Match::with_plans(const std::array<Plan, 2>& plans) const { return {game->with_plans(plans), turns, attacker}; }

}  // namespace fusillade::detail
