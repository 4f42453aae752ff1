// clang-format off
#include "remembered.inl"
#include "combat.inl"
#include "attack.inl"
#include "battle.inl"
// clang-format on

using Engagements = List<Attack, Battle>;
