#include "fusillade/dice/seed.hpp"

#include <bit>
#include <boost/random/seed_seq.hpp>

namespace fusillade::detail {

GeneratorState seed_generators(const Stream& stream) {
  const auto seed = std::bit_cast<std::array<std::uint32_t, 2>>(stream.seed);
  const auto chunk = std::bit_cast<std::array<std::uint32_t, 2>>(stream.chunk);
  const boost::random::seed_seq sequence{seed[0], seed[1], chunk[0], chunk[1], stream.part};
  std::array<std::uint32_t, 64> words{};
  sequence.generate(words.begin(), words.end());
  return std::bit_cast<GeneratorState>(words);
}

}  // namespace fusillade::detail
