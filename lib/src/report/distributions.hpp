#pragma once

#include <string>
#include <vector>

#include "report/report.hpp"
#include "scenario/statistic.hpp"

// The distributions of measures, side by side, as a chart and as a table.
namespace fusillade::detail {

/// Whether the style names a chart of distributions.
bool asks_for_distribution(const Style& style);
/// The same, or it names no chart and shows only measures.
bool wants_distribution(const Style& style, const std::vector<Statistic>& shown);
/// The measures that the style shows, or else the sides' losses or the like. Throws Error if it names anything else.
std::vector<Statistic> measures_to_draw(const std::vector<Statistic>& shown, const EngagementInfo& about);

/// The event that the style's chart draws for one value: exactly so many, unless it says at least or at most.
Statistic event_drawn(const Statistic& measure, int value, const Style& style);

/// "4.5", "4" and "1.2": the mean, the median and the standard deviation.
std::vector<std::string> summary_texts(const Statistic& measure, const Distribution& distribution, int decimals);

struct DistributionSeries {
  std::string name;
  Statistic measure;
  const Distribution* distribution;
  Chart::Ink ink = Chart::Ink::next;
  std::string panel{};
};

/// The values that any of them takes. A long tail is cut where less than `tail` is left.
std::vector<int> values_taken(const std::vector<DistributionSeries>& all, double tail);

/// `chart` has its captions, and says what is counted.
Chart distribution_chart(Chart chart, const Style& style, const std::vector<DistributionSeries>& all);
/// A heading, and a table with a column for each.
void add_distributions(Page& page, const std::string& counted, const Style& style,
                       const std::vector<DistributionSeries>& all);

}  // namespace fusillade::detail
