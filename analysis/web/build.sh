#!/usr/bin/env bash
# Builds build/web/fusillade.html, and the npm package build/web/fusillade-VERSION.tgz. Arguments go to CMake.
set -euo pipefail
cd "$(dirname "$0")"
root=$(cd ../.. && pwd)
out=$root/build/web
emscripten=4.0.9

fail() {
  echo "build.sh: $*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

# Debian 12's is too old for C++20's ranges.
have_emscripten() { have emcmake && [[ $(emcc -dumpversion 2>/dev/null) =~ ^([4-9]|[1-9][0-9])\. ]]; }

use_emscripten_from_conda_forge() {
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/fusillade/emscripten-$emscripten conda
  if [[ ! -e $prefix/complete ]]; then
    conda=$(command -v micromamba || command -v mamba || command -v conda) ||
      fail "Emscripten 4 or later is not on the PATH. Install it, or install micromamba, mamba or conda, and this script will fetch it."
    echo "Fetching Emscripten $emscripten from conda-forge into $prefix. It takes 2 GB." >&2
    rm -rf "$prefix"
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "emscripten=$emscripten" >&2 ||
      fail "Emscripten could not be fetched from conda-forge."
    touch "$prefix/complete"
  fi
  PATH=$prefix/bin:$PATH
}

build_engine() (
  have_emscripten || use_emscripten_from_conda_forge
  # CMake never changes the compiler of a build that it has begun.
  grep -qs "$(dirname "$(realpath "$(command -v emcc)")")" "$out/engine/CMakeCache.txt" || rm -rf "$out/engine"
  emcmake cmake -S engine -B "$out/engine" -G Ninja --log-level=WARNING "$@"
  cmake --build "$out/engine" --parallel "$(getconf _NPROCESSORS_ONLN)"
)

for tool in node npm; do have $tool || fail "$tool is missing. Install Node.js 20 or later."; done
(($(node -p 'parseInt(process.versions.node)') >= 20)) || fail "Node.js 20 or later is needed, and this is $(node --version)."
"$root/.ci/install" build
for tool in cmake ninja; do have $tool || fail "$tool is missing. Install it."; done

build_engine "$@"
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts
npm exec --no -- tsx bundle/bundle.ts "$out"
rm -f "$out"/fusillade-*.tgz
package=$(npm pack --silent --pack-destination "$out" "$out/package")
echo "The page is build/web/fusillade.html, and the package is build/web/$package."
