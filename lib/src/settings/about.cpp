#include "fusillade/settings/about.hpp"

#include <utility>

namespace fusillade::detail {

EngagementInfo info_of(const About& about) {
  const auto copied = [](const std::vector<Term>& terms) {
    std::vector<TermInfo> all;
    for (const Term& term : terms) all.push_back({std::string(term.name), std::string(term.label), term.yes_or_no});
    return all;
  };
  return {std::string(about.name),
          std::string(about.summary),
          copied(about.outcomes),
          copied(about.measures),
          about.lasts_turns,
          about.turns,
          about.symmetric,
          about.long_game,
          about.most_units,
          std::string(about.stock),
          about.stacks,
          about.counts_points};
}

EngagementInfo with_points_lost(EngagementInfo about) {
  if (!std::exchange(about.counts_points, false)) return about;
  about.measures.push_back({"red_points_lost", "Red points lost"});
  about.measures.push_back({"blue_points_lost", "Blue points lost"});
  return about;
}

GameInfo info_of(const Game& game) {
  return {std::string(game.name), std::string(game.title), std::string(game.author), std::string(game.source)};
}

}  // namespace fusillade::detail
