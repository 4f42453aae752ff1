#include "support.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

TEST_CASE("the fuzzer's seeds and findings are read or refused, and nothing worse") {
  int inputs = 0;
  for (const auto& file : std::filesystem::directory_iterator(support::root / "tests/fuzz/corpus")) {
    INFO(file.path().string());
    const std::string bytes = support::read(file.path());
    CHECK_NOTHROW(LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()));
    ++inputs;
  }
  CHECK(inputs >= 3);
}
