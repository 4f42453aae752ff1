#include "scenario/draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "fusillade/error.hpp"
#include "fusillade/settings/parse.hpp"
#include "scenario/game_files.hpp"
#include "scenario/valid_scenario.hpp"
#include "script/play/game.hpp"

namespace fusillade::detail {
namespace {

bool has_a_value(const Value& value) { return !value.is_table() || std::ranges::any_of(value.items, has_a_value); }

Draft of_a_game(const std::string& file, const std::string& engagement, Draft draft) {
  draft.document.put("ruleset", Value::word(std::filesystem::path(file).filename().string()));
  if (!engagement.empty()) draft.document.put("engagement", Value::word(engagement));
  draft.document.set_origin(Origin::named(file));
  draft.file = draft.document;
  draft.is_whole_game = engagement.empty();
  return draft;
}

Draft of_a_question(Draft draft) {
  try {
    draft.question = script::compile_question(decoded(draft.name, "the question"));
  } catch (const Error& error) {
    throw Error(
        fmt::format("{} is not a file, so it was read as a dice question.\n{}", shortened(draft.name), error.what()));
  }
  draft.document.put("ruleset", Value::word(draft.question->game.name));
  draft.document.put("engagement", Value::word(draft.question->engagements[0].about.name));
  draft.document.put("title", Value::word(shortened(draft.name)));
  draft.document.set_origin(Origin::named(shortened(draft.name)));
  draft.file = draft.document;
  return draft;
}

}  // namespace

Draft Draft::load(const std::string& path, const Catalogue& catalogue, const std::shared_ptr<const Files>& files) {
  const std::vector<std::string> parts = split(path, '/');
  const Files::Kind kind = files->kind(path);
  const bool missing = kind == Files::Kind::missing;
  const std::string folder = path.substr(0, path.rfind('/'));
  if (is_game_file(path)) return of_a_game(path, "", {catalogue, files, path, {}});
  if (missing && is_game_file(folder)) return of_a_game(folder, parts.back(), {catalogue, files, path, {}});
  if (missing && is_a_question(path)) return of_a_question({catalogue, files, path, {}});
  const bool a_name = parts.size() <= 2 && path.find('.') == std::string::npos && !parts[0].empty();
  if (kind == Files::Kind::file || kind == Files::Kind::other || !a_name)
    return {catalogue, files, path, load_document(path, *files)};

  Value document;
  try {
    const auto [ruleset, engagement] = find_engagement(path, catalogue);
    document.put("ruleset", Value::word(ruleset->game.name));
    document.put("engagement", Value::word(engagement->about.name));
  } catch (const Error& error) {
    throw Error(fmt::format("{} is not a file, so it was read as RULESET/ENGAGEMENT: {}", path, error.what()));
  }
  document.set_origin(Origin::named(path));
  return {catalogue, files, path, std::move(document)};
}

void Draft::lay_over(const Layer& layer) {
  const Value& later = layer.document;
  sheet_cells.override_with(layer.sheet_cells);
  warnings.insert(warnings.end(), layer.warnings.begin(), layer.warnings.end());
  const bool changes = std::ranges::any_of(later.items, [](const Value& item) {
    return !same_word(item.key, "format") && !same_word(item.key, "ruleset") &&
           (has_a_value(item) || (same_word(item.key, "types") && !item.items.empty()));
  });
  if (!changes) warnings.push_back(later.origin.prefix() + "has no keys that change anything");
  document.override_with(later);
}

}  // namespace fusillade::detail
