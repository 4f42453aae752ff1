#include "balance/means.hpp"

#include <algorithm>

#include "balance/force_sampler.hpp"
#include "support.hpp"

using namespace fusillade;
using namespace fusillade::detail;

namespace {

/// `estimate` draws a sample whose true mean is 0.4 into the vector, and gives its own estimate of that.
void check_sharp_and_honest(const auto& estimate) {
  constexpr int samples = 2000;
  Rng rng(1, Purpose::proving);
  int held = 0;
  for (int sample = 0; sample < samples; ++sample) {
    std::vector<double> values;
    const Estimate sharp = estimate(rng, values);
    const Estimate plain = mean_of_sample(values);
    REQUIRE(sharp.high - sharp.low < 0.6 * (plain.high - plain.low));
    held += sharp.low <= 0.4 && 0.4 <= sharp.high ? 1 : 0;
  }
  CHECK(held > 0.935 * samples);
  CHECK(held < 0.965 * samples);
}

}  // namespace

TEST_CASE("the mean of a stratified sample is sharper than a plain one's, and its interval holds 95% of the time") {
  check_sharp_and_honest([](Rng& rng, std::vector<double>& values) {
    constexpr std::size_t drawn = 1000;
    constexpr std::size_t strata = 100;
    std::vector<double> known(drawn);
    for (double& part : known) part = rng.between(0, 0.6);
    std::ranges::sort(known);
    for (std::size_t i = 0; i < drawn; i += drawn / strata) values.push_back(known[i + rng.below(drawn / strata)]);
    for (double& value : values) value += rng.between(0, 0.2);
    return mean_of_strata(values, drawn);
  });
}

TEST_CASE("rough values that are biased sharpen a mean and do not move it, and its interval holds 95% of the time") {
  check_sharp_and_honest([](Rng& rng, std::vector<double>& values) {
    std::vector<double> rough;
    for (int i = 0; i < 600; ++i) {
      const double value = rng.between(0.1, 0.7);
      rough.push_back(value + rng.between(0, 0.2));
      if (i < 100) values.push_back(value);
    }
    return mean_by_regression(values, rough);
  });
  const std::vector values{0.2, 0.4, 0.9};
  CHECK(mean_by_regression(values, std::vector(10, 1.0)).value == doctest::Approx(0.5));
}
