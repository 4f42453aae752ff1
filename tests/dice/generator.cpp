#include <set>
#include <sstream>

#include "fusillade/dice/bits.hpp"
#include "support.hpp"

using namespace fusillade::detail;

TEST_CASE("each of the generators gives sfc64's known answers") {
  std::istringstream file(support::read(support::root / "tests/dice/sfc64.txt"));
  std::string comment;
  std::getline(file, comment);
  int vectors = 0;
  for (std::array<std::uint64_t, 9> line{}; file >> std::hex >> line[0]; ++vectors) {
    for (std::uint64_t& word : std::span(line).subspan(1)) file >> word;
    for (std::size_t generator = 0; generator < generator_count; ++generator) {
      GeneratorState state;
      state.fill(99);
      for (std::size_t word = 0; word < 3; ++word) state[word * generator_count + generator] = line[word];
      portable::RandomBits bits(state);
      std::vector<std::uint64_t> words(1000 * generator_count);
      for (std::size_t at = 0; at < words.size(); at += 8)
        portable::same_bits<portable::Block<std::uint64_t, 8>>(bits.next()).store(&words[at]);
      for (std::size_t place = 3; const std::size_t step : {0, 1, 2, 31, 32, 999})
        CHECK(words[step * generator_count + generator] == line[place++]);
    }
  }
  CHECK(vectors == 3);
}

TEST_CASE("every seed, chunk and part has its own generators") {
  std::set<std::uint64_t> words;
  for (const std::uint64_t seed : {0ULL, 1ULL, 1ULL << 32}) {
    for (const std::uint64_t chunk : {0ULL, 1ULL, 1ULL << 32}) {
      for (const std::uint32_t part : {0, 1, 2}) {
        for (const std::uint64_t word : seed_generators({seed, chunk, part})) words.insert(word);
      }
    }
  }
  CHECK(words.size() == 27 * GeneratorState().size());
}
