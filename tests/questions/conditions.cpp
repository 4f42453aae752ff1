// Conditions and events, against answers that can be worked out by hand.

#include "support.hpp"

using namespace fusillade;

TEST_CASE("a condition on two dice gives the chances that counting does") {
  const Odds high = odds(Scenario::load("2d6"), {.given = "value>=10"}, {});
  CHECK(high.exact());
  CHECK(high.given().value == doctest::Approx(6.0 / 36));
  CHECK(high.of("value=12").value == doctest::Approx(1.0 / 6));
  CHECK(high.of("value").value == doctest::Approx((3 * 10 + 2 * 11 + 12) / 6.0));
}

TEST_CASE("not binds before and, and that before or") {
  const std::vector<std::pair<std::string, int>> ways{{"value=2 or value>=7 and value<=8", 1 + 6 + 5},
                                                      {"(value=2 or value>=7) and value>7", 15},
                                                      {"not value=7 and value>5", 5 + 15},
                                                      {"NOT (value = 7 AND value > 5)", 30},
                                                      {"7 < value and value ≠ 9", 15 - 4}};
  for (const auto& [event, count] : ways) {
    const Odds answer = odds(Scenario::load("2d6"), {.events = {event}}, {});
    CHECK(answer.of(event).value == doctest::Approx(count / 36.0));
  }
}

TEST_CASE("the intervals of a simulated condition cover 95%") {
  const Scenario battle = support::scenario("memoir/battle");
  const std::string event = "red_losses<blue_losses and turns>=3";
  const OddsOptions how{.given = "red and turns>=2", .events = {event}};
  const Odds truth = odds(battle, how, {.method = Method::exact});
  constexpr int runs = 1000;
  std::array<int, 3> held{};
  for (std::uint64_t seed = 1; seed <= runs; ++seed) {
    const Odds sample = odds(battle, how, {.trials = 2000, .seed = seed, .threads = 1});
    const std::array pairs{std::pair(sample.given(), truth.given()), std::pair(sample.of(event), truth.of(event)),
                           std::pair(sample.of("red_losses"), truth.of("red_losses"))};
    for (std::size_t i = 0; const auto& [estimate, exact] : pairs)
      held[i++] += estimate.low <= exact.value && exact.value <= estimate.high ? 1 : 0;
  }
  for (const int count : held) {
    MESSAGE(count, " of ", runs);
    CHECK(std::abs(count - 950) <= 21);  // three standard errors
  }
}
