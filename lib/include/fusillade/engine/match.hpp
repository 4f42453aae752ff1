#pragma once

#include <array>
#include <memory>
#include <string_view>
#include <vector>

#include "fusillade/engine/batch.hpp"
#include "fusillade/engine/plan.hpp"
#include "fusillade/settings/about.hpp"
#include "fusillade/settings/market.hpp"
#include "fusillade/settings/roster.hpp"

namespace fusillade::detail {

namespace scalar {
class Dice;
}
struct SolverLimit;
struct Endings;
struct Match;
struct Mixture;

/// What the engines must know before they play a game.
struct Shape {
  int bound = 0;          ///< the size of the largest number that it can meet
  bool tosses = false;    ///< each game starts with a coin toss
  bool on_lanes = false;  ///< it has `play_lanes`
  int cost = 1000;        ///< very roughly the nanoseconds that a game takes, which limits how long plans are tried
  /// It needs no bound, since it finds any overflow in play. Its measures may be below 0.
  bool checks_itself = false;
};

/// An engagement with its rules, its forces and a plan for each side. This is all that the library knows of a game,
/// whether it was compiled or read at run time. It is called from several threads, once for each batch of games.
class PreparedGame {
 public:
  virtual ~PreparedGame() = default;

  virtual const EngagementInfo& about() const = 0;
  virtual Shape shape() const = 0;

  /// Plays one game, and leaves its value for each Row in `rows`.
  virtual void play(scalar::Dice& dice, int turns, bool toss, std::vector<int>& rows) const = 0;
  /// Plays a batch into the tally, in 8-bit lanes if `narrow` allows. If it is stopped it counts nothing, and gives
  /// false.
  virtual bool play_lanes(const Batch& batch, std::string_view instruction_set, bool narrow, Tally& tally) const = 0;
  virtual Endings solve(SolverLimit& limit, int turns, bool toss) const = 0;

  virtual Roster roster(Side /*side*/) const { return {}; }
  virtual Market market() const { return {}; }
  /// The same games, with each side's points lost among the measures. Null if it cannot count them.
  virtual std::shared_ptr<const PreparedGame> counting_points(const UnitCosts& /*costs*/) const { return nullptr; }

  virtual Offer offer(Side /*side*/) const { return {}; }
  /// What a side that must attack plays in place of this plan, if that could leave it waiting for ever.
  virtual Plan for_attacker(Side /*side*/, const Plan& plan) const { return plan; }
  /// Is called only if a side has a choice.
  virtual std::shared_ptr<const PreparedGame> with_plans(const std::array<Plan, 2>& /*plans*/) const { return nullptr; }
  /// Whether it is known to play the very same games as `other`, which differs from it only in its plans.
  virtual bool plays_as(const PreparedGame& /*other*/) const { return false; }
  /// The same game with red and blue exchanged, if it knows how.
  virtual std::shared_ptr<const PreparedGame> mirrored() const { return nullptr; }
  /// A shorter match in which to try the plans, or one with no game if they are tried in this.
  virtual Match rehearsal() const;
};

/// A prepared game and its turn limit, ready to simulate, solve or replay. Copies share the game.
struct Match {
  std::shared_ptr<const PreparedGame> game{};
  int turns = 1;
  Attacker attacker = Attacker::either;
  Shape shape = game ? game->shape() : Shape{};
  /// The plans that were chosen. Until then, and if there was nothing to choose, the game is played as it is.
  std::shared_ptr<const Mixture> mixture{};
  /// What is asked of each game beyond its rows, if anything is.
  std::shared_ptr<const Query> query{};
  /// The game as it was before it counted points. Plans are tried in that, so that counting cannot change them.
  std::shared_ptr<const PreparedGame> uncounted{};

  const EngagementInfo& about() const { return game->about(); }
  bool has_choice() const { return game->offer(red).has_choice() || game->offer(blue).has_choice(); }
  /// The sides that attack in some of its games.
  std::vector<Side> attackers() const;
  /// Its rehearsal, or else itself.
  Match for_trying_plans() const;
  /// The same match with other tactics. Nothing is read or validated again.
  Match with_plans(const std::array<Plan, 2>& plans) const;
};

}  // namespace fusillade::detail
