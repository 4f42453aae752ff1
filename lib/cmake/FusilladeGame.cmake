# fusillade_add_game(<target> NAMESPACE <namespace> SETTINGS <header> RULES <file> [PLAIN_RULES <file>])
#
# Compiles a game into <target>: once for given dice, once for the solver, and once for each instruction set.
# <header> declares <namespace>::Setup. <file> ends in `using Engagements = List<...>`. PLAIN_RULES, for engagements
# that cannot run on lanes, ends in `using PlainEngagements = List<...>`.
#
# fusillade_add_program(<name> NAMESPACE ... SETTINGS ... RULES ...)
#
# Makes an executable with every command of the driver, for that one game.

include_guard(GLOBAL)

# -O2 if the user has chosen neither a build type nor an -O flag, since unoptimized lanes are slower than plain code.
function(_fusillade_default_optimization result)
  get_directory_property(options COMPILE_OPTIONS)
  if(CMAKE_BUILD_TYPE OR CMAKE_CONFIGURATION_TYPES OR " ${CMAKE_CXX_FLAGS};${options}" MATCHES "[ ;:]-O")
    set(${result} "" PARENT_SCOPE)
  else()
    set(${result} -O2 PARENT_SCOPE)
  endif()
endfunction()

function(_fusillade_generate target template output)
  set(path "${CMAKE_CURRENT_BINARY_DIR}/${target}_generated/${output}")
  cmake_path(ABSOLUTE_PATH template BASE_DIRECTORY "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  configure_file("${template}" "${path}" @ONLY)
  target_sources(${target} PRIVATE "${path}")
  set_source_files_properties("${path}" TARGET_DIRECTORY ${target} PROPERTIES COMPILE_OPTIONS "${ARGN}")
endfunction()

# Adds <name>_<set>.cpp for each instruction set, from a template that may use SET and TARGET_MACROS.
function(_fusillade_generate_lanes target template name)
  get_property(sets TARGET fusillade::core PROPERTY FUSILLADE_INSTRUCTION_SETS)
  set(highway_avx2 HWY_AVX2)
  set(highway_avx512 HWY_AVX3)
  set(highway_neon HWY_NEON)
  # g++ would copy lanes in 16-byte pieces, and the wide load that follows has to wait for them.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
    set(options_avx2 -mmove-max=256 -mstore-max=256)
    set(options_avx512 -mmove-max=512 -mstore-max=512)
  endif()
  foreach(SET IN ITEMS portable ${sets})
    set(TARGET_MACROS "")
    if(NOT SET STREQUAL "portable")
      set(TARGET_MACROS "#define FUSILLADE_TARGET ${SET}\n#define FUSILLADE_HIGHWAY_TARGET ${highway_${SET}}")
    endif()
    _fusillade_generate(${target} "${template}" ${name}_${SET}.cpp ${options_${SET}})
  endforeach()
endfunction()

function(fusillade_add_game target)
  cmake_parse_arguments(PARSE_ARGV 1 GAME "" "NAMESPACE;SETTINGS;RULES;PLAIN_RULES" "")
  if(NOT GAME_NAMESPACE OR NOT GAME_SETTINGS OR NOT GAME_RULES OR GAME_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: fusillade_add_game(<target> NAMESPACE <namespace> SETTINGS <header> RULES <file>)")
  endif()
  cmake_path(ABSOLUTE_PATH GAME_SETTINGS)
  cmake_path(ABSOLUTE_PATH GAME_RULES)
  if(GAME_PLAIN_RULES)
    cmake_path(ABSOLUTE_PATH GAME_PLAIN_RULES)
    set(PLAIN_RULES "#include \"${GAME_PLAIN_RULES}\"")
  else()
    set(PLAIN_RULES "using PlainEngagements = List<>;")
  endif()
  _fusillade_default_optimization(optimization)
  target_compile_options(${target} BEFORE PRIVATE ${optimization}) # first, so that a level of the target's own wins
  string(REGEX REPLACE ".*::" "" name "${GAME_NAMESPACE}")

  set(DECLARE_KERNELS "")
  set(KERNELS "")
  get_property(sets TARGET fusillade::core PROPERTY FUSILLADE_INSTRUCTION_SETS)
  _fusillade_generate_lanes(${target} lanes.cpp.in ${name})
  foreach(SET IN ITEMS portable ${sets})
    string(APPEND DECLARE_KERNELS "std::vector<fusillade::detail::Kernel<Setup>> kernels_${SET}();\n")
    string(APPEND KERNELS "kernels_${SET}(), ")
  endforeach()
  _fusillade_generate(${target} plain.cpp.in ${name}_plain.cpp)

  set_property(TARGET ${target} APPEND_STRING PROPERTY FUSILLADE_DECLARE_GAMES
               "namespace ${GAME_NAMESPACE} { const fusillade::Ruleset& ruleset()\; }\n")
  set_property(TARGET ${target} APPEND_STRING PROPERTY FUSILLADE_LIST_GAMES "&${GAME_NAMESPACE}::ruleset(), ")
endfunction()

# Defines fusillade::<function>(), which lists the games that have been added to <target>.
function(fusillade_add_catalogue target FUNCTION)
  get_property(DECLARE_GAMES TARGET ${target} PROPERTY FUSILLADE_DECLARE_GAMES)
  get_property(LIST_GAMES TARGET ${target} PROPERTY FUSILLADE_LIST_GAMES)
  string(REPLACE "\\;" ";" DECLARE_GAMES "${DECLARE_GAMES}")
  _fusillade_generate(${target} catalogue.cpp.in ${FUNCTION}.cpp)
endfunction()

function(fusillade_add_program name)
  add_executable(${name})
  fusillade_add_game(${name} ${ARGN})
  fusillade_add_catalogue(${name} own_games)
  set(PROGRAM ${name})
  _fusillade_generate(${name} main.cpp.in main.cpp)
  target_link_libraries(${name} PRIVATE fusillade::driver)
endfunction()
