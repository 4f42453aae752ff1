#pragma once

#include <string>
#include <vector>

#include "questions/diff.hpp"
#include "report/conditions_text.hpp"
#include "report/distributions.hpp"
#include "report/report.hpp"

// The data and the pictures of `diff`, and what they share with its page.
namespace fusillade::detail {

std::string diff_json(const Diff& diff);
std::string diff_csv(const Diff& diff, const Style& style);
std::vector<Chart> diff_charts(const Diff& diff, const Style& style);

/// The figures that the style names, or else all that are worth telling.
std::vector<Change> shown_changes(const Comparison& comparison, const Style& style);
/// The figures that the style names, and the headline if there are none or it says more than they do.
std::vector<Change> leading_changes(const Comparison& comparison, const Style& style);

/// Whether the figure before, and the one after, rest on undecided games.
std::array<bool, 2> undecided_marks(const Change& change, const Comparison& comparison);

std::string label_of(const Change& change, const Comparison& comparison);
/// A sentence, such as "Red wins: the chance rises from 50.0% to 61.2%."
std::string verdict_on(const Change& change, const Comparison& comparison, int decimals);
/// A sentence that counts a folder's scenarios by what became of them.
std::string count_text(const Diff& diff);

/// What was changed: the tweaks of a folder, or else the keys that differ.
std::vector<std::string> change_lines(const Diff& diff, Spelling spelling = Spelling::keys);
/// How the scenarios differ from their stock games, apart from the change. In a folder, what they share comes first.
std::vector<std::string> condition_lines(const Diff& diff, std::size_t most_scenarios,
                                         Spelling spelling = Spelling::keys);

/// The measures whose distributions the style asks for, if one scenario is compared.
std::vector<Statistic> compared_measures(const Diff& diff, const Style& style);
/// One of them, before and after.
std::vector<DistributionSeries> before_and_after(const Diff& diff, const Statistic& measure);

/// Two scenarios with titles of their own go by them.
std::array<std::string, 2> names_of_both(const Diff& diff);
/// With only its title and subtitle.
Page diff_titles(const Diff& diff, const Style& style);
std::string diff_method(const Diff& diff);

}  // namespace fusillade::detail
