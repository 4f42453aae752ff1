#pragma once

#include <memory>
#include <string>

#include "fusillade/error.hpp"
#include "fusillade/files.hpp"
#include "fusillade/game/ruleset.hpp"
#include "fusillade/settings/value.hpp"

namespace fusillade::detail {

/// Whether a path names a game in the rule language.
bool is_game_file(std::string_view path);

/// Thrown for house rules that are not for a scenario's game.
struct OtherGame : Error {
  using Error::Error;
};

/// Compiles the game file that a scenario's `ruleset` names, with any [house_rules] that it has. Each path is from the
/// file that gives it. Throws Error.
std::shared_ptr<const Ruleset> load_game(const Value& ruleset, const Value* house_rules, const Files& files);

/// What lays a game file over a scenario, as house rules.
Value house_rules_from(const std::string& path);

std::vector<std::string> starter_names();
/// The text of a built-in game file. Throws Error if there is none of that name.
std::string starter_game(const std::string& name);

/// Whether something that names no file and no game was meant as a dice question.
bool is_a_question(const std::string& text);

}  // namespace fusillade::detail
