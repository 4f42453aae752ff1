#include "scenario/draft.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fusillade/error.hpp"
#include "scenario/valid_scenario.hpp"

namespace fusillade::detail {
namespace {

bool has_a_value(const Value& value) { return !value.is_table() || std::ranges::any_of(value.items, has_a_value); }

}  // namespace

Draft Draft::load(const std::string& path, const Catalogue& catalogue, const std::shared_ptr<const Files>& files) {
  const std::vector<std::string> parts = split(path, '/');
  const Files::Kind kind = files->kind(path);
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
