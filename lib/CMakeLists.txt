# The games. Each has a folder in games/.
set(games
    oxford_front
    horse_and_musket
    war_game
    memoir
    pike_and_musket)
set(FUSILLADE_GAMES "" CACHE STRING "Build only these games, to work on one quickly; empty for all")
if(FUSILLADE_GAMES)
  set(games ${FUSILLADE_GAMES})
endif()
set(fusillade_games ${games} PARENT_SCOPE)

set(FUSILLADE_INSTRUCTION_SETS all CACHE STRING "What to compile for, besides portable: all, native, or a list")
set(instruction_sets "")
if(NOT FUSILLADE_INSTRUCTION_SETS MATCHES "^(all|native)$")
  set(instruction_sets ${FUSILLADE_INSTRUCTION_SETS})
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  set(instruction_sets neon)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  set(instruction_sets avx2 avx512)
  if(FUSILLADE_INSTRUCTION_SETS STREQUAL "native")
    include(CheckCXXSourceRuns)
    check_cxx_source_runs("int main() { return !__builtin_cpu_supports(\"avx512bw\"); }" FUSILLADE_RUNS_AVX512)
    if(NOT FUSILLADE_RUNS_AVX512)
      list(REMOVE_ITEM instruction_sets avx512)
    endif()
  endif()
endif()

find_package(Boost 1.74 REQUIRED CONFIG)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(hwy 1.0 REQUIRED)
find_package(Iconv REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(Threads REQUIRED)
find_package(OpenMP COMPONENTS CXX)
find_package(PkgConfig QUIET)

add_library(fusillade_core STATIC)
add_library(fusillade::core ALIAS fusillade_core)
set_target_properties(
  fusillade_core PROPERTIES EXPORT_NAME core FUSILLADE_INSTRUCTION_SETS "${instruction_sets}"
                            EXPORT_PROPERTIES FUSILLADE_INSTRUCTION_SETS)
target_include_directories(fusillade_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                                 $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(fusillade_core PRIVATE src)
target_compile_features(fusillade_core PUBLIC cxx_std_20)
# Fused multiply-adds and vector sums round differently, and results must be the same on every machine.
target_compile_options(fusillade_core PUBLIC -ffp-contract=off $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>)
target_compile_definitions(fusillade_core PRIVATE EIGEN_DONT_VECTORIZE EIGEN_DONT_PARALLELIZE)
target_link_libraries(
  fusillade_core
  PUBLIC Boost::headers fmt::fmt hwy::hwy
  PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> tomlplusplus::tomlplusplus
          Iconv::Iconv Threads::Threads ${CMAKE_DL_LIBS})
if(OpenMP_CXX_FOUND)
  target_link_libraries(fusillade_core PRIVATE OpenMP::OpenMP_CXX)
endif()

list(TRANSFORM instruction_sets PREPEND FUSILLADE_WITH_ OUTPUT_VARIABLE compiled_sets)
target_compile_definitions(fusillade_core PRIVATE ${compiled_sets})

option(FUSILLADE_PNG "Write PNG charts, if librsvg is found" ON)
if(FUSILLADE_PNG AND PKG_CONFIG_FOUND)
  pkg_check_modules(RSVG librsvg-2.0>=2.46)
  if(RSVG_FOUND)
    target_include_directories(fusillade_core SYSTEM PRIVATE ${RSVG_INCLUDE_DIRS})
    # It is opened at run time by its versioned name, such as librsvg-2.so.2 or librsvg-2.2.dylib.
    find_library(FUSILLADE_RSVG_LIBRARY rsvg-2 HINTS ${RSVG_LIBDIR} REQUIRED)
    file(REAL_PATH "${FUSILLADE_RSVG_LIBRARY}" rsvg_file)
    cmake_path(GET rsvg_file FILENAME rsvg_name)
    string(REGEX REPLACE "(\\.so\\.[0-9]+).*" "\\1" rsvg_name "${rsvg_name}")
    cmake_path(GET FUSILLADE_RSVG_LIBRARY PARENT_PATH rsvg_folder)
    if(NOT rsvg_folder IN_LIST CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES)
      string(PREPEND rsvg_name "${rsvg_folder}/")
    endif()
    target_compile_definitions(fusillade_core PRIVATE FUSILLADE_RSVG="${rsvg_name}")
  endif()
endif()

find_path(FUSILLADE_CSV_HEADERS csv.h)
find_library(FUSILLADE_CSV_LIBRARY csv)
if(FUSILLADE_CSV_HEADERS AND FUSILLADE_CSV_LIBRARY)
  target_include_directories(fusillade_core SYSTEM PRIVATE ${FUSILLADE_CSV_HEADERS})
  target_link_libraries(fusillade_core PRIVATE ${FUSILLADE_CSV_LIBRARY})
  target_compile_definitions(fusillade_core PRIVATE FUSILLADE_LIBCSV)
else()
  message(STATUS "libcsv was not found, so sheets of unit types cannot be read")
endif()

add_subdirectory(src)

add_library(fusillade STATIC)
add_library(fusillade::fusillade ALIAS fusillade)
target_link_libraries(fusillade PUBLIC fusillade::core)
foreach(game IN LISTS games)
  add_subdirectory(games/${game})
endforeach()
fusillade_add_catalogue(fusillade games)

set(fusillade_uses_openmp ${OpenMP_CXX_FOUND} PARENT_SCOPE)
