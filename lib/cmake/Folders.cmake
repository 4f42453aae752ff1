# fusillade_add_folders(<target> <name> <optimization> <folder>...)
#
# Compiles the sources of some folders as one file. Most of a small file's compile time goes on the templates that it shares
# with its neighbours, so this is several times quicker. <optimization>, if not empty, replaces that of a release build,
# for code that takes longer to optimize than it ever does to run. Never give -O0: the linker may hand
# that file's copies of the standard library's inline functions to everybody.
function(fusillade_add_folders target name optimization)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
  list(JOIN sources "" includes)
  set(whole "${CMAKE_CURRENT_BINARY_DIR}/folders/${name}.cpp")
  file(CONFIGURE OUTPUT "${whole}" CONTENT "${includes}" @ONLY)
  target_sources(${target} PRIVATE "${whole}")
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set_property(SOURCE "${whole}" PROPERTY COMPILE_FLAGS -O1) # inside a project that chose no build type
  endif()
  set_property(SOURCE "${whole}" PROPERTY COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
                                                          $<$<CONFIG:Release>:${optimization}>)
endfunction()
