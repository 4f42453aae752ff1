#include "fusillade/dice/seed.hpp"

#include <bit>
#include <boost/random/seed_seq.hpp>

#include "fusillade/dice/sfc64.hpp"

namespace fusillade::detail {

GeneratorState seed_generators(const Stream& stream) {
  const auto seed = std::bit_cast<std::array<std::uint32_t, 2>>(stream.seed);
  const auto chunk = std::bit_cast<std::array<std::uint32_t, 2>>(stream.chunk);
  const boost::random::seed_seq sequence{seed[0], seed[1], chunk[0], chunk[1], stream.part};
  std::array<std::uint32_t, 8> mixed{};
  sequence.generate(mixed.begin(), mixed.end());

  // One generator seeds the rest: a seed_seq as long as all their words would cost as much as hundreds of games.
  auto [a, b, c, counter] = std::bit_cast<std::array<std::uint64_t, 4>>(mixed);
  const auto next = [](auto&... words) { return portable::sfc64_step(words...); };
  for (int warm_up = 0; warm_up < 12; ++warm_up, ++counter) next(a, b, c, counter);
  GeneratorState state;
  for (std::uint64_t& word : state) word = next(a, b, c, ++counter);
  return state;
}

}  // namespace fusillade::detail
