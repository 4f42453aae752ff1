// Troop types that play alike.

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "balance/problem.hpp"
#include "fusillade/error.hpp"

namespace fusillade::detail {
namespace {

constexpr std::size_t most_enemies = 12;

/// What the game makes of one troop type, in a few match-ups that are the same for every type.
struct Profile {
  std::string played{};                       ///< every key that mattered, with its value
  std::map<std::string, std::string> idle{};  ///< why each key that it changes did not, or nothing if it once did
};

void add_match_up(Profile& profile, const PricingProblem& problem, int type, std::size_t round) {
  const auto other = static_cast<int>(round / 2 * problem.recruits.size() / most_enemies % problem.recruits.size());
  const Side side = round % 2 == 0 ? red : blue;
  Value units = problem.units_of({type});
  const std::size_t own = units.items.size();
  const auto largest = std::ranges::max(problem.recruits, {}, &PricingProblem::Recruit::size).size;
  if (2 * largest <= problem.most_units())
    std::ranges::copy(problem.recruits[other].units, std::back_inserter(units.items));
  Value document = problem.ground_with(problem.mix, round / 2);
  document.at(side_keys[side]).put("units", units);
  document.at(side_keys[enemy_of(side)]).put("units", problem.units_of({other}));
  for (const Declaration& setting : problem.validated(std::move(document)).settings) {
    const std::vector<std::string> path = split(setting.path, '.');
    const bool of_the_type = setting.role == Role::unit && path[0] == side_keys[side] && path.size() > 3 &&
                             number_in(path[2]) <= static_cast<double>(own);
    if (!of_the_type || path[3] == "name") continue;
    if (setting.matters()) profile.played += setting.path + to_toml(setting.value);
    if (setting.inherited || to_toml(setting.value) == to_toml(setting.usual)) continue;
    std::string& why = profile.idle.try_emplace(path[3], setting.idle).first->second;
    if (setting.matters()) why.clear();
  }
}

}  // namespace

void tie_twins(PricingProblem& problem) try {
  std::vector<Profile> profiles(problem.recruits.size());
  for (int type = 0; type < std::ssize(profiles); ++type) {
    for (std::size_t round = 0; round < 2 * most_enemies; ++round) add_match_up(profiles[type], problem, type, round);
  }
  std::map<std::string, int> originals;
  std::map<std::pair<std::string, std::string>, std::vector<std::string>> idle_for;
  for (int type = 0; type < std::ssize(profiles); ++type) {
    PricingProblem::Item& item = problem.items[type];
    if (!item.no_price.empty()) continue;
    for (const auto& [key, why] : profiles[type].idle) {
      if (!why.empty()) idle_for[{key, why}].push_back(item.name);
    }
    const int original = originals.try_emplace(profiles[type].played, type).first->second;
    if (original == type || item.fixed) continue;
    if (original > 0) item.fixed = problem.items[original].fixed;
    if (!item.fixed) item.same_as = original;
  }
  for (const auto& [idle, names] : idle_for) {
    problem.remarks.push_back(
        fmt::format("{}. It counts for nothing in the price of {}.", cannot_matter(idle.first, idle.second),
                    names.size() > 3 ? fmt::format("{} types", names.size()) : listed(names, "and")));
  }
} catch (const Error&) {  // NOLINT(bugprone-empty-catch): the first match-up that is played will say what is wrong
}

}  // namespace fusillade::detail
