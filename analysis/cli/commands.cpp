// Every command and option. Parsing, --help and shell completion all come from these two lists.

#include "commands.hpp"

#include <algorithm>
#include <stdexcept>

namespace fusillade::cli {
namespace {

using Names = std::vector<std::string_view>;

Names operator+(Names a, const Names& b) {
  a.insert(a.end(), b.begin(), b.end());
  return a;
}

}  // namespace

const Option& option_named(std::string_view name) {
  static const std::vector<Option> all{
      {"--with", "FILE", "Lay a file of house rules or costs, or a CSV sheet of unit types, over the scenario", true},
      {"--set", "KEY=VALUE", "Change one key, such as field.range=18", true},
      {"--vary", "KEY=VALUES", "a,b,c or 1..6 or 8..32:4 or all", true},
      {"--given", "WHAT", "Count only the games with this outcome or event, such as red or \"turns<=3\""},
      {"--step", "P", "Move each number by this share of itself, such as 25%, if that is more than 1"},
      {"--adjust", "KEY[=VALUES]", "A key that may change, to any value that it allows or to one of these", true},
      {"--target", "WHAT=LOW..HIGH", "Such as \"score=45%..55%\" or \"turns=..6\"; with none, every [[expect]]", true},
      {"--method", "METHOD", "auto (exact where that is quick), exact or simulate", false, "auto exact simulate"},
      {"--trials", "N", "Simulate exactly this many games: 1e9, 10M or 1,000,000"},
      {"--precision", "P", "Simulate until every outcome is known within this: 0.001 or 0.1%"},
      {"--assumptions", "", "Also find how far ground, range and tactics move each price (slower)"},
      {"--prices-only", "", "Leave out the proof and the search for the strongest forces (quicker)"},
      {"--tweak", "KEY=VALUE", "The change to try, such as rules.fire_time=20", true},
      {"--tweak-file", "FILE", "A file of changes to try", true},
      {"--tolerance", "P", "A change of chance this small is no change (default 1%); for an average, this share of it"},
      {"--record", "FILE", "Store what the scenarios give now, in a baseline; its other scenarios are kept"},
      {"--against", "FILE", "Fail if anything has drifted from this baseline"},
      {"--strict", "", "With --against, also fail if a scenario is new or gone"},
      {"--junit", "FILE", "Also write the checks as JUnit XML"},
      {"--trial", "N", "Which simulated game to show, from 1 (default 1)"},
      {"--seed", "N", "Which dice to use (default 1)"},
      {"--threads", "N", "How many to use (default: every core); it never changes a result"},
      {"--simd", "NAME", "auto, or one that --version lists; it never changes a result", false,
       "auto portable avx2 avx512 neon"},
      {"--show", "WHAT", "An outcome, score, a measure, or an event such as \"red and red_losses<=2\"", true},
      {"--chart", "KIND", "bars, exactly, at-least, at-most, lines or heatmap", false,
       "bars exactly at-least at-most lines heatmap"},
      {"--title", "TEXT", "The heading of tables and charts"},
      {"--subtitle", "TEXT", "The line under it"},
      {"--x-label", "TEXT", "The name of a chart's axis that runs across"},
      {"--y-label", "TEXT", "The name of its other axis"},
      {"--rename", "OLD=NEW", "Another name for one of a chart's lines, bars or panels", true},
      {"--sort", "", "Put the longest bar first"},
      {"--size", "WIDTH[xHEIGHT]", "Of a chart, in pixels, such as 1600 or 1600x900"},
      {"--decimals", "N", "In a percentage (default 1); an average gets one more"},
      {"--format", "FORMAT", "text, json, csv, markdown, html, bbcode or phpbb", false,
       "text json csv markdown html bbcode phpbb"},
      {"--output", "FILE", "Also write a file: .txt .json .csv .md .html .svg .png, or .toml for costs or house rules",
       true},
  };
  const auto found = std::ranges::find(all, name, &Option::name);
  if (found == all.end()) throw std::logic_error("no such option");
  return *found;
}

const std::vector<Command>& commands() {
  static const std::vector<Command> all = [] {
    const Names changing{"--with", "--set"};
    const Names machine{"--seed", "--threads", "--simd"};
    const Names playing = Names{"--method", "--trials", "--precision"} + machine;
    const Names writing{"--format", "--output"};
    const Names captioning =
        Names{"--title", "--subtitle", "--x-label", "--y-label", "--rename", "--sort", "--size", "--decimals"} +
        writing;
    const Names drawing = Names{"--show", "--chart"} + captioning;
    return std::vector<Command>{
        {"odds",
         "Who wins, how often, with what losses, and how soon?",
         {"SCENARIO"},
         Names{"--given"} + changing + playing + drawing,
         {"odds oxford-front/skirmish --set blue.cover=wood", "odds memoir/battle --given red --show red_losses",
          "odds \"3d6 + 2 >= 12\"", "odds horse-and-musket/volley --show blue_losses --chart at-least -o volley.png"},
         run_odds},
        {"table",
         "The odds over a grid of settings",
         {"SCENARIO"},
         Names{"--vary", "--given"} + changing + playing + drawing,
         {"table oxford-front/skirmish --set red.rank=captain --vary blue.count=1..6",
          "table horse-and-musket/firefight --vary red.figures=8..32:4 --vary blue.cover=all -o cover.png"},
         run_table},
        {"balance",
         "What should each thing cost?",
         {"SCENARIO"},
         Names{"--vary", "--assumptions", "--prices-only", "--method", "--trials"} + changing + machine + drawing,
         {"balance oxford-front/skirmish -o costs.toml",
          "balance horse-and-musket/battle --assumptions -o report.html"},
         run_balance},
        {"diff",
         "What does a change do, to one scenario or a folder of them?",
         {.name = "PATH", .most = 2},
         Names{"--tweak", "--tweak-file", "--tolerance"} + changing + playing + drawing,
         {"diff pike-and-musket/fire --tweak rules.fire_time=20", "diff scenarios --tweak-file house-rules.toml",
          "diff before.toml after.toml"},
         run_diff},
        {"sensitivity",
         "Which rules matter most here?",
         {"SCENARIO"},
         Names{"--step"} + changing + playing + drawing,
         {"sensitivity horse-and-musket/firefight --set blue.cover=light -o tornado.png",
          "sensitivity memoir/battle --show turns"},
         run_sensitivity},
        {"tune",
         "What is the smallest change that meets a target, or every [[expect]]?",
         {.name = "PATH", .most = 10'000},
         Names{"--adjust", "--target"} + changing + playing + captioning,
         {"tune horse-and-musket/firefight --set blue.cover=light --adjust red.figures --target \"score=45%..55%\"",
          "tune scenarios --adjust rules.cover_save --adjust rules.hit_on.1=3..6 -o tuned.toml"},
         run_tune},
        {"check",
         "Do these scenarios still meet their [[expect]], or give what was recorded?",
         {.name = "PATH", .most = 10'000},
         Names{"--record", "--against", "--strict", "--junit", "--tolerance"} + changing + playing +
             Names{"--title", "--decimals"} + writing,
         {"check scenarios", "check scenarios --record baseline.json",
          "check scenarios --against baseline.json --strict --junit checks.xml"},
         run_check},
        {"replay",
         "What happened in one simulated game, die by die?",
         {"SCENARIO"},
         Names{"--trial", "--trials"} + changing + machine + Names{"--title"} + writing,
         {"replay oxford-front/skirmish --trial 7"},
         run_replay},
        {"roster",
         "What do these forces cost, and are they legal?",
         {"SCENARIO"},
         changing + Names{"--title"} + writing,
         {"roster oxford-front/skirmish --set red.rank=captain --set blue.rank=lieutenant"},
         run_roster},
        {"rules",
         "Which games, engagements and keys are there, and which are our guesses?",
         {.name = "RULESET|SCENARIO", .least = 0},
         changing + writing,
         {"rules memoir", "rules", "rules oxford-front/shot"},
         run_rules},
        {"new",
         "Print a commented scenario, or a game of your own, to start from",
         {"RULESET/ENGAGEMENT|NAME.fus"},
         {},
         {"new memoir/battle > battle.toml", "new skirmish.fus > my-game.fus"},
         run_new},
        {"completion",
         "Print the script that makes a shell complete these commands",
         {"SHELL"},
         {},
         {"completion bash", "completion zsh"},
         run_completion},
    };
  }();
  return all;
}

}  // namespace fusillade::cli
