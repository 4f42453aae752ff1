// The larger jobs that users wait for, on every core unless the name says otherwise.

#include <fmt/format.h>

#include "fusillade/fusillade.hpp"
#include "fusillade/lanes/simd.hpp"
#include "support.hpp"

namespace bench {
namespace {

using namespace fusillade;

void add_table(const std::string& name, const Scenario& scenario, const std::string& key, const std::string& values,
               const Options& options) {
  add("job/" + name, [=](benchmark::State& /*state*/) {
    const OddsTable made = table(scenario, {{"red." + key, values}, {"blue." + key, values}}, options);
    return made.values(0).size() * made.values(1).size();
  });
}

/// A skirmish whose file holds up to 100 different units of six.
Scenario oxford_units(int units) {
  std::string text = "ruleset = 'oxford-front'\nengagement = 'skirmish'\n";
  const std::array kit{"pistol", "helmet", "breastplate", "blunderbuss", "rifle"};
  const std::array skills{"sharpshooter", "tap-load", "fencer", "tough-as-nails"};
  for (int n = 0; n < units; ++n) {
    text += fmt::format(
        "forces.unit{}.units = [{{ rank = 'lieutenant', equipment = ['{}'], skills = ['{}'] }}, {{ equipment = ['{}'] "
        "}}, {{ count = 4 }}]\n",
        n, kit[n % 5], skills[n / 5 % 4], kit[n / 20]);
  }
  return Scenario::parse(text);
}

/// A scenario with a key of both sides at its usual value, and at ten times that.
void add_tenfold(const std::string& game, Scenario scenario, const std::string& key, int usual, int side_size) {
  for (const int times : {1, 10}) {
    for (const std::string side : {"red.", "blue."}) scenario.set(side + key, std::to_string(times * usual));
    add_games(fmt::format("size/{}/{}", game, times * side_size), scenario, 4 * detail::chunk_size, {.threads = 1});
  }
}

/// An Oxford Front benchmark with four kinds of soldier a side, whose `count` can be set.
Scenario four_kinds(const std::string& game) {
  Scenario scenario = scenario_of(game);
  for (const std::string side : {"red.", "blue."}) {
    scenario.set(side + "units",
                 "[{}, { skills = ['sharpshooter'] }, { skills = ['tough-as-nails'] }, { rank = 'sergeant', equipment "
                 "= ['musket'] }]");
  }
  return scenario;
}

}  // namespace

void add_larger_jobs() {
  for (const std::string name : {"horse-and-musket/battle", "memoir/war", "pike-and-musket/battle"}) {
    add_games("job/100,000 games of " + name, Scenario::load(name), 100'000, {});
  }
  for (const std::string name : {"horse-and-musket/battle", "pike-and-musket/battle"}) {
    add("job/choosing the plans for " + name,
        [=](benchmark::State& /*state*/) { return odds(Scenario::load(name), {.trials = 1}).trials(); });
  }
  add_games("job/10,000,000 games of two mixed 50-point Oxford Front units",
            Scenario::load(FUSILLADE_SCENARIOS "/../../examples/oxford-front/mixed-units.toml"), 10'000'000, {});
  add("job/horse-and-musket/firefight, read and solved exactly", [](benchmark::State& /*state*/) {
    return odds(Scenario::load("horse-and-musket/firefight"), {.method = Method::exact}).exact() ? 1 : 0;
  });
  const Scenario firefight = Scenario::load("horse-and-musket/firefight");
  add_table("a 20 by 20 table of it, exact", firefight, "figures", "9..28", {.method = Method::exact});
  add_table("a 100 by 100 table of it, 10,000 games a cell", firefight, "figures", "5..104", {.trials = 10'000});
  add_table("a 10 by 10 table of Oxford Front units that choose their plans, 64 games a cell", oxford_units(10),
            "force", "all", {.trials = 64});
  Scenario pinned = oxford_units(100);
  for (const std::string side : {"red.", "blue."})
    pinned.set(side + "tactic", "charge").set(side + "heroics", "saves").set(side + "targeting", "listed");
  add_table("a 100 by 100 table of them with every tactic pinned", pinned, "force", "all", {.trials = 64});
  add("job/the cost fit of oxford-front/skirmish, without proof or search", [](benchmark::State& /*state*/) {
    return balance(Scenario::load("oxford-front/skirmish"), {BalanceOptions::Depth::prices}).prices().size();
  });
  for (const std::string_view set : detail::instruction_sets()) {
    for (const int threads : {1, 2}) {
      add_games("threads/" + std::string(set) + "/" + std::to_string(threads), scenario_of("horse_and_musket"),
                20'000'000, {.threads = threads, .simd = std::string(set)});
    }
  }
  for (const std::string game : {"oxford_standing", "oxford_moving"})
    add_tenfold(game, four_kinds(game), "count", 1, 4);
  for (const std::string game : {"horse_and_musket", "war_game"})
    add_tenfold(game, scenario_of(game), "figures", 12, 12);
}

}  // namespace bench
