#pragma once

#include <memory>

#include "fusillade/engine/workers.hpp"

namespace fusillade::detail {

bool has_mpi();

/// The other processes that mpirun started, or null if it did not start this one.
std::unique_ptr<Team> join_team();

}  // namespace fusillade::detail
