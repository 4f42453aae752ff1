#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "script/tables.hpp"

namespace fusillade::detail::script {

/// Numbers a game's words, and follows which of them each value can hold. That is known only once every assignment has
/// been seen, so what depends on it waits until `settle`.
class Words {
 public:
  using Set = std::set<int>;

  /// The outcomes come first, and then the words of the settings, so that all of an engagement's programs agree on
  /// them.
  Words(const std::vector<std::string>& outcomes, const Declarations& game);

  int number(const std::string& word);
  const std::vector<std::string>& all() const { return texts_; }
  /// As in `"none", "light" or "heavy"`.
  std::string listed(const Set& words) const;
  std::string nearest(int word, const Set& words) const;

  /// A set that is known, or that starts with these.
  int new_set(const std::vector<int>& words = {});
  /// Whatever `from` can hold, so can `to`.
  void flow(int from, int to) { onward_[from].push_back(to); }
  /// Its words so far, without any that flow in.
  const Set& own(int set) const { return sets_[set]; }

  /// Its words so far, with those that flow in.
  const Set& held_by(int set) { return spread(), sets_[set]; }

  /// Notes that one value is tested for another, which is a mistake if it can never be true at that place. `subject`
  /// names the first. With `whole`, its set is all that the game declares, even if that is one word.
  void compare(int set, int with, const std::string& subject, Site site, bool whole = false);
  /// `check` is given the set's words, and gives a complaint or nothing.
  void later(int set, Site site, std::function<std::string(const Set&)> check);

  void settle(const Tables& tables, Mistakes& mistakes);

 private:
  struct Comparison {
    std::string subject;
    Site site;
    bool whole = false;
    std::vector<std::pair<int, int>> sets{};  ///< for each time that its function is called
  };
  struct Check {
    int set;
    Site site;
    std::function<std::string(const Set&)> complaint;
  };

  void spread();
  std::string complaint_of(const Comparison& comparison) const;

  std::vector<std::string> texts_;
  std::map<std::string, int> numbers_;
  std::vector<Set> sets_;
  std::vector<std::vector<int>> onward_;
  std::map<Place, Comparison> comparisons_;
  std::vector<Check> checks_;
};

}  // namespace fusillade::detail::script
