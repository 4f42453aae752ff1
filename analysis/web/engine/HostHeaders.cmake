# Emscripten has no packages of the libraries that we use, but this machine's headers are enough. Each is linked into a
# folder of its own, since the folder that holds it also holds the system's C library.

set(headers "${PROJECT_BINARY_DIR}/host-headers")
file(MAKE_DIRECTORY "${headers}")
set(missing "")

# Makes find_package(<package>) give <target>, with the folder of <header>.
function(from_host package target header debian_package)
  find_path(HOST_${package} "${header}" PATHS "$ENV{CONDA_PREFIX}" /usr/local /opt/homebrew /usr
            PATH_SUFFIXES include include/eigen3 NO_CMAKE_FIND_ROOT_PATH)
  if(NOT HOST_${package})
    set(missing ${missing} ${debian_package} PARENT_SCOPE)
    return()
  endif()
  string(REGEX REPLACE "/.*" "" folder "${header}")
  file(CREATE_LINK "${HOST_${package}}/${folder}" "${headers}/${folder}" SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE "${headers}")
  set(config "${PROJECT_BINARY_DIR}/host-packages")
  file(CONFIGURE OUTPUT "${config}/${package}Config.cmake" CONTENT "")
  file(CONFIGURE OUTPUT "${config}/${package}ConfigVersion.cmake" CONTENT "set(PACKAGE_VERSION_COMPATIBLE ON)")
  set(${package}_DIR "${config}" PARENT_SCOPE)
endfunction()

from_host(Boost Boost::headers boost/random.hpp libboost-dev)
from_host(CLI11 CLI11::CLI11 CLI/CLI.hpp libcli11-dev)
from_host(Eigen3 Eigen3::Eigen Eigen/Core libeigen3-dev)
from_host(fmt fmt::fmt fmt/format.h libfmt-dev)
from_host(hwy hwy::hwy hwy/highway.h libhwy-dev)
from_host(nlohmann_json nlohmann_json::nlohmann_json nlohmann/json.hpp nlohmann-json3-dev)
from_host(tomlplusplus tomlplusplus::tomlplusplus toml++/toml.h libtomlplusplus-dev)
if(missing)
  list(JOIN missing " " missing)
  message(FATAL_ERROR "The headers of these packages are missing: ${missing}\nOn Debian or Ubuntu, run .ci/install build.")
endif()

# Boost 1.74 would otherwise use std::unary_function, which libc++ has dropped.
target_compile_definitions(Boost::headers INTERFACE BOOST_NO_CXX98_FUNCTION_BASE)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
