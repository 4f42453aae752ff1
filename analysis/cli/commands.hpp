#pragma once

#include "invocation.hpp"

namespace fusillade::cli {

Status run_odds(Invocation& call);
Status run_table(Invocation& call);
Status run_balance(Invocation& call);
Status run_diff(Invocation& call);
Status run_sensitivity(Invocation& call);
Status run_tune(Invocation& call);
Status run_check(Invocation& call);
Status run_completion(Invocation& call);
Status run_replay(Invocation& call);
Status run_roster(Invocation& call);
Status run_rules(Invocation& call);
Status run_new(Invocation& call);

}  // namespace fusillade::cli
