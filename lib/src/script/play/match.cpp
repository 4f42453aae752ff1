#include "script/play/match.hpp"

#include <atomic>
#include <numeric>

#include "script/play/market.hpp"
#include "script/play/roster.hpp"
#include "script/run/exact_machine.hpp"
#include "script/run/lane_kernel.hpp"
#include "script/run/scalar_machine.hpp"

namespace fusillade::detail::script {
namespace {

using SharedArmy = std::shared_ptr<const Army>;

struct Setup {
  std::shared_ptr<const Game> game;
  const CompiledEngagement* engagement;
  std::shared_ptr<const Ground> ground;
  std::array<SharedArmy, 2> armies{};
  std::array<Plan, 2> plans{};

  SettingsReader reader() const { return {*game, *engagement}; }
};

class ScriptedGame final : public PreparedGame {
 public:
  explicit ScriptedGame(Setup setup)
      : setup_(std::move(setup)),
        engagement_(*setup_.engagement),
        data_(data_of(engagement_, *setup_.ground, {setup_.armies[red].get(), setup_.armies[blue].get()},
                      setup_.plans)) {}

  const EngagementInfo& about() const override { return engagement_.about; }

  /// For its cost, each loop is taken to run over a side's units.
  Shape shape() const override {
    const int passes = std::clamp(data_.units / 2, 3, 10);
    const auto& by_depth = engagement_.program.steps_by_depth;
    const int steps = std::accumulate(by_depth.rbegin(), by_depth.rend(), 0,
                                      [&](int inner, int own) { return inner * passes + own; });
    return {.tosses = engagement_.uses.toss,
            .on_lanes = true,
            .cost = 10 + steps / (about().lasts_turns ? 6 : 30),
            .checks_itself = true};
  }

  void play(scalar::Dice& dice, int turns, bool toss, std::vector<int>& rows) const override {
    play_scalar(
        engagement_.program, data_, [this](Saying::Kind kind, int number) { return name_of(kind, number); }, dice,
        turns, toss, rows);
  }

  /// Both widths play the same games, so it does not matter to the result which is tried. A small batch would lose more
  /// by starting again than narrow lanes can save.
  bool play_lanes(const Batch& batch, std::string_view instruction_set, bool narrow, Tally& tally) const override {
    LaneKernel& kernel = lane_kernel(instruction_set);
    try {
      if (narrow && batch.size > 256 && !needs_wide_lanes_)
        return kernel(engagement_.program, data_, batch, true, tally);
    } catch (const NeedsWideLanes&) {
      needs_wide_lanes_ = true;
    }
    return kernel(engagement_.program, data_, batch, false, tally);
  }

  Endings solve(SolverLimit& limit, int turns, bool toss) const override {
    return play_exact(engagement_.program, data_, limit, turns, toss);
  }

  Roster roster(Side side) const override { return roster_of(setup_.reader(), *setup_.ground, *setup_.armies[side]); }
  Market market() const override { return market_of(setup_.game, engagement_, setup_.ground, *setup_.armies[red]); }

  Offer offer(Side side) const override {
    const Army& army = *setup_.armies[side];
    Offer offer;
    for (const Key* plan : about().is_contest() ? engagement_.plans : std::vector<const Key*>()) {
      const auto is_free = [&](const auto& holder) { return holder.record[plan->column] == automatic; };
      Decision& decision = offer.decisions.emplace_back(Decision{plan->name});
      std::ranges::replace(decision.name, '_', ' ');
      if (plan->owner == Owner::side ? is_free(army) : std::ranges::any_of(army.units, is_free))
        decision.options = plan->words;
    }
    return offer;
  }

  std::shared_ptr<const PreparedGame> with_plans(const std::array<Plan, 2>& plans) const override {
    Setup setup = setup_;
    setup.plans = plans;
    return std::make_shared<const ScriptedGame>(std::move(setup));
  }

  std::shared_ptr<const PreparedGame> mirrored() const override {
    Setup setup = setup_;
    std::swap(setup.armies[red], setup.armies[blue]);
    std::swap(setup.plans[red], setup.plans[blue]);
    return about().symmetric ? std::make_shared<const ScriptedGame>(std::move(setup)) : nullptr;
  }

 private:
  std::string name_of(Saying::Kind kind, int number) const {
    if (number < 0) return "nobody";
    const bool is_red = number < (kind == Saying::side ? 1 : data_.reds);
    const std::string colour = is_red ? "Red" : "Blue";
    if (kind == Saying::side || about().most_units == 1) return colour;
    return colour + " " + name_in(*setup_.armies[is_red ? red : blue], is_red ? number : number - data_.reds);
  }

  Setup setup_;
  const CompiledEngagement& engagement_;
  Data data_;
  mutable std::atomic<bool> needs_wide_lanes_ = false;
};

class ScriptedSettings final : public Settings {
 public:
  explicit ScriptedSettings(Setup setup) : setup_(std::move(setup)) {}

  const EngagementInfo& about() const override { return setup_.engagement->about; }
  std::shared_ptr<const PreparedGame> prepare() const override { return std::make_shared<const ScriptedGame>(setup_); }

  std::any read_force(const Keys& side, Side /*colour*/) const override {
    return std::make_shared<const Army>(setup_.reader().army(side, *setup_.ground));
  }

  std::shared_ptr<const Settings> with_forces(const std::any& reds, const std::any& blues) const override {
    Setup setup = setup_;
    setup.armies = {std::any_cast<SharedArmy>(reds), std::any_cast<SharedArmy>(blues)};
    return std::make_shared<const ScriptedSettings>(std::move(setup));
  }

 private:
  Setup setup_;
};

}  // namespace

std::shared_ptr<const Settings> read_match(std::shared_ptr<const Game> game, const CompiledEngagement& engagement,
                                           const Keys& scenario) {
  const SettingsReader reader{*game, engagement};
  Setup setup{std::move(game), &engagement, std::make_shared<const Ground>(reader.ground(scenario))};
  for (const Side side : {red, blue})
    setup.armies[side] =
        std::make_shared<const Army>(reader.army(scenario.table(side == red ? "red" : "blue"), *setup.ground));
  return std::make_shared<const ScriptedSettings>(std::move(setup));
}

}  // namespace fusillade::detail::script
