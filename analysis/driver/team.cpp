#include "team.hpp"

namespace fusillade::detail {

bool has_mpi() { return false; }

std::unique_ptr<Team> join_team() { return nullptr; }

}  // namespace fusillade::detail
