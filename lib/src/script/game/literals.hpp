#pragma once

#include <optional>

#include "script/game/declarations.hpp"

// What a declaration may be given: values that are written out, and constants that name such values.
// Each throws Mistake.
namespace fusillade::detail::script {

Value literal(const Node& node, const Declarations& game);
int literal_number(const Node& node, Range allowed, const Declarations& game);
/// Gives `usual` for a null node.
bool literal_flag(const Node* node, bool usual, const Declarations& game);
/// Empty for a null node.
std::string literal_text(const Node* node, const Declarations& game);
/// A list of different words, of at least one and at most `most`.
std::vector<std::string> literal_words(const Node& node, std::size_t most, const Declarations& game);

/// From 2, "d6" or "2d6 + 1". Nothing if it is none of those.
std::optional<DiceSum> dice_in(const std::string& text);
std::string dice_text(const DiceSum& dice);
/// A `dice` setting's default.
DiceSum literal_dice(const Node& node);

}  // namespace fusillade::detail::script
