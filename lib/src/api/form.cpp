#include "fusillade/form.hpp"

#include "report/form.hpp"
#include "scenario/editing.hpp"

namespace fusillade {

std::string form_of(const Scenario& scenario) { return detail::form_json(scenario.draft()); }

std::string text_with(const Scenario& scenario, std::string_view text, const Assignment& assignment) {
  return edited_with(scenario.draft(), text, detail::Override::of(assignment));
}

std::string text_without(const Scenario& scenario, std::string_view text, std::string_view key) {
  return edited_without(scenario.draft(), text, detail::Override::of(key, {}, std::string(key)).path);
}

}  // namespace fusillade
