// The report of `balance` over some settings.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "balance/price_table.hpp"
#include "balance_data.hpp"
#include "report/reports.hpp"
#include "report/wording.hpp"
#include "text/numbers.hpp"

namespace fusillade::detail {
namespace {

/// One item in every cell. A cell may lack it, or not have been reached.
struct PricedItem {
  std::string name;
  std::vector<std::optional<double>> printed{};
  std::vector<std::optional<Estimate>> worth{};
  std::vector<std::optional<int>> suggested{};

  /// How far apart its intervals lie, which is 0 or less if the dice may be all that moves it.
  double movement() const {
    double highest = -HUGE_VAL;
    double lowest = HUGE_VAL;
    for (const auto& price : worth) {
      if (price) std::tie(highest, lowest) = std::pair(std::max(highest, price->low), std::min(lowest, price->high));
    }
    return highest - lowest;
  }
};

/// Those that the style shows, or else all.
std::vector<PricedItem> priced_items(const PriceTable& table, const Style& style) {
  std::vector<std::string> names;
  for (const Balance& cell : table.cells) {
    for (const PricingProblem::Item& item : cell.problem.items) add_once(names, item.name);
  }
  const auto shown = mapped(style.show, [&](const std::string& typed) {
    const auto found = std::ranges::find_if(names, [&](const std::string& name) { return same_word(name, typed); });
    if (found != names.end()) return *found;
    throw OptionError("show", fmt::format("a table of prices shows items, and has no \"{}\". It has {}.{}",
                                          shortened(typed), listed(names, "and"), suggestion(typed, names)));
  });
  return mapped(shown.empty() ? names : shown, [&](const std::string& name) {
    PricedItem item{name};
    for (const Balance& cell : table.cells) {
      const auto& items = cell.problem.items;
      const auto i =
          static_cast<std::size_t>(std::ranges::find(items, name, &PricingProblem::Item::name) - items.begin());
      item.printed.push_back(i < items.size() ? items[i].printed : std::nullopt);
      item.worth.push_back(i < cell.fit.items.size() ? cell.worth(i).price : std::nullopt);
      item.suggested.push_back(i < cell.suggested.size() ? cell.suggested[i] : std::nullopt);
    }
    return item;
  });
}

std::vector<std::string> shared_ground(const PriceTable& table, Spelling spelling) {
  ValidScenario scenario = table.cells[0].problem.scenario;
  const std::vector<Override> varied = overrides_at(table.axes, 0);
  std::erase_if(scenario.settings, [&](const Declaration& setting) {
    return std::ranges::any_of(
        varied, [&](const Override& each) { return setting.value.origin.same_override(each.value.origin); });
  });
  return ground_lines(std::move(scenario), spelling);
}

std::string price_table_method(const PriceTable& table) {
  std::uint64_t games = 0;
  for (const Balance& cell : table.cells) games += cell.trials;
  return fmt::format("{}Fitted to {} simulated games in all, seed {}.",
                     table.partial ? "Partial: interrupted before the end. " : "", with_commas(games),
                     table.cells[0].seed);
}

/// A row for each item, and a column for each cell.
Table items_by_cell(const PriceTable& table, const std::vector<PricedItem>& items, const auto& text_in) {
  Table shown{{{"Item"}, {"Printed", Column::numbers}}};
  for (std::size_t cell = 0; cell < table.cells.size(); ++cell)
    shown.columns.push_back({place_text(table.axes, cell, false), Column::numbers});
  for (const PricedItem& item : items) {
    const std::optional<double> printed = item.printed[0];
    const bool varies = std::ranges::count(item.printed, printed) < std::ssize(item.printed);
    auto& row = shown.rows.emplace_back(std::vector<Cell>{item.name, varies    ? "varies"
                                                                     : printed ? points(*printed, 0)
                                                                               : "-"});
    for (std::size_t cell = 0; cell < table.cells.size(); ++cell) row.emplace_back(text_in(item, cell));
  }
  return shown;
}

/// For each item that the settings clearly move.
std::vector<std::string> nearest_to_printed(const PriceTable& table, const std::vector<PricedItem>& items,
                                            int decimals) {
  std::vector<std::string> lines;
  for (const PricedItem& item : items) {
    std::string line;
    double least = HUGE_VAL;
    for (std::size_t cell = 0; cell < table.cells.size() && item.movement() > 0; ++cell) {
      const auto& worth = item.worth[cell];
      const auto& printed = item.printed[cell];
      if (!worth || !printed || std::abs(worth->value - *printed) >= least) continue;
      least = std::abs(worth->value - *printed);
      line = fmt::format("{} costs {}, and is worth {} ({})", item.name, points(*printed, 0),
                         points(worth->value, decimals), in_a_sentence(place_text(table.axes, cell, true)));
    }
    if (!line.empty()) lines.push_back(line);
  }
  return lines;
}

Page price_table_page(const PriceTable& table, const Style& style) {
  Page page{style.title.value_or("What things should cost"),
            style.subtitle.value_or(engagement_title(table.cells[0].problem.scenario))};
  page.list(shared_ground(table, Spelling::keys));
  const std::vector<PricedItem> items = priced_items(table, style);
  const std::string across = joined(mapped(table.axes, [](const Axis& axis) { return axis.label.heading(); }), ", ");
  page.heading("Average worth, with its 95% interval. Across: " + across);
  page.table(items_by_cell(table, items, [&](const PricedItem& item, std::size_t cell) -> std::string {
    const auto& worth = item.worth[cell];
    if (!worth) return "-";
    const double half = std::max(worth->high - worth->value, worth->value - worth->low);
    return points(worth->value, style.decimals) + (half > 0 ? " ±" + points(half, style.decimals) : "");
  }));
  if (std::ranges::any_of(table.cells, &Balance::held_down)) {
    page.heading("Suggested costs, set against the strongest forces. Across: " + across);
    page.table(items_by_cell(table, items, [](const PricedItem& item, std::size_t cell) -> std::string {
      const auto& cost = item.suggested[cell];
      return cost ? std::to_string(*cost) : "-";
    }));
  }
  page.section("Nearest to the printed cost, for the items that move",
               nearest_to_printed(table, items, style.decimals));
  page.paragraph(price_table_method(table) +
                 " Each column is a balance of its own, which has the findings and the reason for any missing price.");
  add_assumptions(page, table.cells[0].guesses);
  return page;
}

std::string price_table_json(const PriceTable& table) {
  Json json = json_heading(table.cells[0].problem.scenario);
  if (table.partial) json["partial"] = true;
  json["conditions"] = shared_ground(table, Spelling::keys);
  json["cells"] = Json::array();
  for (std::size_t cell = 0; cell < table.cells.size() && !table.cells[cell].fit.items.empty(); ++cell) {
    Json& entry = json["cells"].emplace_back(Json{{"at", json_of(table.axes, cell)}});
    entry.update(balance_json(table.cells[cell]));
    for (const char* const shared : {"format", "ruleset", "engagement"}) entry.erase(shared);
  }
  return dumped(json) + '\n';
}

/// A line for each item along the first setting, and a panel for each place on the others.
Chart price_lines(const PriceTable& table, const Style& style) {
  constexpr std::size_t most_lines = 7;
  std::vector<PricedItem> items = priced_items(table, style);
  const Axis& axis = table.axes[0];
  Chart chart{.kind = style.chart.value_or(axis.is_numeric() ? Chart::Kind::lines : Chart::Kind::bars),
              .title = style.title.value_or("What things are worth"),
              .subtitle = subtitle_with(style.subtitle.value_or(engagement_title(table.cells[0].problem.scenario)),
                                        shared_ground(table, Spelling::words)),
              .footer = price_table_method(table),
              .category_label = axis.label.heading(),
              .value_label =
                  (items.size() == 1 ? capitalized(items[0].name) + ": average worth" : "Average worth") + " (points)",
              .chances = false,
              .points = true,
              .decimals = style.decimals};
  if (style.show.empty() && items.size() > most_lines) {
    std::ranges::stable_sort(items, std::greater(), &PricedItem::movement);
    chart.footer = fmt::format("The {} items that move most, of {}. {}", most_lines, items.size(), chart.footer);
    items.resize(most_lines);
  }
  for (const Value& value : axis.values) {
    chart.categories.push_back(axis.label.tick(value));
    if (axis.is_numeric()) chart.positions.push_back(value.number);
  }
  const std::size_t panels = table.cells.size() / axis.values.size();
  for (std::size_t first = 0; first < panels; ++first) {
    for (const PricedItem& item : items) {
      Chart::Series& series = chart.series.emplace_back(Chart::Series{
          .name = item.name, .panel = place_text(table.axes, first, true, std::array<std::size_t, 1>{0})});
      for (std::size_t cell = first; cell < table.cells.size(); cell += panels)
        series.values.emplace_back(item.worth[cell]);
    }
  }
  return chart;
}

}  // namespace

Report price_table_report(const PriceTable& table, const Style& style) {
  if (style.chart && style.chart != Chart::Kind::lines && style.chart != Chart::Kind::bars)
    throw OptionError("chart", "a table of prices is drawn as lines or as bars", "lines");
  priced_items(table, style);
  return {.page = [&] { return price_table_page(table, style); },
          .json = [&] { return price_table_json(table); },
          .csv = [&] { return balance_csv(table.cells, table.axes); },
          .charts = [&] { return std::vector{price_lines(table, style)}; }};
}

}  // namespace fusillade::detail
