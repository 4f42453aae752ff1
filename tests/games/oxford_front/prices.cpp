// What `balance` makes of a scenario's own items.

#include <cmath>
#include <map>

#include "balance/problem.hpp"
#include "games.hpp"

using namespace oxford;

namespace {

const Changes a_dozen{
    R"(rules.items={corporal={like="sergeant", cost=9, hero_points=1}, ensign={like="lieutenant", cost=10, hero_points=2},)"
    R"( drummer={like="line-infantry", cost=4, equipment=[]}, carbine={like="musket", cost=3, range=24},)"
    R"( fowler={like="rifle", range=30, enemy_save=-1}, horse={like="gear", cost=4, move=6, fighting_save=2},)"
    R"( cuirass={like="breastplate", shooting_save=1}, axe={like="gear", cost=2, fighting=-1, enemy_fighting_save=-2},)"
    R"( charm={like="gear", cost=2, reroll=1}, marksman={like="skill", cost=3, shooting=-1},)"
    R"( scout={like="skill", cost=2, move=2}, veteran={like="tough-as-nails", fighting=1}})"};

fusillade::Market market_of(const Changes& changes) {
  return fusillade::detail::validate(skirmish(changes).draft()).match.game->market();
}

/// How many of each item the average recruit pays for.
std::map<std::string, double> shares_in(const fusillade::Market& market) {
  double all = 0;
  for (const auto& recruit : market.recruits) all += recruit.weight;
  std::map<std::string, double> shares;
  for (const auto& recruit : market.recruits) {
    for (const int item : recruit.items) shares[market.items[item].name] += recruit.weight / all;
  }
  return shares;
}

fusillade::BalanceResult priced(const Changes& changes) {
  return fusillade::balance(skirmish(changes), {fusillade::BalanceOptions::Depth::prices}, {.trials = 8000});
}

fusillade::BalanceResult::Price price_of(const fusillade::BalanceResult& result, const std::string& item) {
  const auto prices = result.prices();
  const auto found = std::ranges::find(prices, item, &fusillade::BalanceResult::Price::item);
  REQUIRE(found != prices.end());
  return *found;
}

double worth_of(const fusillade::BalanceResult& result, const std::string& item) {
  const auto fitted = price_of(result, item).fitted;
  REQUIRE(fitted.has_value());
  return fitted.value_or(fusillade::Estimate{}).value;
}

/// The name of the item whose price this one shares, which is its own if it shares none.
std::string priced_as(const std::string& name, const Changes& changes) {
  const auto problem = fusillade::detail::read_problem(skirmish(changes).draft());
  const auto item = std::ranges::find(problem.items, name, &fusillade::detail::PricingProblem::Item::name);
  REQUIRE(item != problem.items.end());
  return problem.items[problem.original_of(static_cast<int>(item - problem.items.begin()))].name;
}

}  // namespace

TEST_CASE("the printed market has every legal recruit, by the product of the weights of his choices") {
  const fusillade::Market market = market_of({});
  CHECK(market.recruits.size() == 576 + 576 + 3 * 4 * (4 * 7 + 2) + 2 * 4 * 4 * 4);
  const auto shares = shares_in(market);
  CHECK(shares.at("line-infantry") == exactly(0.6));
  CHECK(shares.at("rifle-upgrade") == exactly(0.6 * 0.15 / 1.35));
  CHECK(shares.at("helmet") == exactly(0.6 * 0.2 / 1.3 + 0.4 * 0.4 / 1.6));
}

TEST_CASE("a new item is drawn about as often as what it is like, from a list of recruits that stays short") {
  const fusillade::Market market = market_of(a_dozen);
  CHECK(market.recruits.size() < 7 * 1100);
  const auto shares = shares_in(market);
  for (const auto& [item, like] : {std::pair("corporal", "sergeant"),
                                   {"drummer", "line-infantry"},
                                   {"carbine", "musket"},
                                   {"fowler-upgrade", "rifle-upgrade"},
                                   {"cuirass", "breastplate"},
                                   {"horse", "helmet"},
                                   {"veteran", "tough-as-nails"},
                                   {"marksman", "sharpshooter"}}) {
    const std::string name = item;  // clang 14 cannot capture a binding
    INFO(name);
    CHECK(shares.at(item) / shares.at(like) == doctest::Approx(1).epsilon(0.15));
  }
  for (std::size_t k = 0; k < market.recruits.size(); k += 97) {
    const auto& recruit = market.recruits[k];
    const auto roster = support::roster(
        skirmish(a_dozen + Changes{"red.units=[" + recruit.keys + ", {rank='lieutenant'}]", "rules.budget=500"}),
        fusillade::red);
    int cost = 0;
    for (const int item : recruit.items) cost += market.items[item].printed;
    CHECK(roster.entries[0].cost == cost);
    CHECK(roster.problems.empty());
  }
}

TEST_CASE("a copy gets the price of its original, and an item with no effect is priced at nothing") {
  const Changes items{
      "rules.items={major={like='captain'}, cuirass={like='breastplate', cost=4}, jezail={like='rifle'}, "
      "duellist={like='skill', fighting_save=2, needs_sword=true}, ribbon={like='gear', cost=2}, "
      "blunt={like='sharpshooter', enemy_save_on_ten=0}, marksman={like='skill', shooting=-3}}"};
  const fusillade::BalanceResult result = priced(items);
  for (const auto& [copy, original] :
       {std::pair("major", "captain"), {"cuirass", "breastplate"}, {"jezail", "rifle"}, {"duellist", "fencer"}}) {
    CHECK(worth_of(result, copy) == worth_of(result, original));
    CHECK(price_of(result, copy).suggested == price_of(result, original).suggested);
  }
  for (const char* item : {"ribbon", "blunt"}) {
    CHECK(worth_of(result, item) == 0);
    CHECK(price_of(result, item).suggested == 0);
  }
  CHECK(worth_of(result, "marksman") > 1);

  // Nobody in the scenario has it, but the prices rest on it.
  CHECK(
      support::contains(fusillade::render(result, fusillade::Format::json), "marksman (like = skill, shooting = -3)"));

  // The cost file holds only prices, so it undoes no later change to an item.
  const support::Folder folder;
  const std::string costs = fusillade::render(result, fusillade::Format::costs);
  CHECK(!support::contains(costs, "like"));
  auto major = skirmish(items + Changes{"red.rank=major", "red.equipment=['ribbon']"});
  CHECK(support::roster(major.with(folder.write("costs.toml", costs)), fusillade::red).cost ==
        price_of(result, "captain").suggested);
}

TEST_CASE("a copy follows an original that is held fixed, and stands alone if that is banned") {
  const auto problem =
      fusillade::detail::read_problem(skirmish({"rules.items={a={like='fencer'}, b={like='pistol'}, c={like='pistol'}}",
                                                "balance={fixed={fencer=5}, ban=['pistol']}"})
                                          .draft());
  const auto items = std::span(problem.items).last(3);
  CHECK(items[0].fixed == 5);
  CHECK(!items[1].same_as);
  CHECK(items[2].same_as == std::ssize(problem.items) - 2);
}

TEST_CASE("a rifle has a musket's price if no game starts beyond the musket's range") {
  CHECK(priced_as("rifle", {}) == "musket");
  CHECK(priced_as("rifle", {"balance.field.range=[12, 48]"}) == "musket");
  CHECK(priced_as("rifle", {"balance.field.range=[12, 49]"}) == "rifle");
  CHECK(priced_as("rifle", {"balance.assumptions.far={field.range=60}"}) == "rifle");
  CHECK(priced_as("rifle", {"rules.range.musket=39"}) == "rifle");
  CHECK(priced_as("rifle", {"rules.items={squint={like='skill', cost=1, range=-12}}"}) == "rifle");
  CHECK(priced_as("breastplate", {}) == "breastplate");

  const Changes jezail{"rules.items={jezail={like='rifle'}}"};
  CHECK(priced_as("jezail", jezail) == "musket");
  CHECK(priced_as("jezail", jezail + Changes{"field.range=60"}) == "rifle");

  const fusillade::BalanceResult result = priced({"rules.costs.rifle=8"});
  CHECK(worth_of(result, "rifle") == worth_of(result, "musket"));
  CHECK(price_of(result, "rifle").suggested == price_of(result, "musket").suggested);
}

TEST_CASE("prices are found behind the cover that the scenario gives a side") {
  const auto problem = fusillade::detail::read_problem(skirmish({"red.cover=stone"}).draft());
  CHECK(support::contains(to_toml(problem.ground), "cover = \"stone\""));
}

TEST_CASE("the manual's corporal and carbine have the prices that it gives") {
  const fusillade::BalanceResult result = fusillade::balance(
      skirmish({"rules.items={corporal={like='sergeant', cost=9, hero_points=1}, carbine={like='musket', cost=3, "
                "range=24}}"}),
      {fusillade::BalanceOptions::Depth::prices}, {.trials = 40000});
  CHECK(std::abs(worth_of(result, "corporal") - 7.5) < 1);
  CHECK(std::abs(worth_of(result, "carbine") - 3) < 1);
}
