#pragma once

#include <algorithm>
#include <map>
#include <stdexcept>

#include "fusillade/engine/exact_play.hpp"
#include "fusillade/engine/scalar_play.hpp"
#include "fusillade/game/kernel.hpp"
#include "fusillade/game/ruleset.hpp"

// The library's interfaces, implemented for a compiled game. Only the files that fusillade_add_game generates use this.
namespace fusillade::detail {

/// A Setup that is built in stages, so that forces and plans can be swapped into it. Its members' initialisers only
/// read. `validate` then looks at all of it, and `prepare` works out what the rules need from `forces` and `plans`,
/// without using Keys. If only the plans have changed, a `prepare_plans` may do in its place. Any other Setup does all
/// of that as it is read.
template <class Setup>
concept Staged = requires(const Setup& setup, Diagnostics& found) {
  setup.validate(found);
};

/// A Setup that offers its sides plans, and plays those that are put in `plans`.
template <class Setup>
concept Planned = requires(Setup& setup) {
  { setup.decisions(red) } -> std::same_as<std::vector<Decision>>;
  setup.plans = std::array<Plan, 2>{};
};

/// A rule that is too slow to try plans in names an earlier engagement, which plays the same Setup for its `turns`.
template <class Rule>
concept Rehearsed = requires {
  Rule::plans_are_tried_in;
};

/// A Setup whose rules can count the points that each side loses, at the costs that are put in `unit_costs`.
template <class Setup>
concept Costed = requires(Setup& setup) {
  setup.unit_costs = UnitCosts{};
};

/// What all the matches of one engagement share.
template <class Setup>
struct CompiledEngagement {
  EngagementInfo about;
  EngagementInfo about_with_points;
  std::vector<Kernel<Setup>> kernels;  ///< none if it runs on plain numbers only
  /// Plays a Setup in the engagement where this one's plans are tried, if that is another.
  std::function<std::shared_ptr<const PreparedGame>(std::shared_ptr<const Setup>)> rehearse{};
};

/// `Scalar` and `Exact` are the same rule, compiled for one game at a time and for the solver.
template <class Setup, class Scalar, class Exact>
class CompiledGame final : public Settings, public PreparedGame {
 public:
  using Shared = std::shared_ptr<const CompiledEngagement<Setup>>;

  CompiledGame(Shared engagement, std::shared_ptr<const Setup> setup)
      : engagement_(std::move(engagement)), setup_(std::move(setup)) {}

  const EngagementInfo& about() const override {
    if constexpr (Costed<Setup>) {
      if (setup_->unit_costs.counted()) return engagement_->about_with_points;
    }
    return engagement_->about;
  }

  void validate([[maybe_unused]] Diagnostics& found) const override {
    if constexpr (Staged<Setup>) setup_->validate(found);
  }

  std::shared_ptr<const PreparedGame> prepare() const override {
    return changed<Staged<Setup>>([](auto& setup) { setup.prepare(); });
  }

  std::any read_force([[maybe_unused]] const Keys& side, [[maybe_unused]] Side colour) const override {
    if constexpr (Staged<Setup>) return setup_->read_force(side, colour);
    return {};
  }

  std::shared_ptr<const Settings> with_forces(const std::any& reds, const std::any& blues) const override {
    return changed<Staged<Setup>>([&](auto& setup) {
      using Force = std::remove_reference_t<decltype(setup.forces[red])>;
      setup.forces[red] = std::any_cast<const Force&>(reds);
      setup.forces[blue] = std::any_cast<const Force&>(blues);
    });
  }

  Shape shape() const override {
    const Scalar rule{*setup_};
    Shape shape{.bound = rule.bound(), .on_lanes = !engagement_->kernels.empty()};
    if constexpr (requires { rule.tosses(); }) shape.tosses = rule.tosses();
    if (!shape.on_lanes) shape.cost *= 20;
    if constexpr (Staged<Setup> && requires { setup_->cost(); }) shape.cost = setup_->cost();
    return shape;
  }

  void play(scalar::Dice& dice, int turns, bool toss, std::vector<int>& rows) const override {
    play_scalar(Scalar{*setup_}, dice, turns, toss, rows);
  }

  bool play_lanes(const Batch& batch, std::string_view instruction_set, bool narrow, Tally& tally) const override {
    const auto& kernel = *std::ranges::find(engagement_->kernels, instruction_set, &Kernel<Setup>::instruction_set);
    return (narrow && kernel.narrow != nullptr ? kernel.narrow : kernel.wide)(*setup_, batch, tally);
  }

  Endings solve(SolverLimit& limit, int turns, bool toss) const override {
    return play_exact(Exact{*setup_}, limit, turns, toss);
  }

  Roster roster([[maybe_unused]] Side side) const override {
    if constexpr (requires { setup_->roster(side); }) return setup_->roster(side);
    return {};
  }

  Market market() const override {
    if constexpr (requires { setup_->market(); }) return setup_->market();
    return {};
  }

  std::shared_ptr<const PreparedGame> counting_points([[maybe_unused]] const UnitCosts& costs) const override {
    if (!engagement_->about.counts_points) return nullptr;
    if constexpr (requires { setup_->can_count(costs); }) {
      if (!setup_->can_count(costs)) return nullptr;
    }
    return changed<Costed<Setup>>([&](auto& setup) { setup.unit_costs = costs; });
  }

  Offer offer([[maybe_unused]] Side side) const override {
    Offer offer;
    if constexpr (Planned<Setup>) {
      offer.decisions = setup_->decisions(side);
      if constexpr (requires { setup_->may_attack(side); }) offer.may_attack = setup_->may_attack(side);
      if constexpr (Staged<Setup> && requires { setup_->courses(side); }) offer.courses = setup_->courses(side);
    }
    return offer;
  }

  Plan for_attacker([[maybe_unused]] Side side, const Plan& plan) const override {
    if constexpr (Staged<Setup> && requires { setup_->for_attacker(side, plan); })
      return setup_->for_attacker(side, plan);
    return plan;
  }

  std::shared_ptr<const PreparedGame> with_plans(const std::array<Plan, 2>& plans) const override {
    return changed<Planned<Setup>>([&](auto& setup) {
      setup.plans = plans;
      if constexpr (Staged<Setup> && requires { setup.prepare_plans(); }) {
        setup.prepare_plans();
      } else if constexpr (Staged<Setup>) {
        setup.prepare();
      }
    });
  }

  bool plays_as([[maybe_unused]] const PreparedGame& other) const override {
    if constexpr (Staged<Setup> && requires { setup_->plays_as(*setup_); })
      return setup_->plays_as(*static_cast<const CompiledGame&>(other).setup_);
    return false;
  }

  std::shared_ptr<const PreparedGame> mirrored() const override {
    if constexpr (Planned<Setup> && requires(Setup & setup) { setup.swap_sides(); }) {
      return changed<true>([](auto& setup) {
        setup.swap_sides();
        if constexpr (Staged<Setup>) setup.prepare();
      });
    }
    return nullptr;
  }

  Match rehearsal() const override {
    if constexpr (Rehearsed<Scalar>) return {engagement_->rehearse(setup_), setup_->turns};
    return {};
  }

 private:
  /// The same game with a changed copy of its Setup, if that is `able` to take the change.
  template <bool able>
  std::shared_ptr<const CompiledGame> changed([[maybe_unused]] const auto& change) const {
    if constexpr (able) {
      const auto copy = std::make_shared<Setup>(*setup_);
      change(*copy);
      return std::make_shared<const CompiledGame>(engagement_, copy);
    }
    return std::make_shared<const CompiledGame>(*this);
  }

  Shared engagement_;
  std::shared_ptr<const Setup> setup_;
};

template <class Setup>
class RulesetBuilder {
 public:
  using KernelsBySet = std::vector<std::vector<Kernel<Setup>>>;

  Ruleset ruleset{info_of(Setup::game()), {}};

  template <class... Scalar, class... Exact>
  void add(List<Scalar...> /*scalar*/, List<Exact...> /*exact*/, [[maybe_unused]] const KernelsBySet& kernels_by_set) {
    (add_one<Scalar, Exact>(kernels_by_set), ...);
  }

 private:
  template <class Scalar, class Exact>
  void add_one(const KernelsBySet& kernels_by_set) {
    const auto shared = std::make_shared<CompiledEngagement<Setup>>();
    shared->about = info_of(Scalar::about());
    shared->about_with_points = with_points_lost(shared->about);
    if (shared->about_with_points.measures.size() != measure_count<Scalar>)
      throw std::logic_error("an engagement's about() and measure() list different numbers of measures");
    for (const auto& kernels : kernels_by_set) shared->kernels.push_back(kernels[ruleset.engagements.size()]);
    if constexpr (Rehearsed<Scalar>) shared->rehearse = players_.at(Scalar::plans_are_tried_in);
    const auto play = [shared](std::shared_ptr<const Setup> setup) {
      return std::make_shared<const CompiledGame<Setup, Scalar, Exact>>(shared, std::move(setup));
    };
    players_[shared->about.name] = play;
    const auto read = [play](const Keys& keys) { return play(std::make_shared<const Setup>(Setup{keys})); };
    ruleset.engagements.push_back({shared->about, read, Planned<Setup>});
  }

  std::map<std::string, decltype(CompiledEngagement<Setup>::rehearse)> players_;
};

}  // namespace fusillade::detail
