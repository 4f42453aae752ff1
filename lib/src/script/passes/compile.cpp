#include "fusillade/error.hpp"
#include "script/passes/passes.hpp"
#include "script/program.hpp"

namespace fusillade::detail::script {

Program compile(Code code, const std::array<int, 3>& widths) try {
  const int most_units = code.most_units;
  for (const auto pass : {settle_state, lower_pools, simplify, prune, hoist, unroll, simplify, prune, fuse_throws,
                          hoist, drop_copies, flatten_branches, simplify, prune, hoist, drop_copies, cap_turn})
    pass(code);
  Program program = assemble(std::move(code), widths);
  find_live_registers(program, most_units);
  return program;
} catch (const Mistake& mistake) {
  throw Error(located(mistake.place, mistake.message));
} catch (const TooLong& limit) {
  throw Error(located(limit.site.place, limit.message));
}

}  // namespace fusillade::detail::script
