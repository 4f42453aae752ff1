#include "script/play/house_rules.hpp"

#include <fmt/format.h>

#include "fusillade/settings/words.hpp"

namespace fusillade::detail::script {
namespace {

void check_functions(const Declarations& declared, const std::set<const Function*>& called, Mistakes& mistakes) {
  std::vector<std::string> names;
  for (const Function& each : declared.definitions) {
    const bool idle =
        each.house_rule && each.original == nullptr && each.engagement == nullptr && !called.contains(&each);
    if (!idle) names.push_back(each.name());
    if (!idle || declared.functions.at(each.name()) != &each) continue;
    mistakes.add({each.node->place, fmt::format("`{}` replaces no rule of the game, and no rule calls it.{}",
                                                each.name(), suggestion(each.name(), names))});
  }
}

void check_constants_and_keys(const Game& game, Mistakes& mistakes) {
  Mentions mentions;
  for (const auto& file : game.files) count_mentions(file->tree, mentions);
  std::vector<std::string> names;
  for (const auto& file : game.files) {
    for (const Node& statement : file->tree.parts) {
      if (statement.kind != Node::assignment) continue;
      const Node& name = statement.parts[0];
      if (file == game.files[0] || mentions[(name.kind == Node::key ? "." : "") + name.text] > 1) {
        names.push_back(name.text);
      } else {
        mistakes.add({name.place, fmt::format("{} replaces nothing in the game, and no rule reads it.{}", name_of(name),
                                              suggestion(name.text, names))});
      }
    }
  }
}

}  // namespace

void check_house_rules(const Game& game, const std::set<const Function*>& called, Mistakes& mistakes) {
  if (game.files.size() == 1) return;
  check_functions(game.declared, called, mistakes);
  check_constants_and_keys(game, mistakes);
}

}  // namespace fusillade::detail::script
