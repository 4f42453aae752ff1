#pragma once

#include <string>
#include <vector>

#include "fusillade/report/report.hpp"
#include "fusillade/scenario/figure.hpp"

// What the charts of several commands share.
namespace fusillade::detail {

Chart blank_chart(const Page& titles, std::string footer, const Style& style);

Chart::Ink ink_of(const Figure& figure);

/// Whether --chart asks for a distribution, or is not given and --show names only measures.
bool wants_distribution(const Style& style, const std::vector<Figure>& shown);
/// The measures that --show names, or else the sides' losses or the like. Throws Error if it names anything else.
std::vector<Figure> measures_to_draw(const std::vector<Figure>& shown, const About& about);

struct Distribution {
  std::string where;  ///< which cell, or before or after; empty if there is only one
  std::string label;
  Figure measure;
  const Spread* spread;
};

Chart distribution_chart(Chart chart, const Style& style, const std::vector<Distribution>& distributions);

}  // namespace fusillade::detail
