#pragma once

#include <span>

#include "script/passes/bounds.hpp"
#include "script/passes/regions.hpp"

namespace fusillade::detail::script {

/// An operation on a pool. Its operands are the pool, or for a throw its number of dice; two arguments; the die's
/// sides and its other registers; and any faces, each followed by whether it counts.
struct PoolOperands {
  PoolOperands(const Instruction& instruction, const Code& code);

  Reg pool;
  Reg first;   ///< a score, a place, how many are kept, or the most that are changed, which is -1 for all
  Reg second;  ///< what they are changed to
  Reg sides;
  std::span<const Reg> die;
  std::span<const Reg> faces;
};

/// Pools that are made from each other, and so are kept in the same form.
struct Family {
  enum Form {
    summed,   ///< as its sum
    tested,   ///< not at all: it is thrown where its one use stands
    ordered,  ///< as its `size` highest dice
    counted   ///< as how many dice show each of `faces`
  };

  Form form = counted;
  std::vector<int> instructions{};
  std::size_t size = 1;
  std::vector<int> faces{};
  /// If its uses only compare its faces with scores that can be known when it is thrown: each of those scores, and
  /// whether the face above it is told apart too.
  std::optional<std::vector<std::pair<Reg, bool>>> scores{};
};

/// What the code does with its pools.
class Pools {
 public:
  /// Throws Mistake for a family that has no form.
  explicit Pools(const Code& code);

  const Family& family_of(const Instruction& instruction) const;
  /// The instruction that gave the pool, if only one does.
  const Instruction* source_of(Reg reg) const { return sets_[reg].size() == 1 ? &code_[sets_[reg][0]] : nullptr; }
  /// The only use of a throw's pool, if that comes at most once for each throw.
  const Instruction* only_use_of(const Instruction& thrown) const;
  /// Whether a throw is made together with the reroll that follows it.
  bool is_rerolled_whole(const Instruction& thrown) const;
  /// The most dice that an ordered pool needs to keep of a throw.
  int dice_to_keep(const Instruction& thrown) const;
  int most_sides_of(const PoolOperands& operands) const;
  /// Whether a register may be set between a family's first throw and its last use.
  bool changes_during(const Family& family, Reg reg) const;

 private:
  void choose_form(Family& family, const Code& code) const;
  void list_faces(Family& family, const Code& code) const;
  void list_scores(Family& family, const Code& code) const;
  bool can_be_known(const Family& family, Reg reg, int steps) const;

  const Instructions code_;
  const Regions regions_;
  const std::vector<Bounds> bounds_;
  std::vector<std::vector<int>> sets_;
  std::vector<std::vector<int>> reads_;
  std::map<Reg, Family> families_;
  std::vector<Reg> heads_;  ///< for each pool, the one that names its family
};

}  // namespace fusillade::detail::script
