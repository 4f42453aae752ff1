#include "script/translate/words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fusillade/settings/words.hpp"
#include "script/code.hpp"
#include "settings/lists.hpp"

namespace fusillade::detail::script {

Words::Words(const std::vector<std::string>& outcomes, const Declarations& game) {
  for (const std::string& outcome : outcomes) number(outcome);
  for (const Key& key : game.keys) {
    if (key.kind == Key::keywords) continue;
    for (const std::string& word : key.words) number(word);
  }
}

int Words::number(const std::string& word) {
  const auto [known, fresh] = numbers_.try_emplace(word, static_cast<int>(texts_.size()));
  if (fresh) texts_.push_back(word);
  return known->second;
}

std::string Words::listed(const Set& words) const {
  return detail::listed(mapped(words, [&](int word) { return quoted(texts_[word]); }));
}

std::string Words::nearest(int word, const Set& words) const {
  return suggestion(texts_[word], mapped(words, [&](int each) { return texts_[each]; }));
}

int Words::new_set(const std::vector<int>& words) {
  sets_.emplace_back(words.begin(), words.end());
  onward_.emplace_back();
  return static_cast<int>(sets_.size()) - 1;
}

void Words::compare(int set, int with, const std::string& subject, Site site, bool whole) {
  comparisons_.try_emplace(site.place, Comparison{subject, site, whole}).first->second.sets.emplace_back(set, with);
}

void Words::later(int set, Site site, std::function<std::string(const Set&)> check) {
  checks_.push_back({set, site, std::move(check)});
}

void Words::spread() {
  constexpr std::size_t most_moves = 2'000'000;
  std::vector<std::pair<int, int>> news;
  for (int set = 0; set < std::ssize(sets_); ++set) {
    for (const int word : onward_[set].empty() ? Set() : sets_[set]) news.emplace_back(set, word);
  }
  for (std::size_t moves = 0; !news.empty();) {
    const auto [set, word] = news.back();
    news.pop_back();
    if ((moves += onward_[set].size()) > most_moves) throw TooLong{{}, "These rules pass too many words around."};
    for (const int next : onward_[set]) {
      if (sets_[next].insert(word).second) news.emplace_back(next, word);
    }
  }
}

std::string Words::complaint_of(const Comparison& comparison) const {
  Set held;
  Set wanted;
  for (const auto& [set, with] : comparison.sets) {
    held.insert(sets_[set].begin(), sets_[set].end());
    wanted.insert(sets_[with].begin(), sets_[with].end());
  }
  if (std::ranges::any_of(wanted, [&](int word) { return held.contains(word); })) return "";
  // A function may test for a word that none of its callers gives it yet.
  const bool fixed_by_callers =
      !comparison.whole && comparison.site.call >= 0 &&
      std::ranges::all_of(comparison.sets, [&](const auto& pair) { return sets_[pair.first].size() == 1; });
  const std::string advice = wanted.empty() ? "" : nearest(*wanted.begin(), held);
  if (held.empty() || wanted.empty() || (fixed_by_callers && advice.empty())) return "";
  return fmt::format("{} {}, and never {}.{}", comparison.subject, listed(held), listed(wanted), advice);
}

void Words::settle(const Tables& tables, Mistakes& mistakes) {
  spread();
  for (const auto& [place, comparison] : comparisons_)
    mistakes.add({place, complaint_of(comparison)}, tables.calls_to(comparison.site));
  for (const Check& check : checks_)
    mistakes.add({check.site.place, check.complaint(sets_[check.set])}, tables.calls_to(check.site));
}

}  // namespace fusillade::detail::script
