#pragma once

#include <functional>
#include <string>
#include <vector>

#include "chart/chart.hpp"
#include "fusillade/render.hpp"
#include "report/page.hpp"

namespace fusillade::detail {

/// How a file of costs starts.
inline constexpr std::string_view costs_heading = "# Suggested costs";

/// A result in every form that it has. Each is made only if it is wanted, and a missing one is empty.
struct Report {
  std::function<Page()> page{};
  std::function<std::string()> json{};
  std::function<std::string()> csv{};
  std::function<std::vector<Chart>()> charts{};  ///< the first is the one that a picture shows
  std::function<std::string()> scenario{};       ///< TOML, for the end of an HTML report
  std::function<std::string()> costs{};          ///< TOML
  std::function<std::string()> baseline{};
  std::function<std::string()> junit{};
  std::function<std::string()> house_rules{};  ///< TOML
};

/// One self-contained document, with the charts and the scenario.
std::string as_html_report(const Report& report);

}  // namespace fusillade::detail
