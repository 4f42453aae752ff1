#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "fusillade/catalogue.hpp"
#include "fusillade/error.hpp"
#include "fusillade/result.hpp"
#include "fusillade/scenario.hpp"

namespace fusillade {

/// What the games declare.
class Reference : public Result {
 public:
  struct Key {
    std::string path;   ///< red's keys stand for blue's too
    std::string usual;  ///< its default, as TOML
    std::string help;
    std::string allowed;
    std::string mark;  ///< "author", or our "reading" or "gap"
    std::string why;   ///< of a reading or a gap
  };

  /// Each as "ruleset/engagement".
  std::vector<std::string> engagements() const;
  /// None in the list of all games.
  std::vector<Key> keys() const;

 private:
  friend struct detail::Access;
  explicit Reference(Result result) : Result(std::move(result)) {}
};

/// For "ruleset" or "ruleset/engagement", or with no name a list of all the games.
Reference reference(std::string_view name = "", const Catalogue& catalogue = games());

/// For the game of a scenario or of a file of house rules, with its [rules] and the items that they declare.
Reference reference_for(const Scenario& scenario);

/// A commented scenario to start from, for "ruleset/engagement" or "game.fus/engagement". For "NAME.fus" alone, it is
/// the built-in game file of that name.
std::string starter_scenario(std::string_view name, const Catalogue& catalogue = games());

}  // namespace fusillade
