#pragma once

#include <string>
#include <vector>

#include "report/report.hpp"
#include "scenario/statistic.hpp"

// What the charts of several commands share.
namespace fusillade::detail {

/// Says in the footer what a * means, if the chart has any.
void explain_marks(Chart& chart, const EngagementInfo& about);

Chart::Ink ink_of(const Statistic& statistic);

/// An outcome, unless it is a win for one side of a contest, whose absence would be the news.
inline bool may_be_footnoted(const Statistic& statistic, const EngagementInfo& about) {
  return statistic.kind == Statistic::Kind::outcome && (!about.is_contest() || statistic.threshold > blue_wins);
}
/// Moves some of the bars into the footer, if they all but never happen.
void footnote_rare(Chart& chart, const std::vector<bool>& may_go);

}  // namespace fusillade::detail
