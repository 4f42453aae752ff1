#include "fusillade/scenario.hpp"

#include "api/access.hpp"
#include "fusillade/error.hpp"
#include "questions/suite.hpp"
#include "scenario/documents.hpp"

namespace fusillade {

Scenario::Scenario(detail::Draft draft)
    : draft_(std::make_shared<const detail::Draft>(std::move(draft))),
      chosen_(std::make_shared<detail::ChosenMatch>()) {}

Scenario Scenario::load(const std::string& path, const Catalogue& catalogue) { return load(path, catalogue, disk()); }

Scenario Scenario::load(const std::string& path, const Catalogue& catalogue,
                        const std::shared_ptr<const Files>& files) {
  return Scenario(detail::Draft::load(path, catalogue, files));
}

Scenario Scenario::parse(std::string_view text, const std::string& name, const Catalogue& catalogue) {
  return parse(text, name, catalogue, disk());
}

Scenario Scenario::parse(std::string_view text, const std::string& name, const Catalogue& catalogue,
                         const std::shared_ptr<const Files>& files) {
  return Scenario({catalogue, files, name, detail::document_of(text, name, *files)});
}

Scenario& Scenario::with(const std::string& path) {
  detail::Draft draft = *draft_;
  draft.lay_over(detail::load_layer(path, *draft.files));
  return *this = Scenario(std::move(draft));
}

Scenario& Scenario::set(std::string_view key, std::string_view value) {
  return assign({std::string(key), std::string(value)});
}

Scenario& Scenario::assign(const Assignment& assignment) {
  detail::Draft draft = *draft_;
  draft.overrides.push_back(detail::Override::of(assignment));
  return *this = Scenario(std::move(draft));
}

Scenarios::Scenarios(detail::Suite suite) : suite_(std::make_shared<const detail::Suite>(std::move(suite))) {}

Scenarios::Scenarios(const Scenario& only) : Scenarios(find({}, {}, only.draft().files)) {
  add(only.draft().name, only);
}

Scenarios Scenarios::find(const std::vector<std::string>& paths, const Catalogue& catalogue,
                          std::shared_ptr<const Files> files) {
  return Scenarios(detail::gather_suite(paths, catalogue, std::move(files)));
}

Scenarios& Scenarios::add(const std::string& name, const Scenario& scenario) {
  detail::Suite suite = *suite_;
  if (suite.has(name)) throw Error(name + ": there is a scenario of that name already");
  suite.entries.push_back({name, scenario.draft()});
  suite.one_scenario = suite.entries.size() == 1 && suite.faults.empty() && suite.folders.empty();
  return *this = Scenarios(std::move(suite));
}

Scenarios& Scenarios::with(const std::string& path) {
  detail::Suite suite = *suite_;
  const detail::Layer later = detail::load_layer(path, *suite.files);
  for (detail::Suite::Entry& entry : suite.entries) entry.draft.lay_over(later);
  return *this = Scenarios(std::move(suite));
}

Scenarios& Scenarios::assign(const Assignment& assignment) {
  detail::Suite suite = *suite_;
  const detail::Override change = detail::Override::of(assignment);
  for (detail::Suite::Entry& entry : suite.entries) entry.draft.overrides.push_back(change);
  return *this = Scenarios(std::move(suite));
}

}  // namespace fusillade
