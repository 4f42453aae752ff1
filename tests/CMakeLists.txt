find_package(doctest REQUIRED)
find_package(nlohmann_json REQUIRED)

# The tests' own code takes longer to optimize than to run, so the presets set this.
set(FUSILLADE_TEST_FLAGS "" CACHE STRING "Further compiler flags for the tests' own code, such as -Og")

add_library(test_support STATIC support/main.cpp support/support.cpp support/contract.cpp support/matches.cpp support/random_scenario.cpp)
fusillade_add_game(test_support NAMESPACE toy SETTINGS toy/setup.hpp RULES toy/rules.inl)
fusillade_add_catalogue(test_support toy_games)
target_include_directories(test_support PUBLIC support "${PROJECT_SOURCE_DIR}/lib/src")
target_link_libraries(test_support PUBLIC fusillade::fusillade doctest::doctest nlohmann_json::nlohmann_json)
target_compile_definitions(test_support PUBLIC FUSILLADE_ROOT="${PROJECT_SOURCE_DIR}" DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
set_source_files_properties(support/main.cpp support/support.cpp support/contract.cpp support/matches.cpp support/random_scenario.cpp PROPERTIES COMPILE_OPTIONS "${FUSILLADE_TEST_FLAGS}")

function(add_test_program name)
  add_executable(test_${name})
  fusillade_sources(test_${name} ${name} ${ARGN})
  target_compile_options(test_${name} PRIVATE ${FUSILLADE_TEST_FLAGS})
  target_link_libraries(test_${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

add_test_program(
  contract
  contract/cases.cpp
  contract/conditions.cpp
  contract/engagements.cpp
  contract/idle_keys.cpp
  contract/random_scenarios.cpp)
foreach(game IN LISTS fusillade_games)
  add_subdirectory(games/${game})
endforeach()
if(FUSILLADE_GAMES)
  return() # the rest use all five
endif()
add_test_program(
  engine
  lanes/arithmetic.cpp
  dice/fairness.cpp
  dice/generator.cpp
  stats/intervals.cpp
  engine/lane_tally.cpp
  engine/plans.cpp
  engine/run_time_game.cpp
  engine/runs.cpp
  engine/throws.cpp)
add_test_program(
  scenario
  settings/typing.cpp
  scenario/layers.cpp
  scenario/types.cpp
  scenario/variants.cpp)
add_test_program(
  script
  script/declarations.cpp
  script/faults.cpp
  script/games.cpp
  script/passes.cpp
  script/syntax.cpp
  script/translation.cpp)
add_test_program(api api/calls.cpp api/forms.cpp)
add_test_program(
  questions
  questions/conditions.cpp
  questions/crossings.cpp
  questions/error_rates.cpp
  report/numbers.cpp)
add_test_program(
  balance
  balance/large_forces.cpp
  balance/list_builder.cpp
  balance/logistic.cpp
  balance/planted.cpp
  balance/means.cpp
  balance/playbook.cpp
  balance/searched_plans.cpp)
find_package(Eigen3 REQUIRED NO_MODULE)
foreach(name IN ITEMS balance engine)
  target_link_libraries(test_${name} PRIVATE Eigen3::Eigen)
  target_compile_definitions(test_${name} PRIVATE EIGEN_DONT_VECTORIZE EIGEN_DONT_PARALLELIZE) # as in the library
endforeach()

# The program as its users meet it. Debian's own Python is the one that has Debian's modules.
find_program(FUSILLADE_PYTHON python3 HINTS /usr/bin REQUIRED)
foreach(name IN ITEMS commands files formats charts habits wording given checks tuning manual studies play list_builder sheets prices full_searches language random_programs)
  add_test(NAME ${name} COMMAND "${FUSILLADE_PYTHON}" -B -m unittest test_${name} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/driver")
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "FUSILLADE_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
endforeach()
set_tests_properties(questions manual studies prices full_searches random_programs PROPERTIES LABELS long) # left to .ci/run
add_test(NAME structure COMMAND "${FUSILLADE_PYTHON}" -B -m unittest WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/structure")

add_test_program(fuzz_findings fuzz/readers.cpp fuzz/scripts.cpp fuzz/findings.cpp)

option(FUSILLADE_BUILD_FUZZER "Build the libFuzzer program, with clang" OFF)
if(FUSILLADE_BUILD_FUZZER)
  add_executable(fuzz_readers fuzz/readers.cpp fuzz/scripts.cpp)
  target_link_libraries(fuzz_readers PRIVATE fusillade::fusillade)
  target_include_directories(fuzz_readers PRIVATE "${PROJECT_SOURCE_DIR}/lib/src")
  target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
  set(readers scenario questions script_syntax script_translate script_passes)
  list(TRANSFORM readers REPLACE ".+" "${PROJECT_BINARY_DIR}/lib/CMakeFiles/fusillade_core.dir/Unity/unity_\\0_cxx.cxx")
  set_property(SOURCE ${readers} TARGET_DIRECTORY fusillade_core APPEND PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
endif()
