// Scores the strong forces of a `balance` again, against the same kind of random forces, but with the plans that `odds`
// would search for in each match-up. usage: strong_forces SCENARIO MATCH_UPS

#include <fmt/format.h>

#include "balance/balance.hpp"
#include "balance/means.hpp"
#include "fusillade/fusillade.hpp"

int main(int count, char** words) try {
  using namespace fusillade::detail;
  if (count != 3) throw fusillade::Error("usage: strong_forces SCENARIO MATCH_UPS");
  const fusillade::Options options;
  const fusillade::BalanceOptions how;
  Balance balance = plan_balance(fusillade::Scenario::load(words[1]).draft(), how);
  run_balance(balance, how, options, Planning::learnt);
  if (!balance.suggested_strongest) throw fusillade::Error("this scenario has no search for strong forces");

  const ForceSampler list(balance.problem, mapped(balance.suggested, [](auto cost) { return cost.value_or(0) * 1.0; }));
  MatchupRunner runner(balance.problem, options, Planning::searched);
  Rng rng(options.seed, Purpose::proving);
  const std::vector<double> no_average;  // a race needs none
  const Arena arena{balance.problem, balance.fit, no_average, balance.combinations, balance.effort, runner, rng};
  const std::vector<StrongForces::Entry>& kinds = balance.suggested_strongest->kinds;
  const auto scores =
      arena.race(mapped(kinds, &StrongForces::Entry::force), arena.field_at(list), std::stoull(words[2]));

  const auto text = [](const fusillade::Estimate& score) {
    return fmt::format("{:.1f} ± {:.1f}", 100 * score.value, 100 * (score.high - score.value));
  };
  fmt::print("| Force | In the report | Full search for plans |\n| --- | ---: | ---: |\n");
  for (std::size_t i = 0; i < kinds.size(); ++i)
    fmt::print("| {:c} | {} | {} |\n", 'A' + i, text(kinds[i].score), text(mean_of_sample(scores[i])));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
