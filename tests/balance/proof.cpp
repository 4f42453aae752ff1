#include "balance/proof.hpp"

#include <algorithm>

#include "support.hpp"

TEST_CASE("the mean of a stratified sample is sharper than a plain one's, and its interval holds 95% of the time") {
  using namespace fusillade;
  using namespace fusillade::detail;
  constexpr std::size_t drawn = 1000;
  constexpr std::size_t strata = 100;
  constexpr int samples = 2000;
  Rng rng(1, Purpose::proving);
  int held = 0;
  for (int sample = 0; sample < samples; ++sample) {
    std::vector<double> known(drawn);
    for (double& part : known) part = rng.between(0, 0.6);
    std::ranges::sort(known);
    std::vector<double> values;
    for (std::size_t i = 0; i < drawn; i += drawn / strata) values.push_back(known[i + rng.below(drawn / strata)]);
    for (double& value : values) value += rng.between(0, 0.2);
    const Estimate sharp = mean_of_strata(values, drawn);
    const Estimate plain = mean_of_sample(values);
    REQUIRE(sharp.high - sharp.low < 0.6 * (plain.high - plain.low));
    held += sharp.low <= 0.4 && 0.4 <= sharp.high ? 1 : 0;
  }
  CHECK(held > 0.935 * samples);
  CHECK(held < 0.965 * samples);
}
