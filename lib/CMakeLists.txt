# The games. Each has a folder in include/fusillade/rules, and may have one in src/rules.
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

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  set(instruction_sets avx2 avx512)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  set(instruction_sets neon)
endif()
set(FUSILLADE_INSTRUCTION_SETS "${instruction_sets}" CACHE STRING "What to compile for, besides portable")

find_package(Boost 1.74 REQUIRED CONFIG)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(fmt 9 REQUIRED)
find_package(hwy 1 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(OpenMP COMPONENTS CXX)

file(GLOB core_sources CONFIGURE_DEPENDS src/*/*.cpp)
add_library(fusillade_core STATIC ${core_sources})
add_library(fusillade::core ALIAS fusillade_core)
set_target_properties(
  fusillade_core PROPERTIES EXPORT_NAME core FUSILLADE_INSTRUCTION_SETS "${FUSILLADE_INSTRUCTION_SETS}"
                            EXPORT_PROPERTIES FUSILLADE_INSTRUCTION_SETS)
target_include_directories(fusillade_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                                 $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(fusillade_core PUBLIC cxx_std_20)
# Fused multiply-adds and vector sums round differently, and results must be the same on every machine.
target_compile_options(fusillade_core PUBLIC -ffp-contract=off $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>)
target_compile_definitions(fusillade_core PRIVATE EIGEN_DONT_VECTORIZE EIGEN_DONT_PARALLELIZE)
# Reading and reporting take no time to run, and much to optimize.
file(GLOB cold_sources src/report/*.cpp src/chart/*.cpp)
set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Og>)
list(TRANSFORM FUSILLADE_INSTRUCTION_SETS PREPEND FUSILLADE_WITH_ OUTPUT_VARIABLE compiled_sets)
set_source_files_properties(src/lanes/simd.cpp PROPERTIES COMPILE_DEFINITIONS "${compiled_sets}")
target_link_libraries(
  fusillade_core
  PUBLIC Boost::headers fmt::fmt hwy::hwy
  PRIVATE Eigen3::Eigen nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_CXX>)

option(FUSILLADE_PNG "Write PNG charts, if librsvg is found" ON)
find_package(PkgConfig QUIET)
if(FUSILLADE_PNG AND PKG_CONFIG_FOUND)
  pkg_check_modules(RSVG librsvg-2.0>=2.46)
endif()
if(FUSILLADE_PNG AND RSVG_FOUND)
  list(TRANSFORM RSVG_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE rsvg_includes)
  set_property(SOURCE src/chart/png.cpp APPEND PROPERTY COMPILE_OPTIONS ${rsvg_includes})
  set_property(SOURCE src/chart/png.cpp PROPERTY COMPILE_DEFINITIONS FUSILLADE_RSVG="librsvg-2.so.2")
  target_link_libraries(fusillade_core PRIVATE ${CMAKE_DL_LIBS})
endif()

add_library(fusillade STATIC)
add_library(fusillade::fusillade ALIAS fusillade)
target_link_libraries(fusillade PUBLIC fusillade::core)
foreach(game IN LISTS games)
  set(folder "${CMAKE_CURRENT_SOURCE_DIR}/include/fusillade/rules/${game}")
  file(GLOB plain_rules CONFIGURE_DEPENDS "${folder}/plain_engagements.inl")
  file(GLOB game_sources CONFIGURE_DEPENDS src/rules/${game}/*.cpp)
  fusillade_add_game(fusillade NAMESPACE fusillade::detail::${game} SETTINGS "${folder}/setup.hpp"
                     RULES "${folder}/engagements.inl" PLAIN_RULES ${plain_rules})
  target_sources(fusillade PRIVATE ${game_sources})
endforeach()
fusillade_add_catalogue(fusillade games)
