#pragma once

#include <vector>

#include "script/code.hpp"

namespace fusillade::detail::script {

/// How code nests. The whole is region 0. In a game of turns, the opening, the turn and the closing lie in that.
class Regions {
 public:
  struct Region {
    Op op;  ///< that opens it. A section is `section`, and the turn is a `block` too, by its label
    int parent;
    int depth;
    int first;
    int last = 0;
  };

  explicit Regions(const Code& code);

  std::vector<Region> all;
  std::vector<int> of;        ///< each instruction's. One that opens a region lies outside it, unless that is a loop
  std::vector<int> opened;    ///< by each instruction, or 0
  std::vector<int> by_label;  ///< of each block
  int opening = -1;

  /// The innermost that holds both.
  int around(int one, int other) const;
  /// Whether the later instruction is played at most once for each time that the earlier one is, and not just told.
  bool follows_once(int earlier, int later) const;
  /// The last instruction that may be played between `first` and the last time that `last` is.
  int horizon(int first, int last) const;
};

}  // namespace fusillade::detail::script
