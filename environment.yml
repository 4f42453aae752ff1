# For systems other than Debian and Ubuntu: see docs/install.md.
name: fusillade
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake
  - ninja
  - pkg-config
  - eigen
  - libboost-devel
  - libhwy
  - tomlplusplus
  - nlohmann_json
  - cli11
  - fmt
  - librsvg
  - glib # these four complete the headers of librsvg
  - expat
  - libxml2-devel
  - zlib
  - doctest
  - benchmark
