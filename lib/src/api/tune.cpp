#include "fusillade/tune.hpp"

#include "api/access.hpp"
#include "api/check_rows.hpp"
#include "questions/tune.hpp"
#include "report/reports.hpp"

namespace fusillade {

using detail::Access;

bool TuneResult::met() const { return Access::answer<detail::Tuning>(*this).met(); }

std::vector<Assignment> TuneResult::changes() const {
  const auto& tuning = Access::answer<detail::Tuning>(*this);
  return detail::mapped(tuning.changed_keys(), [&](std::size_t key) {
    return Assignment{tuning.keys[key].key, to_toml(tuning.keys[key].values[tuning.found[key]])};
  });
}

std::vector<CheckResult::Row> TuneResult::checks() const {
  return rows_of(Access::answer<detail::Tuning>(*this).after);
}

TuneResult tune(const Scenarios& scenarios, const TuneOptions& how, const Options& options) {
  const detail::Suite& suite = Access::suite(scenarios);
  return Access::played<TuneResult>(plan_tuning(suite, how), detail::play_tuning, &detail::tune_report, options,
                                    suite.warnings());
}

}  // namespace fusillade
