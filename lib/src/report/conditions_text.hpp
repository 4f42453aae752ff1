#pragma once

#include <string>
#include <vector>

#include "scenario/conditions.hpp"

// What a result assumes, in words: "Blue: 24 regular infantry", "With rules.cover_save = 2".
namespace fusillade::detail {

/// A page names keys, so that they can be typed. A picture has the reader's words: "With cover save 2+".
enum class Spelling { keys, words };

/// A line for each side that differs from the stock game's, and one for the rules and the field. `first` is the first
/// scenario that the conditions were given.
std::vector<std::string> conditions(const Conditions& all, const ValidScenario& first,
                                    Spelling spelling = Spelling::keys);
/// The same for one scenario, but with both sides described even where they are the stock game's.
std::vector<std::string> force_lines(const ValidScenario& scenario, Spelling spelling = Spelling::keys);
/// Only the rules, the field and what belongs to a whole side.
std::vector<std::string> ground_lines(ValidScenario scenario, Spelling spelling = Spelling::keys);

/// A picture travels without its page, so the lines follow its subtitle. To fit in `room` letters, long
/// ones are cut at an item's end.
std::string subtitle_with(std::string subtitle, const std::vector<std::string>& lines, std::size_t room = 330);

}  // namespace fusillade::detail
