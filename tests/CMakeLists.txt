find_package(doctest REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(test_support STATIC support/main.cpp support/support.cpp support/contract.cpp)
fusillade_add_game(test_support NAMESPACE toy SETTINGS toy/setup.hpp RULES toy/rules.inl)
fusillade_add_catalogue(test_support toy_games)
target_include_directories(test_support PUBLIC support)
target_link_libraries(test_support PUBLIC fusillade::fusillade doctest::doctest nlohmann_json::nlohmann_json)
target_compile_definitions(test_support PUBLIC FUSILLADE_ROOT="${PROJECT_SOURCE_DIR}" DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
set_source_files_properties(support/main.cpp support/support.cpp support/contract.cpp PROPERTIES COMPILE_OPTIONS -Og)

function(add_test_program name)
  add_executable(test_${name})
  fusillade_add_folders(test_${name} ${name} -Og ${ARGN})
  target_link_libraries(test_${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

add_test_program(contract contract)
foreach(game IN LISTS fusillade_games)
  add_test_program(${game} rules/${game})
endforeach()
if(FUSILLADE_GAMES)
  return() # the rest use all five
endif()
add_test_program(engine lanes dice stats engine)
add_test_program(scenario settings scenario)
add_test_program(questions questions report)
add_test_program(balance balance)

# Enough for the sanitizers, under which the rest would take an hour.
set_tests_properties(engine scenario PROPERTIES LABELS quick)

# The program as its users meet it. Debian's own Python is the one that has Debian's modules.
find_program(FUSILLADE_PYTHON python3 HINTS /usr/bin REQUIRED)
foreach(name IN ITEMS commands formats checks manual)
  add_test(NAME ${name} COMMAND "${FUSILLADE_PYTHON}" -B -m unittest test_${name} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/driver")
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "FUSILLADE_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
endforeach()

add_executable(test_fuzz_findings fuzz/readers.cpp fuzz/findings.cpp)
target_link_libraries(test_fuzz_findings PRIVATE test_support)
add_test(NAME fuzz_findings COMMAND test_fuzz_findings)

option(FUSILLADE_BUILD_FUZZER "Build the libFuzzer program, with clang" OFF)
if(FUSILLADE_BUILD_FUZZER)
  add_executable(fuzz_readers fuzz/readers.cpp)
  target_link_libraries(fuzz_readers PRIVATE fusillade::fusillade)
  target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
  set(readers "${PROJECT_BINARY_DIR}/lib/folders/scenario.cpp" "${PROJECT_BINARY_DIR}/lib/folders/questions.cpp")
  set_property(SOURCE ${readers} TARGET_DIRECTORY fusillade_core APPEND PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
endif()
