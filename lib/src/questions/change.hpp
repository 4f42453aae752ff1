#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "questions/judge.hpp"
#include "scenario/statistic.hpp"
#include "scenario/valid_scenario.hpp"

// What `diff` and `check` both do: sum up what a scenario gives, and compare two such summaries.
namespace fusillade::detail {

struct Summary {
  struct Figure {
    Statistic statistic;
    std::optional<Sample> sample{};                 ///< none if it was never played
    std::optional<std::vector<double>> at_least{};  ///< of a measure: the chance that it reaches 1, 2, 3...
    int lowest = 0;                                 ///< is added to those, for a measure that can be below 0
  };
  struct Force {
    std::optional<int> cost{};
    bool legal = true;
    bool operator==(const Force&) const = default;
  };

  std::vector<Figure> figures{};
  std::vector<Force> forces{};  ///< red's and blue's, unless it is from a baseline that has none
  std::uint64_t games = 0;
};

std::vector<Summary::Force> forces_of(const ValidScenario& scenario);
Summary summarize(const std::vector<Statistic>& statistics, std::vector<Summary::Force> forces,
                  const Distribution& distribution);

/// Whether a baseline has enough games to show a later change of twice the tolerance, in all that it holds.
bool is_sharp(const Summary& summary, const Judge& judge);

enum class Aspect { figure, distribution, cost, legality };

/// How much a movement should worry its reader.
enum class Concern { same, unclear, moved };
Concern concern_of(Movement movement);

struct Change {
  Aspect aspect = Aspect::figure;
  std::string of{};                  ///< the name of the figure, the measure or the side
  Statistic statistic{};             ///< for a distribution, the event whose chance moved most, such as "turns>=4"
  std::optional<Estimate> before{};  ///< none if it was never played, or the side has no cost
  std::optional<Estimate> after{};
  Estimate difference{};
  double allowed = 0;  ///< how far it may move and be the same
  Movement movement = Movement::unclear;
  bool worth_telling = true;  ///< not a roster that is the same, or a distribution whose average tells as much

  bool is_of_roster() const { return aspect == Aspect::cost || aspect == Aspect::legality; }
  /// From 0 to 1: the change of a chance, or that of a number as a share of the larger value, or of 1.
  Estimate size() const;
  /// What has moved comes before what is unclear; then outcomes, rosters, other figures and distributions; then size.
  using Importance = std::tuple<Concern, int, double>;
  Importance importance() const;
};

/// The figures of both must be in the same order. Only what `before` holds is compared. See Judge::moved for the rest.
std::vector<Change> compare(const Summary& before, const Summary& after, const Judge& judge, std::uint64_t budget,
                            bool last);

}  // namespace fusillade::detail
