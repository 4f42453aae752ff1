#pragma once

#include "questions/check.hpp"

namespace fusillade::detail {

std::vector<CheckResult::Row> rows_of(const CheckRun& run);

}  // namespace fusillade::detail
