find_package(benchmark REQUIRED)
find_package(Boost REQUIRED CONFIG)
find_package(Eigen3 REQUIRED NO_MODULE)

add_library(fusillade_baselines STATIC baselines/horse_and_musket.cpp baselines/memoir.cpp baselines/oxford_front.cpp
                                       baselines/pike_and_musket.cpp baselines/war_game.cpp)
target_compile_features(fusillade_baselines PRIVATE cxx_std_20)
target_compile_options(fusillade_baselines PRIVATE -O3 -march=native)
target_link_libraries(fusillade_baselines PRIVATE Boost::headers)

add_executable(fusillade_bench)
fusillade_sources(fusillade_bench bench games.cpp jobs.cpp main.cpp scripts.cpp)
target_include_directories(fusillade_bench PRIVATE "${PROJECT_SOURCE_DIR}/lib/src")
fusillade_add_game(fusillade_bench NAMESPACE raw_dice SETTINGS raw_dice/setup.hpp RULES raw_dice/rules.inl)
fusillade_add_game(fusillade_bench NAMESPACE risk SETTINGS ../examples/risk/risk.hpp RULES ../examples/risk/battle.inl)
fusillade_add_catalogue(fusillade_bench bench_games)
target_compile_definitions(fusillade_bench PRIVATE FUSILLADE_SCENARIOS="${CMAKE_CURRENT_SOURCE_DIR}/scenarios")
target_link_libraries(fusillade_bench PRIVATE fusillade::fusillade fusillade_baselines benchmark::benchmark)

foreach(program IN ITEMS learnt_plans strong_forces)
  add_executable(${program} ${program}.cpp)
  target_include_directories(${program} PRIVATE "${PROJECT_SOURCE_DIR}/lib/src")
  target_link_libraries(${program} PRIVATE fusillade::fusillade Eigen3::Eigen)
  target_compile_definitions(${program} PRIVATE EIGEN_DONT_VECTORIZE EIGEN_DONT_PARALLELIZE) # as in the library
endforeach()
