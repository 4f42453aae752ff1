#pragma once

#include <string>
#include <vector>

namespace fusillade {

/// One line of a game's story.
struct Event {
  enum class Kind { turn, heading, action, roll };

  Kind kind;
  std::string text;          ///< for a roll, its label
  int sides = 0;             ///< of the dice, or the cards in the deck
  std::vector<int> faces{};  ///< a card is its place in the deck, sorted by kind
  std::string shows{};       ///< the faces as a player sees them, and what they come to
};

using Story = std::vector<Event>;

}  // namespace fusillade
