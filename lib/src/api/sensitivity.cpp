#include "fusillade/sensitivity.hpp"

#include "api/access.hpp"
#include "questions/sensitivity.hpp"
#include "report/reports.hpp"

namespace fusillade {

using detail::Access;

std::vector<SensitivityResult::Key> SensitivityResult::keys() const {
  const auto step_of = [](const std::optional<detail::Sensitivity::Step>& step) {
    return step ? std::optional(Step{to_toml(step->value), step->change}) : std::nullopt;
  };
  return detail::mapped(Access::answer<detail::Sensitivity>(*this).keys, [&](const detail::Sensitivity::Key& key) {
    return Key{key.path, step_of(key.steps[0]), step_of(key.steps[1])};
  });
}

SensitivityResult sensitivity(const Scenario& scenario, const SensitivityOptions& how, const Options& options) {
  return Access::played<SensitivityResult>(plan_sensitivity(scenario.draft(), how), detail::play_sensitivity,
                                           &detail::sensitivity_report, options);
}

}  // namespace fusillade
