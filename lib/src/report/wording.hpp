#pragma once

#include <span>
#include <string>
#include <vector>

#include "questions/suite.hpp"
#include "report/conditions_text.hpp"
#include "report/report.hpp"
#include "scenario/assumptions.hpp"
#include "scenario/labels.hpp"
#include "scenario/statistic.hpp"

// Words that several reports share.
namespace fusillade::detail {

/// "Risk, battle".
std::string engagement_title(const ValidScenario& scenario);

/// A page with the user's title, or else the scenario's, or else the engagement's.
Page titled_page(const ValidScenario& scenario, const Style& style);

/// A figure's label, with the sides' own names for "Red" and "Blue".
std::string label_of(const Statistic& statistic, const std::array<std::string, 2>& side_names);

/// What "draw" and "undecided" mean.
std::string endings_text(const EngagementInfo& about);
/// Explains the * after a figure that `rests_on_undecided`.
inline constexpr std::string_view undecided_note =
    "* marks a figure for which at least 1% of the games were undecided.";

/// Whether the answers are exact, or how many games they come from.
std::string method_text(std::span<const Distribution> distributions, std::uint64_t seed, bool partial);

/// Its title, or else its path in a folder without the look of one.
std::string scenario_in_words(const std::string& name, const ValidScenario& scenario);

void add_assumptions(Page& page, const std::vector<Assumption>& assumptions);

/// The files of a suite that were bad, or were passed over.
void add_left_out(Page& page, const Suite& suite);

/// The figures that the style shows. Throws Error for a name that the engagement lacks.
std::vector<Statistic> shown_statistics(const Style& style, const EngagementInfo& about);

/// A scenario file for a table of keys.
std::string as_toml_file(const Value& document);

}  // namespace fusillade::detail
