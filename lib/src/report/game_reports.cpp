// `replay` and `roster`: reports on one game and on its forces, with no odds in them.

#include <fmt/format.h>

#include <set>

#include "json.hpp"
#include "report/csv.hpp"
#include "report/reports.hpp"
#include "report/wording.hpp"
#include "text/text.hpp"

namespace fusillade::detail {
namespace {

constexpr std::array<std::string_view, 4> event_kinds{"turn", "heading", "action", "roll"};

std::string_view kind_of(const Event& event) { return event_kinds[static_cast<std::size_t>(event.kind)]; }

/// The story with each long stalemate cut short: a run of turns that only throw dice, or repeat what has been said.
Story without_stalemates(const Story& story) {
  constexpr std::size_t turns_told = 2;
  constexpr std::size_t shortest_stalemate = 10;
  Story told;
  std::set<std::string> said;
  std::vector<std::size_t> quiet;  // where each turn of the current run starts in `told`
  const auto end_run = [&](std::size_t end) {
    if (quiet.size() >= shortest_stalemate) {
      Event& first = told[quiet[turns_told]];
      first.text =
          fmt::format("Turns {} to {}", split(first.text, ' ').back(), split(told[quiet.back()].text, ' ').back());
      const auto cut = told.erase(told.begin() + static_cast<std::ptrdiff_t>(quiet[turns_told] + 1),
                                  told.begin() + static_cast<std::ptrdiff_t>(end));
      told.insert(cut, {Event::Kind::action, "Nothing new happens. The JSON and CSV of this replay have every throw."});
    }
    quiet.clear();
  };
  for (const Event& event : story) {
    if (event.kind == Event::Kind::turn) quiet.push_back(told.size());
    if (event.kind != Event::Kind::turn && event.kind != Event::Kind::roll && said.insert(event.text).second &&
        !quiet.empty()) {
      const std::size_t this_turn = quiet.back();
      quiet.pop_back();
      end_run(this_turn);
    }
    told.push_back(event);
  }
  end_run(told.size());
  return told;
}

Page replay_page(Page page, const ValidScenario& scenario, const Replay& game) {
  std::vector<std::string> lines;
  const auto end_turn = [&] {
    if (!lines.empty()) page.code(std::exchange(lines, {}));
  };
  std::string indent;
  for (const Event& event : without_stalemates(game.story)) {
    if (event.kind == Event::Kind::turn) {
      end_turn();
      page.heading(event.text);
      indent.clear();
    } else if (event.kind == Event::Kind::heading) {
      lines.push_back(event.text);
      indent = "  ";
    } else {
      lines.push_back(
          indent + (event.kind == Event::Kind::roll ? fmt::format("  {}: {}", event.text, event.shows) : event.text));
    }
  }
  end_turn();
  page.heading("Result: " + label_of(Statistic::named(game.outcome, scenario.match.about()), scenario.side_names));
  for (const Statistic& measure : Statistic::measures(scenario.match.about())) {
    const int value = game.measures.at(measure.name);
    lines.push_back(fmt::format("{}: {}", label_of(measure, scenario.side_names),
                                measure.yes_or_no ? (value != 0 ? "yes" : "no") : std::to_string(value)));
  }
  page.list(std::move(lines));
  return page;
}

Page roster_page(const ValidScenario& scenario, const Style& style) {
  Page page = titled_page(scenario, style);
  bool any_priced = false;
  for (const Side side : {red, blue}) {
    const Roster roster = scenario.roster(side);
    const std::string& name = scenario.side_names[side];
    page.heading(fmt::format("{}{}: {}{}", capitalized(side_keys[side]), name.empty() ? "" : ", " + name,
                             roster.cost ? fmt::format("costs {}, ", *roster.cost) : "",
                             roster.problems.empty() ? "legal" : "not legal"));
    Table table{{{"Unit"}}};
    const bool priced =
        std::ranges::any_of(roster.entries, [](const Roster::Entry& entry) { return entry.cost.has_value(); });
    any_priced = any_priced || priced || roster.cost;
    if (priced) table.columns.push_back({"Cost", Column::numbers});
    for (const Roster::Entry& entry : roster.entries) {
      table.rows.push_back({entry.what});
      if (priced) table.rows.back().emplace_back(entry.cost ? std::to_string(*entry.cost) : "-");
    }
    page.table(std::move(table));
    std::vector<std::string> notes;
    for (const std::string& problem : roster.problems) notes.push_back("Not legal: " + problem);
    for (const std::string& remark : roster.remarks) notes.push_back("Note: " + remark);
    page.list(std::move(notes));
  }
  if (!any_priced) page.paragraph("This game prints no point costs. The balance command suggests some.");
  return page;
}

}  // namespace

Report replay_report(const ValidScenario& scenario, const Replay& game, std::uint64_t trial, std::uint64_t seed,
                     const Style& style) {
  Report report;
  report.page = [&, trial, seed] {
    Page page = titled_page(scenario, style);
    page.list(force_lines(scenario));
    page.paragraph(fmt::format("Trial {} of seed {}.", trial, seed));
    return replay_page(std::move(page), scenario, game);
  };
  report.json = [&, trial, seed] {
    Json json = json_heading(scenario);
    json.update(Json{{"trial", trial},
                     {"seed", seed},
                     {"outcome", game.outcome},
                     {"measures", game.measures},
                     {"events", Json::array()}});
    for (const Event& event : game.story) {
      Json& entry = json["events"].emplace_back(Json{{"kind", kind_of(event)}, {"text", event.text}});
      if (event.kind == Event::Kind::roll)
        entry.update(Json{{"sides", event.sides}, {"faces", event.faces}, {"shows", event.shows}});
    }
    return dumped(json) + '\n';
  };
  report.csv = [&] {
    Csv csv;
    csv.names({"kind", "text", "shows"});
    for (const Event& event : game.story) (csv << kind_of(event) << event.text << event.shows).end_row();
    (csv << "outcome" << game.outcome << "").end_row();
    return csv.text();
  };
  return report;
}

Report roster_report(const ValidScenario& scenario, const Style& style) {
  Report report;
  report.page = [&] { return roster_page(scenario, style); };
  report.json = [&] {
    Json json = json_heading(scenario);
    for (const Side side : {red, blue}) {
      const Roster roster = scenario.roster(side);
      Json units = Json::array();
      for (const Roster::Entry& entry : roster.entries)
        units.push_back({{"what", entry.what}, {"cost", or_null(entry.cost)}});
      json[std::string(side_keys[side])] = {{"cost", or_null(roster.cost)},
                                            {"legal", roster.problems.empty()},
                                            {"problems", roster.problems},
                                            {"remarks", roster.remarks},
                                            {"units", units}};
    }
    return dumped(json) + '\n';
  };
  report.csv = [&] {
    Csv csv;
    csv.names({"side", "unit", "cost", "legal"});
    for (const Side side : {red, blue}) {
      const Roster roster = scenario.roster(side);
      for (const Roster::Entry& entry : roster.entries) {
        (csv << side_keys[side] << entry.what << entry.cost << (roster.problems.empty() ? "true" : "false")).end_row();
      }
    }
    return csv.text();
  };
  return report;
}

}  // namespace fusillade::detail
