#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fusillade/error.hpp"
#include "scenario/statistic.hpp"
#include "scenario/valid_scenario.hpp"

// What a match must count, beyond what it always does, to give the figures that are asked for.
namespace fusillade::detail {

/// Its match with each side's points lost among the measures, if its game can count them and every unit has a cost.
std::optional<Match> counting_points(const ValidScenario& scenario);
/// Makes that its match, so that its costs matter. Returns whether there is one.
bool count_points(ValidScenario& scenario);

/// The figure that a text names, which the scenario's match will then give. Throws Error if it cannot.
Statistic ask_for(ValidScenario& scenario, const std::string& figure);
/// The same for what a Style shows, with errors that point there.
std::vector<Statistic> ask_to_show(ValidScenario& scenario, const std::vector<std::string>& figures);
inline OptionError cannot_show(const std::string& figure, const Error& why) {
  return {"show", "cannot show " + shortened(figure) + ": " + why.what()};
}
/// Makes its match count only the games in which an outcome or an event holds.
void ask_given(ValidScenario& scenario, const std::string& condition);

}  // namespace fusillade::detail
