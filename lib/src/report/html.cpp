#include <fmt/format.h>

#include "fusillade/settings/words.hpp"
#include "report/report.hpp"
#include "text/text.hpp"

// Styles are inline, because blogs strip style sheets from a post.
namespace fusillade::detail {
namespace {

std::string cell_html(const Cell& cell, Column::Kind kind) {
  const std::string style = "padding:5px 10px;border-bottom:1px solid #e3e3e3";
  if (kind == Column::bars) {
    return fmt::format(
        R"(<td style="{};width:160px"><div style="height:12px;width:{:.1f}%;background:#3b6c8f"></div></td>)", style,
        100 * cell.shade.value_or(0));
  }
  const std::string tint = cell.shade ? fmt::format(";background:rgba(59,108,143,{:.2f})", 0.45 * *cell.shade) : "";
  return fmt::format(
      R"(<td style="{}{}{}">{}</td>)", style,
      kind == Column::numbers ? ";text-align:right;white-space:nowrap" : ";overflow-wrap:anywhere;min-width:6.5em",
      tint, xml_escaped(cell.text));
}

std::string table_html(const Table& table) {
  std::string out =
      R"(<div style="overflow-x:auto;margin:14px 0"><table style="border-collapse:collapse;font-variant-numeric:tabular-nums">)"
      "\n<thead><tr>";
  for (const Column& column : table.columns) {
    out += fmt::format(
        R"(<th scope="col" style="padding:5px 10px;border-bottom:2px solid #444;vertical-align:bottom;text-align:{}">{}</th>)",
        column.kind == Column::numbers ? "right" : "left", xml_escaped(column.heading));
  }
  out += "</tr></thead>\n<tbody>\n";
  for (const auto& row : table.rows) {
    out += "<tr>";
    for (std::size_t c = 0; c < row.size(); ++c) out += cell_html(row[c], table.columns[c].kind);
    out += "</tr>\n";
  }
  return out + "</tbody>\n</table></div>\n";
}

std::string block_html(const Page::Block& block) {
  using Kind = Page::Block::Kind;
  if (block.kind == Kind::table) return table_html(block.table);
  if (block.kind == Kind::heading)
    return R"(<h3 style="margin:28px 0 6px;font-size:1.1em">)" + xml_escaped(block.lines[0]) + "</h3>\n";
  if (block.kind == Kind::paragraph) return "<p>" + xml_escaped(block.lines[0]) + "</p>\n";
  std::string inside;
  for (const std::string& line : block.lines)
    inside += block.kind == Kind::list ? "<li>" + xml_escaped(line) + "</li>\n" : xml_escaped(line) + '\n';
  if (block.kind == Kind::list) return "<ul style=\"padding-left:1.2em\">\n" + inside + "</ul>\n";
  return R"(<pre style="overflow-x:auto;padding:12px;background:#f4f4f2;color:#222;font-size:0.85em">)" + inside +
         "</pre>\n";
}

std::string page_html(const Page& page, std::string_view heading, const std::string& figures) {
  std::string out =
      fmt::format(R"(<div style="font-family:Helvetica,Arial,sans-serif;line-height:1.45;overflow-wrap:break-word">)"
                  "\n"
                  R"(<{0} style="margin:0;font-size:1.6em;line-height:1.2">{1}</{0}>)"
                  "\n",
                  heading, xml_escaped(page.title));
  if (!page.subtitle.empty())
    out += R"(<p style="margin:4px 0 16px;opacity:0.75">)" + xml_escaped(page.subtitle) + "</p>\n";
  out += figures;
  for (const Page::Block& block : page.blocks) out += block_html(block);
  return out + "</div>\n";
}

}  // namespace

std::string as_html(const Page& page) { return page_html(page, "h2", ""); }

std::string as_html_report(const Report& report) {
  Page page = report.page();
  if (report.scenario) {
    const std::string scenario = report.scenario();
    page.heading("The scenario");
    page.code(split(scenario.substr(0, scenario.size() - 1), '\n'));
  }
  std::string figures;
  for (const Chart& chart : report.charts ? report.charts() : std::vector<Chart>()) {
    if (is_drawable(chart)) figures += "<figure>\n" + as_inline_svg(chart) + "</figure>\n";
  }
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<title>{}</title>
<style>
body {{ max-width: 820px; margin: 0 auto; padding: 28px 16px; color: #222; background: #fff; }}
figure {{ margin: 20px 0; overflow-x: auto; }}
figure svg {{ display: block; }}
figure .narrow {{ display: none; width: 100%; height: auto; }}
@media (max-width: 790px) {{ body {{ font-size: 14px; }} figure .narrow {{ display: block; max-width: 480px; }} figure .narrow + svg {{ display: none; }} }}
</style>
</head>
<body>
{}</body>
</html>
)",
                     xml_escaped(page.title), page_html(page, "h1", figures));
}

}  // namespace fusillade::detail
