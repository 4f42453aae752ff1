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

TEST_CASE("a trade pays for one more of an item with what the force misses least") {
  using namespace fusillade;
  using namespace fusillade::detail;
  PricingProblem problem = read_problem(support::scenario("oxford-front/skirmish").draft());
  const ForceSampler list(problem, problem.first_guess());
  Rng rng(1, Purpose::fitting);
  ListBuilder builder(problem, rng);
  const auto count = [&](const Force& force, const std::string& name) {
    const auto item = std::ranges::find(problem.items, name, &PricingProblem::Item::name);
    return problem.counts_in(force)[item - problem.items.begin()];
  };
  const auto needs_met = [&](const Force& force) {
    return std::min(1.0, count(force, "fencer")) + std::min(1.0, count(force, "helmet"));
  };
  const auto appeal = [&](const Force& force) { return 100 * needs_met(force) + count(force, "pistol"); };
  const Force force = builder.improved(list.draw_rival(rng), appeal, 5000, list);
  REQUIRE(needs_met(force) == 2);
  const std::vector<Force> trades = builder.trades(force, appeal, list);
  for (const Force& other : trades) CHECK((list.allows(other) && list.is_legal(other) && needs_met(other) == 2));
  for (const std::string item : {"hero-point", "breastplate", "line-infantry"}) {
    INFO(item);
    CHECK(std::ranges::any_of(trades, [&](const Force& other) { return count(other, item) > count(force, item); }));
  }
}

TEST_CASE("a list for small forces spends the budget on no more units than it allows") {
  using namespace fusillade;
  using namespace fusillade::detail;
  PricingProblem problem = read_problem(support::scenario("oxford-front/skirmish").draft());
  Rng rng(1, Purpose::fitting);
  ListBuilder builder(problem, rng);
  for (const int units : {1, 2}) {
    const ForceSampler list = ForceSampler(problem, problem.first_guess()).up_to(units);
    const auto appeal = [&](const Force& force) { return list.cost(force) + static_cast<double>(force.size()); };
    const Force force = builder.improved(list.draw_rival(rng), appeal, 2000, list);
    CHECK(std::ssize(force) == units);
    CHECK(list.cost(force) == 50);
    CHECK(problem.is_legal(force));
  }
}

TEST_CASE("a force that is too dear loses what it would miss least, and so does one that copies a unit") {
  using namespace fusillade;
  using namespace fusillade::detail;
  PricingProblem problem = read_problem(support::scenario("oxford-front/skirmish").draft());
  const ForceSampler list(problem, problem.first_guess());
  Rng rng(1, Purpose::fitting);
  ListBuilder builder(problem, rng);
  const auto place = [&](const std::string& name) {
    return std::ranges::find(problem.items, name, &PricingProblem::Item::name) - problem.items.begin();
  };
  const auto count = [&](const Force& force, const std::string& name) { return problem.counts_in(force)[place(name)]; };
  const auto appeal = [&](const Force& force) {
    const bool led = count(force, "lieutenant") == 1;
    return (led ? 1000 : 0) + 20 * std::min(3.0, count(force, "line-infantry")) + count(force, "pistol");
  };
  const Force force = builder.improved(list.draw_rival(rng), appeal, 5000, list);
  REQUIRE(count(force, "pistol") == 8);

  Prices dearer = list.prices();
  dearer[place("lieutenant")] += 2;
  const Force cheaper = builder.trimmed(force, appeal, list.at(dearer)).value_or(Force());
  CHECK(count(cheaper, "line-infantry") == 3);
  CHECK(count(cheaper, "pistol") == 7);

  const auto lieutenants = [&](const Force& other) { return count(other, "lieutenant"); };
  const std::vector<Force> copies = builder.copies(force, lieutenants, list);
  for (const Force& other : copies) CHECK((list.allows(other) && list.is_legal(other)));
  CHECK(std::ranges::any_of(copies, [&](const Force& other) { return lieutenants(other) == 2; }));
}
