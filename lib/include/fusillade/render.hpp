#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "fusillade/error.hpp"
#include "fusillade/result.hpp"

namespace fusillade {

enum class Format {
  text,
  json,
  csv,
  markdown,
  html,  ///< a fragment, to paste into a post
  bbcode,
  phpbb,        ///< BBCode with no [table]
  csv_file,     ///< with the byte-order mark by which Excel knows UTF-8
  html_report,  ///< a whole page, with charts
  svg,
  png,
  scenario,    ///< the one that was played, as TOML
  costs,       ///< of `balance`: the suggested costs, as a file to lay over a scenario
  baseline,    ///< of `check`, when it records
  junit,       ///< of `check`
  house_rules  ///< of `tune`: what it found, as a file to lay over a scenario
};

enum class ChartKind { bars, exactly, at_least, at_most, lines, heatmap };

/// How a result should look. What is left out is chosen to suit it.
struct Style {
  std::vector<std::string> show{};  ///< each as Odds::of takes it
  std::optional<ChartKind> chart{};
  std::optional<std::string> title{};
  std::optional<std::string> subtitle{};
  int decimals = 1;  ///< in a percentage, from 0 to 6; an average gets one more
  int width = 0;     ///< of a picture, from 200 to 8000 pixels
  int height = 0;
  std::optional<std::string> x_label{};  ///< of a chart's axis that runs across
  std::optional<std::string> y_label{};
  std::vector<std::pair<std::string, std::string>> renames{};  ///< of a chart's lines, bars and panels: old, new
  bool sort = false;                                           ///< bars, the longest first
};

/// Throws Error if the result has no such format, or the style does not suit it.
std::string render(const Result& result, Format format, const Style& style = {});

/// Every chart of the result that would be legible, as SVG. The first is what `render` gives, if that can be drawn.
std::vector<std::string> pictures(const Result& result, const Style& style = {});

/// Whether this kind of result has the format at all.
bool has_format(const Result& result, Format format);

/// Throws now what `render` would throw for the style or the machine, and gives its warnings. See Options::on_start.
std::vector<std::string> check_format(const Result& result, Format format, const Style& style);

/// What a file's bytes show it to be: costs and nothing else, what `tune` wrote, any other TOML (`scenario`), a
/// baseline, JUnit, a picture or an HTML report.
std::optional<Format> format_of(std::string_view bytes);

}  // namespace fusillade
