// `rules`: what the games declare.

#include <fmt/format.h>

#include <algorithm>

#include "json.hpp"
#include "report/csv.hpp"
#include "report/reports.hpp"
#include "scenario/game_files.hpp"
#include "text/text.hpp"

namespace fusillade::detail {
namespace {

constexpr std::array<std::string_view, 3> mark_names{"author", "reading", "gap"};

std::vector<const Engagement*> chosen(const Ruleset& ruleset, const Engagement* only) {
  std::vector<const Engagement*> all;
  for (const Engagement& engagement : ruleset.engagements) {
    if (only == nullptr || only == &engagement) all.push_back(&engagement);
  }
  return all;
}

std::string sentence(std::string_view text) {
  return capitalized(text) + (text.empty() || text.ends_with('.') ? "" : ".");
}

std::string meaning_of(const Declaration& setting) {
  std::vector<std::string> parts;
  if (setting.role != Role::remark) parts = {sentence(setting.help), sentence(setting.allowed)};
  if (setting.mark != Mark::author)
    parts.push_back(fmt::format("{}: {}", capitalized(mark_of(setting)), sentence(setting.why)));
  if (!setting.engagements.empty()) parts.push_back(fmt::format("Only in {}.", listed(setting.engagements, "and")));
  return joined(parts, " ");
}

bool is_given(const Declaration& setting) {
  return setting.value.origin.source && setting.value.origin.kind != Origin::Kind::stock;
}

std::string heading_of(const Declaration& setting) {
  if (setting.role == Role::sample) return fmt::format("To add your own: [{}]", item_table_of(setting.path));
  if (const std::string item = item_table_of(setting.path); !item.empty()) return fmt::format("[{}]", item);
  if (setting.role == Role::remark) return "Other readings and gaps";
  if (setting.role == Role::side) return "A side: [red] or [blue]";
  if (setting.role != Role::plain) return "A unit: [[red.units]], or on its side for all its units";
  return fmt::format("[{}]", setting.path.substr(0, setting.path.find('.')));
}

Page rules_page(const Ruleset& ruleset, const Engagement* only, const Value* rules) {
  const GameInfo& game = ruleset.game;
  Page page{fmt::format("{} ({})", game.title, game.name),
            game.author.empty() ? "" : fmt::format("By {}. {}", game.author, game.source)};
  Table engagements{{{"Engagement"}, {"What happens"}, {"Outcomes"}, {"Measures"}, {"Most units", Column::numbers}}};
  for (const Engagement* engagement : chosen(ruleset, only)) {
    const EngagementInfo& about = engagement->about;
    engagements.rows.push_back({about.name, about.summary, joined(names_of(Statistic::outcomes(about)), ", "),
                                joined(names_of(Statistic::measures(about)), ", "), std::to_string(about.most_units)});
  }
  page.table(std::move(engagements));

  std::vector<Declaration> settings = settings_of(ruleset, only, rules);
  std::ranges::stable_sort(settings, {}, [](const Declaration& setting) {
    return std::tuple(setting.role == Role::remark, !is_under(setting.path, "rules"), setting.role != Role::plain,
                      !item_table_of(setting.path).empty(), heading_of(setting));
  });
  for (auto setting = settings.begin(); setting != settings.end();) {
    const std::string heading = heading_of(*setting);
    Table table{{{"Key"}, {"Default"}, {"Meaning"}}};
    if (rules != nullptr) table.columns.insert(table.columns.end() - 1, {"Given"});
    std::vector<std::string> remarks;
    for (; setting != settings.end() && heading_of(*setting) == heading; ++setting) {
      if (setting->role == Role::remark) {
        remarks.push_back(meaning_of(*setting));
        continue;
      }
      const std::string& path = setting->path;
      const std::size_t dot = item_table_of(path).empty() ? path.find('.') : path.rfind('.');
      table.rows.push_back({path.substr(dot + 1), to_toml(setting->usual)});
      if (rules != nullptr) table.rows.back().emplace_back(is_given(*setting) ? to_toml(setting->value) : "");
      table.rows.back().emplace_back(meaning_of(*setting));
    }
    page.heading(heading);
    page.table(std::move(table));
    page.list(std::move(remarks));
  }
  return page;
}

}  // namespace

Json game_json(const Ruleset& ruleset, const Engagement* only) {
  const GameInfo& game = ruleset.game;
  Json json{{"ruleset", game.name}, {"title", game.title}, {"author", game.author}, {"source", game.source}};
  for (const Engagement* engagement : chosen(ruleset, only)) {
    const EngagementInfo& about = engagement->about;
    json["engagements"].push_back({{"name", about.name},
                                   {"summary", about.summary},
                                   {"outcomes", names_of(Statistic::outcomes(about))},
                                   {"measures", names_of(Statistic::measures(about))},
                                   {"most_units", about.most_units}});
  }
  return json;
}

std::string_view mark_of(const Declaration& setting) { return mark_names[static_cast<std::size_t>(setting.mark)]; }

std::vector<Declaration> by_table(const std::deque<Declaration>& settings) {
  const auto table_of = [](const Declaration& setting) { return setting.path.substr(0, setting.path.rfind('.')); };
  std::vector<Declaration> grouped;
  for (const Declaration& setting : settings) {
    const std::string table = table_of(setting);
    const auto last = table.starts_with("rules.") ? std::ranges::find(grouped.rbegin(), grouped.rend(), table, table_of)
                                                  : grouped.rend();
    grouped.insert(last != grouped.rend() ? last.base() : grouped.end(), setting);
  }
  return grouped;
}

std::vector<Declaration> settings_of(const Ruleset& ruleset, const Engagement* only, const Value* rules) {
  std::deque<Declaration> all;
  for (const Engagement* engagement : chosen(ruleset, only)) {
    for (Declaration& setting : stock_scenario(ruleset, *engagement, rules).settings) {
      setting.path = general_key(setting);
      const bool general = setting.role == Role::plain && setting.path.find('.') == std::string::npos;
      if (general || is_under(setting.path, "blue") || (only != nullptr && setting.elsewhere)) continue;
      if (std::ranges::find(all, setting.path, &Declaration::path) == all.end()) all.push_back(std::move(setting));
    }
  }
  return by_table(all);
}

Report catalogue_report(const Catalogue& catalogue) {
  Report report;
  report.page = [&] {
    Page page{"Games", "Name one after `rules` for its keys, or give RULESET/ENGAGEMENT to any other command."};
    for (const Ruleset* ruleset : catalogue) {
      page.heading(fmt::format("{}{}{}", ruleset->game.title, ruleset->game.author.empty() ? "" : ", by ",
                               ruleset->game.author));
      Table table{{{"Engagement"}, {"What happens"}}};
      for (const Engagement& each : ruleset->engagements) {
        table.rows.push_back({fmt::format("{}/{}", ruleset->game.name, each.about.name), each.about.summary});
      }
      page.table(std::move(table));
    }
    page.heading("Your own game");
    page.paragraph(fmt::format("A game of your own is a .fus file. `new` prints any of these to start from: {}.",
                               listed(starter_names(), "and")));
    return page;
  };
  report.json = [&] {
    Json json{{"format", json_format}};
    for (const Ruleset* ruleset : catalogue) json["rulesets"].push_back(game_json(*ruleset, nullptr));
    json["starters"] = starter_names();
    return dumped(json) + '\n';
  };
  report.csv = [&] {
    Csv csv;
    csv.names({"ruleset", "engagement", "summary"});
    for (const Ruleset* ruleset : catalogue) {
      for (const Engagement& each : ruleset->engagements)
        (csv << ruleset->game.name << each.about.name << each.about.summary).end_row();
    }
    return csv.text();
  };
  return report;
}

Report rules_report(const Ruleset& ruleset, const Engagement* only, const Value* rules) {
  Report report;
  report.page = [&ruleset, only, rules] { return rules_page(ruleset, only, rules); };
  report.json = [&ruleset, only, rules] {
    Json json{{"format", json_format}};
    json.update(game_json(ruleset, only));
    for (const Declaration& setting : settings_of(ruleset, only, rules)) {
      json["keys"].push_back({{"key", setting.path},
                              {"default", setting.role == Role::remark ? Json() : json_of(setting.usual)},
                              {"help", setting.help},
                              {"allowed", setting.allowed},
                              {"mark", mark_of(setting)},
                              {"why", setting.why},
                              {"only_in", setting.engagements}});
      if (is_given(setting)) json["keys"].back()["given"] = json_of(setting.value);
    }
    return dumped(json) + '\n';
  };
  report.csv = [&ruleset, only, rules] {
    Csv csv;
    csv.names({"key", "default", "mark", "meaning"});
    for (const Declaration& setting : settings_of(ruleset, only, rules)) {
      (csv << setting.path << (setting.role == Role::remark ? Value::word("") : setting.usual) << mark_of(setting)
           << meaning_of(setting))
          .end_row();
    }
    return csv.text();
  };
  return report;
}

}  // namespace fusillade::detail
