#pragma once

#include <map>

#include "fusillade/dice/dice_tree.hpp"
#include "fusillade/engine/chain.hpp"
#include "script/run/steps.hpp"

namespace fusillade::detail::script {

/// Every way that a throw can go.
struct Falls {
  std::vector<std::int16_t> results{};  ///< of each way in turn
  std::vector<double> chances{};
};

/// Works out each throw once for each set of operands.
class ExactThrows {
 public:
  ExactThrows(const Program& program, SolverLimit& limit) : program_(program), limit_(limit) {}

  /// Throws Fault or TooLarge.
  const Falls& of(const Step& step, const std::vector<int>& in);

 private:
  void fall(const Step& step, const std::vector<int>& in, std::vector<int>& out);
  void ordered(const Throw& how, int count, int sides, std::vector<int>& out);
  void counted(const Throw& how, const FacesOperands& at, const std::vector<int>& in, std::vector<int>& out);

  const Program& program_;
  SolverLimit& limit_;
  DiceTree tree_;
  std::map<const Step*, std::map<std::vector<int>, Falls>> known_;
};

}  // namespace fusillade::detail::script
