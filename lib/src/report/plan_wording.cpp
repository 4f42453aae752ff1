#include "report/plan_wording.hpp"

#include <fmt/format.h>

#include <cmath>

#include "play/mixture.hpp"

namespace fusillade::detail {
namespace {

std::string side_name(Side side, const std::array<std::string, 2>& side_names) {
  return !side_names[side].empty() ? side_names[side] : side == red ? "Red" : "Blue";
}

std::string shares_text(const std::vector<Mixture::Share>& shares) {
  if (shares.size() == 1) return "plan: " + shares[0].plan;
  const auto each = [](const Mixture::Share& share) { return fmt::format("{} ({:g}%)", share.plan, 100 * share.p); };
  return "plans: " + joined(mapped(shares, each), "; or ");
}

}  // namespace

std::vector<std::string> plan_lines(const Match& match, const std::array<std::string, 2>& side_names) {
  std::vector<std::string> lines;
  if (!match.mixture) return lines;
  const Mixture& mixture = *match.mixture;
  for (const Side side : {red, blue}) {
    if (const auto shares = mixture.shares(side); !shares.empty())
      lines.push_back(fmt::format("{}'s {}.", side_name(side, side_names), shares_text(shares)));
  }
  if (mixture.attacker_matters()) {
    // The games that chose the plans are too few for a closer figure.
    const double points = 5 * std::round(20 * std::abs(mixture.red_gains_by_attacking));
    lines.push_back(fmt::format(
        "Who attacks matters: a side scores about {:g} points {} when it has to. Each attacks in half of these games, "
        "unless you set field.attacker.",
        points, mixture.red_gains_by_attacking > 0 ? "more" : "less"));
  }
  return lines;
}

std::string plans_text(std::span<const Match> cells) {
  if (std::ranges::none_of(cells, [](const Match& cell) { return cell.mixture != nullptr; })) return "";
  const auto turn_on_attacker =
      std::ranges::count_if(cells, [](const Match& cell) { return cell.mixture && cell.mixture->attacker_matters(); });
  const std::string text = "The sides choose their plans for each cell, and the JSON lists them.";
  if (turn_on_attacker == 0) return text;
  return fmt::format(
      "{} In {} of {}, who attacks moves the score by over 5 points. Each side attacks in half of those games, unless "
      "you set field.attacker.",
      text, turn_on_attacker, cells.size());
}

std::vector<std::string> changed_plan_lines(const Match& before, const Match& after,
                                            const std::array<std::string, 2>& side_names) {
  std::vector<std::string> lines;
  if (!before.mixture || !after.mixture) return lines;
  for (const Side side : {red, blue}) {
    const auto was = before.mixture->shares(side);
    const auto is = after.mixture->shares(side);
    if (std::ranges::is_permutation(was, is, {}, &Mixture::Share::plan, &Mixture::Share::plan)) continue;
    if (was.empty() || is.empty()) continue;
    const std::string name = side_name(side, side_names);
    lines.push_back(fmt::format("Before, {}'s {}.", name, shares_text(was)));
    lines.push_back(fmt::format("After, {}'s {}.", name, shares_text(is)));
  }
  return lines;
}

void add_plans(Json& json, const Match& match) {
  if (!match.mixture) return;
  for (const Side side : {red, blue}) {
    Json& plans = json["plans"][std::string(side_keys[side])] = Json::array();
    for (const auto& [plan, p] : match.mixture->shares(side)) plans.push_back({{"plan", plan}, {"p", p}});
  }
  json["attacker"] = {{"side", std::array{"either", "red", "blue"}[static_cast<std::size_t>(match.mixture->attacker)]},
                      {"matters", match.mixture->attacker_matters()}};
}

}  // namespace fusillade::detail
