#pragma once

#include <cstdint>
#include <string>

#include "fusillade/replay.hpp"
#include "questions/grid.hpp"
#include "report/report.hpp"

// A report refers to its result and its style, which must outlive it. It can be made before the result is played, and
// throws Error then if the style does not suit it.
namespace fusillade::detail {

/// `odds` for a grid with no axes, and otherwise `table`.
Report grid_report(const Grid& grid, const Style& style);

struct Balance;
Report balance_report(const Balance& balance, const Style& style);

struct PriceTable;
Report price_table_report(const PriceTable& table, const Style& style);

struct Sensitivity;
Report sensitivity_report(const Sensitivity& study, const Style& style);

struct Tuning;
Report tune_report(const Tuning& tuning, const Style& style);

struct Diff;
Report diff_report(const Diff& diff, const Style& style);

struct CheckRun;
Report check_report(const CheckRun& run, const Style& style);

Report replay_report(const ValidScenario& scenario, const Replay& game, std::uint64_t trial, std::uint64_t seed,
                     const Style& style);
Report roster_report(const ValidScenario& scenario, const Style& style);

Report catalogue_report(const Catalogue& catalogue);
/// In the order of declaration, but with the keys of each table within [rules] together.
std::vector<Declaration> by_table(const std::deque<Declaration>& settings);
/// Each of a game's keys once, or those of one of its engagements. A scenario's table of `rules` may add to them.
std::vector<Declaration> settings_of(const Ruleset& ruleset, const Engagement* only, const Value* rules = nullptr);
std::string_view mark_of(const Declaration& setting);
/// The reference for a game, or for one of its engagements.
Report rules_report(const Ruleset& ruleset, const Engagement* only = nullptr, const Value* rules = nullptr);

/// A commented scenario to start from.
std::string starter_scenario(const Ruleset& ruleset, const Engagement& engagement);

}  // namespace fusillade::detail
