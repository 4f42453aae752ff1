#pragma once

#include <string>
#include <string_view>
#include <vector>

// A compiled game describes itself with views of its literals: Term, About and Game. The library keeps copies that own
// their text, so that a game which is read at run time can give the same.
namespace fusillade {

/// An outcome or a measure: its name in files and commands, and its label for readers.
template <class Text>
struct BasicTerm {
  Text name;
  Text label;
  bool yes_or_no = false;  ///< a measure that is 0 or 1, and so is shown as a chance
};
using Term = BasicTerm<std::string_view>;
using TermInfo = BasicTerm<std::string>;

/// What a deciding step returns: `playing`, or the index of an outcome. A contest's outcomes are the other four.
enum Verdict { playing = -1, red_wins, blue_wins, drawn, undecided };

template <class Text = std::string_view>
std::vector<BasicTerm<Text>> contest() {
  return {{"red", "Red wins"}, {"blue", "Blue wins"}, {"draw", "Draw"}, {"undecided", "Undecided"}};
}

/// What the engine, the scenario reader and the reports know about an engagement.
template <class Text>
struct BasicAbout {
  Text name;
  Text summary;
  std::vector<BasicTerm<Text>> outcomes = contest<Text>();
  std::vector<BasicTerm<Text>> measures{};  ///< without `turns`, which the engine counts
  bool lasts_turns = false;                 ///< plays up to the scenario's `turns`; otherwise one turn must decide it
  int turns = 100;                          ///< the default for that
  bool symmetric = false;                   ///< neither side is the attacker
  bool long_game = false;                   ///< a whole battle, which gets fewer trials by default
  int most_units = 1;                       ///< on each side
  Text stock{};                             ///< TOML: the forces and field that it plays when the scenario gives none
  bool stacks = false;                      ///< a unit with a `count` is one stack, and one of the `most_units`
  bool counts_points = false;               ///< `measure` ends with each side's points lost, beyond the `measures`

  bool is_contest() const { return outcomes.size() > 1 && outcomes[0].name == "red" && outcomes[1].name == "blue"; }
};
using About = BasicAbout<std::string_view>;
using EngagementInfo = BasicAbout<std::string>;

/// A ruleset's title page.
template <class Text>
struct BasicGame {
  Text name;
  Text title;
  Text author{};
  Text source{};
};
using Game = BasicGame<std::string_view>;
using GameInfo = BasicGame<std::string>;

namespace detail {
EngagementInfo info_of(const About& about);
GameInfo info_of(const Game& game);
/// With each side's points lost among its measures, if it can count them.
EngagementInfo with_points_lost(EngagementInfo about);
}  // namespace detail

}  // namespace fusillade
