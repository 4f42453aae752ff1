#pragma once

#include "questions/tune.hpp"

namespace fusillade::detail {

/// Looks for the smallest change that meets the targets, which the scenarios do not as they stand. It leaves that, or
/// else the nearest miss, in `found`, and its checks in `after`.
void search_for_change(Tuning& tuning, const Options& options);

}  // namespace fusillade::detail
