# What .ci/run and .ci/platforms share. It is sourced from the project's root.
# shellcheck shell=bash

program=$PWD/build/release/bin/fusillade
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

step() { printf '\n== %s (after %d s)\n' "$1" "$SECONDS"; }

# build PRESET [TARGET...]
build() {
  cmake --preset "$1" --log-level=WARNING >/dev/null
  ninja -C "build/$1" -j "$(nproc)" "${@:2}" | { grep -v '^\[' || true; }
}

build_with_sanitizers() {
  build asan
  printf 'leak:%s\n' libomp libfontconfig >"$scratch/not-ours"
  export LSAN_OPTIONS=suppressions=$scratch/not-ours:print_suppressions=0
}

# ours PATTERN...: the tracked files, but for the copy of an earlier release.
ours() { git ls-files -z "$@" ':!tests/release-1.0'; }

# answers COMMAND...: JSON from every engagement, simulated and solved, and from a table, a diff and a balance.
answers() {
  local name
  for name in $("$program" rules --format csv | awk -F, 'NR > 1 { print $1 "/" $2 }'); do
    "$@" odds "$name" --trials "${TRIALS:-20000}" --format json
  done
  for name in horse-and-musket/charge war-game/volley memoir/battle pike-and-musket/melee oxford-front/skirmish; do
    "$@" odds "$name" --method exact --format json
  done
  for name in examples/starters/*.toml; do
    "$@" odds "$name" --trials "${TRIALS:-20000}" --format json
  done
  "$@" odds examples/starters/grimdark-lethal-volley.toml --method exact --format json
  "$@" odds examples/oxford-front/mixed-units.toml --precision 2% --format json
  "$@" table war-game/firefight --vary red.figures=8,64,120 --trials "${TRIALS:-20000}" --format json
  "$@" diff memoir/attack --tweak red.tanks=3 --trials 1000 --format json
  "$@" balance memoir/battle --trials 2000 --format json
}

# same_bytes COMMAND...: it must answer exactly as the release build does.
same_bytes() {
  answers "$program" >"$scratch/expected" 2>/dev/null
  answers "$@" >"$scratch/got" 2>"$scratch/log" || { tail "$scratch/log" && false; }
  diff "$scratch/expected" "$scratch/got" | head -20
  echo "same bytes from $*"
}

# consume FOLDER [CMAKE ARGUMENT...]: builds a copy of a project outside the checkout, in $scratch/FOLDER/build.
consume() {
  cp -r --parents "$1" "$scratch/"
  cmake -S "$scratch/$1" -B "$scratch/$1/build" -G Ninja --log-level=WARNING "${@:2}" >/dev/null
  ninja -C "$scratch/$1/build" -j "$(nproc)" | { grep -v '^\[' || true; }
}

# tidy_flags: the folders and macros of the tidy preset, one a line.
tidy_flags() {
  cmake --preset tidy --log-level=WARNING >/dev/null
  python3 -c '
import json, re, shlex, sys
words = shlex.split(" ".join(entry["command"] for entry in json.load(sys.stdin)).replace("-isystem ", "-isystem"))
print(*dict.fromkeys(word for word in words if re.match("-(I|D|isystem)", word)), sep="\n")
' <build/tidy/compile_commands.json
}
