// Truths are planted, and must be recovered.

#include <cmath>

#include "balance/balance.hpp"
#include "support.hpp"

using namespace fusillade;
using namespace fusillade::detail;

namespace {

Balance balanced(const std::string& name, const std::vector<std::string>& changes, const Options& options,
                 Depth depth = Depth::prices) {
  Balance balance{read_problem(support::scenario(name, changes).draft())};
  run_balance(balance, {depth}, options);
  return balance;
}

std::size_t item_named(const Balance& balance, const std::string& name) {
  return std::ranges::find(balance.problem.items, name, &PricingProblem::Item::name) - balance.problem.items.begin();
}

Estimate price_of(const Balance& balance, const std::string& name) {
  const auto& price = balance.fit.items.at(item_named(balance, name)).price;
  REQUIRE(price.has_value());
  return price.value_or(Estimate{});
}

std::string refusal_of(const std::string& name, const std::vector<std::string>& changes) {
  return support::error_of([&] { balanced(name, changes, {.trials = 10'000}); });
}

bool is_found(const Balance& balance, const std::string& words) {
  return std::ranges::any_of(findings(balance),
                             [&](const std::string& line) { return support::contains(line, words); });
}

}  // namespace

TEST_CASE("a toy game gets back its known values, and they make it fair") {
  const Balance balance = balanced("toy/duel", {}, {.trials = 400'000}, Depth::proof_and_search);
  // The average soldier has half of each thing, and so is worth 5.5, which is also what he costs.
  const double scale = price_of(balance, "soldier").value / 4;
  CHECK(scale == doctest::Approx(1).epsilon(0.02));
  CHECK(price_of(balance, "spear").value == doctest::Approx(2 * scale).epsilon(0.02));
  CHECK(price_of(balance, "shield").value == doctest::Approx(scale).epsilon(0.02));
  CHECK(std::abs(price_of(balance, "cloak").value) < 0.05);
  CHECK((balance.suggested == std::vector<std::optional<int>>{4, 2, 1, 1}));
  CHECK(balance.trials == 400'000);
  CHECK(balance.combinations.empty());
  CHECK(is_found(balance, "Nearly worthless: cloak"));

  const auto value = [](const std::optional<Estimate>& mean) { return mean.value_or(Estimate{-1}).value; };
  // Nothing is suggested free, so the list is quite fair only if the cloak is given away.
  const Balance free_cloaks =
      balanced("toy/duel", {"balance.fixed.cloak=0"}, {.trials = 400'000}, Depth::proof_and_search);
  CHECK((free_cloaks.suggested == std::vector<std::optional<int>>{4, 2, 1, 0}));
  CHECK(value(free_cloaks.printed_imbalance) > 2 * value(free_cloaks.suggested_imbalance));
  CHECK(value(free_cloaks.suggested_imbalance) == doctest::Approx(value(free_cloaks.dice_alone)).epsilon(0.005));
  // At the printed costs nothing beats six soldiers with spears.
  const Force strongest = balance.printed_strongest.value_or(StrongForces{}).kinds.at(0).force;
  CHECK(to_toml(balance.problem.units_of(strongest)) == R"([{ kit = ["spear"], count = 6 }])");
}

TEST_CASE("two items with the same effect get the same price, whatever is printed") {
  const Balance toy = balanced("toy/duel", {"rules.worth.shield=2", "rules.costs.shield=5"}, {.trials = 200'000});
  CHECK(price_of(toy, "spear").value == doctest::Approx(price_of(toy, "shield").value).epsilon(0.03));
  const Balance real =
      balanced("oxford-front/skirmish", {"rules.costs.breastplate=4", "rules.shooting_save.sharpshooter=0"},
               {.trials = 1'200'000});
  CHECK(std::abs(price_of(real, "helmet").value - price_of(real, "breastplate").value) < 0.4);
  CHECK(std::abs(price_of(real, "sharpshooter").value) < 0.3);
  CHECK(support::contains(real.fit.items[item_named(real, "rifle-upgrade")].note, "48"));
}

TEST_CASE("a combination is found, and can be banned") {
  const Balance balance = balanced("toy/duel", {"rules.combination=3"}, {.trials = 200'000});
  CHECK(is_found(balance, "no price can mend: spear with shield"));
  CHECK(balanced("toy/duel", {"rules.combination=3", "balance.ban=[['spear','shield']]"}, {.trials = 200'000})
            .combinations.empty());
}

TEST_CASE("the suggested costs hold down a force that leans on a combination") {
  const Balance first = balanced("toy/duel", {"rules.combination=4"}, {.trials = 200'000}, Depth::proof_and_search);
  const Balance rounded = balanced("toy/duel", {"rules.combination=4"}, {.trials = 200'000});
  std::vector<std::string> changes{"rules.combination=4"};
  for (std::size_t item = 0; item < rounded.suggested.size(); ++item)
    changes.push_back("rules.costs." + rounded.problem.items[item].name + "=" +
                      std::to_string(rounded.suggested[item].value_or(0)));
  const Balance second = balanced("toy/duel", changes, {.trials = 200'000}, Depth::proof_and_search);
  const auto score = [](const std::optional<StrongForces>& found) {
    return found.value_or(StrongForces{}).kinds.at(0).score;
  };
  CHECK(score(first.suggested_strongest).high < score(first.printed_strongest).low);
  CHECK(score(second.suggested_strongest).value <= score(second.printed_strongest).value);
  CHECK(first.suggested_strongest.value_or(StrongForces{}).searches_agree());
}

TEST_CASE("two searches do not agree if both overlooked a much stronger force") {
  const auto agree = [](double strongest, double first, double second) {
    return StrongForces{.kinds = {{{}, 0, {strongest, strongest, strongest}}}, .by_search = {first, second}}
        .searches_agree();
  };
  CHECK(agree(0.63, 0.62, 0.61));
  CHECK_FALSE(agree(0.63, 0.63, 0.56));
  CHECK_FALSE(agree(0.63, 0.56, 0.56));
}

TEST_CASE("a fixed price holds, and a banned item has none") {
  const Balance balance = balanced("toy/duel", {"balance.fixed.spear=2", "balance.ban=['cloak']"}, {.trials = 50'000});
  CHECK(price_of(balance, "spear").low == 2);
  CHECK(price_of(balance, "spear").high == 2);
  CHECK(balance.fit.items[3].note == "it is banned");
  CHECK(balance.suggested[3] == 1);
}

TEST_CASE("an assumption moves the price that it touches") {
  const Balance balance = balanced("toy/duel", {"balance.assumptions.cold={ rules.worth.cloak = 2 }"},
                                   {.trials = 100'000}, Depth::assumptions);
  CHECK(balance.shifts.at(0).prices[3].value_or(0) ==
        doctest::Approx(balance.shifts[0].prices[1].value_or(0)).epsilon(0.06));
}

TEST_CASE("a fit that cannot be made says why") {
  const Balance paired = balanced("toy/duel", {"rules.sold_in_pairs=true"}, {.trials = 50'000});
  CHECK_FALSE(paired.fit.items[2].price.has_value());
  CHECK(support::contains(paired.fit.items[2].note, "always comes together with cloak"));
  CHECK(support::contains(refusal_of("toy/duel", {"balance.budget=2"}), "too few legal forces"));
  CHECK(support::contains(refusal_of("toy/duel", {"rules.red_bonus=1000"}), "red always wins"));
  CHECK(support::contains(refusal_of("toy/duel", {"rules.worth={ soldier = 0, spear = 0, shield = 0 }"}),
                          "do not clearly win more often"));
  CHECK(support::contains(refusal_of("toy/duel", {"balance.fixed=['soldier','spear','shield','cloak']"}),
                          "every price is held fixed"));
  CHECK(support::contains(refusal_of("toy/duel", {"balance.ban=['sheild']"}), "Did you mean \"shield\"?"));
  CHECK(support::contains(refusal_of("toy/duel", {"balance.bugdet=9"}), "Did you mean \"budget\"?"));
  CHECK(support::contains(refusal_of("memoir/attack", {}), "a side can win"));
}

TEST_CASE("troop types are priced by the size of the standard unit that matches them") {
  const Balance balance =
      balanced("horse-and-musket/firefight", {"forces={ a = { cost = 16 }, b = { figures = 24 }, twin = {} }"},
               {.trials = 200'000});
  CHECK(price_of(balance, "a").value == 16);
  CHECK(price_of(balance, "twin").value == doctest::Approx(16).epsilon(0.02));
  CHECK(price_of(balance, "b").value == doctest::Approx(24).epsilon(0.05));
}

TEST_CASE("the 95% intervals hold the truth about 95% of the time") {
  const Balance long_run = balanced("toy/duel", {"rules.combination=2"}, {.trials = 4'000'000});
  int held = 0;
  constexpr int runs = 150;
  for (std::uint64_t seed = 2; seed < 2 + runs; ++seed) {
    const Balance balance = balanced("toy/duel", {"rules.combination=2"}, {.trials = 8000, .seed = seed});
    for (const PricingProblem::Item& item : balance.problem.items) {
      const double truth = price_of(long_run, item.name).value;
      held += price_of(balance, item.name).low <= truth && truth <= price_of(balance, item.name).high;
    }
  }
  MESSAGE(held, " of ", 4 * runs, " intervals held");
  CHECK(held >= 0.92 * 4 * runs);
  CHECK(held <= 0.98 * 4 * runs);
}
