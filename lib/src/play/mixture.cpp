#include "play/mixture.hpp"

#include <algorithm>
#include <cmath>

#include "fusillade/settings/words.hpp"

namespace fusillade::detail {

std::vector<Mixture::Share> Mixture::shares(Side side) const {
  std::vector<Share> all;
  for (const Pairing& pairing : pairings) {
    if (pairing.plans[side].empty()) continue;
    auto share = std::ranges::find(all, pairing.plans[side], &Share::plan);
    if (share == all.end()) share = all.insert(share, {pairing.plans[side], 0});
    share->p += pairing.weight;
  }
  for (Share& share : all) share.p /= whole;
  std::ranges::stable_sort(all, std::greater(), &Share::p);
  return all;
}

bool Mixture::attacker_matters() const { return std::abs(red_gains_by_attacking) > 0.05; }

std::vector<Mixture::Pairing> pairings_of(const Match& match) {
  if (match.mixture) return match.mixture->pairings;
  return {{match, Mixture::whole}};
}

std::string plan_text(const Offer& offer, const Plan& plan) {
  if (!offer.has_choice()) return "";
  struct Clause {
    std::string option;
    std::vector<std::string> names;
  };
  std::vector<Clause> clauses;
  for (std::size_t i = 0; i < offer.decisions.size(); ++i) {
    const Decision& decision = offer.decisions[i];
    if (decision.options.size() < 2 || decision.options[plan[i]].empty()) continue;
    auto clause = std::ranges::find(clauses, decision.options[plan[i]], &Clause::option);
    if (clause == clauses.end()) clause = clauses.insert(clause, {decision.options[plan[i]], {}});
    if (!decision.name.empty()) clause->names.push_back(decision.name);
  }
  std::string text;
  for (const auto& [option, names] : clauses)
    text += (text.empty() ? "" : ", ") + (names.empty() ? option : listed(names, "and") + " " + option);
  return text.empty() ? "the usual tactics" : text;
}

}  // namespace fusillade::detail
