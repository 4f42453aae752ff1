#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "balance/proof.hpp"
#include "balance_data.hpp"
#include "fusillade/error.hpp"
#include "report/reports.hpp"
#include "report/wording.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

namespace fusillade::detail {
namespace {

std::string whole_or_dash(const auto& value) { return value ? points(*value, 0) : "-"; }

void add_prices(Page& page, const Balance& balance, int decimals) {
  const PricingProblem& problem = balance.problem;
  const bool searched = balance.held_down && balance.suggested_strongest;
  Table table{{{"Item"},
               {"Printed", Column::numbers},
               {"Suggested", Column::numbers},
               {"Fitted", Column::numbers},
               {"95% interval", Column::numbers}}};
  if (!balance.shifts.empty()) table.columns.push_back({"Under other assumptions", Column::numbers});
  if (searched) table.columns.push_back({"Picked", Column::numbers});
  const int places = decimals + (problem.sells_items ? 1 : 0);  // troop types cost about 100
  std::vector<std::pair<std::string, std::vector<std::string>>> notes;
  for (std::size_t item = 0; item < balance.fit.items.size(); ++item) {
    const auto [price, note] = balance.worth(item);
    const auto span = [&](double low, double high, int digits) {
      return low < high ? fmt::format("{} to {}", points(low, digits), points(high, digits)) : "-";
    };
    table.rows.push_back({problem.items[item].name, whole_or_dash(problem.items[item].printed),
                          whole_or_dash(balance.suggested[item]), price ? points(price->value, places) : "no price",
                          price ? span(price->low, price->high, places) : "-"});
    const auto range = price_range(balance, item);
    if (!balance.shifts.empty())
      table.rows.back().emplace_back(range ? span(range->first, range->second, decimals) : "-");
    const auto picked = balance.picked(item);
    if (searched) table.rows.back().emplace_back(picked ? fmt::format("{:.0f}%", 100 * *picked) : "-");
    if (note.empty()) continue;
    const std::string words = (price ? ": " : " has no price: ") + note + ".";
    auto known = std::ranges::find(notes, words, [](const auto& each) { return each.first; });
    if (known == notes.end() || !price) known = notes.insert(notes.end(), {words, {}});
    known->second.push_back(problem.items[item].name);
  }
  page.table(std::move(table));
  if (!balance.fit.items.empty()) {
    page.paragraph(
        searched ? fmt::format(
                       "Suggested costs hold down the strongest forces. Fitted is what a thing is worth in the average "
                       "force. Picked is the share that buy it, of the {} forces found within {:.0f} points of the "
                       "strongest.",
                       balance.suggested_strongest->strong, 100 * strong_within)
                 : "Fitted is what a thing is worth in the average force. The suggested costs only round that, and "
                   "have not been set against the strongest forces.");
  }
  page.list(mapped(notes, [](const auto& note) { return joined(note.second, ", ") + note.first; }));
}

void add_proof(Page& page, const Balance& balance, int decimals) {
  Table table{
      {{"Costs"}, {"Distance from even", Column::numbers}, {"95% interval", Column::numbers}, {"", Column::bars}}};
  for (const auto& [name, mean] :
       {std::pair("Printed", balance.printed_imbalance), std::pair("Suggested", balance.suggested_imbalance),
        std::pair("Dice alone", balance.dice_alone)}) {
    if (mean)
      table.rows.push_back(
          {name, percent(*mean, decimals), interval_text(*mean, true, decimals), {"", 2 * mean->value}});
  }
  if (table.rows.empty()) return;
  page.heading("How fair are forces of equal cost?");
  page.table(std::move(table));
  const Effort::Pairs& pairs = balance.effort.pairs;
  const bool printed_apart = balance.printed_imbalance && !balance.keeps_printed_costs();
  std::string text = fmt::format(
      "The average distance of the score from 50%, over up to {} fresh match-ups{} of {} games that the fit never saw. "
      "Dice alone is each of {} forces against itself.",
      with_commas(pairs.suggested),
      printed_apart ? fmt::format(" ({} at the printed costs)", with_commas(pairs.printed)) : "",
      with_commas(matchups_a_pair * balance.effort.games_a_matchup), with_commas(pairs.dice_alone));
  if (balance.printed_imbalance && balance.suggested_imbalance && balance.printed_imbalance->value > 0) {
    const double cut = 1 - balance.suggested_imbalance->value / balance.printed_imbalance->value;
    const bool clear = balance.suggested_imbalance->high < balance.printed_imbalance->low;
    text += balance.keeps_printed_costs() ? " No whole numbers were found that do better than the printed ones."
            : clear ? fmt::format(" The suggested costs cut it by {:.0f}%.", std::floor(100 * cut))
                    : " The suggested costs are not clearly fairer than the printed ones.";
  }
  page.paragraph(std::move(text));
}

std::string score_text(const Estimate& score, int decimals) {
  return fmt::format("{} ({})", percent(score, decimals), interval_text(score, true, decimals));
}

/// The strongest force at each list, in a sentence, and how far to trust the search.
void add_verdict(Page& page, const Balance& balance, int decimals) {
  if (!balance.suggested_strongest) return;
  const StrongForces& found = *balance.suggested_strongest;
  const bool compared = balance.printed_strongest && !balance.keeps_printed_costs();
  std::string text =
      fmt::format("The strongest force found scores {} against random ones at the suggested costs{}. ",
                  score_text(found.strongest().score, decimals),
                  compared                        ? fmt::format(", and {} at the printed costs",
                                                                score_text(balance.printed_strongest->strongest().score, decimals))
                  : balance.keeps_printed_costs() ? ", which are the printed ones"
                                                  : "");
  if (!balance.effort.full_search) {
    text += fmt::format(
        "This was a short search, of {} forces, so a much stronger one may exist. A full search takes {} trials or "
        "more.",
        with_commas(found.forces_tried), with_commas(trials_for_a_full_search));
  } else {
    text += fmt::format("That is a lower bound, from {} forces. Two separate searches reached {:.0f}% and {:.0f}%{}.",
                        with_commas(found.forces_tried), 100 * found.by_search[0], 100 * found.by_search[1],
                        found.searches_agree() ? "" : ". These scores disagree, so a stronger force may well exist");
  }
  page.paragraph(std::move(text));
}

void add_kinds(Page& page, const Balance& balance) {
  const auto& found = balance.suggested_strongest;
  if (!found || found->kinds.size() < 2) return;
  page.heading("Strong forces of different kinds, at the suggested costs");
  Table table{{{"Force"}, {"Cost", Column::numbers}, {"Random", Column::numbers}}};
  std::vector<std::string> lists;
  for (std::size_t kind = 0; kind < found->kinds.size(); ++kind) {
    const StrongForces::Entry& entry = found->kinds[kind];
    lists.push_back(letter_of_force(kind) + ": " + force_text(balance.problem, entry.force));
    table.columns.push_back({letter_of_force(kind), Column::numbers});
    table.rows.push_back({letter_of_force(kind), points(entry.cost, 0), {percent(entry.score, 0), entry.score.value}});
    for (std::size_t enemy = 0; const Estimate& score : found->head_to_head[kind])
      table.rows.back().push_back(enemy++ == kind ? Cell("-") : Cell(percent(score, 0), score.value));
  }
  page.list(std::move(lists));
  page.paragraph("Each one's score against random forces, and against the others:");
  page.table(std::move(table));
}

void add_strongest(Page& page, const PricingProblem& problem, const std::optional<StrongForces>& found,
                   std::string_view costs, int decimals) {
  if (!found) return;
  page.heading(fmt::format("The strongest force found for {:g} points at the {} costs", found->budget, costs));
  page.paragraph(
      fmt::format("Red costs {:g}, and scores {} against random forces. Blue, the best counter found, costs {:g} and "
                  "scores {} against it.",
                  found->strongest().cost, score_text(found->strongest().score, decimals), found->counter.cost,
                  score_text(found->counter.score, decimals)));
  std::vector<std::string> lines;
  for (const auto& [side, entry] : {std::pair("[red]", &found->strongest()), std::pair("[blue]", &found->counter)}) {
    lines.insert(lines.end(), {side, "units = ["});
    for (const Value& unit : problem.army_of(entry->force).items) lines.push_back(fmt::format("  {},", to_toml(unit)));
    lines.emplace_back("]");
  }
  page.code(std::move(lines));
}

void add_shifts(Page& page, const Balance& balance, int decimals) {
  Table table{{{"Assumption"}, {"Moves most"}, {"By", Column::numbers}}};
  for (const Balance::Shift& shift : balance.shifts) {
    std::size_t most = 0;
    const auto moved = [&](std::size_t item) {
      return shift.prices[item] ? *shift.prices[item] - balance.fit.items[item].price->value : 0;
    };
    for (std::size_t item = 0; item < shift.prices.size(); ++item)
      most = std::abs(moved(item)) > std::abs(moved(most)) ? item : most;
    table.rows.push_back({shift.name, shift.note.empty() ? balance.problem.items[most].name : shift.note,
                          shift.note.empty() ? fmt::format("{:+.{}f}", moved(most), decimals) : "-"});
  }
  if (!table.rows.empty()) page.heading("How far other assumptions move the prices");
  page.table(std::move(table));
}

Page balance_page(const Balance& balance, const Style& style) {
  const PricingProblem& problem = balance.problem;
  Page page{style.title.value_or("What things should cost"),
            style.subtitle.value_or(engagement_title(problem.scenario))};
  page.list(ground_lines(problem.scenario));
  add_prices(page, balance, style.decimals);
  add_verdict(page, balance, style.decimals);
  page.section("Findings", findings(balance));
  add_kinds(page, balance);
  add_proof(page, balance, style.decimals);
  if (!balance.keeps_printed_costs())
    add_strongest(page, problem, balance.suggested_strongest, "suggested", style.decimals);
  add_strongest(page, problem, balance.printed_strongest, "printed", style.decimals);
  add_shifts(page, balance, style.decimals);
  page.heading("How the prices were found");
  std::string ground = problem.budget > 0 ? fmt::format(" Budget {:g}.", problem.budget) : "";
  for (const Choice& choice : problem.mix) {
    std::vector<std::string> values;
    for (const Value& value : choice.values) add_once(values, to_plain(value));
    ground += fmt::format(" {}: {}.", capitalized(choice.key.substr(choice.key.find('.') + 1)), listed(values));
  }
  if (balance.search_games > 0)
    ground = fmt::format(" The searches played {} more.", with_commas(balance.search_games)) + ground;
  page.paragraph(method_of(balance) + ground +
                 (balance.shifts.empty() ? " The intervals cover the dice only: ground and tactics move prices more, "
                                           "as trying other assumptions shows."
                                         : ""));
  add_assumptions(page, balance.guesses);
  return page;
}

}  // namespace

std::string method_of(const Balance& balance) {
  if (balance.fit.items.empty()) return "Partial: interrupted before any price was known.";
  return fmt::format("{}Fitted to {} simulated games in {} match-ups, seed {}.",
                     balance.partial ? "Partial: interrupted before the end. " : "", with_commas(balance.trials),
                     with_commas(balance.match_ups), balance.seed);
}

bool shows_picks(const Style& style) { return style.show.size() == 1 && same_word(style.show[0], "picked"); }

std::string force_text(const PricingProblem& problem, const Force& force) {
  const auto named = [](const std::vector<int>& numbers, const auto& name_of) {
    std::vector<std::string> words;
    for (const auto& [number, copies] : counted(numbers))
      words.push_back((copies > 1 ? fmt::format("{} × ", copies) : "") + name_of(number));
    return words;
  };
  const auto unit_text = [&](int number) {
    std::vector<std::string> items =
        named(problem.recruits[number].items, [&](int item) { return problem.items[item].name; });
    return items.size() == 1 ? items[0] : "(" + joined(items, ", ") + ")";
  };
  return joined(named(force, unit_text), "; ");
}

Report balance_report(const Balance& balance, const Style& style) {
  if (style.chart && *style.chart != Chart::Kind::bars && *style.chart != Chart::Kind::heatmap)
    throw OptionError("chart", "costs are drawn as dots or as bars, and the strong forces as a heat map", "bars");
  if (!style.show.empty() && !shows_picks(style) && !(style.show.size() == 1 && same_word(style.show[0], "score")))
    throw OptionError("show", "balance fits its prices to the score, and can show only that or what is picked");
  if (!balance.searches && (shows_picks(style) || style.chart == Chart::Kind::heatmap))
    throw OptionError(shows_picks(style) ? "show" : "chart",
                      "that needs the search for the strongest forces of several units");
  return {.page = [&] { return balance_page(balance, style); },
          .json = [&] { return dumped(balance_json(balance)) + '\n'; },
          .csv =
              [&] {
                return balance_csv({&balance, 1}, {});
              },
          .charts = [&] { return balance_charts(balance, style); },
          .scenario = [&] { return as_toml_file(balance.problem.scenario.document); },
          .costs = [&] { return costs_toml(balance); }};
}

}  // namespace fusillade::detail
