#pragma once

#include <string>
#include <string_view>

#include "questions/check.hpp"
#include "report/json.hpp"

// What the reports of `check` and `tune` share.
namespace fusillade::detail {

std::string_view name_of(CheckStatus status);
/// "45% to 55%".
std::string wanted_text(const Check& check, int decimals);
/// With its interval, if it has one.
std::string value_text(const Check& check, int decimals);
Json checks_json(const CheckRun& run);

}  // namespace fusillade::detail
