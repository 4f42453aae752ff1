#include "balance/list_builder.hpp"

#include "support.hpp"

TEST_CASE("a list builder reaches extremes that no recruit has, and the game's roster allows all that it builds") {
  using namespace fusillade;
  using namespace fusillade::detail;
  PricingProblem problem = read_problem(support::scenario("oxford-front/skirmish").draft());
  const ForceSampler list(problem, problem.first_guess());
  Rng rng(1, Purpose::fitting);
  ListBuilder builder(problem, rng);
  std::map<std::string, double> most;
  for (std::size_t item = 0; item < problem.items.size(); ++item) {
    const auto count = [&](const Force& force) { return problem.counts_in(force)[item]; };
    const Force force = builder.improved(list.draw_rival(rng), count, 5000, list);
    most[problem.items[item].name] = count(force);
    const Roster roster = support::roster(
        support::scenario("oxford-front/skirmish", {"red.units=" + to_toml(problem.units_of(force))}), red);
    CHECK(roster.problems.empty());
    CHECK(roster.cost == list.cost(force));
  }
  CHECK(most["line-infantry"] == 5);
  CHECK(most["hero-point"] >= 5);
  CHECK(most["pistol"] >= 10);
}
