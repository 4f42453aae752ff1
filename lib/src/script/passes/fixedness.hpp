#pragma once

#include "script/passes/regions.hpp"

namespace fusillade::detail::script {

/// Which registers may differ between the games that are played together, and where those games part ways. The rest
/// are fixed, and are plain numbers.
class Fixedness {
 public:
  /// Throws Mistake for an operand that must be fixed and is not.
  explicit Fixedness(const Code& code);

  const Regions regions;

  bool varies(Reg reg) const { return reg < std::ssize(varies_) && varies_[reg]; }
  /// Whether games may wait at the region's end while others are in it.
  bool parts(int region) const { return parts_[region]; }
  /// Whether an instruction must leave its register alone in the games that are not playing it.
  bool is_masked(int at, Reg reg) const { return parted_at_[regions.of[at]] > regions.all[homes_[reg]].depth; }
  /// Whether an exit may be taken by only some of the games that are in its block.
  bool parks(int at, const Instruction& exit) const;
  /// The first and the last instruction at which some game may need a register.
  std::vector<std::pair<int, int>> lifetimes(const Code& code) const;

 private:
  bool learn_from(int at, const Instruction& each);

  std::vector<int> homes_;  ///< the innermost region that holds all that set or read each register
  std::vector<bool> varies_;
  std::vector<bool> parts_;
  std::vector<int> parted_at_;  ///< the depth of the innermost region that parts, among each and those around it
};

}  // namespace fusillade::detail::script
