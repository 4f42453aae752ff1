#include "fusillade/lanes/simd.hpp"

#include <hwy/targets.h>

namespace fusillade::detail {

const std::vector<std::string_view>& instruction_sets() {
  static const std::vector<std::string_view> sets = [] {
    std::vector<std::string_view> found{"portable"};
    [[maybe_unused]] const auto supported = hwy::SupportedTargets();
#if defined(FUSILLADE_WITH_avx2)
    if ((supported & HWY_AVX2) != 0) found.emplace_back("avx2");
#endif
#if defined(FUSILLADE_WITH_avx512)
    if ((supported & HWY_AVX3) != 0) found.emplace_back("avx512");
#endif
#if defined(FUSILLADE_WITH_neon)
    if ((supported & HWY_NEON) != 0) found.emplace_back("neon");
#endif
    return found;
  }();
  return sets;
}

}  // namespace fusillade::detail
