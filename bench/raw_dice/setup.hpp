#pragma once

#include "fusillade/game.hpp"

// A game that is nothing but dice, to measure how many a second there can be.
namespace raw_dice {

inline constexpr int dice_a_game = 4096;

struct Setup {
  static fusillade::Game game() { return {.name = "raw-dice", .title = "Raw dice"}; }
  fusillade::Keys keys;
};

}  // namespace raw_dice
