#include "fusillade/lanes/simd.hpp"

namespace fusillade::detail {
namespace {

// These are what Highway compiles each target for. Its own test is in a shared library that spends 5 ms calibrating a
// timer when it is loaded, which is longer than most exact answers take.
#if defined(__x86_64__)
[[maybe_unused]] bool runs_avx2() {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
         __builtin_cpu_supports("fma") && __builtin_cpu_supports("aes") && __builtin_cpu_supports("pclmul");
}

[[maybe_unused]] bool runs_avx512() {
  return runs_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
         __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd");
}
#endif

}  // namespace

const std::vector<std::string_view>& instruction_sets() {
  static const std::vector<std::string_view> sets = [] {
    std::vector<std::string_view> found{"portable"};
#if defined(FUSILLADE_WITH_avx2)
    if (runs_avx2()) found.emplace_back("avx2");
#endif
#if defined(FUSILLADE_WITH_avx512)
    if (runs_avx512()) found.emplace_back("avx512");
#endif
#if defined(FUSILLADE_WITH_neon)
    found.emplace_back("neon");  // part of every 64-bit Arm processor
#endif
    return found;
  }();
  return sets;
}

}  // namespace fusillade::detail
