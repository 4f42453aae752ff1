fusillade_sources(
  fusillade_core script_syntax
  game/arguments.cpp
  game/declarations.cpp
  game/keys.cpp
  game/literals.cpp
  game/rows.cpp
  source.cpp
  syntax/grammar.cpp
  syntax/layout.cpp
  syntax/node.cpp
  syntax/parser.cpp
  syntax/slips.cpp)

fusillade_sources(
  fusillade_core script_translate
  translate/builtins.cpp
  translate/calls.cpp
  translate/choices.cpp
  translate/comparisons.cpp
  translate/dice.cpp
  translate/engagement.cpp
  translate/expressions.cpp
  translate/faces.cpp
  translate/frame.cpp
  translate/keys.cpp
  translate/loops.cpp
  translate/sayings.cpp
  translate/statements.cpp
  translate/translator.cpp
  translate/typed.cpp
  translate/variables.cpp
  translate/words.cpp)

fusillade_sources(
  fusillade_core script_passes
  code.cpp
  passes/assemble.cpp
  passes/bounds.cpp
  passes/compile.cpp
  passes/fixedness.cpp
  passes/flatten_branches.cpp
  passes/fuse_throws.cpp
  passes/hoist.cpp
  passes/liveness.cpp
  passes/lower_pools.cpp
  passes/pools.cpp
  passes/prune.cpp
  passes/regions.cpp
  passes/simplify.cpp
  passes/state.cpp
  passes/unroll.cpp)

fusillade_sources(
  fusillade_core script_play
  play/game.cpp
  play/house_rules.cpp
  play/market.cpp
  play/match.cpp
  play/roster.cpp
  play/settings.cpp
  play/stock.cpp
  run/exact_machine.cpp
  run/exact_throws.cpp
  run/games.cpp
  run/lane_kernel.cpp
  run/scalar_machine.cpp
  run/steps.cpp)

_fusillade_generate_lanes(fusillade_core "${CMAKE_CURRENT_SOURCE_DIR}/run/lanes.cpp.in" script)

set(STARTERS "")
foreach(name IN ITEMS hit-wound-save risk skirmish land-battle grimdark dogfight aces)
  set(path "${PROJECT_SOURCE_DIR}/examples/starters/${name}.fus")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  file(READ "${path}" text)
  string(APPEND STARTERS "      {\"${name}.fus\", R\"starter(${text})starter\"},\n")
endforeach()
_fusillade_generate(fusillade_core "${CMAKE_CURRENT_SOURCE_DIR}/starters.cpp.in" starters.cpp)
