find_package(doctest REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(test_support STATIC support/main.cpp support/support.cpp)
target_include_directories(test_support PUBLIC support)
target_link_libraries(test_support PUBLIC fusillade::fusillade doctest::doctest nlohmann_json::nlohmann_json)
target_compile_definitions(test_support PUBLIC FUSILLADE_ROOT="${PROJECT_SOURCE_DIR}" DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_compile_options(test_support PUBLIC -O0) # the time goes in the library, so the tests only need to compile quickly

# One program for each folder.
function(add_test_program name folder)
  add_executable(test_${name})
  fusillade_add_folders(test_${name} ${name} "" ${folder})
  target_link_libraries(test_${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

add_test_program(contract contract)
foreach(game IN LISTS fusillade_games)
  add_test_program(${game} rules/${game})
endforeach()
