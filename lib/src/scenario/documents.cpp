#include "scenario/documents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "fusillade/error.hpp"
#include "fusillade/settings/parse.hpp"
#include "fusillade/settings/words.hpp"
#include "scenario/game_files.hpp"
#include "scenario/sheet.hpp"

namespace fusillade::detail {
namespace {

using Path = std::filesystem::path;

constexpr std::size_t deepest_extends = 16;

std::string missing_file_advice(const Files& files, const Path& path) try {
  std::vector<std::string> neighbours = files.list(path.has_parent_path() ? path.parent_path().string() : ".");
  std::ranges::sort(neighbours);
  neighbours.resize(std::min<std::size_t>(neighbours.size(), 1000));
  return suggestion(path.filename().string(), neighbours);
} catch (const Error&) {
  return "";
}

void refuse_other_kinds(const std::string& path) {
  if (is_spreadsheet(path))
    throw Error(path + ": is a sheet of unit types, and not a scenario. Save it as CSV, and lay it over a scenario.");
  if (is_game_file(path)) throw Error(path + ": is a game, and not a scenario. Name it as the scenario's `ruleset`.");
}

/// `chain` has the path and the bytes of each file so far. With links, a path alone would not tell one file from
/// another.
Value extended(Value document, const std::string& path, const Files& files,
               std::vector<std::pair<Path, std::string>>& chain) {
  const Value* const parent = document.find("extends");
  if (parent == nullptr) return document;
  const std::string at = parent->origin.prefix() + "extends: ";
  if (parent->kind != Value::Kind::text) throw Error(at + "must be the name of one file, in quotes");
  const std::string parent_path = path_beside(path, parent->text);

  std::pair link(Path(parent_path).lexically_normal(), std::string());
  try {
    refuse_other_kinds(parent_path);
    link.second = read_file(files, parent_path, largest_scenario);
  } catch (const Error& error) {
    throw Error(at + error.what());
  }
  if (std::ranges::find(chain, link) != chain.end())
    throw Error(fmt::format("{}the files extend each other in a cycle, back to {}", at, parent_path));
  if (chain.size() == deepest_extends)
    throw Error(fmt::format("{}files extend more than {} deep", at, deepest_extends));
  chain.push_back(link);

  Value base = extended(parse_document(link.second, parent_path), parent_path, files, chain);
  base.erase("expect");
  document.erase("extends");
  base.override_with(document);
  base.origin = document.origin;
  return base;
}

}  // namespace

std::string path_beside(const std::string& file, std::string relative) {
  std::ranges::replace(relative, '\\', '/');
  return (Path(file).parent_path() / relative).string();
}

std::string read_file(const Files& files, const std::string& path, std::size_t most) {
  const Files::Kind kind = files.kind(path);
  if (kind == Files::Kind::folder) throw Error(path + ": is a folder, but a file is needed");
  if (kind == Files::Kind::missing)
    throw Error(fmt::format("{}: there is no such file.{}", path, missing_file_advice(files, path)));
  std::string bytes = files.read(path, most + 1);
  if (bytes.size() > most) throw Error(fmt::format("{}: is larger than the limit of {} MiB", path, most >> 20));
  return bytes;
}

Value document_of(std::string_view bytes, const std::string& path, const Files& files) {
  refuse_other_kinds(path);
  std::vector<std::pair<Path, std::string>> chain;
  return extended(parse_document(bytes, path), path, files, chain);
}

Value load_document(const std::string& path, const Files& files) {
  return document_of(read_file(files, path, largest_scenario), path, files);
}

Layer load_layer(const std::string& path, const Files& files) {
  if (is_game_file(path)) return {house_rules_from(path)};
  if (!is_spreadsheet(path)) return {load_document(path, files)};
  Sheet sheet = read_sheet(read_file(files, path, largest_scenario), path);
  Layer layer{{.origin = sheet.types.origin}, std::move(sheet.cells), std::move(sheet.warnings)};
  layer.document.put("types", std::move(sheet.types));
  return layer;
}

}  // namespace fusillade::detail
