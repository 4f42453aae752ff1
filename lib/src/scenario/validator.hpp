#pragma once

#include <any>
#include <map>
#include <memory>
#include <string>

#include "scenario/valid_scenario.hpp"

namespace fusillade::detail {

/// One side's keys, read once under a Validator's rules and field.
struct TypedForce {
  std::unique_ptr<Reader> reader;
  std::string name;
  std::any force;  ///< empty if it has faults, or the game reads only whole scenarios
};

/// A scenario as far as it can be read, faults and all. It has no game to play.
struct Inspection {
  ValidScenario scenario;  ///< whose settings include the keys of each of its [types]
  std::vector<Diagnostic> faults;
  std::map<std::string, int> lists;  ///< as the Reader has them
  const EngagementInfo* about;
};

/// Reads a document once, and then validates it with its own forces or with others swapped in. Every call throws Error
/// with all of the faults, and may be made from several threads.
class Validator {
 public:
  enum Checked { every_force, played_forces };
  enum Wanted { settings_too, match_only };

  Validator(Value document, const Ruleset& ruleset, const Engagement& engagement, Checked checked = every_force);

  ValidScenario scenario() const;
  /// The one call that throws for no fault.
  Inspection inspect() const;

  /// `forces` has the force that the side names, if it names one, and `types` those that its units name. A force that
  /// is read for `match_only` is quicker to read, and is no good to `scenario`.
  TypedForce read_force(Side side, Value table, const Value* forces = nullptr, Value types = {},
                        Wanted wanted = settings_too) const;
  ValidScenario scenario(const TypedForce& reds, const TypedForce& blues, Value document) const;
  /// Quicker, for those who need no list of settings.
  Match match(const TypedForce& reds, const TypedForce& blues) const;

 private:
  std::shared_ptr<const Settings> swapped(const TypedForce& reds, const TypedForce& blues) const;
  Match validate(const Settings& settings, std::deque<Declaration>* declared, std::vector<Diagnostic> faults) const;

  std::unique_ptr<Reader> reader_;
  std::shared_ptr<const Settings> settings_;
  ValidScenario heading_;  ///< all but its match's game, its settings and document
};

}  // namespace fusillade::detail
