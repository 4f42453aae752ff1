// The chooser, on a game from outside the library whose equilibria are known.

#include <nlohmann/json.hpp>

#include "play/matrix_game.hpp"
#include "support.hpp"

namespace {

using Changes = std::vector<std::string>;

/// The chances are red's, in percent, for each of its stances against each of blue's. 101 is a stalemate.
fusillade::Scenario standoff(const std::string& chances, Changes changes = {}) {
  changes.push_back("rules.chances=" + chances);
  return support::scenario("toy/standoff", changes);
}

nlohmann::json json_of(const fusillade::Result& result) {
  return nlohmann::json::parse(render(result, fusillade::Format::json));
}

std::map<std::string, double> shares(const fusillade::Result& result, const char* side) {
  std::map<std::string, double> all;
  const nlohmann::json json = json_of(result);
  for (const auto& entry : json["plans"][side]) all[entry["plan"]] = entry["p"];
  return all;
}

using Shares = std::map<std::string, double>;
const std::string pennies = "[80, 20, 0,  40, 60, 0,  0, 0, 0]";  // red's third stance and blue's are left out below
const Changes two_stances{"rules.stances=2"};
const std::string who_comes = "[50, 30, 0,  70, 101, 0,  0, 0, 0]";

}  // namespace

TEST_CASE("a matrix game's solution is sure of its value against every reply") {
  using fusillade::detail::solve_matrix_game;
  const auto hand_game = solve_matrix_game(Eigen::MatrixXd{{0, -1, 2}, {1, 0, -1}, {-2, 1, 0}});
  CHECK(hand_game.value == doctest::Approx(0));
  CHECK(hand_game.shares[0] == doctest::Approx(0.25));
  CHECK(hand_game.shares[1] == doctest::Approx(0.5));
  unsigned state = 1;
  for (int game = 0; game < 500; ++game) {
    Eigen::MatrixXd payoffs(1 + game % 7, 1 + game % 9);
    // Few values, so that there are many ties.
    for (double& entry : payoffs.reshaped()) entry = ((state = state * 1664525 + 1013904223) >> 16) % 4 / 3.0;
    const auto rows = solve_matrix_game(payoffs);
    const Eigen::Map<const Eigen::RowVectorXd> mixture(rows.shares.data(), payoffs.rows());
    CHECK(mixture.sum() == doctest::Approx(1));
    CHECK((mixture * payoffs).minCoeff() == doctest::Approx(rows.value));
    CHECK(solve_matrix_game(-payoffs.transpose()).value == doctest::Approx(-rows.value));
  }
}

TEST_CASE("a small game's equilibrium is found exactly, and the answer stays exact") {
  const auto odds = fusillade::odds(standoff(pennies, two_stances));
  CHECK(odds.exact());
  CHECK(odds.of("red").value == doctest::Approx(0.5).epsilon(1e-12));
  CHECK((shares(odds, "red") == Shares{{"troops advance", 0.25}, {"troops hold", 0.75}}));
  CHECK((shares(odds, "blue") == Shares{{"troops advance", 0.5}, {"troops hold", 0.5}}));
  CHECK(support::contains(render(odds, fusillade::Format::text),
                          "Red's plans: troops hold (75%); or troops advance (25%)."));
}

TEST_CASE("best replies are added until none gains") {
  const auto odds = fusillade::odds(standoff("[50, 20, 10,  70, 50, 30,  90, 80, 45]"));
  CHECK(odds.of("red").value == doctest::Approx(0.45));
  CHECK((shares(odds, "red") == Shares{{"troops charge", 1}}));
  CHECK((shares(odds, "blue") == Shares{{"troops charge", 1}}));
}

TEST_CASE("simulated games are drawn from both mixtures, and a replay tells its own plans") {
  const auto scenario = standoff(pennies, two_stances);
  const auto odds = support::simulated(scenario, 200'000);
  CHECK(odds.of("red_stance").value == doctest::Approx(0.75).epsilon(0.003));
  CHECK(odds.of("blue_stance").value == doctest::Approx(0.5).epsilon(0.003));
  CHECK(odds.of("red").value == doctest::Approx(0.5).epsilon(0.003));
  int holds = 0;
  for (int trial = 1; trial <= 40; ++trial) {
    const auto game = fusillade::replay(scenario, trial);
    holds += game.measures.at("red_stance");
    CHECK(game.story[0].text ==
          (game.measures.at("red_stance") == 1 ? "Red's plan: troops hold." : "Red's plan: troops advance."));
  }
  CHECK(support::simulated(scenario, 40).of("red_stance").value == doctest::Approx(holds / 40.0));
}

TEST_CASE("what is pinned stays pinned, and the other side knows it") {
  const auto odds = fusillade::odds(standoff(pennies, {"rules.stances=2", "red.stance=advance"}));
  CHECK(odds.of("red").value == doctest::Approx(0.2));
  CHECK(shares(odds, "red").empty());
  CHECK((shares(odds, "blue") == Shares{{"troops hold", 1}}));
  CHECK_FALSE(json_of(fusillade::odds(standoff(pennies, {"red.stance=hold", "blue.stance=hold"}))).contains("plans"));
}

TEST_CASE("the attacker comes on, and with either each does in half the games") {
  const auto with = [](const std::string& change) {
    return fusillade::odds(standoff(who_comes, {"rules.stances=2", change}));
  };
  CHECK(with("field.attacker=red").of("red").value == doctest::Approx(0.3));
  CHECK(with("field.attacker=blue").of("red").value == doctest::Approx(0.7));
  const auto either = with("field.attacker=either");
  CHECK(either.of("red").value == doctest::Approx(0.5));
  CHECK(either.of("undecided").value == 0);
  CHECK(json_of(either)["attacker"]["matters"] == true);
  CHECK(
      support::contains(render(either, fusillade::Format::text), "a side scores about 40 points less when it has to"));
  CHECK(json_of(with("field.attacker=red"))["attacker"]["matters"] == false);
}

TEST_CASE("a side that cannot advance is not the attacker, unless it is told to be") {
  const Changes held{"rules.stances=2", "red.stance=hold"};
  const auto odds = fusillade::odds(standoff(who_comes, held));
  CHECK(odds.of("red").value == doctest::Approx(0.7));
  CHECK(json_of(odds)["attacker"]["side"] == "blue");
  CHECK(fusillade::odds(standoff(who_comes, held).set("field.attacker", "red")).of("undecided").value == 1);
}

TEST_CASE("an attacker would sooner lose than not fight") {
  const auto odds =
      fusillade::odds(standoff("[0, 0, 0,  0, 101, 0,  0, 0, 0]", {"rules.stances=2", "field.attacker=red"}));
  CHECK(odds.of("blue").value == 1);
}

TEST_CASE("the choice owes nothing to the seed, the trials or the threads, and exchanging the sides exchanges it") {
  const std::string brigade = "[{count=2}, {arm='cavalry', figures=12}]";
  const std::string garrison = "[{cover='light'}, {}, {arm='artillery', figures=12}]";
  const auto battle = [](const std::string& reds, const std::string& blues, const std::string& attacker) {
    return support::scenario("horse-and-musket/battle",
                             {"red.units=" + reds, "blue.units=" + blues, "field.attacker=" + attacker});
  };
  const auto plans = [](const fusillade::Scenario& scenario, const fusillade::Options& options) {
    return json_of(fusillade::odds(scenario, options))["plans"];
  };
  const auto usual = plans(battle(brigade, garrison, "red"), {.trials = 64});
  CHECK(plans(battle(brigade, garrison, "red"), {.trials = 500, .seed = 9, .threads = 1}) == usual);
  const auto exchanged = plans(battle(garrison, brigade, "blue"), {.trials = 64});
  CHECK(exchanged["red"] == usual["blue"]);
  CHECK(exchanged["blue"] == usual["red"]);
}

TEST_CASE("a table and a diff tell their plans") {
  const auto scenario = standoff(who_comes, two_stances);
  const auto table = fusillade::table(scenario, {support::variation("field.attacker=red,either")});
  CHECK(json_of(table)["cells"][0]["plans"]["red"][0]["plan"] == "troops advance");
  CHECK(support::contains(render(table, fusillade::Format::markdown), "In 1 of 2, who attacks moves the score"));
  const auto diff = fusillade::diff(scenario, fusillade::Scenario(scenario).set("field.attacker", "blue"));
  CHECK(support::contains(render(diff, fusillade::Format::text), "After, Red's plan: troops hold."));
  CHECK(json_of(diff)["plans"]["after"]["blue"][0]["plan"] == "troops advance");
}
