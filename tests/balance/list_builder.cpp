#include "skirmish.hpp"

using namespace fusillade;
using namespace fusillade::detail;

TEST_CASE_FIXTURE(
    Skirmish, "a list builder reaches extremes that no recruit has, and the game's roster allows all that it builds") {
  std::map<std::string, double> most;
  for (const PricingProblem::Item& item : problem.items) {
    const Force force = with_most(item.name);
    most[item.name] = count(force, item.name);
    const Roster roster = support::roster(
        support::scenario("oxford-front/skirmish", {"red.units=" + to_toml(problem.units_of(force))}), red);
    CHECK(roster.problems.empty());
    CHECK(roster.cost == list.cost(force));
  }
  CHECK(most["line-infantry"] == 5);
  CHECK(most["hero-point"] >= 5);
  CHECK(most["pistol"] >= 10);
}

TEST_CASE_FIXTURE(Skirmish, "a trade pays for one more of an item with what the force misses least") {
  const auto needs_met = [&](const Force& force) {
    return std::min(1.0, count(force, "fencer")) + std::min(1.0, count(force, "helmet"));
  };
  const auto appeal = [&](const Force& force) { return 100 * needs_met(force) + count(force, "pistol"); };
  const Force force = best_by(appeal);
  REQUIRE(needs_met(force) == 2);
  const std::vector<Force> trades = builder.trades(force, appeal, list);
  for (const Force& other : trades) CHECK((list.allows(other) && list.is_legal(other) && needs_met(other) == 2));
  for (const std::string item : {"hero-point", "breastplate", "line-infantry"}) {
    INFO(item);
    CHECK(std::ranges::any_of(trades, [&](const Force& other) { return count(other, item) > count(force, item); }));
  }
}

TEST_CASE_FIXTURE(Skirmish, "a list for small forces spends the budget on no more units than it allows") {
  for (const int units : {1, 2}) {
    const ForceSampler small = list.up_to(units);
    const auto appeal = [&](const Force& force) { return list.cost(force) + static_cast<double>(force.size()); };
    const Force force = builder.improved(small.draw_rival(rng), appeal, 2000, small);
    CHECK(std::ssize(force) == units);
    CHECK(list.cost(force) == 50);
    CHECK(problem.is_legal(force));
  }
}

TEST_CASE_FIXTURE(Skirmish,
                  "a force that is too dear loses what it would miss least, and so does one that copies a unit") {
  const auto appeal = [&](const Force& force) {
    const bool led = count(force, "lieutenant") == 1;
    return (led ? 1000 : 0) + 20 * std::min(3.0, count(force, "line-infantry")) + count(force, "pistol");
  };
  const Force force = best_by(appeal);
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

TEST_CASE_FIXTURE(Skirmish, "a force with points to spare is topped up with each item in turn") {
  const Force force = best_by([&](const Force& other) { return 100 * count(other, "captain") - list.cost(other); });
  REQUIRE(list.cost(force) == 18);
  const std::vector<Force> fuller = builder.top_ups(
      force, [](const Force& /*other*/) { return 0.0; }, list);
  for (const Force& other : fuller) CHECK((list.allows(other) && list.is_legal(other) && count(other, "captain") == 1));
  const auto most = [&](const std::string& item) {
    double found = 0;
    for (const Force& other : fuller) found = std::max(found, count(other, item));
    return found;
  };
  CHECK(most("hero-point") >= 5);
  CHECK(most("line-infantry") == 4);
  CHECK(most("lieutenant") == 2);
}
