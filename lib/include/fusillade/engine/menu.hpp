#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "fusillade/engine/plan.hpp"

namespace fusillade::detail {

/// A Decision whose options stand for a game's own values, and its place in the Plan.
template <class Choice>
struct Menu {
  struct Option {
    Choice choice;
    std::string_view words;
  };

  std::size_t place;
  std::string_view name;
  std::vector<Option> options;

  Choice in(const Plan& plan) const { return options[plan[place]].choice; }
  /// The number of the option that stands for a choice.
  std::uint8_t option_for(Choice choice) const {
    return static_cast<std::uint8_t>(std::ranges::find(options, choice, &Option::choice) - options.begin());
  }
  /// Puts `instead` in a plan that has any of the `unwanted`.
  void replace(Plan& plan, std::initializer_list<Choice> unwanted, Choice instead) const {
    if (std::ranges::count(unwanted, in(plan)) > 0) plan[place] = option_for(instead);
  }

  void add_to(std::vector<Decision>& decisions, bool offered) const {
    decisions.reserve(Plan().size());
    decisions.resize(std::max(decisions.size(), place + 1));
    if (!offered) return;
    decisions[place].name = name;
    decisions[place].options.reserve(options.size());
    for (const Option& option : options) decisions[place].options.emplace_back(option.words);
  }
};

/// The courses in which each of the first menus takes the choice that is listed for it.
template <class Choice, std::size_t N>
std::vector<Course> courses_of(const std::array<Menu<Choice>, N>& menus,
                               std::initializer_list<std::array<Choice, N>> lists) {
  std::vector<Course> courses;
  for (const std::array<Choice, N>& choices : lists) {
    Course& course = courses.emplace_back();
    for (const Menu<Choice>& menu : menus) course.push_back(menu.option_for(choices[menu.place]));
  }
  return courses;
}

}  // namespace fusillade::detail
