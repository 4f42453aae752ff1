#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "balance/balance.hpp"

namespace fusillade::detail {
namespace {

constexpr std::size_t most_named = 6;
constexpr std::size_t most_combinations_told = 3;

std::string whole_percent(double share) { return fmt::format("{:.0f}%", std::min(99.0, 100 * share)); }

class Findings {
 public:
  explicit Findings(const Balance& balance) : balance_(balance), problem_(balance.problem), small_(balance.small()) {
    for (int item = 0; item < std::ssize(balance.fit.items); ++item) {
      const bool held = problem_.items[item].fixed && !problem_.items[item].no_effect && problem_.sells_items;
      if (balance.worth(item).price && !held) priced_.push_back(item);
    }
  }

  std::vector<std::string> lines;

  void mispriced() {
    const auto is_off = [&](int item, int sign) {
      const auto printed = problem_.items[item].printed;
      if (!printed || is_worthless(item) || sign * (suggested(item) - *printed) <= 0) return false;
      return sign * ((sign > 0 ? worth(item).low : worth(item).high) - *printed) > small_ / 2;
    };
    name_those(
        "Too cheap", [&](int item) { return is_off(item, 1); }, &Findings::as_printed);
    name_those(
        "Too dear", [&](int item) { return is_off(item, -1); }, &Findings::as_printed);
    name_those(
        "Nearly worthless", [&](int item) { return is_worthless(item); }, &Findings::as_printed);
  }

  void why_suggested() {
    if (!balance_.held_down || balance_.keeps_printed_costs()) return;
    const double beyond_rounding = 0.75 * small_;
    const auto above = [&](int item) { return suggested(item) - worth(item).value; };
    name_those(
        "Suggested above its average worth, since the strongest forces make more of it",
        [&](int item) { return above(item) > beyond_rounding && suggested(item) > 1; }, &Findings::as_suggested);
    name_those(
        "Suggested below its average worth, so that other kinds of force can compete",
        [&](int item) { return above(item) < -beyond_rounding; }, &Findings::as_suggested);
  }

  void dominated() {
    for (const Swap& swap : balance_.swaps) {
      lines.push_back(
          fmt::format("Dominated: {} can give way to {}. Forces that make the swap score {}.", as_printed(swap.item),
                      as_printed(swap.other),
                      swap.gain.low > 0.01 ? fmt::format("{:.0f} points more", 100 * swap.gain.value) : "no less"));
    }
  }

  void combinations() {
    std::vector<Combination> strong;
    std::ranges::copy_if(balance_.combinations, std::back_inserter(strong),
                         [&](const Combination& pair) { return pair.extra > small_; });
    std::ranges::stable_sort(strong, std::greater<>(), &Combination::extra);
    for (const Combination& pair : std::span(strong).first(std::min(most_combinations_told, strong.size()))) {
      lines.push_back(
          fmt::format("A combination that no price can mend: {} with {} is worth {:.1f} more on one unit than on two.",
                      name(pair.first), name(pair.second), pair.extra));
    }
  }

  void still_too_strong() {
    if (!balance_.held_down || !balance_.suggested_strongest) return;
    const Estimate& score = balance_.suggested_strongest->strongest().score;
    if (score.high <= too_strong) return;
    std::string line = fmt::format(
        "At the suggested costs the strongest force still scores {}, since holding it down "
        "further would make ordinary forces unfair.",
        whole_percent(score.value));
    const Force& force = balance_.suggested_strongest->strongest().force;
    const std::vector<double> counts = problem_.counts_in(force);
    const auto is_fixed = [](const PricingProblem::Item& item) { return item.fixed > 0; };
    std::vector<std::string> held;
    for (int item = 0; item < std::ssize(counts); ++item) {
      if (is_fixed(problem_.items[item]) && counts[item] > 0) held.push_back(name(item));
    }
    // One fixed price only sets the scale.
    if (!held.empty() && std::ranges::count_if(problem_.items, is_fixed) > 1)
      line += fmt::format(" It buys {} at a fixed price.", listed(held, "and"));
    const auto leant_on = [&](const Combination& pair) { return extra_in(problem_, force, {&pair, 1}); };
    if (const auto pair = std::ranges::max_element(balance_.combinations, {}, leant_on);
        pair != balance_.combinations.end() && leant_on(*pair) > small_)
      line += fmt::format(" It leans on the rules that let {} and {} work together.", name(pair->first),
                          name(pair->second));
    if (const auto& cause = balance_.cause) {
      const auto assumption =
          std::ranges::find(problem_.assumptions, cause->assumption, &PricingProblem::Assumption::name);
      const auto setting = [](const Choice& choice) {
        return choice.key + " = " + joined(mapped(choice.values, to_toml), " or ");
      };
      line += fmt::format(" It owes most to what \"{}\" would change: with {} it scores {}.", cause->assumption,
                          listed(mapped(assumption->choices, setting), "and"), whole_percent(cause->score.value));
    }
    lines.push_back(std::move(line));
  }

  void advice() {
    for (const Advice& tried : balance_.advice) {
      const std::string gain = fmt::format(
          "When we tried it and priced again, the strongest force scored {} and not {}.",
          whole_percent(tried.strongest.value), whole_percent(balance_.suggested_strongest->strongest().score.value));
      lines.push_back(
          tried.kind == Advice::Kind::ban
              ? fmt::format("Advice: put ban = [[\"{}\", \"{}\"]] under [balance]. {}", name(tried.banned[0]),
                            name(tried.banned[1]), gain)
              : fmt::format("Advice: whole points are too coarse, so double every cost, and the budget to {:g}. {}",
                            2 * problem_.budget, gain));
    }
  }

 private:
  Estimate worth(int item) const { return balance_.worth(item).price.value_or(Estimate{}); }
  int suggested(int item) const { return balance_.suggested[item].value_or(0); }
  const std::string& name(int item) const { return problem_.items[item].name; }

  std::string as_printed(int item) const {
    const auto printed = problem_.items[item].printed;
    return fmt::format("{} ({}worth {:.1f})", name(item), printed ? fmt::format("costs {:g}, ", *printed) : "",
                       worth(item).value);
  }
  std::string as_suggested(int item) const {
    return fmt::format("{} ({}, worth {:.1f})", name(item), suggested(item), worth(item).value);
  }

  bool is_worthless(int item) const {
    return worth(item).high < std::max(small_ / 2, problem_.items[item].printed.value_or(0) / 4);
  }

  void name_those(std::string_view heading, const auto& is, std::string (Findings::*described)(int) const) {
    std::vector<std::string> names;
    for (const int item : priced_) {
      if (is(item)) names.push_back((this->*described)(item));
    }
    if (names.size() > most_named + 1) {
      names[most_named] = fmt::format("{} more", names.size() - most_named);
      names.resize(most_named + 1);
    }
    if (!names.empty()) lines.push_back(fmt::format("{}: {}.", heading, listed(names, "and")));
  }

  const Balance& balance_;
  const PricingProblem& problem_;
  double small_;
  std::vector<int> priced_;
};

}  // namespace

std::vector<std::string> findings(const Balance& balance) {
  Findings found(balance);
  found.lines = balance.problem.remarks;
  found.still_too_strong();
  found.advice();
  found.mispriced();
  found.why_suggested();
  found.dominated();
  found.combinations();
  return found.lines;
}

}  // namespace fusillade::detail
