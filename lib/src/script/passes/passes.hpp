#pragma once

#include "script/code.hpp"

// The steps from translated code to code that can be assembled, in the order that `compile` takes them. None changes
// what the rules mean.
namespace fusillade::detail::script {

/// Keys that no rule assigns become settings. State is set up, and is kept in plain registers where it can be.
void settle_state(Code& code);

/// Gives each pool the cheapest form that its uses allow. Throws Mistake for one that has none.
void lower_pools(Code& code);

/// Writes out the passes of a short loop that makes at most three, such as one over pairs of dice.
void unroll(Code& code);

/// Makes one throw of two, where the first only gives the number of dice for the second.
void fuse_throws(Code& code);

/// Works out constants, and uses again what is known already.
void simplify(Code& code);

/// Takes out what changes nothing.
void prune(Code& code);

/// Moves what depends only on the settings to the prologue.
void hoist(Code& code);

/// Makes `t = a - b` and then `a = t` into `a = a - b`.
void drop_copies(Code& code);

/// Makes `if c: a += b` into `a += b if c else 0`, which needs no branch.
void flatten_branches(Code& code);

/// Stops `turn` rising once no rule could tell, so that all the later turns are one state to the solver.
void cap_turn(Code& code);

}  // namespace fusillade::detail::script
