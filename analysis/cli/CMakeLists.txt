find_package(CLI11 2.1 REQUIRED)

add_library(fusillade_driver STATIC)
add_library(fusillade::driver ALIAS fusillade_driver)
set_target_properties(fusillade_driver PROPERTIES EXPORT_NAME driver)
target_include_directories(fusillade_driver PRIVATE . )
target_link_libraries(fusillade_driver PUBLIC fusillade::core PRIVATE $<BUILD_INTERFACE:CLI11::CLI11>)
target_compile_definitions(fusillade_driver PRIVATE FUSILLADE_VERSION="${PROJECT_VERSION}")
fusillade_sources(
  fusillade_driver driver
  arguments.cpp
  commands.cpp
  console.cpp
  guard.cpp
  invocation.cpp
  mpi.cpp
  out_file.cpp
  outputs.cpp
  platform.cpp
  run.cpp
  commands/balance.cpp
  commands/check.cpp
  commands/completion.cpp
  commands/diff.cpp
  commands/odds.cpp
  commands/replay.cpp
  commands/roster.cpp
  commands/rules.cpp
  commands/sensitivity.cpp
  commands/tune.cpp)

option(FUSILLADE_MPI "Share work between the processes that mpirun starts" OFF)
if(FUSILLADE_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI REQUIRED COMPONENTS CXX)
  target_link_libraries(fusillade_driver PRIVATE MPI::MPI_CXX)
  target_compile_definitions(fusillade_driver PRIVATE FUSILLADE_MPI)
endif()

add_executable(fusillade_program main.cpp)
set_target_properties(fusillade_program PROPERTIES OUTPUT_NAME fusillade EXPORT_NAME program)
target_link_options(fusillade_program PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>) # see src/lanes/simd.cpp
target_link_libraries(fusillade_program PRIVATE fusillade::fusillade fusillade::driver)
