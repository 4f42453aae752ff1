#include "fusillade/reference.hpp"

#include "api/access.hpp"
#include "report/reports.hpp"
#include "scenario/assembler.hpp"
#include "scenario/game_files.hpp"

namespace fusillade {

using detail::Access;

namespace {

/// All the games, or one, or one of its engagements.
struct Subject {
  Catalogue catalogue;
  bool one_game = false;
  const detail::Engagement* only = nullptr;
  std::shared_ptr<const detail::Value> rules{};  ///< a scenario's own
  std::shared_ptr<const Ruleset> owned{};        ///< if it was read from a game file
};

Reference reference_to(Subject subject) {
  return Access::result<Reference>(std::move(subject), [](const Subject& kept, const Style& /*style*/) {
    return kept.one_game ? rules_report(*kept.catalogue[0], kept.only, kept.rules.get())
                         : detail::catalogue_report(kept.catalogue);
  });
}

}  // namespace

std::vector<std::string> Reference::engagements() const {
  const auto& subject = Access::answer<Subject>(*this);
  std::vector<std::string> names;
  for (const Ruleset* ruleset : subject.catalogue) {
    for (const detail::Engagement& each : ruleset->engagements) {
      if (subject.only == nullptr || subject.only == &each) names.push_back(ruleset->game.name + "/" + each.about.name);
    }
  }
  return names;
}

std::vector<Reference::Key> Reference::keys() const {
  const auto& subject = Access::answer<Subject>(*this);
  std::vector<Key> all;
  if (!subject.one_game) return all;
  for (const detail::Declaration& key : settings_of(*subject.catalogue[0], subject.only, subject.rules.get())) {
    if (key.role != detail::Role::remark)
      all.push_back({key.path, to_toml(key.usual), key.help, key.allowed, std::string(mark_of(key)), key.why});
  }
  return all;
}

Reference reference(std::string_view name, const Catalogue& catalogue) {
  Subject subject{catalogue, !name.empty()};
  if (name.find('/') != std::string::npos) {
    const auto [ruleset, engagement] = detail::find_engagement(name, catalogue);
    subject = {{ruleset}, true, engagement};
  } else if (!name.empty()) {
    subject.catalogue = {&find_ruleset(detail::Value::word(name), catalogue)};
  }
  return reference_to(std::move(subject));
}

Reference reference_for(const Scenario& scenario) {
  detail::Draft draft = scenario.draft();
  // A file of house rules names no engagement, and is for them all.
  const detail::Value* const game = draft.document.find("ruleset");
  const bool for_all = game != nullptr && draft.document.find("engagement") == nullptr;
  draft.is_whole_game = for_all;
  const detail::Assembler assembler(draft);
  auto rules = std::make_shared<const detail::Value>(assembler.whole().at("rules"));
  stock_scenario(*assembler.ruleset, *assembler.engagement, rules.get());  // throws for their faults
  if (rules->items.empty() && assembler.engagement->is_scripted()) rules = nullptr;
  return reference_to(
      {{assembler.ruleset.get()}, true, for_all ? nullptr : assembler.engagement, rules, assembler.ruleset});
}

std::string starter_scenario(std::string_view name, const Catalogue& catalogue) {
  if (detail::is_game_file(name)) return detail::starter_game(std::string(name));
  if (const std::string_view file = name.substr(0, name.rfind('/')); detail::is_game_file(file)) {
    const Scenario scenario = Scenario::load(std::string(name), catalogue);
    const detail::Assembler assembler(scenario.draft());
    Ruleset as_typed = *assembler.ruleset;
    as_typed.game.name = file;
    return detail::starter_scenario(as_typed, *assembler.engagement);
  }
  const auto [ruleset, engagement] = detail::find_engagement(name, catalogue);
  return detail::starter_scenario(*ruleset, *engagement);
}

}  // namespace fusillade
