#include "balance/force_sampler.hpp"
#include "support.hpp"

TEST_CASE("drawing a force for ten times the budget does not take a great many tries") {
  using namespace fusillade::detail;
  PricingProblem problem = read_problem(support::scenario("oxford-front/skirmish", {"rules.budget=500"}).draft());
  int checks = 0;
  problem.allowed_by_game = [&checks, legal = problem.allowed_by_game](std::span<const int> force) {
    return ++checks, legal(force);
  };
  const ForceSampler sampler(problem, problem.first_guess());
  Rng rng(1, Purpose::fitting);
  for (int draw = 0; draw < 50; ++draw) {
    const Force force = sampler.draw_for_a_game(rng);
    CHECK(problem.is_legal(force));
    CHECK(force.size() >= 25);
  }
  CHECK(checks < 50 * 300);
}
