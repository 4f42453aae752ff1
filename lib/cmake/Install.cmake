# `cmake --install`, the package that find_package reads, and CPack's .deb.

include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/fusillade")
set_target_properties(fusillade_program PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON) # for libraries in a conda environment
install(TARGETS fusillade fusillade_core fusillade_driver fusillade_program EXPORT fusillade_targets)
install(EXPORT fusillade_targets NAMESPACE fusillade:: FILE fusillade-targets.cmake DESTINATION "${package_folder}")
install(DIRECTORY lib/include/ TYPE INCLUDE)
install(DIRECTORY lib/cmake/ DESTINATION "${package_folder}" FILES_MATCHING PATTERN "FusilladeGame.cmake" PATTERN "*.cpp.in")
install(DIRECTORY docs examples TYPE DOC PATTERN "build*" EXCLUDE)
install(FILES README.md LICENSE CITATION.cff TYPE DOC)

configure_package_config_file(lib/cmake/fusillade-config.cmake.in fusillade-config.cmake INSTALL_DESTINATION "${package_folder}")
write_basic_package_version_file(fusillade-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/fusillade-config.cmake" "${PROJECT_BINARY_DIR}/fusillade-config-version.cmake"
        DESTINATION "${package_folder}")

if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT completion.bash DEPENDS fusillade_program COMMAND fusillade_program completion bash > completion.bash)
  add_custom_target(fusillade_completion ALL DEPENDS completion.bash)
  install(FILES "${PROJECT_BINARY_DIR}/completion.bash" DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" RENAME fusillade)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(FUSILLADE_MAINTAINER "The Fusillade contributors <maintainers@fusillade.invalid>" CACHE STRING "Who answers for the .deb")

  # Debian wants a copyright file and a compressed changelog in every package.
  install(FILES LICENSE TYPE DOC RENAME copyright)
  string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
  file(WRITE "${PROJECT_BINARY_DIR}/changelog"
       "fusillade (${PROJECT_VERSION}) unstable; urgency=medium\n\n  * Built from the sources of ${PROJECT_VERSION}.\n\n"
       " -- ${FUSILLADE_MAINTAINER}  ${today}\n")
  file(ARCHIVE_CREATE OUTPUT "${PROJECT_BINARY_DIR}/changelog.gz" PATHS "${PROJECT_BINARY_DIR}/changelog" FORMAT raw
       COMPRESSION GZip COMPRESSION_LEVEL 9)
  install(FILES "${PROJECT_BINARY_DIR}/changelog.gz" TYPE DOC)

  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "${FUSILLADE_MAINTAINER}")
  set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math) # a package in games must put its program in /usr/games
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Plays or solves wargame engagements, and makes odds tables, charts and point\ncosts.")
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "librsvg2-2 (>= 2.46), fonts-liberation") # loaded only when a PNG is wanted
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libboost-dev, libcsv-dev, libfmt-dev, libhwy-dev, libtomlplusplus-dev") # to write programs with it
  include(CPack)
endif()
