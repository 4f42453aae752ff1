#pragma once

#include "balance/list_builder.hpp"
#include "support.hpp"

namespace fusillade::detail {

/// The Oxford Front's skirmish at its printed costs.
struct Skirmish {
  explicit Skirmish(Purpose purpose = Purpose::fitting) : rng(1, purpose) {}

  PricingProblem problem = read_problem(support::scenario("oxford-front/skirmish").draft());
  ForceSampler list{problem, problem.first_guess()};
  Rng rng;
  ListBuilder builder{problem, rng};

  std::ptrdiff_t place(const std::string& name) const {
    return std::ranges::find(problem.items, name, &PricingProblem::Item::name) - problem.items.begin();
  }
  double count(const Force& force, const std::string& name) const { return problem.counts_in(force)[place(name)]; }
  Force best_by(const ListBuilder::Appeal& appeal) {
    return builder.improved(list.draw_rival(rng), appeal, 5000, list);
  }
  Force with_most(const std::string& name) {
    return best_by([&](const Force& force) { return count(force, name); });
  }
};

}  // namespace fusillade::detail
