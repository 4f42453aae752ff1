# The library as WebAssembly, twice: `page` answers the page's requests, and `command` is the command line under Node.
# ../build.sh runs this through emcmake.
cmake_minimum_required(VERSION 3.22)
project(fusillade_web LANGUAGES CXX)

include(HostHeaders.cmake)
set(CMAKE_DISABLE_FIND_PACKAGE_OpenMP ON)
set(FUSILLADE_PNG OFF CACHE BOOL "")
set(FUSILLADE_INSTRUCTION_SETS "" CACHE STRING "")
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

set(features -msimd128 -fwasm-exceptions)
add_compile_options(${features} -O2 -DNDEBUG)
cmake_path(SET root NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../../..")
add_compile_options("-ffile-prefix-map=${root}=")
add_subdirectory("${root}" fusillade EXCLUDE_FROM_ALL)
add_compile_options(-Wall -Wextra $<$<BOOL:${FUSILLADE_WARNINGS_AS_ERRORS}>:-Werror>)

# These groups of sources play no games, so they are made small and not fast.
foreach(group IN ITEMS script_syntax script_translate script_passes scenario questions chart report api)
  set_property(SOURCE "${PROJECT_BINARY_DIR}/fusillade/lib/CMakeFiles/fusillade_core.dir/Unity/unity_${group}_cxx.cxx"
               TARGET_DIRECTORY fusillade_core APPEND PROPERTY COMPILE_OPTIONS -Oz)
endforeach()
target_compile_options(fusillade_driver PRIVATE -Oz)

# Puts a source of this folder in the place of one that needs an operating system, or a library that is more than headers.
function(replace_source target native ours)
  set_source_files_properties("${root}/${native}" TARGET_DIRECTORY ${target} PROPERTIES HEADER_FILE_ONLY ON)
  target_sources(${target} PRIVATE ${ours})
endfunction()
replace_source(fusillade_core lib/src/settings/csv_rows.cpp csv_rows.cpp)
replace_source(fusillade_driver analysis/cli/platform.cpp platform.cpp)

add_executable(page)
fusillade_sources(page page answers.cpp workspace.cpp requests.cpp)
target_compile_options(page PRIVATE -Oz)
target_link_libraries(page PRIVATE fusillade::fusillade nlohmann_json::nlohmann_json)
target_link_options(page PRIVATE --no-entry -sENVIRONMENT=worker -sFILESYSTEM=0 -sEXPORTED_FUNCTIONS=_serve)

add_executable(command "${root}/analysis/cli/main.cpp")
target_link_libraries(command PRIVATE fusillade::fusillade fusillade::driver)
target_link_options(command PRIVATE -sENVIRONMENT=node -sNODERAWFS -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain,FS)

foreach(target IN ITEMS page command)
  # At -O2 the linker runs wasm-opt, and Binaryen 117, which conda-forge pairs with Emscripten, cannot read its output.
  target_link_options(
    ${target} PRIVATE ${features} -O1 -Wl,--strip-all -sMODULARIZE -sSTACK_SIZE=8MB -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH
    -sMAXIMUM_MEMORY=2GB "--js-library=${CMAKE_CURRENT_SOURCE_DIR}/host.js")
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/host.js")
endforeach()
