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
  - expat # pkg-config needs these three to describe librsvg
  - libxml2-devel
  - zlib
  - doctest
  - benchmark
