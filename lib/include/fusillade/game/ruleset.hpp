#pragma once

#include <memory>
#include <vector>

#include "fusillade/engine/match.hpp"
#include "fusillade/settings/keys.hpp"
#include "fusillade/settings/market.hpp"
#include "fusillade/settings/roster.hpp"

namespace fusillade {

namespace detail {

/// A game with its types hidden. `setup` is what `read` made.
struct Ruleset {
  Game game;
  std::vector<Engagement> engagements;
  std::shared_ptr<const void> (*read)(const Keys& keys);
  Roster (*roster)(const void* setup, Side side);
  Market (*market)(const void* setup);
};

}  // namespace detail

/// The games that a program knows.
using Catalogue = std::vector<const detail::Ruleset*>;

/// The five games that come with the library.
const Catalogue& games();

}  // namespace fusillade
