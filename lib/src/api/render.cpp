#include "fusillade/render.hpp"

#include "api/access.hpp"
#include "fusillade/settings/parse.hpp"
#include "fusillade/strings.hpp"
#include "questions/baseline.hpp"
#include "report/house_rules.hpp"
#include "report/restyle.hpp"
#include "text/text.hpp"

namespace fusillade {

using detail::Access;

namespace {

detail::Report report_of(const Result& result, const Style& style) {
  if (style.decimals < 0 || style.decimals > 6) throw OptionError("decimals", "a percentage has from 0 to 6 decimals");
  for (const auto& [side, pixels] : {std::pair("width", style.width), std::pair("height", style.height)}) {
    if (pixels != 0 && (pixels < 200 || pixels > 8000))
      throw OptionError(side, "a picture's sides are from 200 to 8000 pixels");
  }
  if (style.height != 0 && style.width == 0)
    throw OptionError("width", "a picture that is given a height needs a width");
  const detail::ResultData& data = Access::data(result);
  return data.report(data.answer, style);
}

detail::Report restyled(detail::Report report, const Style& style) {
  if (!report.charts) return report;
  report.charts = [plain = std::move(report.charts), &style] {
    return detail::mapped(plain(), [&](const detail::Chart& chart) { return detail::restyled(chart, style); });
  };
  return report;
}

/// Empty if the report has no such format.
std::function<std::string()> writer_of(const detail::Report& report, Format format, detail::Size size = {}) {
  switch (format) {
    case Format::text:
      return [&] { return as_text(report.page()); };
    case Format::json:
      return report.json;
    case Format::csv:
      return report.csv;
    case Format::markdown:
      return [&] { return as_markdown(report.page()); };
    case Format::html:
      return [&] { return as_html(report.page()); };
    case Format::bbcode:
      return [&] { return as_bbcode(report.page()); };
    case Format::phpbb:
      return [&] { return as_phpbb(report.page()); };
    case Format::csv_file:
      return [&] { return "\xEF\xBB\xBF" + report.csv(); };
    case Format::html_report:
      return [&] { return as_html_report(report); };
    case Format::scenario:
      return report.scenario;
    case Format::costs:
      return report.costs;
    case Format::baseline:
      return report.baseline;
    case Format::junit:
      return report.junit;
    case Format::house_rules:
      return report.house_rules;
    case Format::svg:
    case Format::png:
      break;
  }
  if (!report.charts) return {};
  return [&report, format, size] {
    return (format == Format::svg ? detail::as_svg : detail::as_png)(report.charts()[0], size);
  };
}

/// Troop types are the user's own work, unless `balance` wrote them.
std::optional<Format> format_of_toml(std::string_view bytes) try {
  detail::Value rest = detail::parse_document(bytes, "");
  if (rest.items.empty()) return std::nullopt;
  if (detail::is_house_rules_file(bytes, rest)) return Format::house_rules;
  const bool ours = bytes.starts_with(detail::costs_heading);
  const bool priced = rest.follow(std::array<std::string, 2>{"rules", "costs"}) != nullptr;
  for (const std::string_view key : {"format", "ruleset"}) rest.erase(key);
  if (ours) std::erase_if(rest.items, [](const detail::Value& item) { return detail::is_named_things(item.key); });
  if (priced) rest.at("rules").erase("costs");
  if (priced && rest.at("rules").items.empty()) rest.erase("rules");
  return (ours || priced) && rest.items.empty() ? Format::costs : Format::scenario;
} catch (const Error&) {
  return std::nullopt;
}

bool is_baseline(std::string_view bytes) try {
  detail::parse_baseline(bytes, "");
  return true;
} catch (const Error&) {
  return false;
}

}  // namespace

const std::vector<std::string>& Result::warnings() const { return data_->warnings; }
const std::vector<std::string>& Result::errors() const { return data_->errors; }
bool Result::partial() const { return data_->partial; }

bool has_format(const Result& result, Format format) {
  return static_cast<bool>(writer_of(report_of(result, {}), format));
}

std::vector<std::string> check_format(const Result& result, Format format, const Style& style) {
  const detail::Report report = report_of(result, style);
  if (!writer_of(report, format)) throw Error("this kind of result cannot be written in that format");
  // A result that is not played yet has its chart's shape already.
  const bool picture = format == Format::svg || format == Format::png;
  const auto charts = report.charts && (picture || style.chart) ? report.charts() : std::vector<detail::Chart>();
  if (!picture) return {};
  require_drawable(charts[0]);
  if (format == Format::png) require_png(detail::restyled(charts[0], style));
  std::vector<std::string> warnings = style_warnings(charts[0], style);
  if (charts.size() > 1 && style.show.size() > 1)
    warnings.emplace_back("these cannot share one picture, so it leaves some out. An .html report has them all.");
  return warnings;
}

std::string render(const Result& result, Format format, const Style& style) {
  const detail::Report report = restyled(report_of(result, style), style);
  const auto write = writer_of(report, format, {style.width, style.height});
  if (!write) throw Error("this kind of result cannot be written in that format");
  return write();
}

std::vector<std::string> pictures(const Result& result, const Style& style) {
  const detail::Report report = restyled(report_of(result, style), style);
  std::vector<std::string> drawn;
  for (const detail::Chart& chart : report.charts ? report.charts() : std::vector<detail::Chart>()) {
    if (is_drawable(chart)) drawn.push_back(as_svg(chart, {style.width, style.height}));
  }
  return drawn;
}

std::optional<Format> format_of(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, 200);
  const auto opens = [&](std::string_view tag) {
    return start.starts_with('<') && start.find(tag) != std::string::npos;
  };
  if (start.starts_with("\x89PNG")) return Format::png;
  if (opens("<html")) return Format::html_report;
  if (opens("<svg")) return Format::svg;
  if (opens("<testsuite")) return Format::junit;
  return is_baseline(bytes) ? Format::baseline : format_of_toml(bytes);
}

std::string strings::printable(std::string_view text) { return detail::printable(text); }

std::string strings::decoded(std::string_view bytes, const std::string& name) { return detail::decoded(bytes, name); }

}  // namespace fusillade
