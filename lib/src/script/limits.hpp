#pragma once

#include <cstddef>

// What a game file may use. All are counted and never timed, so every machine refuses the same files.
namespace fusillade::detail::script {

inline constexpr int language_version = 1;

inline constexpr std::size_t largest_file = 1 << 20;
inline constexpr std::size_t deepest_extends = 16;
inline constexpr std::size_t deepest_brackets = 32;  ///< and blocks
inline constexpr int deepest_expression = 100;
inline constexpr int deepest_nesting = 300;  ///< of calls, blocks and expressions together
inline constexpr std::size_t most_instructions = 50'000;
inline constexpr int most_registers = 4000;

inline constexpr int most_sides = 127;
inline constexpr int most_cards = 127;
inline constexpr std::size_t most_kinds_of_card = 24;
inline constexpr int most_dice = 1000;
inline constexpr int most_ordered_dice = 16;

inline constexpr std::size_t most_engagements = 32;
inline constexpr std::size_t most_settings = 1000;
inline constexpr std::size_t most_keywords = 64;
inline constexpr std::size_t most_outcomes = 32;
inline constexpr std::size_t most_measures = 16;
inline constexpr int most_turns_in_a_game = 1000;
inline constexpr int most_units_a_side = 40;
inline constexpr std::size_t most_rows = 200;  ///< of types, and of upgrades
inline constexpr std::size_t most_recruits = 10'000;

inline constexpr int most_passes = 10'000;
inline constexpr int most_passes_in_a_turn = 1'000'000;
inline constexpr std::size_t longest_replay = 200'000;  ///< in dice, and in lines

}  // namespace fusillade::detail::script
