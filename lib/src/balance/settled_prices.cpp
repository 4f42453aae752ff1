// The prices of a game's own items that need no games.

#include <algorithm>
#include <map>
#include <utility>

#include "balance/problem.hpp"

namespace fusillade::detail {
namespace {

/// Enough fields for each choice to take each of its values.
std::size_t fields_in(const std::vector<Choice>& choices) {
  std::size_t fields = 1;
  for (const Choice& choice : choices) fields = std::max(fields, choice.values.size());
  return fields;
}

/// What the game says of its items on one of those.
std::vector<Market::Item> items_on(const PricingProblem& problem, const std::vector<Choice>& choices,
                                   std::size_t field) {
  Value ground = problem.ground_with(choices, field);
  if (!problem.types.items.empty()) ground.put("types", problem.types);
  return problem.validated(std::move(ground)).match.game->market().items;
}

/// For each item, why it is useless on every field of the mix, if it is.
std::vector<std::string> why_useless(const PricingProblem& problem) {
  std::vector<std::string> reasons = mapped(items_on(problem, problem.mix, 0), &Market::Item::useless);
  for (std::size_t field = 1; field < fields_in(problem.mix); ++field) {
    if (std::ranges::all_of(reasons, &std::string::empty)) break;
    const std::vector<Market::Item> here = items_on(problem, problem.mix, field);
    for (std::size_t item = 0; item < reasons.size(); ++item) {
      if (!reasons[item].empty()) reasons[item] = here[item].useless;
    }
  }
  return reasons;
}

/// It goes by name, since an assumption may add items.
std::string original_among(std::span<const Market::Item> items, const std::string& name) {
  const auto item = std::ranges::find(items, name, &Market::Item::name);
  if (item == items.end() || !item->same_as) return name;
  return original_among({items.begin(), item}, items[*item->same_as].name);
}

/// For each item, the first that plays just as it does on every field of the mix, and under every assumption.
std::vector<int> originals_in(const PricingProblem& problem) {
  std::vector<std::vector<Choice>> mixes{problem.mix};
  for (const PricingProblem::Assumption& assumption : problem.assumptions)
    std::ranges::copy(assumption.choices, std::back_inserter(mixes.emplace_back(problem.mix)));
  std::vector<int> originals(problem.items.size());
  for (const std::vector<Choice>& mix : mixes) {
    for (std::size_t field = 0; field < fields_in(mix); ++field) {
      const std::vector<Market::Item> here = items_on(problem, mix, field);
      std::map<std::pair<int, std::string>, int> firsts;
      for (int item = 0; item < std::ssize(originals); ++item) {
        const std::pair kind(originals[item], original_among(here, problem.items[item].name));
        originals[item] = firsts.try_emplace(kind, item).first->second;
      }
      if (firsts.size() == originals.size()) return originals;
    }
  }
  return originals;
}

}  // namespace

void settle_prices(PricingProblem& problem, const Market& market) {
  const std::vector<std::string> useless = why_useless(problem);
  const std::vector<int> originals = originals_in(problem);
  std::map<int, int> on_sale;  // for each original, itself or else its first copy that is sold
  for (int number = 0; number < std::ssize(problem.items); ++number) {
    PricingProblem::Item& item = problem.items[number];
    if (item.no_price.empty()) item.no_price = useless[number];
    if (!item.no_price.empty()) continue;
    const int original = on_sale.try_emplace(originals[number], number).first->second;
    if (item.fixed) continue;
    item.no_effect = market.items[number].no_effect;
    item.fixed = item.no_effect ? 0 : problem.items[original].fixed;
    if (original != number && !item.fixed) item.same_as = original;
  }
}

}  // namespace fusillade::detail
