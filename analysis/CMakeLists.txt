find_package(CLI11 2.1 REQUIRED)

file(GLOB driver_sources CONFIGURE_DEPENDS driver/*.cpp commands/*.cpp)
add_library(fusillade_driver STATIC ${driver_sources})
add_library(fusillade::driver ALIAS fusillade_driver)
set_target_properties(fusillade_driver PROPERTIES EXPORT_NAME driver)
target_include_directories(fusillade_driver PRIVATE driver)
target_link_libraries(fusillade_driver PUBLIC fusillade::core PRIVATE $<BUILD_INTERFACE:CLI11::CLI11>)
target_compile_definitions(fusillade_driver PRIVATE FUSILLADE_VERSION="${PROJECT_VERSION}")
target_compile_options(fusillade_driver PRIVATE -O0) # it only passes arguments on, and CLI11 is slow to optimize

add_executable(fusillade_program main.cpp)
set_target_properties(fusillade_program PROPERTIES OUTPUT_NAME fusillade EXPORT_NAME program)
target_link_libraries(fusillade_program PRIVATE fusillade::fusillade fusillade::driver)
