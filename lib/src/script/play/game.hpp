#pragma once

#include <deque>
#include <memory>

#include "fusillade/game/ruleset.hpp"
#include "script/program.hpp"
#include "script/translate/engagement.hpp"

namespace fusillade::detail::script {

struct File {
  Source source;
  Node tree{};
};

/// `text` is UTF-8. Throws Error.
std::shared_ptr<const File> parsed_file(std::string path, std::string text);

struct CompiledEngagement {
  EngagementInfo about;
  Program program;
  Uses uses;
  std::optional<Program> legality{};
  std::set<const Key*> legality_keys{};
  std::vector<const Key*> plans{};  ///< that its rules read, in the order of a Plan
  std::map<std::string, int> word_numbers{};
};

/// A game that was read at run time. Whatever is read by its `ruleset` keeps it alive.
struct Game : std::enable_shared_from_this<Game> {
  std::vector<std::shared_ptr<const File>> files;
  Declarations declared;
  std::deque<CompiledEngagement> engagements;
  /// For each key, the engagements whose rules read it.
  std::map<const Key*, std::vector<std::string_view>> readers;
  Ruleset ruleset;
};

/// From a game's own file, and then each file of house rules. Throws Error with all that is wrong.
std::shared_ptr<const Ruleset> compile_game(const std::string& name, std::vector<std::shared_ptr<const File>> files);

/// From one expression, in which each unknown name is a setting. Throws Error.
std::shared_ptr<const Ruleset> compile_question(const std::string& text);

}  // namespace fusillade::detail::script
