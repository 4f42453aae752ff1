#!/usr/bin/env bash
# Builds everything and runs the tests. Arguments go to CMake.
set -euo pipefail
cd "$(dirname "$0")/.."

.ci/install build test
cmake --preset tests --log-level=WARNING "$@"
cmake --build --preset tests --parallel "$(nproc)"
ctest --preset tests
