// tests/cases holds exact answers that other programs worked out.

#include <cmath>
#include <nlohmann/json.hpp>

#include "contract.hpp"

using namespace contract;

namespace {

void check_case(const Odds& answer, const nlohmann::json& expected) {
  const auto check = [&](const std::string& what, double right, double deviation) {
    const auto trials = static_cast<double>(answer.trials());
    const double noise = answer.exact() || deviation == 0 ? 0 : 5 * deviation / std::sqrt(trials) + 10 / trials;
    INFO(what, answer.exact() ? " (exact)" : " (simulated)", " is ", answer.of(what).value, ", and should be ", right);
    CHECK(std::abs(answer.of(what).value - right) <= 1e-9 * std::max(1.0, right) + noise);
  };
  CHECK(answer.outcomes().size() == expected["outcomes"].size());
  for (const auto& outcome : expected["outcomes"].items()) {
    const double p = outcome.value();
    check(outcome.key(), p, std::sqrt(std::max(0.0, p * (1 - p))));
  }
  for (const auto& measure : expected["measures"].items())
    check(measure.key(), measure.value()["mean"], measure.value()["sd"]);
}

}  // namespace

TEST_CASE("the reference cases, simulated and exact") {
  std::vector<std::string> names{"scripts"};
  for (const Ruleset* ruleset : games()) names.push_back(ruleset->game.name);
  for (const std::string& name : names) {
    const auto folder = support::root / "tests/cases" / name;
    const auto cases = nlohmann::json::parse(support::read(folder / "expected.json"));
    for (const auto& entry : cases.items()) {
      const std::string path = (folder / (entry.key() + ".toml")).string();
      INFO(path);
      const Scenario scenario = Scenario::load(path);
      check_case(support::simulated(scenario, 300'007), entry.value());
      check_case(entry.value()["exact"] ? support::exact(scenario)
                                        : odds(scenario, {.method = Method::automatic, .trials = 1000}),
                 entry.value());
    }
  }
}
