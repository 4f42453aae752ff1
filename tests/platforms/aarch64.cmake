# Cross-compiles with the host's own headers, by taking fmt, Highway and toml++ in their header-only forms.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(FUSILLADE_PNG OFF CACHE BOOL "")
foreach(package IN ITEMS Boost fmt hwy tomlplusplus)
  set(${package}_DIR "${CMAKE_BINARY_DIR}/header-only" CACHE PATH "")
  set(target ${package}::${package})
  if(package STREQUAL "Boost")
    set(target Boost::headers)
  endif()
  file(WRITE "${CMAKE_BINARY_DIR}/header-only/${package}Config.cmake"
       "add_library(${target} INTERFACE IMPORTED)\ntarget_compile_definitions(${target} INTERFACE FMT_HEADER_ONLY)\n"
       "target_compile_options(${target} INTERFACE -Wno-array-bounds)\n") # g++ 12 misjudges header-only fmt 9
  file(WRITE "${CMAKE_BINARY_DIR}/header-only/${package}ConfigVersion.cmake" "set(PACKAGE_VERSION_COMPATIBLE TRUE)\n")
endforeach()
