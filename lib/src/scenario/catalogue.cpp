// Finds a game and an engagement by name.

#include <fmt/format.h>

#include <algorithm>

#include "fusillade/error.hpp"
#include "scenario/game_files.hpp"
#include "scenario/valid_scenario.hpp"

namespace fusillade::detail {
namespace {

std::size_t index_named(const Value& name, std::string_view key, const std::vector<std::string>& names) {
  const auto found = std::ranges::find_if(names, [&](const std::string& right) { return same_word(right, name.text); });
  if (found != names.end()) return found - names.begin();
  throw Error(fmt::format("{}{}: is {}, but must be {}{}.{}", name.origin.prefix(), key, to_toml(name), listed(names),
                          key == "ruleset" ? ", or the name of a .fus file" : "", suggestion(name.text, names)));
}

const Value& required(const Value& document, const std::string& key, const std::vector<std::string>& names) {
  if (const Value* const given = document.find(key)) return *given;
  std::string advice;
  for (const Value& item : document.items) {
    if (!suggestion(item.key, std::span(&key, 1)).empty()) {
      advice = fmt::format("\n{}{}: unknown key. Did you mean \"{}\"?", item.origin.prefix(), item.key, key);
    }
  }
  throw Error(fmt::format("{}{}: is missing. Add it above the first [heading], as {}.{}", document.origin.prefix(), key,
                          listed(names), advice));
}

std::vector<std::string> ruleset_names(const Catalogue& catalogue) {
  return mapped(catalogue, [](const Ruleset* ruleset) { return ruleset->game.name; });
}

std::vector<std::string> engagement_names(const Ruleset& ruleset) {
  return mapped(ruleset.engagements, [](const Engagement& engagement) { return engagement.about.name; });
}

}  // namespace

const Ruleset& find_ruleset(const Value& name, const Catalogue& catalogue) {
  return *catalogue[index_named(name, "ruleset", ruleset_names(catalogue))];
}

std::shared_ptr<const Ruleset> ruleset_of(const Value& document, const Draft& draft) {
  const Value& name = required(document, "ruleset", ruleset_names(draft.catalogue));
  const Value* const house_rules = document.find("house_rules");
  if (is_game_file(name.text)) return load_game(name, house_rules, *draft.files);
  if (house_rules != nullptr)
    throw OtherGame(fmt::format("{}house rules in the rule language are only for a game file, and not for {}",
                                house_rules->origin.prefix(), to_plain(name)));
  if (draft.question) return draft.question;
  return {std::shared_ptr<void>(), &find_ruleset(name, draft.catalogue)};
}

const Engagement& engagement_of(const Value& document, const Ruleset& ruleset) {
  const std::vector<std::string> names = engagement_names(ruleset);
  return ruleset.engagements[index_named(required(document, "engagement", names), "engagement", names)];
}

std::pair<const Ruleset*, const Engagement*> find_engagement(std::string_view name, const Catalogue& catalogue) {
  const std::size_t slash = name.find('/');
  const Value game = Value::word(name.substr(0, slash));
  const Ruleset& ruleset = find_ruleset(game, catalogue);
  const std::vector<std::string> names = engagement_names(ruleset);
  if (slash == std::string::npos) {
    throw Error(
        fmt::format("name an engagement too, as in {}/{}. It may be {}.", ruleset.game.name, names[0], listed(names)));
  }
  return {&ruleset, &ruleset.engagements[index_named(Value::word(name.substr(slash + 1)), "engagement", names)]};
}

}  // namespace fusillade::detail
