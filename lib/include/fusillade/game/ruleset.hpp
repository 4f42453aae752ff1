#pragma once

#include <any>
#include <functional>
#include <memory>
#include <vector>

#include "fusillade/engine/match.hpp"
#include "fusillade/settings/diagnostics.hpp"
#include "fusillade/settings/keys.hpp"

// What a game gives the library: keys --read--> Settings --validate, prepare--> PreparedGame.
namespace fusillade {

namespace detail {

/// A scenario's settings, in the game's own types.
class Settings {
 public:
  virtual ~Settings() = default;

  /// The engagement, with the measures that it has under these settings.
  virtual const EngagementInfo& about() const = 0;
  virtual void validate(Diagnostics& /*found*/) const {}
  /// Is called only if nothing was rejected.
  virtual std::shared_ptr<const PreparedGame> prepare() const = 0;

  /// One side's force, read under these rules. Empty if the game reads only whole scenarios.
  virtual std::any read_force(const Keys& /*side*/, Side /*colour*/) const { return {}; }
  /// These rules and this field, with two forces from `read_force`.
  virtual std::shared_ptr<const Settings> with_forces(const std::any& /*reds*/, const std::any& /*blues*/) const {
    return nullptr;
  }
};

struct Engagement {
  EngagementInfo about;
  std::function<std::shared_ptr<const Settings>(const Keys& scenario)> read;
  bool offers_plans = false;  ///< in some scenario of its game, which therefore has `field.attacker`
  /// Those that the game itself has, which a scenario's own add to or alter.
  Value types{};
  /// Tells apart the texts of games that are read at run time. It is 0 for a compiled game.
  std::size_t fingerprint = 0;

  /// Its roster and its market then go by the scenario's types.
  bool is_scripted() const { return fingerprint != 0; }
};

}  // namespace detail

/// A game, as a catalogue lists it. fusillade_add_game makes one.
struct Ruleset {
  GameInfo game;
  std::vector<detail::Engagement> engagements;
};

}  // namespace fusillade
