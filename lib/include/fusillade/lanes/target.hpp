#pragma once

// A file that uses lanes is compiled for one instruction set, named by FUSILLADE_TARGET. Code between
// FUSILLADE_BEGIN_TARGET and FUSILLADE_END_TARGET may use its instructions, so it must sit in a namespace of that
// name: otherwise the linker could hand it to a processor that lacks them.

#if defined(FUSILLADE_HIGHWAY_TARGET)
#define HWY_COMPILE_ONLY_STATIC
#define HWY_BASELINE_TARGETS FUSILLADE_HIGHWAY_TARGET
#include <hwy/highway.h>
#define FUSILLADE_BEGIN_TARGET HWY_BEFORE_NAMESPACE()
#define FUSILLADE_END_TARGET HWY_AFTER_NAMESPACE()
#else
#define FUSILLADE_TARGET portable
#define FUSILLADE_BEGIN_TARGET static_assert(true)
#define FUSILLADE_END_TARGET static_assert(true)
#endif

#if defined(__OPTIMIZE__)
#define FUSILLADE_INLINE inline __attribute__((always_inline))
#else
#define FUSILLADE_INLINE inline
#endif
