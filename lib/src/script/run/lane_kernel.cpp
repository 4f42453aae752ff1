#include "script/run/lane_kernel.hpp"

namespace fusillade::detail::script {

LaneKernel& lane_kernel([[maybe_unused]] std::string_view instruction_set) {
#if defined(FUSILLADE_WITH_avx2)
  if (instruction_set == "avx2") return play_on_avx2;
#endif
#if defined(FUSILLADE_WITH_avx512)
  if (instruction_set == "avx512") return play_on_avx512;
#endif
#if defined(FUSILLADE_WITH_neon)
  if (instruction_set == "neon") return play_on_neon;
#endif
  return play_on_portable;
}

}  // namespace fusillade::detail::script
